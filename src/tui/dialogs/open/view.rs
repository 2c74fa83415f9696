//! The list of examples and files, beside a preview.

use ratatui::layout::Rect;

use super::list::{List, Section};
use super::{Content, Picker, Preview};
use crate::figure::{Camera, Framing, Role};
use crate::tui::dialogs::{ACCEPT, offer_more};
use crate::tui::paint::{
    Lens, Painter, Target, error_lines, ink, padded, row, split_bottom, split_right, split_top,
    wrapped,
};
use crate::words::{capitalized, count};

pub fn draw(painter: &mut Painter, panel: Rect, picker: &Picker) {
    let [line, body] = split_top(painter.dialog(panel, "Open"), 1);
    painter.line(line, &picker.list.query.shown(line.width, "type to filter, or type a path"));
    let [list, preview] = split_right(body, body.width - (body.width / 4).max(29));
    draw_list(painter, [panel, Rect { width: list.width - 1, ..list }], &picker.list);
    draw_preview(painter, preview, &picker.preview);
    painter.region(preview, Target::Run(&ACCEPT));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Heading(Section),
    Row(usize),
}

fn draw_list(painter: &mut Painter, [panel, area]: [Rect; 2], list: &List) {
    let (rows, width) = (usize::from(area.height), usize::from(area.width));
    let mut slots = Vec::new();
    for (index, entry) in list.rows.iter().enumerate() {
        if index == 0 || list.rows[index - 1].section != entry.section {
            slots.push(Slot::Heading(entry.section));
        }
        slots.push(Slot::Row(index));
    }
    let cursor = slots.iter().position(|&slot| slot == Slot::Row(list.cursor)).unwrap_or(0);
    // It turns whole pages, so that a click never moves the row that was clicked.
    let first = cursor / rows.max(1) * rows;
    for (line, &slot) in (0..area.height).zip(slots.iter().skip(first)) {
        let ink = match slot {
            Slot::Row(index) => {
                let is_current = index == list.cursor;
                let label =
                    ink(&list.rows[index].label, Role::Text).within(width.saturating_sub(1));
                ink(
                    format!(" {}{:width$}", label.text, ""),
                    if is_current { Role::Accent } else { Role::Text },
                )
                .reversed_if(is_current)
                .hits(Target::Choose(index))
            }
            Slot::Heading(Section::Examples(kind)) => {
                ink(capitalized(&kind.to_string()), Role::Strong)
            }
            Slot::Heading(Section::Files) => {
                let folder = std::path::Path::new(".").join(list.place().0);
                ink(format!("Files in {}", folder.display()), Role::Strong).within(width)
            }
        };
        painter.line(row(area, line), &[ink]);
    }
    offer_more(painter, panel, first..first + rows, slots.len());
}

fn draw_preview(painter: &mut Painter, area: Rect, preview: &Preview) {
    let (content, figure) = match preview {
        Preview::Ready(ready) => &**ready,
        Preview::Folder => {
            return painter.centred(area, &[vec![ink("Enter opens this folder.", Role::Muted)]]);
        }
        Preview::Reading => {
            return painter.centred(area, &[vec![ink("Reading this file.", Role::Muted)]]);
        }
        Preview::Failed(error) => {
            let inside = padded(painter.panel(area, "This file cannot be opened"));
            return painter.lines(inside, &error_lines(error, Role::Bad, inside.width));
        }
    };
    let case = content.first_case();
    let (title, words) = match content {
        Content::Lesson(lesson) => {
            (format!("A lesson of {}", count(lesson.pages.len(), "page")), &lesson.title)
        }
        Content::Puzzle(opened, doubt) => {
            let cases = Some(opened.document.cases.len()).filter(|&cases| cases > 1);
            let cases = cases.map(|cases| format!(", the first of {}", count(cases, "case")));
            (
                case.listing.summary() + &cases.unwrap_or_default(),
                doubt.as_ref().unwrap_or(&case.note),
            )
        }
    };
    let words = wrapped(words, Role::Text, area.width);
    let [picture, text] = split_bottom(area, words.len().clamp(3, 4) as u16);
    let inside = painter.panel(picture, &title);
    painter.figure(inside, figure, Lens { framing: Framing::Fitted, camera: Camera::default() });
    painter.lines(text, &words);
}
