//! A screen as plain text or as an SVG.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use crate::export::svg::{escaped, hex};
use crate::figure::Palette;

/// The size of a cell in the SVG, for which the paths in [`line_path`] are drawn.
const CELL_WIDTH: usize = 10;
const CELL_HEIGHT: usize = 20;
/// How far below the top of its cell a letter stands.
const BASELINE: usize = 16;
const MARGIN: usize = 10;
const BACKGROUND: &str = "#ffffff";

/// A cell that no wide character to its left covers.
struct VisibleCell<'a> {
    column: usize,
    cell: &'a Cell,
}

fn rows(buffer: &Buffer) -> impl Iterator<Item = Vec<VisibleCell<'_>>> {
    let columns = usize::from(buffer.area.width).max(1);
    buffer.content.chunks(columns).map(visible_cells)
}

fn visible_cells(row: &[Cell]) -> Vec<VisibleCell<'_>> {
    let mut visible = Vec::new();
    let mut column = 0;
    while let Some(cell) = row.get(column) {
        visible.push(VisibleCell { column, cell });
        column += cell.symbol().width().max(1);
    }
    visible
}

fn text_of(cells: &[VisibleCell]) -> String {
    cells.iter().map(|visible| visible.cell.symbol()).collect()
}

pub fn text(buffer: &Buffer) -> String {
    let mut text = String::new();
    for cells in rows(buffer) {
        text.push_str(text_of(&cells).trim_end());
        text.push('\n');
    }
    text
}

/// Path data for a character that must join its neighbours exactly, whatever the viewer's fonts.
/// It starts from the top left corner of the cell.
fn line_path(cell: &Cell) -> Option<&'static str> {
    let path = match cell.symbol().chars().next()? {
        '─' => "m0 10h10",
        '━' => "m0 9h10m0 2h-10",
        '═' => "m0 8h10m0 4h-10",
        '│' => "m5 0v20",
        '┃' => "m4 0v20m2 0v-20",
        '║' => "m3 0v20m4 0v-20",
        '┏' => "m10 9h-6v11m2 0v-9h4",
        '┓' => "m0 9h6v11m-2 0v-9h-4",
        '┗' => "m4 0v11h6m0-2h-4v-9",
        '┛' => "m6 0v11h-6m0-2h4v-9",
        '╭' => "m10 10q-5 0-5 5v5",
        '╮' => "m0 10q5 0 5 5v5",
        '╰' => "m10 10q-5 0-5-5v-5",
        '╯' => "m0 10q5 0 5-5v-5",
        '┬' => "m0 10h10m-5 0v10",
        '┴' => "m0 10h10m-5 0v-10",
        '├' => "m5 0v20m0-10h5",
        '┤' => "m5 0v20m0-10h-5",
        '└' => "m5 0v10h5",
        _ => return None,
    };
    Some(path)
}

pub fn svg(buffer: &Buffer) -> String {
    let width = usize::from(buffer.area.width) * CELL_WIDTH + 2 * MARGIN;
    let height = usize::from(buffer.area.height) * CELL_HEIGHT + 2 * MARGIN;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" \
         font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\" font-size=\"16.6\">\n\
         <style>path{{fill:none;stroke-width:1.5}}</style>\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{BACKGROUND}\"/>\n"
    );
    for (row, cells) in rows(buffer).enumerate() {
        for run in cells.chunk_by(|a, b| share_a_run(a.cell, b.cell)) {
            // Writing to a string cannot fail.
            let _ = write_run(&mut svg, run, MARGIN + row * CELL_HEIGHT);
        }
    }
    svg + "</svg>\n"
}

/// Whether two neighbouring cells can be written as one element.
fn share_a_run(a: &Cell, b: &Cell) -> bool {
    let is_line = line_path(a).is_some();
    if a.style() != b.style() || is_line != line_path(b).is_some() {
        return false;
    }
    if is_line {
        return true;
    }
    // A word stands alone, as viewers differ on spaces, and so does anything but ASCII, as a
    // fallback font may give it another width.
    let is_word_boundary = (a.symbol() == " ") != (b.symbol() == " ");
    !is_word_boundary && a.symbol().is_ascii() && b.symbol().is_ascii()
}

/// Writes cells of one style, which are all lines, all spaces or all text.
fn write_run(svg: &mut String, run: &[VisibleCell], y: usize) -> std::fmt::Result {
    let modifier = run[0].cell.modifier;
    let text = text_of(run);
    let x = left_edge(run[0].column);
    let width = text.width() * CELL_WIDTH;

    let mut colour = foreground(run[0].cell);
    if modifier.contains(Modifier::REVERSED) {
        writeln!(
            svg,
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{CELL_HEIGHT}\" fill=\"{colour}\"/>"
        )?;
        colour = BACKGROUND.to_owned();
    }
    let faint = if modifier.contains(Modifier::DIM) { " opacity=\"0.6\"" } else { "" };

    let mut path = String::new();
    for visible in run {
        if let Some(line) = line_path(visible.cell) {
            write!(path, "M{} {y}{line}", left_edge(visible.column))?;
        }
    }
    if !path.is_empty() {
        return writeln!(svg, "<path stroke=\"{colour}\"{faint} d=\"{path}\"/>");
    }
    if text.starts_with(' ') {
        return Ok(());
    }
    let weight = if modifier.contains(Modifier::BOLD) { " font-weight=\"bold\"" } else { "" };
    writeln!(
        svg,
        "<text x=\"{x}\" y=\"{}\" textLength=\"{width}\" fill=\"{colour}\"{weight}{faint}>{}</text>",
        y + BASELINE,
        escaped(&text)
    )
}

fn left_edge(column: usize) -> usize {
    MARGIN + column * CELL_WIDTH
}

/// The colour of a cell's character, as `#rrggbb`.
fn foreground(cell: &Cell) -> String {
    let index = match cell.fg {
        Color::Indexed(index) => Some(index),
        _ => None,
    };
    hex(Palette::WHITE.indexed(index))
}
