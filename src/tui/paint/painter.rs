//! The few strokes that every panel is made of. All of them clip, so no size can make them fail.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Modifier;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::ink::{Ink, Line, flowed, ink, width};
use super::{Easel, Glyphs, Hits, Look, Target, ascii, padded, row};
use crate::figure::Role;

pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    pub hits: Hits,
    pub(super) easel: &'a mut Easel,
    /// Where a dialog will lie.
    pub(super) covered: Rect,
}

impl<'a> Painter<'a> {
    pub fn new(buffer: &'a mut Buffer, easel: &'a mut Easel, look: Look, covered: Rect) -> Self {
        easel.pictures.clear();
        let hits = Hits { has_pixels: easel.cell.is_some(), ..Hits::default() };
        Self { buffer, look, hits, easel, covered }
    }

    /// One character of a drawing.
    pub fn put(&mut self, at: Position, letter: char, role: Role) {
        let letter =
            if self.look.glyphs == Glyphs::Ascii { ascii::stand_in(letter) } else { letter };
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_char(letter).set_style(self.look.style(role));
        }
    }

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
            let plain = (self.look.glyphs == Glyphs::Ascii && !ink.verbatim)
                .then(|| ascii::plain(&ink.text));
            let style = self.look.style(ink.role).add_modifier(if ink.reversed {
                Modifier::REVERSED
            } else {
                Modifier::empty()
            });
            let (end, _) = self.buffer.set_stringn(
                rest.x,
                rest.y,
                plain.as_ref().unwrap_or(&ink.text),
                rest.width.into(),
                style,
            );
            if let Some(target) = ink.target {
                self.region(Rect { width: end - rest.x, ..rest }, target);
            }
            rest = Rect { x: end, width: rest.right() - end, ..rest };
        }
        rest
    }

    fn line_from(&mut self, area: Rect, indent: u16, inks: &[Ink]) {
        self.line(Rect { x: area.x + indent, width: area.width - indent, ..area }, inks);
    }

    pub fn right(&mut self, area: Rect, inks: &[Ink]) {
        self.line_from(area, area.width.saturating_sub(width(inks)), inks);
    }

    pub fn centred(&mut self, area: Rect, lines: &[Line]) {
        let top = area.height.saturating_sub(lines.len() as u16) / 2;
        for (index, line) in (top..area.height).zip(lines) {
            self.line_from(
                row(area, index),
                row(area, index).width.saturating_sub(width(line)) / 2,
                line,
            );
        }
    }

    /// Writes lines from the top, and marks the last one if more did not fit.
    pub fn lines(&mut self, area: Rect, lines: &[Line]) {
        for (index, line) in (0..area.height).zip(lines) {
            let rest = self.line(row(area, index), line);
            if index + 1 == area.height && lines.len() > area.height.into() {
                let mark = if rest.is_empty() {
                    Rect { x: area.right().saturating_sub(1), width: 1, ..row(area, index) }
                } else {
                    rest
                };
                self.line(mark, &[ink('…', Role::Muted)]);
            }
        }
    }

    /// Draws a titled frame, and returns its inside.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.frame(area, ink(format!(" {title} "), Role::Strong), Role::Muted)
    }

    /// As [`Self::panel`], over whatever is there.
    pub fn dialog(&mut self, area: Rect, title: &str) -> Rect {
        Clear.render(area, self.buffer);
        self.region(area, Target::Inert);
        self.hits.dialog = area;
        padded(self.frame(area, ink(format!(" {title} "), Role::Accent), Role::Accent))
    }

    fn frame(&mut self, area: Rect, title: Ink, border: Role) -> Rect {
        if area.height < 2 {
            return Rect { height: 0, ..area };
        }
        let style = self.look.style(border).remove_modifier(Modifier::BOLD);
        let set = if self.look.glyphs == Glyphs::Ascii {
            ascii::BORDER
        } else {
            BorderType::Rounded.to_border_set()
        };
        Block::bordered().border_set(set).border_style(style).render(area, self.buffer);
        self.line(padded(area), &[title.within(padded(area).width.into())]);
        area.inner(Margin::new(1, 1))
    }

    /// Writes as many of the items as fit on a panel's bottom edge.
    pub fn legend(&mut self, panel: Rect, items: impl IntoIterator<Item = Line>) {
        let edge = padded(row(panel, panel.height.saturating_sub(1)));
        let spaced = items
            .into_iter()
            .map(|item| [vec![ink(' ', Role::Text)], item, vec![ink(' ', Role::Text)]].concat());
        if let Some(line) = flowed(spaced, edge.width).first() {
            self.line(edge, line);
        }
    }

    /// Writes on the right of a panel's top edge, if the title has left room.
    pub fn corner(&mut self, panel: Rect, inks: &[Ink]) {
        let top = (panel.left()..panel.right()).filter_map(|x| self.buffer.cell((x, panel.y)));
        if usize::from(width(inks)) + 3
            <= top.filter(|cell| matches!(cell.symbol(), "─" | "-")).count()
        {
            self.right(
                padded(panel),
                &[&[ink(' ', Role::Text)], inks, &[ink(' ', Role::Text)]].concat(),
            );
        }
    }
}
