//! The few strokes that every panel is made of. All of them clip, so no size can make them fail.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use crate::tui::action::Action;
use crate::tui::hits::{Hits, Target};
use crate::tui::keymap::key_for;
use crate::tui::theme::{Look, Role};
use crate::words::printable;

pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    pub hits: Hits,
}

/// A run of text in one role.
#[derive(Clone, Debug)]
pub struct Ink {
    pub text: String,
    role: Role,
    reversed: bool,
    target: Option<Target>,
}

pub fn ink(text: impl ToString, role: Role) -> Ink {
    Ink { text: printable(&text.to_string()), role, reversed: false, target: None }
}

impl Ink {
    pub fn reversed_if(self, reversed: bool) -> Self {
        Self { reversed, ..self }
    }

    pub fn hits(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    pub fn does(self, action: Action) -> Self {
        self.hits(Target::Do(action))
    }

    /// Cut to `most` columns, with a mark if anything is lost.
    pub fn within(mut self, most: usize) -> Self {
        if self.text.width() > most {
            self.text = self.text.chars().take(2 * most).collect();
            while self.text.width() >= most && self.text.pop().is_some() {}
            self.text.extend((most > 0).then_some('…'));
        }
        self
    }
}

/// An action's key and a label, both clickable.
pub fn button(action: Action, label: &str) -> Vec<Ink> {
    vec![
        ink(key_for(action), Role::Accent).does(action),
        ink(format!(" {label}"), Role::Text).does(action),
        ink("  ", Role::Text),
    ]
}

pub fn width(inks: &[Ink]) -> u16 {
    inks.iter().map(|ink| ink.text.width()).sum::<usize>().min(u16::MAX.into()) as u16
}

/// One line of a panel.
pub type Line = Vec<Ink>;

/// Text broken into lines no wider than `width`.
pub fn wrapped(text: &str, role: Role, width: u16) -> Vec<Line> {
    let text = printable(text);
    textwrap::wrap(&text, usize::from(width).max(1))
        .iter()
        .map(|line| vec![ink(line, role)])
        .collect()
}

/// A file's error: its cause wraps, while the quoted line and its mark stay in step.
pub fn error_lines(error: &str, role: Role, width: u16) -> Vec<Line> {
    let mut lines = error.lines();
    let cause = wrapped(lines.next().unwrap_or_default(), role, width);
    cause.into_iter().chain(lines.map(|line| vec![ink(line, Role::Text)])).collect()
}

/// Groups of inks set side by side, starting a new line where one would not fit.
pub fn flowed(groups: impl IntoIterator<Item = Line>, most: u16) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for group in groups {
        let padding =
            group.last().map_or(0, |last| last.text.len() - last.text.trim_end().len()) as u16;
        match lines.last_mut() {
            Some(line) if width(line).saturating_add(width(&group)) <= most + padding => {
                line.extend(group)
            }
            _ => lines.push(group),
        }
    }
    lines
}

pub fn row(area: Rect, index: u16) -> Rect {
    Rect::new(area.x, area.y.saturating_add(index), area.width, 1).intersection(area)
}

pub fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

impl Painter<'_> {
    pub fn style(&self, role: Role) -> Style {
        self.look.theme.style(role)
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
            let style = self.style(ink.role).add_modifier(if ink.reversed {
                Modifier::REVERSED
            } else {
                Modifier::empty()
            });
            let (end, _) =
                self.buffer.set_stringn(rest.x, rest.y, &ink.text, rest.width.into(), style);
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
        padded(self.frame(area, ink(format!(" {title} "), Role::Accent), Role::Accent))
    }

    fn frame(&mut self, area: Rect, title: Ink, border: Role) -> Rect {
        let style = self.style(border).remove_modifier(Modifier::BOLD);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(style)
            .render(area, self.buffer);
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
        if usize::from(width(inks)) + 3 <= top.filter(|cell| cell.symbol() == "─").count() {
            self.right(
                padded(panel),
                &[&[ink(' ', Role::Text)], inks, &[ink(' ', Role::Text)]].concat(),
            );
        }
    }
}

/// A mark and its meaning.
pub fn key(mark: &str, role: Role, meaning: impl ToString) -> Line {
    vec![ink(mark, role), ink(format!(" {}", meaning.to_string()), Role::Muted)]
}
