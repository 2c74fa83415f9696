//! A screen as plain text or as an SVG.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use crate::export::svg::{escaped, hex};
use crate::figure::Palette;

/// The size of a cell, and the margin round the picture.
const CELL: [usize; 2] = [10, 20];
const MARGIN: usize = 10;
const PAPER: &str = "#ffffff";

/// Each row's cells with their columns, less those that a wide character covers.
fn rows(buffer: &Buffer) -> impl Iterator<Item = Vec<(usize, &Cell)>> {
    buffer.content.chunks(usize::from(buffer.area.width).max(1)).map(|cells| {
        let next = |&column: &usize| {
            Some(column + cells[column].symbol().width().max(1)).filter(|&next| next < cells.len())
        };
        std::iter::successors(Some(0), next).map(|column| (column, &cells[column])).collect()
    })
}

pub fn text(buffer: &Buffer) -> String {
    let line = |cells: Vec<(usize, &Cell)>| {
        cells.iter().map(|(_, cell)| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
    };
    rows(buffer).map(line).collect()
}

/// Path data for a character that must join its neighbours exactly, whatever the viewer's fonts.
fn strokes(symbol: &str, x: usize, y: usize) -> Option<String> {
    let shape = match symbol.chars().next()? {
        '─' => "m0 10h10",
        '━' => "m0 9h10m0 2h-10",
        '═' => "m0 8h10m0 4h-10",
        '_' => "m0 20h10",
        '│' => "m5 0v20",
        '┃' => "m4 0v20m2 0v-20",
        '║' => "m3 0v20m4 0v-20",
        '╲' => "l10 20",
        '╱' => "m10 0l-10 20",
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
    Some(format!("M{x} {y}{shape}"))
}

pub fn svg(buffer: &Buffer) -> String {
    let [width, height] =
        [usize::from(buffer.area.width) * CELL[0], usize::from(buffer.area.height) * CELL[1]]
            .map(|size| size + 2 * MARGIN);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" \
         font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\" font-size=\"16.6\">\n\
         <style>path{{fill:none;stroke-width:1.5}}</style>\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{PAPER}\"/>\n"
    );
    let is_drawn = |cell: &Cell| strokes(cell.symbol(), 0, 0).is_some();
    for (row, cells) in rows(buffer).enumerate() {
        // A word stands alone, as viewers differ on spaces, and so does anything but ASCII, as a
        // fallback font may give it another width.
        let sort = |cell: &Cell| (is_drawn(cell), cell.symbol() == " ");
        let alike = |(_, a): &(usize, &Cell), (_, b): &(usize, &Cell)| {
            (a.style(), sort(a)) == (b.style(), sort(b))
                && (is_drawn(a) || a.symbol().is_ascii() && b.symbol().is_ascii())
        };
        for run in cells.chunk_by(alike) {
            // Writing to a string cannot fail.
            let _ = write_run(&mut svg, run, MARGIN + row * CELL[1]);
        }
    }
    svg + "</svg>\n"
}

fn write_run(svg: &mut String, run: &[(usize, &Cell)], y: usize) -> std::fmt::Result {
    let (left, first) = (|column: usize| MARGIN + column * CELL[0], run[0].1);
    let index = if let Color::Indexed(index) = first.fg { Some(index) } else { None };
    let (text, mut colour) = (
        run.iter().map(|(_, cell)| cell.symbol()).collect::<String>(),
        hex(Palette::WHITE.indexed(index)),
    );
    if first.modifier.contains(Modifier::REVERSED) {
        writeln!(
            svg,
            "<rect x=\"{}\" y=\"{y}\" width=\"{}\" height=\"{}\" fill=\"{colour}\"/>",
            left(run[0].0),
            text.width() * CELL[0],
            CELL[1]
        )?;
        colour = PAPER.to_owned();
    }
    let faint = if first.modifier.contains(Modifier::DIM) { " opacity=\"0.6\"" } else { "" };
    let path: String =
        run.iter().filter_map(|(column, cell)| strokes(cell.symbol(), left(*column), y)).collect();
    if !path.is_empty() {
        return writeln!(svg, "<path stroke=\"{colour}\"{faint} d=\"{path}\"/>");
    }
    if text.starts_with(' ') {
        return Ok(());
    }
    let weight = if first.modifier.contains(Modifier::BOLD) { " font-weight=\"bold\"" } else { "" };
    let (x, length) = (left(run[0].0), text.width() * CELL[0]);
    writeln!(
        svg,
        "<text x=\"{x}\" y=\"{}\" textLength=\"{length}\" fill=\"{colour}\"{weight}{faint}>{}</text>",
        y + 16,
        escaped(&text)
    )
}
