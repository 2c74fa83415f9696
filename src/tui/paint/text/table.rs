//! A figure as a table of vertices by vertices, with an entry wherever two are joined. A one-way
//! tile is in the row of its first face and the column of its second.

use std::ops::Range;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::symbols::table_sign;
use crate::figure::{Copies, Edge, Figure, Role};
use crate::puzzle::Kind;
use crate::tui::paint::areas::row;
use crate::tui::paint::hits::Target;
use crate::tui::paint::ink::{Ink, ink};
use crate::tui::paint::paging::Grid;
use crate::tui::paint::painter::Painter;

const NARROWEST_COLUMN: u16 = 3;
/// Columns are no wider than this, unless the labels are.
const USUAL_COLUMN: u16 = 4;
/// This replaces [`USUAL_COLUMN`] in an area with more rows than [`TALL_AREA`].
const WIDE_COLUMN: u16 = 6;
const TALL_AREA: u16 = 24;
/// Rows are spaced this far apart if there is room.
const TALLEST_ROW: u16 = 2;
/// The columns between the end of a row and its caption.
const CAPTION_GAP: u16 = 2;
/// A table of dominoes is centred as if its captions took this many columns.
const DOMINO_CAPTION_WIDTH: u16 = 11;

/// Where the parts of a table go. It has a row of headings, and then a row for each vertex with its
/// label, its entries and its caption.
pub struct AdjacencyTable<'a> {
    figure: &'a Figure,
    area: Rect,
    /// The empty columns to the left of the table.
    left_margin: u16,
    /// The empty rows above it.
    top_margin: u16,
    label_width: u16,
    column_width: u16,
    /// The rows of the screen that a row of the table takes.
    row_height: u16,
    caption_width: u16,
}

impl<'a> AdjacencyTable<'a> {
    /// Returns `None` if the columns do not fit. A table of rings must have room for every row too.
    pub fn fit(area: Rect, figure: &'a Figure, widest_label: u16) -> Option<Self> {
        let count = figure.nodes.len() as u16;
        let label_width = widest_label + 1;
        let room_per_column = area.width.saturating_sub(label_width) / count.max(1);
        let has_every_row = figure.nodes.len() < area.height.into();
        if room_per_column < NARROWEST_COLUMN || (figure.kind == Kind::Rings && !has_every_row) {
            return None;
        }

        let wanted_width = if area.height > TALL_AREA { WIDE_COLUMN } else { USUAL_COLUMN };
        let column_width = room_per_column.min(wanted_width.max(label_width));
        let row_height = (area.height / (count + 1)).clamp(1, TALLEST_ROW);
        let top_margin = area.height.saturating_sub(row_height * count + 1) / 2;

        let spare_columns = area.width - label_width - column_width * count;
        let kept_for_captions = figure.kind.pick(0, DOMINO_CAPTION_WIDTH);
        let left_margin = spare_columns.saturating_sub(kept_for_captions) / 2;
        Some(Self {
            figure,
            area,
            left_margin,
            top_margin,
            label_width,
            column_width,
            row_height,
            caption_width: spare_columns.saturating_sub(left_margin + CAPTION_GAP),
        })
    }

    /// Draws the page that holds the vertex `anchor`, and returns how many vertices it shows.
    pub fn draw(&self, painter: &mut Painter, labels: &[Ink], anchor: usize) -> usize {
        let rows = Rect { width: 1, height: self.area.height.saturating_sub(1), ..self.area };
        let page = Grid { area: rows, cell: [1, 1] }.page(labels.len(), anchor);
        self.draw_headings(painter);
        self.draw_labels_and_captions(painter, labels, &page);
        self.draw_entries(painter, &page);
        page.len()
    }

    /// The place of a cell of the table. The headings are row 0.
    fn cell(&self, column: usize, table_row: usize) -> Rect {
        let line = row(self.area, self.top_margin + self.row_height * table_row as u16);
        let first_x = self.area.x + self.left_margin + self.label_width;
        let x = first_x + self.column_width * column as u16;
        Rect { x, width: self.column_width, ..line }.intersection(self.area)
    }

