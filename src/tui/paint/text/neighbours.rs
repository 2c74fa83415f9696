//! A figure as a list, in which each vertex has as many of its neighbours as there is room for.
//! With one-way tiles, those are the faces that it leads to.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::figure::{Figure, Role, Stroke};
use crate::puzzle::Kind;
use crate::tui::paint::hits::Target;
use crate::tui::paint::ink::{Ink, Line, ink};
use crate::tui::paint::paging::Grid;
use crate::tui::paint::painter::Painter;

/// A neighbour's name is cut to this many columns.
const LONGEST_NEIGHBOUR: usize = 8;
/// With fewer columns than this after a label, no neighbours are listed.
const LEAST_ROOM_FOR_NEIGHBOURS: u16 = 6;

/// Draws the page that holds the vertex `anchor`, and returns how many vertices it shows.
pub fn draw(
    painter: &mut Painter,
    area: Rect,
    figure: &Figure,
    labels: &[Ink],
    widest_label: u16,
    anchor: usize,
) -> usize {
    let column_width = column_width(area, labels.len(), widest_label);
    let room = column_width - widest_label - 1;

    let mut lines: Vec<Line> =
        labels.iter().map(|label| right_aligned(label, widest_label)).collect();
    if room >= LEAST_ROOM_FOR_NEIGHBOURS {
        add_neighbours(&mut lines, figure, room);
    }

    let grid = Grid { area, cell: [column_width, 1] }.centred(labels.len());
    let page = grid.page(labels.len(), anchor);
    for index in page.clone() {
        painter.line(grid.slot(index - page.start), &lines[index]);
    }
    page.len()
}

/// Whether a list of `count` vertices has room in `area` for their neighbours too.
pub fn are_listed(area: Rect, count: usize, widest_label: u16) -> bool {
    column_width(area, count, widest_label) > widest_label + LEAST_ROOM_FOR_NEIGHBOURS
}

/// Ways to say how the list is read, the fullest first.
pub fn explanations(figure: &Figure) -> [String; 2] {
    let templates = if figure.kind == Kind::Rings {
        ["Each ring, and the rings that it is linked to", "Each ring, and its neighbours"]
    } else if figure.is_one_way() {
        ["Each {vertex}, and the {vertices} that it leads to", "Each {vertex}, and where it leads"]
    } else {
        ["Each {vertex}, and those that {an_edge} joins it to", "Each {vertex}, and its neighbours"]
    };
    templates.map(|template| figure.vocabulary.fill(template))
}

/// Each column of the list ends with a space.
fn column_width(area: Rect, count: usize, widest_label: u16) -> u16 {
    let columns = count.div_ceil(area.height.max(1).into()).max(1) as u16;
    (area.width / columns).max(widest_label + 1)
}

fn right_aligned(label: &Ink, width: u16) -> Line {
    let padding = " ".repeat(usize::from(width) - label.text.width());
    vec![ink(padding, Role::Text), label.clone()]
}

/// Adds up to `room` columns of neighbours to each vertex's line. A full line ends with `…`.
fn add_neighbours(lines: &mut [Line], figure: &Figure, room: u16) {
    let short_names = figure.labels_within(LONGEST_NEIGHBOUR);
    let names: Vec<Ink> =
        short_names.iter().map(|name| ink(format!(" {name}"), Role::Text)).collect();
    let mut room_left = vec![usize::from(room); lines.len()];
    if figure.is_one_way() {
        for (line, room) in lines.iter_mut().zip(&mut room_left) {
            line.push(ink('→', Role::Muted));
            *room -= 1;
        }
    }
    for bundle in figure.equal_edges() {
        let edge = &bundle[0];
        let role = if edge.stroke == Stroke::Dashed { Role::Muted } else { edge.role };
        let [a, b] = edge.ends;
        let ways = figure.tile_kind.pick(2, 1);
        for [from, to] in [[a, b], [b, a]].into_iter().take(ways) {
            if room_left[from] == 0 {
                continue;
            }
            room_left[from] = room_left[from].saturating_sub(names[to].text.width());
            let neighbour = if room_left[from] == 0 {
                ink('…', Role::Muted)
            } else {
                Ink { role, ..names[to].clone() }.hits(Target::Pick(edge.pick))
            };
            lines[from].push(neighbour);
        }
    }
}
