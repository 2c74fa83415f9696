//! The few operations that every panel is drawn with. All of them clip, so no size can make them
//! fail.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::areas::{inside_border, padded, row};
use super::ascii;
use super::frame::FRAME_ROWS;
use super::hits::{Hits, Target};
use super::ink::{Ink, Line, flowed, ink, width};
use super::look::{Glyphs, Look};
use super::state::PaintState;
use crate::figure::Role;

/// Text on a panel's top edge needs a space on each side, and leaves one column of the edge.
const CORNER_PADDING: usize = 3;

/// Draws one frame into a buffer, and records what a click on each part of it means.
pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    pub hits: Hits,
    pub(super) paint_state: &'a mut PaintState,
    /// The area that a dialog will cover. A picture that meets it is drawn in text.
    pub(super) covered: Rect,
}

impl<'a> Painter<'a> {
    pub fn new(
        buffer: &'a mut Buffer,
        paint_state: &'a mut PaintState,
        look: Look,
        covered: Rect,
    ) -> Self {
        paint_state.pictures.clear();
        let hits = Hits { has_pixels: paint_state.cell.is_some(), ..Hits::default() };
        Self { buffer, look, hits, paint_state, covered }
    }

    fn is_ascii(&self) -> bool {
        self.look.glyphs == Glyphs::Ascii
    }

    /// Writes one character of a drawing.
    pub fn put(&mut self, at: Position, letter: char, role: Role) {
        let letter = if self.is_ascii() { ascii::stand_in(letter) } else { letter };
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_char(letter).set_style(self.look.style(role));
        }
    }

    /// Makes a click in `area` mean `target`, unless a later region covers it.
    pub fn region(&mut self, area: Rect, target: Target) {
        self.hits.regions.push((area, target));
    }

    /// Writes along the top row of `area`, and returns the rest of that row.
    pub fn line(&mut self, area: Rect, inks: &[Ink]) -> Rect {
        let mut rest = row(area, 0).intersection(self.buffer.area);
        for ink in inks {
            if rest.is_empty() {
                break;
            }
            let end = self.write_ink(rest, ink);
            if let Some(target) = ink.target {
                self.region(Rect { width: end - rest.x, ..rest }, target);
            }
            rest = Rect { x: end, width: rest.right() - end, ..rest };
        }
        rest
    }

    /// Writes as much of `ink` as fits in `room`, and returns the column after it.
    fn write_ink(&mut self, room: Rect, ink: &Ink) -> u16 {
        let mut style = self.look.style(ink.role);
        if ink.reversed {
            style = style.add_modifier(Modifier::REVERSED);
        }
        let needs_stand_ins = self.is_ascii() && !ink.verbatim;
        let text = if needs_stand_ins { &ascii::plain(&ink.text) } else { &ink.text };
        let (end, _) = self.buffer.set_stringn(room.x, room.y, text, room.width.into(), style);
        end
    }

    fn indented_line(&mut self, area: Rect, indent: u16, inks: &[Ink]) {
        self.line(Rect { x: area.x + indent, width: area.width - indent, ..area }, inks);
    }

    /// Writes along the top row of `area`, against its right side.
    pub fn right(&mut self, area: Rect, inks: &[Ink]) {
        self.indented_line(area, area.width.saturating_sub(width(inks)), inks);
    }

    /// Writes lines in the middle of `area`, both across and down.
    pub fn centred(&mut self, area: Rect, lines: &[Line]) {
        let top = area.height.saturating_sub(lines.len() as u16) / 2;
        for (index, line) in (top..area.height).zip(lines) {
            let room = row(area, index);
            let indent = room.width.saturating_sub(width(line)) / 2;
            self.indented_line(room, indent, line);
        }
    }

    /// Writes lines from the top, and marks the last one if more did not fit.
    pub fn lines(&mut self, area: Rect, lines: &[Line]) {
        let is_cut_short = lines.len() > area.height.into();
        for (index, line) in (0..area.height).zip(lines) {
            let room = row(area, index);
            let rest = self.line(room, line);
            if is_cut_short && index + 1 == area.height {
                let last_cell = Rect { x: area.right().saturating_sub(1), width: 1, ..room };
                let mark = if rest.is_empty() { last_cell } else { rest };
                self.line(mark, &[ink('…', Role::Muted)]);
            }
        }
    }

    /// Draws a titled frame, and returns its inside.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.frame(area, ink(format!(" {title} "), Role::Strong), Role::Muted)
    }

    /// Draws a titled frame over whatever is there, and returns its padded inside.
    pub fn dialog(&mut self, area: Rect, title: &str) -> Rect {
        Clear.render(area, self.buffer);
        self.region(area, Target::Inert);
        self.hits.dialog = area;
        let inside = self.frame(area, ink(format!(" {title} "), Role::Accent), Role::Accent);
        padded(inside)
    }

    fn frame(&mut self, area: Rect, title: Ink, border: Role) -> Rect {
        if area.height < FRAME_ROWS {
            return Rect { height: 0, ..area };
        }
        let style = self.look.style(border).remove_modifier(Modifier::BOLD);
        let set = if self.is_ascii() { ascii::BORDER } else { BorderType::Rounded.to_border_set() };
        Block::bordered().border_set(set).border_style(style).render(area, self.buffer);
        let between_corners = padded(area);
        self.line(between_corners, &[title.within(between_corners.width.into())]);
        inside_border(area)
    }

    /// Writes as many of the items as fit on a panel's bottom edge.
    pub fn legend(&mut self, panel: Rect, items: impl IntoIterator<Item = Line>) {
        let edge = padded(row(panel, panel.height.saturating_sub(1)));
        let lines = flowed(items.into_iter().map(|item| between_spaces(&item)), edge.width);
        if let Some(line) = lines.first() {
            self.line(edge, line);
        }
    }

    /// Writes on the right of a panel's top edge, if the title has left room.
    pub fn corner(&mut self, panel: Rect, inks: &[Ink]) {
        let top_edge = (panel.left()..panel.right()).filter_map(|x| self.buffer.cell((x, panel.y)));
        let free_columns = top_edge.filter(|cell| matches!(cell.symbol(), "─" | "-")).count();
        if usize::from(width(inks)) + CORNER_PADDING <= free_columns {
            self.right(padded(panel), &between_spaces(inks));
        }
    }
}

fn between_spaces(inks: &[Ink]) -> Line {
    [&[ink(' ', Role::Text)], inks, &[ink(' ', Role::Text)]].concat()
}
