//! The top line: the tabs, the modes and the title.

use ratatui::layout::Rect;

use super::painter::{Painter, ink, width};
use crate::goal::Goal;
use crate::puzzle::Kind;
use crate::search::Direction;
use crate::tui::action::{Action, EditAction, ModeName, Question};
use crate::tui::app::App;
use crate::tui::theme::Role;
use crate::words::capitalized;

pub fn draw(painter: &mut Painter, area: Rect, app: &App) {
    let choice = |label: &str, is_current: bool, action| {
        ink(format!(" {label} "), if is_current { Role::Accent } else { Role::Text })
            .reversed_if(is_current)
            .does(action)
    };
    let book = app.tab().book();
    let mut tail = Vec::new();
    if book.is_unsaved() {
        tail.push(ink(" *", Role::Opened).does(Action::Save));
    }
    if book.goal() == Goal::Closed {
        tail.push(ink(" ↺ closed", Role::Opened).does(Action::Edit(EditAction::ToggleGoal)));
    }
    if book.cases() > 1 {
        tail.extend([
            ink(" [ ", Role::Accent).does(Action::Case(Direction::Back)),
            ink(format!("case {}/{}", book.index() + 1, book.cases()), Role::Text),
            ink(" ]", Role::Accent).does(Action::Case(Direction::Forward)),
        ]);
    }
    tail.push(ink(' ', Role::Text));

    let mut inks = Vec::from([Kind::Rings, Kind::Dominoes].map(|kind| {
        choice(&capitalized(&kind.to_string()), kind == app.kind, Action::ShowTab(kind))
    }));
    inks.push(ink(" │ ", Role::Muted));
    let modes = [(ModeName::Edit, "Edit"), (ModeName::Step, "Step"), (ModeName::Play, "Play")];
    let modes = modes.into_iter().chain(app.marked().map(|_| (ModeName::Review, "Check")));
    inks.extend(
        modes.map(|(name, label)| choice(label, name == app.mode.name(), Action::Enter(name))),
    );

    let file = book
        .path()
        .and_then(|path| path.file_name())
        .map(|name| name.to_string_lossy().into_owned());
    let title = Some(book.case().title.clone()).filter(|title| !title.is_empty()).or(file);
    let title = title.map_or(ink("Untitled", Role::Muted), |title| ink(title, Role::Strong));
    let brand = ink(" chainwalk  ", Role::Strong);
    let needed = width(&inks) + width(&tail) + width(std::slice::from_ref(&title)).min(16) + 13;
    inks.insert(0, if needed <= area.width { brand } else { ink(' ', Role::Text) });
    let rest = painter.line(area, &inks);
    tail.insert(
        0,
        title
            .within(rest.width.saturating_sub(width(&tail) + 1).into())
            .does(Action::Ask(Question::Title)),
    );
    painter.right(rest, &tail);
}
