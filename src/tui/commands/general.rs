//! The commands that work in every mode.

use super::key::*;
use super::{commands, row};
use crate::search::Direction;
use crate::tui::dialogs::page::Page;
use crate::tui::dialogs::{export, help, open, palette, reopen, save, unsaved};
use crate::tui::effect::Effect;
use crate::tui::modes::edit::is_editing;
use crate::tui::panels::rules;
use crate::tui::{App, Reply};

commands! { FILES "Files":
    row("open an example or a file").footer_if("open", |app| is_editing(app) && app.course().is_none()) => {
        OPEN "open" [key('o')] open::show;
    }
    row("save, or save under another name") => {
        SAVE "save" [Key::Ctrl('s')] |app| save::save(app, save::Then::Stay);
        SAVE_AS "save as" [key('S')] |app| save::ask_where(app, save::Then::Stay);
    }
    row("export a picture or a hand-out") => {
        EXPORT "export" [key('X')] export::ask_where;
    }
    row("previous or next case").when(|app| app.course().is_none()) => {
        PREVIOUS_CASE "previous case" [key('[')] |app| turn_case(app, Direction::Back);
        NEXT_CASE "next case" [key(']')] |app| turn_case(app, Direction::Forward);
    }
    row("restore or discard recovered work").when(|app| !app.session.offered.is_empty()) => {
        RESTORE "restore recovered work" [key('R')] unsaved::restore;
        DISCARD "discard recovered work" [key('D')] unsaved::discard;
    }
    row("a shell command for this moment") => {
        REOPEN "copy a command" [key('y')] reopen::show;
    }
}

commands! { GENERAL "Anywhere":
    row("the other puzzle") => {
        OTHER_PUZZLE "other puzzle" [TAB] |app| app.show_tab(app.session.kind.other());
    }
    row("aim for a line or a loop") => {
        TOGGLE_GOAL "line or loop" [key('l')] |app| {
            app.tab_mut().change(|book| book.set_goal(book.now().goal().other()));
            Ok(None)
        };
    }
    row("the puzzle's note and rules") => {
        NOTE "read the note" [key('I')] note;
    }
    row("find any command by name").footer("commands") => {
        PALETTE "command palette" [key(':'), Key::Ctrl('p')] palette::show;
    }
    row("the keys that work just now").footer("help") => {
        HELP "help" [key('?')] help::show;
    }
    row("leave the explorer").footer("quit") => {
        QUIT "quit" [key('q')] unsaved::quit;
    }
}

commands! { ALWAYS "Even in a dialog":
    row("back or cancel").footer_if("back", |app| app.dialog.is_some()) => {
        BACK "back" [ESC] App::back;
    }
    row("quit, or suspend to the shell") => {
        INTERRUPT "interrupt" [Key::Ctrl('c')] unsaved::quit;
        SUSPEND "suspend" [Key::Ctrl('z')] |app| app.request(Effect::Suspend);
    }
}

fn turn_case(app: &mut App, direction: Direction) -> Reply {
    let work = app.tab().work();
    let index = direction.moved(work.index(), 1);
    if index == work.index() || index == work.cases() {
        return Err(format!(
            "There is no {} case.",
            if direction == Direction::Forward { "later" } else { "earlier" }
        ));
    }
    app.tab_mut().change(|book| book.go_to(index));
    Ok(None)
}

fn note(app: &mut App) -> Reply {
    let (tab, work) = (app.tab(), app.tab().work());
    let own = [&work.case().title, work.note()].into_iter().filter(|text| !text.is_empty());
    let paragraphs = own.chain(rules::text(tab.kind(), tab.goal())).map(str::to_owned).collect();
    app.show(Page::new("This puzzle", paragraphs))
}
