//! A legend in text, for each way of drawing a picture.

use super::symbols::{LineGlyphs, marked, table_sign};
use super::tile_row::STACK_TOP;
use crate::figure::tree::standing_mark;
use crate::figure::{Figure, Legend, LegendSample, Mark, Role, Stroke, Symbol, group_tag};
use crate::search::Standing;
use crate::tui::paint::ink::{Line, ink, legend_key};

/// The legend of a figure whose edges are drawn as lines.
pub fn graph_legend(figure: &Figure) -> Vec<Line> {
    text_keys(&figure.legend())
}

/// The legend of a figure that is drawn as a table, whose entries are signs or numbers.
pub fn table_legend(figure: &Figure) -> Vec<Line> {
    let is_numbered = figure.edges.iter().any(|edge| edge.order.is_some() && edge.copies.all == 1);
    let mut lines = Vec::new();
    if figure.is_one_way() {
        lines.push(vec![ink("row → column", Role::Text)]);
    }

    let mut legend = Legend::default();
    for (LegendSample { symbol, role }, meaning) in figure.legend().samples() {
        match symbol {
            Symbol::Stroke(Stroke::Bold) if is_numbered => {
                let place = figure.vocabulary.pick("place in the chain", "place in the path");
                let meaning = if role == Role::Good { place } else { meaning };
                legend.add(Symbol::Word("7").in_role(role), meaning);
            }
            Symbol::Stroke(stroke) => {
                legend.add(Symbol::Word(table_sign(stroke)).in_role(role), meaning);
            }
            // A table seldom has room for the word.
            Symbol::DEGREE => {}
            _ => legend.add(symbol.in_role(role), meaning),
        }
    }
    lines.extend(text_keys(&legend));
    lines
}

/// The legend of a figure that is drawn as lists of neighbours, which show no strokes or captions.
pub fn list_legend(figure: &Figure) -> Vec<Line> {
    let mut lines = Vec::new();
    if figure.is_one_way() {
        lines.push(legend_key("→", Role::Text, "leads to"));
    }
    let marks = figure.legend().redrawn(|symbol| match symbol {
        Symbol::Mark(_) => Some(symbol),
        _ => None,
    });
    lines.extend(text_keys(&marks));
    lines.push(legend_key("z", Role::Accent, "zooms"));
    lines
}

/// The entries for a picture in text.
pub fn text_keys(legend: &Legend) -> Vec<Line> {
    keys(legend, text_symbol)
}

/// The entries for a picture in pixels, with the nearest that text comes to what they draw.
pub fn pixel_keys(legend: &Legend) -> Vec<Line> {
    keys(legend, pixel_symbol)
}

fn keys(legend: &Legend, written: fn(Symbol) -> String) -> Vec<Line> {
    let mut lines = Vec::new();
    for entry in &legend.entries {
        let mut line = Vec::new();
        for sample in &entry.samples {
            let is_reversed = sample.symbol == Symbol::TreeNode(Standing::Current);
            line.push(ink(written(sample.symbol), sample.role).reversed_if(is_reversed));
            line.push(ink(' ', Role::Muted));
        }
        line.push(ink(entry.meaning, Role::Muted));
        lines.push(line);
    }
    lines
}

fn text_symbol(symbol: Symbol) -> String {
    match symbol {
        Symbol::Mark(mark) => marked("n", mark),
        Symbol::Stroke(stroke) => LineGlyphs::of(stroke).across.to_string().repeat(2),
        Symbol::GroupLetter(group) => group_tag(group).0,
        Symbol::LinkDot => "●".to_owned(),
        Symbol::Word(word) => word.to_owned(),
        Symbol::Tile => "■".to_owned(),
        Symbol::StackTop => STACK_TOP.to_string(),
        Symbol::TreeNode(standing) => standing_mark(standing).to_string(),
    }
}

fn pixel_symbol(symbol: Symbol) -> String {
    let Symbol::Mark(mark) = symbol else { return text_symbol(symbol) };
    let nearest = match mark {
        Mark::Plain => "O",
        Mark::Opened => "C",
        Mark::Fault => "!",
        Mark::Settled => "■",
    };
    nearest.to_owned()
}
