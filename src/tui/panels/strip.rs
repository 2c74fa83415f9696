//! The lines above the footer: whatever most needs saying.

use ratatui::layout::Rect;

use super::painter::{Line, Painter, button, flowed, ink, padded, wrapped};
use crate::search::Seek;
use crate::tui::action::Action;
use crate::tui::app::{App, Message};
use crate::tui::modes::Mode;
use crate::tui::modes::edit::Tool;
use crate::tui::modes::lane::Lane;
use crate::tui::modes::play::Told;
use crate::tui::modes::step::Stepper;
use crate::tui::theme::Role;
use crate::words::{grouped, list, roughly};

pub fn draw(painter: &mut Painter, area: Rect, app: &App) {
    let area = padded(area);
    let (text, role) = match (&app.message, &app.mode) {
        (Some(Message::Refusal(text)), _) => (text.clone(), Role::Bad),
        (Some(Message::Remark(text)), _) => (text.clone(), Role::Strong),
        (None, Mode::Edit(Tool::Idle)) if !app.offered.is_empty() => {
            return painter.lines(area, &offer(app, area.width));
        }
        (None, Mode::Edit(Tool::Idle)) => (app.tab().book().note().to_owned(), Role::Text),
        (None, Mode::Edit(Tool::Linking(ring))) => (
            format!("Linking from ring {ring}. Select the other ring, then press Space."),
            Role::Accent,
        ),
        (None, Mode::Edit(Tool::Carrying(ring, _))) => {
            (format!("Moving ring {ring}."), Role::Accent)
        }
        (None, Mode::Edit(Tool::HalfTile(face))) => {
            (format!("New tile [{face}|_]. Type its other half."), Role::Accent)
        }
        (None, Mode::Step(stepper)) => about_step(stepper),
        (None, Mode::Play(game)) => match &game.told {
            Told::Nothing => (String::new(), Role::Text),
            Told::Idea(idea) => (format!("Hint 1 of 3. {idea}"), Role::Accent),
            Told::Place(place, _) => {
                (format!("Hint 2 of 3. {place} One more hint makes the move."), Role::Accent)
            }
        },
        (None, Mode::Review) => match app.marked().and_then(|marked| marked.mistake.as_ref()) {
            Some(mistake) => (format!("Wrong at {mistake}."), Role::Bad),
            None => ("Your answer to this case is right.".to_owned(), Role::Good),
        },
    };
    painter.lines(area, &wrapped(&text, role, area.width));
}

fn offer(app: &App, width: u16) -> Vec<Line> {
    let work = list(app.offered.iter().map(|rescued| rescued.document.cases[0].puzzle.summary()));
    let text = vec![ink(
        format!("Unsaved work from an earlier run was recovered: {work}.  "),
        Role::Opened,
    )];
    flowed(
        [text, [button(Action::Restore, "restore"), button(Action::Discard, "discard")].concat()],
        width,
    )
}

fn about_step(stepper: &Stepper) -> (String, Role) {
    let at = stepper.lanes().filter_map(|lane| lane.timeline.seeking_at()).max().unwrap_or(0);
    let progress = match stepper.seeking.filter(|_| !stepper.is_running()) {
        None if stepper.rival.is_some() => return (race(stepper), Role::Strong),
        None => return (stepper.now().0.text, Role::Strong),
        Some(Seek::To(target)) => format!(
            "{} of {} steps, {:.0}%",
            grouped(at),
            grouped(target),
            100.0 * at as f64 / target.max(1) as f64
        ),
        Some(Seek::Find(..)) => {
            format!("{} steps so far, with no end in sight", grouped(at))
        }
    };
    (format!("Seeking: {progress}. Esc cancels."), Role::Accent)
}

fn race(stepper: &Stepper) -> String {
    let length = |lane: &Lane| match lane.last() {
        Some(last) => {
            format!("{} ends after {} steps", lane.algorithm, roughly(last))
        }
        None => format!(
            "{} is still going after {} steps",
            lane.algorithm,
            grouped(lane.timeline.furthest())
        ),
    };
    format!("On this puzzle, {}.", list(stepper.lanes().map(length)))
}
