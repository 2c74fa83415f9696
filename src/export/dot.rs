//! A puzzle as a Graphviz graph, with the places that it has in the drawing. One-way tiles make a
//! digraph.

use std::collections::BTreeSet;

use super::svg::hex;
use super::{Slide, Subject};
use crate::figure::layout::ASPECT;
use crate::figure::{Edge, Figure, Mark, Node, Palette, Stroke};
use crate::files::{DOT_NAME_ATTRIBUTE, Limits};
use crate::names::Vertex;
use crate::puzzle::{Kind, Listing, Pair, ordered};
use crate::search::Pick;
use crate::vocabulary::Vocabulary;
use crate::words::printable;

/// The height of the canvas, in points.
const HEIGHT: f64 = 400.0;
const NO_BREAK_SPACE: char = '\u{a0}';

pub fn write(subject: &Subject, slide: &Slide) -> String {
    let listing = &subject.listing;
    let figure = subject.figure(&slide.moment.scene);
    let writer = DotWriter { listing, figure: &figure, are_names_ids: names_can_be_ids(listing) };

    let keyword = listing.tile_kind.pick("graph", "digraph");
    let mut text = format!("{keyword} {} {{\n", quoted(&subject.title));
    // These make Graphviz keep every node where it is put, and read the positions as points.
    text += "  graph [layout=neato, inputscale=72];\n";
    text += "  node [pin=true];\n";
    for node in &figure.nodes {
        text += &writer.node_statement(node);
    }
    writer.write_edges(&mut text);
    text + "}\n"
}

struct DotWriter<'a> {
    listing: &'a Listing,
    figure: &'a Figure,
    /// Whether a named vertex has its name for its ID. If not, it has its number, and its name is
    /// written in attributes.
    are_names_ids: bool,
}

impl DotWriter<'_> {
    fn id(&self, vertex: Vertex) -> String {
        match self.listing.names.get(vertex) {
            Some(name) if self.are_names_ids => quoted(name),
            _ => vertex.to_string(),
        }
    }

    fn node_statement(&self, node: &Node) -> String {
        let [across, down] = node.at.share();
        let x = across * ASPECT * HEIGHT;
        // In Graphviz, y grows upwards.
        let y = (1.0 - down) * HEIGHT;
        let colour = hex(Palette::WHITE.of(node.role));
        let mut attributes = format!(r#"pos="{x:.2},{y:.2}", color="{colour}""#);
        if node.mark == Mark::Opened {
            attributes += ", style=dashed";
        }
        if !self.are_names_ids
            && let Some(name) = self.listing.names.get(node.vertex)
        {
            let name = quoted(name);
            attributes += &format!(", label={name}, {DOT_NAME_ATTRIBUTE}={name}");
        }
        format!("  {} [{attributes}];\n", self.id(node.vertex))
    }

    /// Writes every tile, or every link once however often it is listed.
    fn write_edges(&self, text: &mut String) {
        let mut written_links = BTreeSet::new();
        for (index, &pair) in self.listing.pairs.iter().enumerate() {
            match self.listing.kind {
                Kind::Dominoes => *text += &self.edge_statement(pair, Pick::Tile(index)),
                Kind::Rings => {
                    let link = ordered(pair);
                    let is_new = written_links.insert(link);
                    if is_new {
                        *text += &self.edge_statement(pair, Pick::Link(link));
                    }
                }
            }
        }
    }

    /// A pair is styled only if the figure has an edge that stands for it alone.
    fn edge_statement(&self, [from, to]: Pair, pick: Pick) -> String {
        let own_edge =
            self.figure.edges.iter().find(|edge| edge.pick == pick && edge.copies.all == 1);
        let attributes = match own_edge {
            Some(edge) => edge_attributes(edge, self.figure.vocabulary),
            None => String::new(),
        };
        let operator = self.listing.tile_kind.pick("--", "->");
        format!("  {} {operator} {}{attributes};\n", self.id(from), self.id(to))
    }
}

fn edge_attributes(edge: &Edge, vocabulary: Vocabulary) -> String {
    let colour = hex(Palette::WHITE.of(edge.role));
    let style = match edge.stroke {
        Stroke::Dashed => "dashed",
        Stroke::Plain => "solid",
        Stroke::Double | Stroke::Bold => "bold",
    };
    let label = match edge.labels(vocabulary).first() {
        Some(label) => format!(", label={}", quoted(label)),
        None => String::new(),
    };
    format!(r#" [color="{colour}", style={style}{label}]"#)
}

/// Users' text as a DOT string, with `?` for each character that cannot be printed.
fn quoted(text: &str) -> String {
    let escaped = printable(text)
        .replace(char::REPLACEMENT_CHARACTER, "?")
        .replace('\\', "\\\\")
        .replace('"', "\\\"");
    format!("\"{escaped}\"")
}

/// Whether a reader would get every vertex back if names were their IDs. It would take a name such
/// as "3" for vertex 3, and it would merge names that differ only in what cannot be written.
fn names_can_be_ids(listing: &Listing) -> bool {
    let is_number = |name: &str| name.bytes().all(|byte| byte.is_ascii_digit());
    let is_altered = |name: &str| {
        printable(name) != name || name.contains([NO_BREAK_SPACE, char::REPLACEMENT_CHARACTER])
    };
    // Named vertices are numbered from 1, which leaves room for one face fewer.
    let most_named = listing.kind.pick(usize::MAX, Limits::EXPLORER.face as usize);
    listing.vertices().len() <= most_named
        && listing.names.iter().all(|(_, name)| !is_number(name) && !is_altered(name))
}
