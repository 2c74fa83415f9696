//! A figure too dense to draw: a table of vertices by vertices, or failing that a list or its pieces.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::{key, lines, marked};
use crate::figure::{Edge, Figure, Node, Role, Sample, Stroke};
use crate::puzzle::Kind;
use crate::search::Pick;
use crate::tui::paint::paging::Grid;
use crate::tui::paint::{Ink, Line, Painter, Target, flowed, ink, legend_key, row};

/// What stands for a link or tile of each stroke.
const SIGNS: [&str; 4] = ["╌", "●", "=", "■"];
const LONGEST_LABEL: usize = 8;

/// Returns the keys to what it drew.
pub fn draw(painter: &mut Painter, area: Rect, figure: &Figure) -> Vec<Line> {
    let labels: Vec<Ink> = figure.nodes.iter().map(label).collect();
    if let Some(rows) =
        pieces(figure, &labels, area).filter(|rows| rows.len() <= area.height.into())
    {
        painter.centred(area, &rows);
        return figure.legend.iter().map(key).collect();
    }
    let side = labels.iter().map(|label| label.text.width()).max().unwrap_or(0) as u16 + 1;
    let column = area.width.saturating_sub(side) / (labels.len() as u16).max(1);
    // The row that a step or the selection is about stays in view.
    let chosen = figure.edges.iter().find(|edge| edge.is_selected).map(|edge| edge.span()[0]);
    let anchor = chosen.or(figure.nodes.iter().position(|node| node.is_selected)).unwrap_or(0);
    let is_table =
        column >= 3 && (figure.kind == Kind::Dominoes || labels.len() < area.height.into());
    let page = match is_table {
        true => table(painter, area, figure, &labels, [side, column], anchor),
        false => list(painter, area, figure, &labels, side, anchor),
    };
    let shown = (page < labels.len())
        .then(|| legend_key(&format!("{page} of {}", labels.len()), Role::Text, "shown"));
    let is_numbered =
        is_table && figure.edges.iter().any(|edge| edge.order.is_some() && edge.copies[0] == 1);
    let keys = figure.legend.iter().filter_map(|entry @ (sample, role, meaning)| match sample {
        Sample::Stroke(Stroke::Bold) if is_numbered => {
            Some(legend_key("7", *role, "place in the chain"))
        }
        Sample::Stroke(stroke) => {
            is_table.then(|| legend_key(SIGNS[*stroke as usize], *role, meaning))
        }
        Sample::Word("deg") => None,
        _ => Some(key(entry)),
    });
    shown
        .into_iter()
        .chain(keys)
        .chain([legend_key("z", Role::Accent, "zooms")].into_iter().filter(|_| !is_table))
        .collect()
}

fn label(node: &Node) -> Ink {
    let name = ink(&node.label, node.role).within(LONGEST_LABEL).text;
    ink(marked(&name, node.mark), node.role)
        .reversed_if(node.is_selected)
        .hits(Target::Pick(Pick::Vertex(node.vertex)))
}

/// Rings with no fork, written out piece by piece: each on a line of its own if there is room.
fn pieces(figure: &Figure, labels: &[Ink], area: Rect) -> Option<Vec<Line>> {
    (figure.kind == Kind::Rings && figure.edges.len() <= labels.len()).then_some(())?;
    let mut around: Vec<Vec<(usize, &Edge)>> = vec![Vec::new(); labels.len()];
    figure.edges.iter().for_each(|edge| {
        [0, 1].into_iter().for_each(|end| around[edge.ends[end]].push((edge.ends[1 - end], edge)))
    });
    around.iter().all(|links| links.len() <= 2).then_some(())?;
    let (mut is_written, mut pieces) = (vec![false; labels.len()], Vec::<Vec<Line>>::new());
    // Paths are begun at an end, and what is then left are cycles.
    for first in (0..labels.len()).filter(|&node| around[node].len() < 2).chain(0..labels.len()) {
        let (mut piece, mut at) = (Vec::new(), Some(first).filter(|&first| !is_written[first]));
        while let Some(node) = at {
            is_written[node] = true;
            let onward = around[node].iter().find(|&&(next, _)| !is_written[next]);
            let closing =
                around[node].iter().find(|&&(next, _)| next == first && around[node].len() == 2);
            let link = onward.or(closing).map(|(_, edge)| {
                ink(if onward.is_some() { lines(edge.stroke)[0] } else { '↺' }, edge.role)
                    .hits(Target::Pick(edge.pick))
            });
            piece.push(vec![labels[node].clone(), link.unwrap_or(ink("  ", Role::Text))]);
            at = onward.map(|&(next, _)| next);
        }
        pieces.extend(Some(piece).filter(|piece| !piece.is_empty()));
    }
    let apart: Vec<Line> =
        pieces.iter().flat_map(|piece| flowed(piece.clone(), area.width)).collect();
    Some(if apart.len() <= area.height.into() {
        apart
    } else {
        flowed(pieces.concat(), area.width)
    })
}

