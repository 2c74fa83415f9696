//! The only two places where unsaved work can be let go. Both name it first.

use super::menu::{Item, Menu};
use super::save::{Then, save};
use crate::figure::Role;
use crate::files::Document;
use crate::tui::commands::general::RESTORE;
use crate::tui::effect::Effect;
use crate::tui::modes::edit::is_editing;
use crate::tui::session::{Opened, Origin, Work, WorkId, summary};
use crate::tui::{App, Reply};
use crate::words::list;

const QUIT_TITLE: &str = "Unsaved changes";

impl App {
    /// Brings unsaved work back on show.
    pub fn return_to(&mut self, work: Work) -> Reply {
        self.show_tab(work.case().listing.kind)?;
        if work.id != self.tab().work().id {
            self.tab_mut().change(|book| book.show(work));
        }
        Ok(None)
    }

    /// Puts the work of earlier runs on offer. Edit mode says so for as long as it is; a lesson or
    /// another mode needs its room, and says so once.
    pub fn receive_offer(&mut self, offered: Vec<(WorkId, Document)>) {
        self.session.offered = offered;
        let is_shown_anyway = is_editing(self) && self.course().is_none();
        if self.session.offered.is_empty() || is_shown_anyway || self.message.is_some() {
            return;
        }
        let key = RESTORE.key();
        let text = format!("Unsaved work was recovered: {}. {key} restores it.", self.offer());
        self.message = Some((text, Role::Opened));
    }

    /// The recovered work that is on offer, in words.
    pub fn offer(&self) -> String {
        list(
            self.session
                .offered
                .iter()
                .map(|(_, document)| summary(&document.cases[0], document.cases.len())),
        )
    }
}

/// Asks first if there is unsaved work. Asking to quit again is an answer.
pub fn quit(app: &mut App) -> Reply {
    let was_asked = app.dialog_as::<Menu>().is_some_and(|menu| menu.title == QUIT_TITLE);
    let leave = |app: &mut App| {
        app.session.discard_unsaved();
        app.request(Effect::Quit)
    };
    let Some(first) = app.session.unsaved().next().filter(|_| !was_asked) else {
        return leave(app);
    };
    let text = format!(
        "There are unsaved changes to {}. Quit anyway?",
        list(app.session.unsaved().map(|work| work.summary()))
    );
    let items = vec![
        Item::new('s', "Save, then quit", |app| {
            app.return_to(first).and_then(|_| save(app, Then::Quit))
        }),
        Item::new('y', "Quit without saving", leave),
        Item::cancel("Keep working"),
    ];
    app.show(Menu::new(QUIT_TITLE, text, items))
}

pub fn restore(app: &mut App) -> Reply {
    let several =
        if app.session.offered.len() > 1 { " The palette leads to each piece of it." } else { "" };
    for (id, document) in std::mem::take(&mut app.session.offered) {
        app.open(Opened { document, origin: Origin::Restored(id) })?;
    }
    Ok(Some(format!("Restored. This work is still unsaved.{several}")))
}

pub fn discard(app: &mut App) -> Reply {
    let confirm = Item::new('y', "Discard it for good", |app| {
        app.effects.extend(app.session.offered.drain(..).map(|(id, _)| Effect::Keep(id, None)));
        Ok(Some("Discarded.".to_owned()))
    });
    let items = vec![
        Item::cancel("Keep it on offer"),
        Item::new('r', "Restore it, to see it first", restore),
        confirm,
    ];
    app.show(Menu::new(
        "Discard recovered work",
        format!("This was never saved: {}.", app.offer()),
        items,
    ))
}
