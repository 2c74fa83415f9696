//! The dialog that opens examples and files.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::dialog::input_line;
use super::drawing;
use super::painter::{Line, Painter, error_lines, ink, padded, row, wrapped};
use crate::search::Direction;
use crate::tui::action::{Action, OverlayAction};
use crate::tui::hits::Target;
use crate::tui::picker::{Picker, Preview};
use crate::tui::theme::Role;
use crate::tui::viewport::Camera;
use crate::words::count;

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

fn draw_list(painter: &mut Painter, area: Rect, picker: &Picker) {
    let (rows, width) = (usize::from(area.height), usize::from(area.width));
    // Each row of the list, or `None` for the heading above the next.
    let mut slots: Vec<Option<usize>> = Vec::new();
    for (index, entry) in picker.rows.iter().enumerate() {
        slots.extend(
            (index == 0 || picker.rows[index - 1].section != entry.section).then_some(None),
        );
        slots.push(Some(index));
    }
    let cursor = slots.iter().position(|&slot| slot == Some(picker.cursor)).unwrap_or(0);
    // It turns whole pages, so that a click never moves the row that was clicked.
    let first = cursor / rows.max(1) * rows;
    for (line, slot) in (0..area.height).zip(first..slots.len()) {
        let ink = match (
            slots[slot],
            slots.get(slot + 1).copied().flatten().map(|next| picker.rows[next].section),
        ) {
            (Some(index), _) => {
                let (is_current, mut label) = (
                    index == picker.cursor,
                    ink(&picker.rows[index].label, Role::Text).within(width.saturating_sub(1)),
                );
                label.text = format!(" {}{:width$}", label.text, "");
                let label = if is_current {
                    ink(label.text, Role::Accent).reversed_if(true)
                } else {
                    label
                };
                label.does(Action::Overlay(OverlayAction::Choose(index)))
            }
            (None, Some("Files")) => ink(
                format!("Files in {}", std::path::Path::new(".").join(picker.place().0).display()),
                Role::Strong,
            )
            .within(width),
            (None, section) => ink(section.unwrap_or_default(), Role::Strong),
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
