//! The entries of a figure's legend, for each way of drawing it.

use super::symbols::{LineGlyphs, marked, table_sign};
use crate::figure::{Figure, Key, Mark, Role, Sample, Stroke};
use crate::tui::paint::ink::{Line, legend_key};

/// The legend of a figure whose edges are drawn as lines.
pub fn graph_legend(figure: &Figure) -> Vec<Line> {
    figure.legend.iter().map(text_key).collect()
}

/// The legend of a figure that is drawn as a table.
pub fn table_legend(figure: &Figure) -> Vec<Line> {
    let is_numbered = figure.edges.iter().any(|edge| edge.order.is_some() && edge.copies[0] == 1);
    let mut legend = Vec::new();
    for key in figure.legend.iter().filter(|key| !explains_degrees(key)) {
        let (sample, role, meaning) = key;
        legend.push(match sample {
            Sample::Stroke(Stroke::Bold) if is_numbered => {
                legend_key("7", *role, "place in the chain")
            }
            Sample::Stroke(stroke) => legend_key(table_sign(*stroke), *role, meaning),
            _ => text_key(key),
        });
    }
    legend
}

/// The legend of a figure that is drawn as lists of neighbours, which show no strokes.
pub fn list_legend(figure: &Figure) -> Vec<Line> {
    let mut legend = Vec::new();
    for key in figure.legend.iter().filter(|key| !explains_degrees(key)) {
        let (sample, ..) = key;
        if !matches!(sample, Sample::Stroke(_)) {
            legend.push(text_key(key));
        }
    }
    legend.push(legend_key("z", Role::Accent, "zooms"));
    legend
}

/// An entry for a figure in pixels, with the nearest that text comes to a mark as they draw it.
pub fn pixel_key(key: &Key) -> Line {
    let (Sample::Mark(mark), role, meaning) = key else { return text_key(key) };
    let sample = match mark {
        Mark::Plain => "O",
        Mark::Opened => "C",
        Mark::Fault => "!",
        Mark::Settled => "■",
    };
    legend_key(sample, *role, meaning)
}

fn text_key((sample, role, meaning): &Key) -> Line {
    let sample = match *sample {
        Sample::Mark(mark) => marked("n", mark),
        Sample::Stroke(stroke) => LineGlyphs::of(stroke).across.to_string().repeat(2),
        Sample::Word(word) => word.to_owned(),
    };
    legend_key(&sample, *role, meaning)
}

fn explains_degrees((sample, ..): &Key) -> bool {
    *sample == Sample::Word("deg")
}
