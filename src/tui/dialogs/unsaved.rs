//! The only two places where unsaved work can be let go: quitting, and discarding what an earlier
//! run left. Both name the work first, and offer a way back to it.

use super::menu::{Menu, MenuItem};
use super::save::{AfterSave, save};
use crate::figure::Role;
use crate::files::Document;
use crate::tui::commands::general::RESTORE;
use crate::tui::course::is_editing_freely;
use crate::tui::effect::Effect;
use crate::tui::session::{Opened, Origin, Work, WorkId, summary};
use crate::tui::{App, Reply};
use crate::words::list;

impl App {
    /// Brings unsaved work back on show.
    pub fn return_to(&mut self, work: Work) -> Reply {
        self.show_tab(work.case().listing.kind)?;
        if work.id != self.tab().work().id {
            self.tab_mut().change(|book| book.show(work));
        }
        Ok(None)
    }

    /// Puts the work of earlier runs on offer. Edit mode says so for as long as it is on offer. A
    /// lesson or another mode needs that room, and so says it once, in a message.
    pub fn receive_offer(&mut self, offered: Vec<(WorkId, Document)>) {
        self.session.offered = offered;
        if self.session.offered.is_empty() || is_editing_freely(self) || self.message.is_some() {
            return;
        }
        let key = RESTORE.key();
        let text = format!("Unsaved work was recovered: {}. {key} restores it.", self.offer());
        self.message = Some((text, Role::Opened));
    }

    /// The recovered work that is on offer, in words.
    pub fn offer(&self) -> String {
        let mut summaries = Vec::new();
        for (_, document) in &self.session.offered {
            summaries.push(summary(
                &document.cases[0],
                document.cases.len(),
                self.domino_vocabulary(),
            ));
        }
        list(summaries)
    }
}

/// Quits, but asks first if there is unsaved work. Asking to quit again answers that question.
pub fn quit(app: &mut App) -> Reply {
    let was_asked = app.dialog_as::<Menu>().is_some_and(|menu| menu.asks_to_quit);
    let unsaved: Vec<Work> = app.session.unsaved().collect();
    if was_asked || unsaved.is_empty() {
        return quit_without_saving(app);
    }

    let vocabulary = app.domino_vocabulary();
    let summaries = list(unsaved.iter().map(|work| work.summary(vocabulary)));
    let text = format!("There are unsaved changes to {summaries}. Quit anyway?");
    let first = unsaved[0].clone();
    let items = vec![
        MenuItem::new('s', "Save, then quit", |app| save_and_quit(app, first)),
        MenuItem::new('y', "Quit without saving", quit_without_saving),
        MenuItem::cancel("Keep working"),
    ];
    let mut menu = Menu::new("Unsaved changes", text, items);
    menu.asks_to_quit = true;
    app.show(menu)
}

/// Saves one piece of work. Quitting then asks again if there is more.
fn save_and_quit(app: &mut App, work: Work) -> Reply {
    app.return_to(work)?;
    save(app, AfterSave::Quit)
}

fn quit_without_saving(app: &mut App) -> Reply {
    app.session.discard_unsaved();
    app.request(Effect::Quit)
}

/// Opens all the recovered work.
pub fn restore(app: &mut App) -> Reply {
    let offered = std::mem::take(&mut app.session.offered);
    let mut remark = "Restored. This work is still unsaved.".to_owned();
    if offered.len() > 1 {
        remark += " The palette leads to each piece of it.";
    }
    for (id, document) in offered {
        app.open(Opened { document, origin: Origin::Restored(id) })?;
    }
    Ok(Some(remark))
}

/// Asks whether to discard all the recovered work.
pub fn discard(app: &mut App) -> Reply {
    let text = format!("This was never saved: {}.", app.offer());
    let items = vec![
        MenuItem::cancel("Keep it on offer"),
        MenuItem::new('r', "Restore it, to see it first", restore),
        MenuItem::new('y', "Discard it for good", discard_for_good),
    ];
    app.show(Menu::new("Discard recovered work", text, items))
}

fn discard_for_good(app: &mut App) -> Reply {
    for (id, _) in app.session.offered.drain(..) {
        app.effects.push(Effect::WriteRecoveryFile(id, None));
    }
    Ok(Some("Discarded.".to_owned()))
}
