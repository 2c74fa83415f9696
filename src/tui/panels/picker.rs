//! The dialog that opens examples and files.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::dialog::input_line;
use super::drawing;
use super::painter::{Line, Painter, error_lines, ink, padded, row, wrapped};
use crate::search::Direction;
use crate::tui::action::{Action, OverlayAction};
use crate::tui::hits::Target;
use crate::tui::picker::{Picker, Preview, Section};
use crate::tui::theme::Role;
use crate::tui::viewport::Camera;
use crate::words::{capitalized, count};

pub fn draw(painter: &mut Painter, panel: Rect, picker: &Picker) {
    let area = painter.dialog(panel, "Open");
    let rest = painter.line(area, &input_line(&picker.query, false, area.width));
    if picker.query.value().is_empty() {
        painter.line(rest, &[ink(" type to filter, or type a path", Role::Muted)]);
    }
    let [_, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let [list, preview] =
        Layout::horizontal([Length((body.width / 4).max(28)), Fill(1)]).spacing(1).areas(body);
    draw_list(painter, list, picker);
    draw_preview(painter, preview, &picker.preview);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Heading(Section),
    Row(usize),
}

fn draw_list(painter: &mut Painter, area: Rect, picker: &Picker) {
    let (rows, width) = (usize::from(area.height), usize::from(area.width));
    let mut slots = Vec::new();
    for (index, entry) in picker.rows.iter().enumerate() {
        if index == 0 || picker.rows[index - 1].section != entry.section {
            slots.push(Slot::Heading(entry.section));
        }
        slots.push(Slot::Row(index));
    }
    let cursor = slots.iter().position(|&slot| slot == Slot::Row(picker.cursor)).unwrap_or(0);
    // It turns whole pages, so that a click never moves the row that was clicked.
    let first = cursor / rows.max(1) * rows;
    for (line, &slot) in (0..area.height).zip(slots.iter().skip(first)) {
        let ink = match slot {
            Slot::Row(index) => {
                let is_current = index == picker.cursor;
                let label =
                    ink(&picker.rows[index].label, Role::Text).within(width.saturating_sub(1));
                ink(
                    format!(" {}{:width$}", label.text, ""),
                    if is_current { Role::Accent } else { Role::Text },
                )
                .reversed_if(is_current)
                .does(Action::Overlay(OverlayAction::Choose(index)))
            }
            Slot::Heading(Section::Examples(kind)) => {
                ink(capitalized(&kind.to_string()), Role::Strong)
            }
            Slot::Heading(Section::Files) => {
                let folder = std::path::Path::new(".").join(picker.place().0);
                ink(format!("Files in {}", folder.display()), Role::Strong).within(width)
            }
        };
        painter.line(row(area, line), &[ink]);
    }
    if first + rows < slots.len() {
        let more = ink(" ↓ more ", Role::Accent)
            .does(Action::Overlay(OverlayAction::Page(Direction::Forward)));
        painter.line(Rect { y: area.bottom(), ..area }, &[more]);
    }
    painter.hits.dialog_rows = (rows, slots.len());
}

fn draw_preview(painter: &mut Painter, area: Rect, preview: &Preview) {
    match preview {
        Preview::Nothing => {
            painter.centred(area, &[vec![ink("Enter opens this folder.", Role::Muted)]])
        }
        Preview::Failed(error) => {
            let inside = padded(painter.panel(area, "This file cannot be opened"));
            painter.lines(inside, &error_lines(error, Role::Bad, inside.width));
        }
        Preview::Puzzle(document, positions) => {
            let case = &document.cases[0];
            let note: Vec<Line> = wrapped(&case.note, Role::Text, area.width);
            let [picture, text] =
                Layout::vertical([Fill(1), Length(note.len().clamp(3, 4) as u16)]).areas(area);
            let cases = Some(document.cases.len())
                .filter(|&cases| cases > 1)
                .map(|cases| format!(", the first of {}", count(cases, "case")));
            let title = case.puzzle.summary() + &cases.unwrap_or_default();
            drawing::draw(
                painter,
                picture,
                &title,
                &case.puzzle,
                positions,
                None,
                Camera::default(),
            );
            painter.lines(text, &note);
        }
    }
    let opens = Target::Do(Action::Overlay(OverlayAction::Accept));
    painter.region(area, opens);
}