fn entry(bundle: &[Edge], room: usize) -> Option<Ink> {
    let chief = bundle.iter().max_by_key(|edge| (edge.is_selected, edge.stroke))?;
    let [all, used] = [0, 1].map(|part| bundle.iter().map(|edge| edge.copies[part]).sum());
    let text = match (Edge { copies: [all, used], ..chief.clone() }, chief.order) {
        (Edge { copies: [1, _], .. }, Some(order)) => order.to_string(),
        (Edge { copies: [1, _], .. }, None) => SIGNS[chief.stroke as usize].to_owned(),
        (shared, _) => {
            shared.label().filter(|label| label.width() < room).unwrap_or(all.to_string())
        }
    };
    let text = if text.width() < room { text } else { SIGNS[chief.stroke as usize].to_owned() };
    Some(ink(text, chief.role).reversed_if(chief.is_selected).hits(Target::Pick(chief.pick)))
}

/// Returns how many rows it shows.
fn table(
    painter: &mut Painter,
    area: Rect,
    figure: &Figure,
    labels: &[Ink],
    [side, column]: [u16; 2],
    anchor: usize,
) -> usize {
    let (count, column) =
        (labels.len() as u16, column.min(if area.height > 24 { 6 } else { 4 }.max(side)));
    let pitch = (area.height / (count + 1)).clamp(1, 2);
    let captions = area.width - side - column * count;
    let [left, top] = [
        captions.saturating_sub(figure.kind.pick(0, 11)) / 2,
        area.height.saturating_sub(pitch * count + 1) / 2,
    ];
    let rows = Grid {
        area: Rect { width: 1, height: area.height.saturating_sub(1), ..area },
        cell: [1, 1],
    }
    .page(labels.len(), anchor);
    let cell = |across: usize, down: usize| {
        let line = row(area, top + pitch * down as u16);
        Rect { x: area.x + left + side + column * across as u16, width: column, ..line }
            .intersection(area)
    };
    for (index, node) in figure.nodes.iter().enumerate() {
        painter.right(
            cell(index, 0),
            &[ink(&node.label, Role::Muted).within(usize::from(column) - 1)],
        );
    }
    for index in rows.clone() {
        let first = cell(0, 1 + index - rows.start);
        painter.right(Rect { x: area.x + left, width: side, ..first }, &labels[index..=index]);
        let room = Rect {
            x: first.x + column * count + 2,
            width: captions.saturating_sub(left + 2),
            ..first
        };
        let caption = figure.nodes[index]
            .captions()
            .into_iter()
            .find(|(text, _)| text.width() <= room.width.into());
        painter.line(room, &Vec::from_iter(caption.map(|(text, role)| ink(text, role))));
    }
    for bundle in figure.bundles() {
        let ([a, b], entry) = (bundle[0].span(), Vec::from_iter(entry(bundle, column.into())));
        // A ring's row lists all its links, since its count of them matters. A tile is shown once.
        let places = [[b, a], [a, b]].into_iter().take(figure.kind.pick(2, 1));
        for [across, down] in places.filter(|[_, down]| rows.contains(down)) {
            painter.right(cell(across, 1 + down - rows.start), &entry);
        }
    }
    rows.len()
}

/// Each vertex with as many of its neighbours as there is room for. Returns how many it shows.
fn list(
    painter: &mut Painter,
    area: Rect,
    figure: &Figure,
    labels: &[Ink],
    side: u16,
    anchor: usize,
) -> usize {
    let columns = labels.len().div_ceil(area.height.max(1).into()).max(1) as u16;
    let grid = Grid { area, cell: [(area.width / columns).max(side), 1] }.centred(labels.len());
    let page = grid.page(labels.len(), anchor);
    let mut lines: Vec<Line> = labels
        .iter()
        .map(|label| {
            vec![
                ink(" ".repeat(usize::from(side) - 1 - label.text.width()), Role::Text),
                label.clone(),
            ]
        })
        .collect();
    let room = grid.cell[0].saturating_sub(1);
    // The columns left in each line, until it is full.
    let mut left = vec![usize::from(room.saturating_sub(side - 1)); labels.len()];
    let names: Vec<Ink> = figure
        .nodes
        .iter()
        .map(|node| ink(format!(" {}", node.label), Role::Text).within(LONGEST_LABEL))
        .collect();
    for edge in figure.bundles().map(|bundle| &bundle[0]).filter(|_| room >= side + 5) {
        let role = if edge.stroke == Stroke::Dashed { Role::Muted } else { edge.role };
        for [from, to] in [edge.ends, [edge.ends[1], edge.ends[0]]] {
            if left[from] > 0 {
                left[from] = left[from].saturating_sub(names[to].text.width());
                lines[from].push(match left[from] {
                    0 => ink('…', Role::Muted),
                    _ => Ink { role, ..names[to].clone() }.hits(Target::Pick(edge.pick)),
                });
            }
        }
    }
    page.clone().for_each(|index| _ = painter.line(grid.slot(index - page.start), &lines[index]));
    page.len()
}
