//! A puzzle as an undirected Graphviz graph, with the places that it has in the drawing.

use super::svg::hex;
use super::{Slide, Subject};
use crate::figure::layout::ASPECT;
use crate::figure::{Mark, Palette, Stroke};
use crate::puzzle::ordered;
use crate::search::Pick;
use crate::words::printable;

/// The height of the canvas, in points.
const HEIGHT: f64 = 400.0;

fn quoted(text: &str) -> String {
    format!(
        "\"{}\"",
        printable(text).replace('\u{fffd}', "?").replace('\\', "\\\\").replace('"', "\\\"")
    )
}

pub fn write(subject: &Subject, slide: &Slide) -> String {
    let (listing, figure) =
        (&subject.listing, subject.figure(&subject.listing.puzzle(), &slide.moment.scene));
    let id = |vertex| listing.names.get(vertex).map_or(format!("{vertex}"), quoted);
    let mut text = format!(
        "graph {} {{\n  graph [layout=neato, inputscale=72];\n  node [pin=true];\n",
        quoted(&subject.title)
    );
    for node in &figure.nodes {
        let ([x, y], colour) = (node.at.share(), hex(Palette::WHITE.of(node.role)));
        let style = if node.mark == Mark::Opened { ", style=dashed" } else { "" };
        let pos = format!("{:.2},{:.2}", x * ASPECT * HEIGHT, (1.0 - y) * HEIGHT);
        text += &format!("  {} [pos=\"{pos}\", color=\"{colour}\"{style}];\n", id(node.vertex));
    }
    let mut seen = std::collections::BTreeSet::new();
    for (index, &pair) in listing.pairs.iter().enumerate() {
        let pick = listing.kind.pick(Pick::Link(ordered(pair)), Pick::Tile(index));
        if matches!(pick, Pick::Link(link) if !seen.insert(link)) {
            continue;
        }
        let look =
            figure.edges.iter().find(|edge| edge.pick == pick && edge.copies[0] == 1).map(|edge| {
                let style =
                    ["dashed", "solid", "bold", "bold"][edge.stroke.min(Stroke::Bold) as usize];
                let label = edge
                    .label()
                    .map(|label| format!(", label={}", quoted(&label)))
                    .unwrap_or_default();
                format!(" [color=\"{}\", style={style}{label}]", hex(Palette::WHITE.of(edge.role)))
            });
        text += &format!("  {} -- {}{};\n", id(pair[0]), id(pair[1]), look.unwrap_or_default());
    }
    text + "}\n"
}
