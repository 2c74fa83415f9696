//! The entries of a figure's legend, for each way of drawing it.

use super::symbols::{LineGlyphs, marked, table_sign};
use crate::figure::{Figure, LegendEntry, LegendSample, Mark, Role, Stroke};
use crate::tui::paint::ink::{Line, ink, legend_key};

/// The legend of a figure whose edges are drawn as lines.
pub fn graph_legend(figure: &Figure) -> Vec<Line> {
    figure.legend.iter().map(text_key).collect()
}

/// The legend of a figure that is drawn as a table, which shows no `deg`.
pub fn table_legend(figure: &Figure) -> Vec<Line> {
    let is_numbered = figure.edges.iter().any(|edge| edge.order.is_some() && edge.copies.all == 1);
    let mut legend = Vec::new();
    if figure.is_one_way() {
        legend.push(vec![ink("row → column", Role::Text)]);
    }
    for entry in &figure.legend {
        match entry.sample {
            LegendSample::Degree => {}
            LegendSample::Stroke(Stroke::Bold) if is_numbered => {
                let meaning = figure.vocabulary.fill("place in the {chain}");
                legend.push(legend_key("7", entry.role, meaning));
            }
            LegendSample::Stroke(stroke) => {
                legend.push(legend_key(table_sign(stroke), entry.role, entry.meaning));
            }
            LegendSample::Mark(_) | LegendSample::Word(_) | LegendSample::InAndOut => {
                legend.push(text_key(entry))
            }
        }
    }
    legend
}

/// The legend of a figure that is drawn as lists of neighbours, which show no strokes or degrees.
pub fn list_legend(figure: &Figure) -> Vec<Line> {
    let mut legend = Vec::new();
    if figure.is_one_way() {
        legend.push(legend_key("→", Role::Text, "leads to"));
    }
    for entry in &figure.legend {
        if matches!(entry.sample, LegendSample::Mark(_) | LegendSample::Word(_)) {
            legend.push(text_key(entry));
        }
    }
    legend.push(legend_key("z", Role::Accent, "zooms"));
    legend
}

/// An entry for a figure in pixels, with the nearest that text comes to a mark as they draw it.
pub fn pixel_key(entry: &LegendEntry) -> Line {
    let LegendSample::Mark(mark) = entry.sample else { return text_key(entry) };
    let sample = match mark {
        Mark::Plain => "O",
        Mark::Opened => "C",
        Mark::Fault => "!",
        Mark::Settled => "■",
    };
    legend_key(sample, entry.role, entry.meaning)
}

fn text_key(entry: &LegendEntry) -> Line {
    let sample = match entry.sample {
        LegendSample::Mark(mark) => marked("n", mark),
        LegendSample::Stroke(stroke) => LineGlyphs::of(stroke).across.to_string().repeat(2),
        LegendSample::Degree => LegendSample::DEGREE_WORD.to_owned(),
        LegendSample::InAndOut => LegendSample::IN_AND_OUT.to_owned(),
        LegendSample::Word(word) => word.to_owned(),
    };
    legend_key(&sample, entry.role, entry.meaning)
}