    fn draw_headings(&self, painter: &mut Painter) {
        let room = usize::from(self.column_width) - 1;
        for (column, name) in self.figure.labels_within(room).iter().enumerate() {
            let heading = ink(name, Role::Muted);
            painter.right(self.cell(column, 0), &[heading]);
        }
    }

    fn draw_labels_and_captions(&self, painter: &mut Painter, labels: &[Ink], page: &Range<usize>) {
        let entries_width = self.column_width * labels.len() as u16;
        for node in page.clone() {
            let first_cell = self.cell(0, 1 + node - page.start);
            let label_x = self.area.x + self.left_margin;
            let label_area = Rect { x: label_x, width: self.label_width, ..first_cell };
            painter.right(label_area, &labels[node..=node]);
            if self.figure.is_one_way() {
                self.draw_guides(painter, 1 + node - page.start);
            }

            let mut captions = self.figure.nodes[node].captions().into_iter();
            let fullest = captions.find(|(text, _)| text.width() <= self.caption_width.into());
            if let Some((text, role)) = fullest {
                let x = first_cell.x + entries_width + CAPTION_GAP;
                let caption_area = Rect { x, width: self.caption_width, ..first_cell };
                painter.line(caption_area, &[ink(text, role)]);
            }
        }
    }

    /// Dots a row, to lead the eye to its entries, which may be anywhere in a table of one-way
    /// tiles.
    fn draw_guides(&self, painter: &mut Painter, table_row: usize) {
        for column in 0..self.figure.nodes.len() {
            painter.right(self.cell(column, table_row), &[ink('·', Role::Muted)]);
        }
        painter.line(self.cell(0, table_row), &[ink('→', Role::Muted)]);
    }

    fn draw_entries(&self, painter: &mut Painter, page: &Range<usize>) {
        for bundle in self.figure.equal_edges() {
            let Some(entry) = entry(bundle, self.column_width.into()) else { continue };
            let entry = [entry];
            let [first, second] = bundle[0].canonical(self.figure.tile_kind);
            if page.contains(&first) {
                painter.right(self.cell(second, 1 + first - page.start), &entry);
            }
            // A ring's row has all its links, since its count of them matters. A tile is shown once.
            if self.figure.kind == Kind::Rings && page.contains(&second) {
                painter.right(self.cell(first, 1 + second - page.start), &entry);
            }
        }
    }
}

/// Ways to say how a table is read, the fullest first.
pub fn explanations(figure: &Figure) -> [String; 2] {
    let templates = if figure.kind == Kind::Rings {
        ["Each mark links the ring of its row to that of its column", "A mark links row and column"]
    } else if figure.is_one_way() {
        [
            "Each entry is {an_edge} from its row's {vertex} to its column's",
            "Entry: {an_edge} from row to column",
        ]
    } else {
        [
            "Each entry is {an_edge} that joins its row's {vertex} to its column's",
            "Entry: {an_edge} joining row and column",
        ]
    };
    templates.map(|template| figure.vocabulary.fill(template))
}

/// The entry for all the equal edges between two vertices. It looks like the most prominent of
/// them.
fn entry(bundle: &[Edge], column_width: usize) -> Option<Ink> {
    let foremost = bundle.iter().max_by_key(|edge| (edge.is_selected, edge.stroke))?;
    let text = match entry_number(bundle, foremost, column_width) {
        Some(number) if number.width() < column_width => number,
        _ => table_sign(foremost.stroke).to_owned(),
    };
    let entry = ink(text, foremost.role).reversed_if(foremost.is_selected);
    Some(entry.hits(Target::Pick(foremost.pick)))
}

/// For a single edge this is its place in the chain, if it has one. For several it is their count,
/// with how many are used if there is room for that.
fn entry_number(bundle: &[Edge], foremost: &Edge, column_width: usize) -> Option<String> {
    let copies: usize = bundle.iter().map(|edge| edge.copies.all).sum();
    if copies == 1 {
        return foremost.order.map(|order| order.to_string());
    }
    let used = bundle.iter().map(|edge| edge.copies.used).sum();
    let merged = Copies { all: copies, used };
    match merged.label() {
        Some(label) if label.width() < column_width => Some(label),
        _ => Some(copies.to_string()),
    }
}
