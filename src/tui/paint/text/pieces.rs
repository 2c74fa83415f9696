//! Rings with no fork, written out piece by piece. A path reads `(1)─(2)─(3)`, and a cycle ends
//! with `↺`.

use ratatui::layout::Rect;

use super::symbols::LineGlyphs;
use crate::figure::{Edge, Figure, Role};
use crate::puzzle::Kind;
use crate::tui::paint::hits::Target;
use crate::tui::paint::ink::{Ink, Line, flowed, ink};

/// A link, as it is seen from one of its ends.
#[derive(Clone, Copy)]
struct OutgoingLink<'a> {
    to: usize,
    edge: &'a Edge,
}

/// The lines to show, with each piece starting a new one if there is room for that. Returns `None`
/// if the figure is not of rings, has a fork, or does not fit.
pub fn lines(figure: &Figure, labels: &[Ink], area: Rect) -> Option<Vec<Line>> {
    // More links than rings must make a fork.
    if figure.kind != Kind::Rings || figure.edges.len() > labels.len() {
        return None;
    }
    let links = links_by_node(figure);
    let has_fork = links.iter().any(|links| links.len() > 2);
    if has_fork {
        return None;
    }

    // Paths are begun at an end, and whatever is left after them is a cycle.
    let path_ends = (0..labels.len()).filter(|&node| links[node].len() < 2);
    let mut is_written = vec![false; labels.len()];
    let mut pieces = Vec::new();
    for first in path_ends.chain(0..labels.len()) {
        if !is_written[first] {
            pieces.push(write_piece(first, &links, labels, &mut is_written));
        }
    }

    let rows = usize::from(area.height);
    let apart: Vec<Line> =
        pieces.iter().flat_map(|piece| flowed(piece.clone(), area.width)).collect();
    if apart.len() <= rows {
        return Some(apart);
    }
    let together = flowed(pieces.concat(), area.width);
    if together.len() <= rows { Some(together) } else { None }
}

fn links_by_node(figure: &Figure) -> Vec<Vec<OutgoingLink<'_>>> {
    let mut links = vec![Vec::new(); figure.nodes.len()];
    for edge in &figure.edges {
        let [a, b] = edge.ends;
        links[a].push(OutgoingLink { to: b, edge });
        links[b].push(OutgoingLink { to: a, edge });
    }
    links
}

/// Walks a piece from `first`. Each ring gives one group: its label, and the mark that follows it.
fn write_piece(
    first: usize,
    links: &[Vec<OutgoingLink>],
    labels: &[Ink],
    is_written: &mut [bool],
) -> Vec<Line> {
    let mut groups = Vec::new();
    let mut node = first;
    is_written[node] = true;
    while let Some(onward) = links[node].iter().find(|link| !is_written[link.to]) {
        let line = LineGlyphs::of(onward.edge.stroke).across;
        groups.push(vec![labels[node].clone(), link_mark(line, onward.edge)]);
        node = onward.to;
        is_written[node] = true;
    }
    // The last ring closes a cycle if it has a second link, which leads back to the first ring.
    let ending = match links[node].iter().find(|link| link.to == first) {
        Some(closing) if links[node].len() == 2 => link_mark('↺', closing.edge),
        _ => ink("  ", Role::Text),
    };
    groups.push(vec![labels[node].clone(), ending]);
    groups
}

fn link_mark(symbol: char, edge: &Edge) -> Ink {
    ink(symbol, edge.role).hits(Target::Pick(edge.pick))
}
