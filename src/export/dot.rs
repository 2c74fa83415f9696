//! A puzzle as an undirected Graphviz graph, with the places that it has in the drawing.

use std::collections::BTreeSet;

use super::svg::hex;
use super::{Slide, Subject};
use crate::figure::layout::ASPECT;
use crate::figure::{Mark, Palette, Stroke};
use crate::files::{DOT_NAME_ATTRIBUTE, Limits};
use crate::puzzle::{Listing, ordered};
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

/// Whether a reader would get every vertex back if names were their IDs. It would take a name such
/// as "3" for vertex 3, and names that differ only in what cannot be written for one name.
fn names_can_be_ids(listing: &Listing) -> bool {
    let is_number = |name: &str| name.bytes().all(|byte| byte.is_ascii_digit());
    let is_altered = |name: &str| printable(name) != name || name.contains(['\u{a0}', '\u{fffd}']);
    // Named vertices are numbered from 1, which leaves room for one face fewer.
    let most_named = listing.kind.pick(usize::MAX, Limits::EXPLORER.face as usize);
    listing.vertices().len() <= most_named
        && listing.names.iter().all(|(_, name)| !is_number(name) && !is_altered(name))
}

pub fn write(subject: &Subject, slide: &Slide) -> String {
    let (listing, figure) = (&subject.listing, subject.figure(&slide.moment.scene));
    let are_names_ids = names_can_be_ids(listing);
    let id = |vertex| match listing.names.get(vertex) {
        Some(name) if are_names_ids => quoted(name),
        _ => vertex.to_string(),
    };
    let label = |vertex| match listing.names.get(vertex) {
        Some(name) if !are_names_ids => {
            format!(", label={0}, {DOT_NAME_ATTRIBUTE}={0}", quoted(name))
        }
        _ => String::new(),
    };
    let mut text = format!(
        "graph {} {{\n  graph [layout=neato, inputscale=72];\n  node [pin=true];\n",
        quoted(&subject.title)
    );
    for node in &figure.nodes {
        let ([x, y], colour) = (node.at.share(), hex(Palette::WHITE.of(node.role)));
        let style = if node.mark == Mark::Opened { ", style=dashed" } else { "" };
        let pos = format!("{:.2},{:.2}", x * ASPECT * HEIGHT, (1.0 - y) * HEIGHT);
        let attributes = format!("pos=\"{pos}\", color=\"{colour}\"{style}{}", label(node.vertex));
        text += &format!("  {} [{attributes}];\n", id(node.vertex));
    }
    let mut seen = BTreeSet::new();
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
