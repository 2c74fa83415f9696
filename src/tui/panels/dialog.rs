//! Prompts, menus and pages of text.

use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Clear, Widget};
use tui_input::Input;
use unicode_width::UnicodeWidthChar;

use super::painter::{Line, Painter, error_lines, flowed, ink, padded, wrapped};
use crate::search::Direction;
use crate::tui::action::{Action, OverlayAction};
use crate::tui::overlay::{Menu, Prompt};
use crate::tui::theme::Role;
use crate::words::printable;

/// A box in the middle of the screen for this many lines.
pub fn centred(screen: Rect, width: u16, lines: usize) -> Rect {
    let (width, height) = (width.min(screen.width), (lines + 2).min(screen.height.into()) as u16);
    Rect::new(
        screen.x + (screen.width - width) / 2,
        screen.y + (screen.height - height) / 2,
        width,
        height,
    )
}

pub fn scrolled(painter: &mut Painter, panel: Rect, title: &str, lines: &[Line], scroll: usize) {
    let area = painter.dialog(panel, title);
    let rows = usize::from(area.height);
    let first = scroll.min(lines.len().saturating_sub(rows));
    painter.lines(area, &lines[first..lines.len().min(first + rows)]);
    painter.hits.dialog_rows = (rows, lines.len());
    let more = |label, direction| {
        vec![ink(label, Role::Accent).does(Action::Overlay(OverlayAction::Page(direction)))]
    };
    let offers = [
        (first > 0).then(|| more("↑ more", Direction::Back)),
        (first + rows < lines.len()).then(|| more("↓ more", Direction::Forward)),
    ];
    painter.legend(panel, offers.into_iter().flatten());
}

pub fn page(
    painter: &mut Painter,
    screen: Rect,
    title: &str,
    paragraphs: &[String],
    scroll: usize,
) {
    let width = screen.width.min(76);
    let paragraphs: Vec<_> = paragraphs
        .iter()
        .map(|text| error_lines(text, Role::Text, width.saturating_sub(4)))
        .collect();
    let lines = paragraphs.join(&Line::new());
    scrolled(painter, centred(screen, width, lines.len()), title, &lines, scroll);
}

/// Has no sides, and continues its lines as a shell does, so that it can be copied whole.
pub fn command(painter: &mut Painter, screen: Rect, words: &[String]) {
    let words = words.iter().map(|word| vec![ink(format!("{word} "), Role::Strong)]);
    let mut lines = flowed(words, screen.width.saturating_sub(3));
    lines.iter_mut().rev().skip(1).for_each(|line| line.push(ink('\\', Role::Muted)));
    let panel = centred(screen, screen.width, lines.len());
    painter.dialog(panel, "Reopen this moment");
    painter
        .legend(panel, [vec![ink("Most terminals select text while Shift is held", Role::Muted)]]);
    let inside = panel.inner(Margin::new(0, 1));
    Clear.render(inside, painter.buffer);
    painter.lines(padded(inside), &lines);
}

/// The part of a line of text around its cursor.
pub fn input_line(input: &Input, is_suggestion: bool, width: u16) -> Line {
    let letters: Vec<char> = printable(input.value()).chars().collect();
    let (before, after) = letters.split_at(input.cursor().min(letters.len()));
    let mut room = usize::from(width).saturating_sub(4);
    let fitting = before.iter().rev().take_while(|letter| {
        room.checked_sub(letter.width().unwrap_or(0)).map(|left| room = left).is_some()
    });
    let before = String::from_iter(&before[before.len() - fitting.count()..]);
    vec![
        ink("› ", Role::Accent),
        ink(before, if is_suggestion { Role::Accent } else { Role::Strong })
            .reversed_if(is_suggestion),
        ink(after.first().unwrap_or(&' '), Role::Strong).reversed_if(true),
        ink(String::from_iter(after.iter().skip(1).take(width.into())), Role::Strong),
    ]
}

/// Sits at the bottom, so that the puzzle stays in view.
pub fn prompt(painter: &mut Painter, screen: Rect, prompt: &Prompt) {
    let width = screen.width.saturating_sub(4);
    let mut lines = vec![input_line(&prompt.input, prompt.is_suggestion, width)];
    lines.extend(prompt.error.as_ref().map_or_else(
        || wrapped(&prompt.advice, Role::Muted, width),
        |error| error_lines(error, Role::Bad, width),
    ));
    let panel = centred(screen, screen.width, lines.len());
    let area = painter.dialog(Rect { y: screen.bottom() - panel.height, ..panel }, &prompt.title);
    painter.lines(area, &lines);
}

pub fn menu(painter: &mut Painter, screen: Rect, menu: &Menu) {
    let width = screen
        .width
        .min(72)
        .min(menu.items.iter().map(|item| item.label.len() as u16 + 10).fold(48, u16::max));
    let mut lines = wrapped(&menu.text, Role::Text, width.saturating_sub(4));
    lines.truncate(4);
    lines.push(Line::new());
    for (index, item) in menu.items.iter().enumerate() {
        let is_current = index == menu.cursor;
        let label = format!(" {:1$}", item.label, width.into());
        let inks = [
            ink(format!(" {} ", item.key), Role::Accent),
            ink(label, if is_current { Role::Accent } else { Role::Text }),
        ];
        lines.push(
            inks.map(|ink| {
                ink.reversed_if(is_current).does(Action::Overlay(OverlayAction::Choose(index)))
            })
            .to_vec(),
        );
    }
    scrolled(painter, centred(screen, width, lines.len()), menu.title, &lines, 0);
}
