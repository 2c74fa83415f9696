//! Which panels each mode shows, and where.

mod ascii;
mod compare;
mod edit;
mod play;
mod review;
mod step;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::action::Action;
use super::app::App;
use super::hits::{Hits, Target};
use super::modes::Mode;
use super::overlay::Overlay;
use super::panels::painter::{Painter, wrapped};
use super::panels::{dialog, footer, header, help, picker, strip, transport};
use super::theme::{Glyphs, Role};
use crate::words::joined;

pub const SMALLEST: [u16; 2] = [60, 18];

/// Draws the whole screen, and returns where things are.
pub fn draw(app: &App, buffer: &mut Buffer) -> Hits {
    let screen = buffer.area;
    let mut painter = Painter { buffer, look: app.look, hits: Hits::default() };
    let [columns, rows] = SMALLEST;
    if screen.width < columns || screen.height < rows {
        let mut lines = wrapped("Terminal too small", Role::Strong, screen.width);
        lines.extend(wrapped(&format!("It needs {columns}×{rows}."), Role::Muted, screen.width));
        if let Some(Overlay::Menu(menu)) = &app.overlay {
            let keys = menu.items.iter().map(|item| format!("{}: {}.", item.key, item.label));
            lines.extend(wrapped(
                &format!("{} {}", menu.text, joined(keys, " ")),
                Role::Text,
                screen.width,
            ));
        }
        painter.centred(screen, &lines);
    } else {
        draw_mode(&mut painter, screen, app);
    }
    if app.look.glyphs == Glyphs::Ascii {
        ascii::convert(painter.buffer);
    }
    painter.hits
}

fn draw_mode(painter: &mut Painter, screen: Rect, app: &App) {
    let is_stepping = u16::from(matches!(app.mode, Mode::Step(_)));
    let rows = [Length(1), Fill(1), Length(2), Length(is_stepping), Length(1)];
    let [top, body, words, controls, bottom] = Layout::vertical(rows).areas(screen);
    header::draw(painter, top, app);
    match &app.mode {
        Mode::Edit(tool) => edit::draw(painter, body, app, *tool),
        Mode::Step(stepper) => {
            match stepper.rival {
                Some(_) => compare::draw(painter, body, app.tab(), stepper),
                None => step::draw(painter, body, app.tab(), stepper),
            }
            transport::draw(painter, controls, stepper);
        }
        Mode::Play(game) => play::draw(painter, body, app.tab(), game),
        Mode::Review => app
            .marked()
            .into_iter()
            .for_each(|marked| review::draw(painter, body, app.tab(), marked)),
    }
    strip::draw(painter, words, app);
    if let Some(overlay) = &app.overlay {
        // A stray click must not throw away a line that is being typed.
        painter.region(
            screen,
            if matches!(overlay, Overlay::Prompt(_)) {
                Target::Inert
            } else {
                Target::Do(Action::Back)
            },
        );
        let area = body.union(words).union(controls);
        let area = Rect { height: bottom.y - area.y, ..area };
        match overlay {
            Overlay::Help { scroll } => help::draw(painter, area, app, *scroll),
            Overlay::Page { title, paragraphs, scroll } => {
                dialog::page(painter, area, title, paragraphs, *scroll)
            }
            Overlay::Command(words) => dialog::command(painter, area, words),
            Overlay::Prompt(prompt) => dialog::prompt(painter, area, prompt),
            Overlay::Menu(menu) => dialog::menu(painter, area, menu),
            Overlay::Picker(state) => picker::draw(painter, area, state),
        }
    }
    footer::draw(painter, bottom, app);
}

/// Splits off a column for words on the right of a drawing.
fn with_sidebar(area: Rect, least: u16) -> [Rect; 2] {
    Layout::horizontal([Fill(1), Length((area.width * 3 / 10).clamp(least, 60))]).areas(area)
}

fn split_top(area: Rect, height: u16) -> [Rect; 2] {
    Layout::vertical([Length(height), Fill(1)]).areas(area)
}

fn split_bottom(area: Rect, height: u16) -> [Rect; 2] {
    Layout::vertical([Fill(1), Length(height)]).areas(area)
}
