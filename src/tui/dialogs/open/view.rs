//! The list of examples and files, beside a preview.

use std::path::Path;

use ratatui::layout::Rect;

use super::list::{PickerList, Section};
use super::preview::{Preview, ReadyPreview};
use crate::figure::{Camera, Framing, Role};
use crate::tui::dialogs::ACCEPT;
use crate::tui::dialogs::frame::draw_more_marks;
use crate::tui::opening::Openable;
use crate::tui::paint::{
    Ink, Lens, Painter, Target, error_lines, ink, padded, row, split_bottom, split_right,
    split_top, wrapped,
};
use crate::words::{capitalized, count};

/// The list takes a quarter of the width, or this many columns if that is more.
const NARROWEST_LIST: u16 = 29;
/// The lines for the words beneath a preview's picture.
const FEWEST_CAPTION_LINES: usize = 3;
const MOST_CAPTION_LINES: usize = 4;

/// What one line of the list shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PickerLine {
    Heading(Section),
    /// The row with this index.
    Row(usize),
}

pub fn draw(painter: &mut Painter, panel: Rect, list: &PickerList, preview: &Preview) {
    let inside = painter.dialog(panel, "Open");
    let [query_area, body] = split_top(inside, 1);
    let query = list.query.shown(query_area.width, "type to filter, or type a path");
    painter.line(query_area, &query);

    let list_width = (body.width / 4).max(NARROWEST_LIST);
    let [mut list_area, preview_area] = split_right(body, body.width - list_width);
    // One column stays empty between the two.
    list_area.width -= 1;
    draw_list(painter, panel, list_area, list);
    draw_preview(painter, preview_area, preview);
    painter.region(preview_area, Target::Run(&ACCEPT));
}

fn draw_list(painter: &mut Painter, panel: Rect, area: Rect, list: &PickerList) {
    let height = usize::from(area.height);
    let width = usize::from(area.width);
    let lines = list_lines(list);
    let cursor_line = lines.iter().position(|&line| line == PickerLine::Row(list.cursor));

    // It turns whole pages, so that a click never moves the row that was clicked.
    let first = cursor_line.unwrap_or(0) / height.max(1) * height;
    for (offset, &line) in (0..area.height).zip(lines.iter().skip(first)) {
        let text = match line {
            PickerLine::Heading(section) => heading_text(list, section, width),
            PickerLine::Row(index) => row_text(list, index, width),
        };
        painter.line(row(area, offset), &[text]);
    }
    draw_more_marks(painter, panel, first..first + height, lines.len());
}

/// The list's rows, with a heading before each section.
fn list_lines(list: &PickerList) -> Vec<PickerLine> {
    let mut lines = Vec::new();
    let mut section = None;
    for (index, row) in list.rows.iter().enumerate() {
        if section != Some(row.section) {
            section = Some(row.section);
            lines.push(PickerLine::Heading(row.section));
        }
        lines.push(PickerLine::Row(index));
    }
    lines
}

fn heading_text(list: &PickerList, section: Section, width: usize) -> Ink {
    match section {
        Section::Examples(kind) => ink(capitalized(&kind.to_string()), Role::Strong),
        Section::Files => {
            let folder = Path::new(".").join(list.folder());
            ink(format!("Files in {}", folder.display()), Role::Strong).within(width)
        }
    }
}

fn row_text(list: &PickerList, index: usize, width: usize) -> Ink {
    let is_current = index == list.cursor;
    let role = if is_current { Role::Accent } else { Role::Text };
    let label = ink(&list.rows[index].label, role).within(width.saturating_sub(1));
    // The padding makes the whole row light up and take clicks.
    let text = format!(" {}{}", label.text, " ".repeat(width));
    ink(text, role).reversed_if(is_current).hits(Target::Choose(index))
}

fn draw_preview(painter: &mut Painter, area: Rect, preview: &Preview) {
    match preview {
        Preview::Ready(ready) => draw_ready(painter, area, ready),
        Preview::Folder => {
            painter.centred(area, &[vec![ink("Enter opens this folder.", Role::Muted)]]);
        }
        Preview::Reading => {
            painter.centred(area, &[vec![ink("Reading this file.", Role::Muted)]]);
        }
        Preview::Failed(error) => {
            let inside = padded(painter.panel(area, "This file cannot be opened"));
            painter.lines(inside, &error_lines(error, Role::Bad, inside.width));
        }
    }
}

fn draw_ready(painter: &mut Painter, area: Rect, ready: &ReadyPreview) {
    let lines = wrapped(caption(&ready.openable), Role::Text, area.width);
    let caption_height = lines.len().clamp(FEWEST_CAPTION_LINES, MOST_CAPTION_LINES);
    let [picture_area, caption_area] = split_bottom(area, caption_height as u16);

    let inside = painter.panel(picture_area, &title(ready));
    let lens = Lens { framing: Framing::Fitted, camera: Camera::default() };
    painter.figure(inside, &ready.figure, lens);
    painter.lines(caption_area, &lines);
}

fn title(ready: &ReadyPreview) -> String {
    match &ready.openable {
        Openable::Lesson(lesson) => format!("A lesson of {}", count(lesson.pages.len(), "page")),
        Openable::Choice(_) => "One way to read it".to_owned(),
        Openable::Puzzle { opened, .. } => {
            let summary = ready.openable.first_case().listing.summary_in(ready.vocabulary);
            match opened.document.cases.len() {
                1 => summary,
                cases => format!("{summary}, the first of {}", count(cases, "case")),
            }
        }
    }
}

fn caption(openable: &Openable) -> &str {
    match openable {
        Openable::Lesson(lesson) => &lesson.title,
        Openable::Choice(_) => "The format of this file is in doubt. Enter asks how to read it.",
        Openable::Puzzle { doubt: Some(doubt), .. } => doubt,
        Openable::Puzzle { doubt: None, .. } => &openable.first_case().note,
    }
}
