//! The commands that work in every mode.

use super::dominoes::{SWITCH_TILE_KIND, SWITCH_WORDS, can_switch};
use super::key::{ESC, Key, TAB, key};
use super::{commands, row};
use crate::search::Direction;
use crate::tui::course::is_editing_freely;
use crate::tui::dialogs::page::Page;
use crate::tui::dialogs::save::AfterSave;
use crate::tui::dialogs::{export, help, open, palette, reopen, save, unsaved};
use crate::tui::effect::Effect;
use crate::tui::modes::{ModeRow, Start, play, quiz};
use crate::tui::panels::rules;
use crate::tui::{App, Reply};

commands! { FILES "Files":
    row("open an example or a file").footer_if("open", is_editing_freely) => {
        OPEN "open" [key('o')] open::show;
    }
    row("save, or save under another name") => {
        SAVE "save" [Key::Ctrl('s')] |app| save::save(app, AfterSave::Stay);
        SAVE_AS "save as" [key('S')] |app| save::ask_where(app, AfterSave::Stay);
    }
    row("export a picture or a hand-out") => {
        EXPORT "export" [key('X')] export::ask_where;
    }
    row("turn through the file's cases").when(|app| app.course().is_none()) => {
        PREVIOUS_CASE "previous case" [key('[')] |app| turn_case(app, Direction::Back);
        NEXT_CASE "next case" [key(']')] |app| turn_case(app, Direction::Forward);
    }
    row("bring back or drop unsaved work").when(|app| !app.session.offered.is_empty()) => {
        RESTORE "restore recovered work" [key('R')] unsaved::restore;
        DISCARD "discard recovered work" [key('D')] unsaved::discard;
    }
    row("a shell command for this moment") => {
        REOPEN "copy a command" [key('y')] reopen::show;
    }
}

commands! { GENERAL "Anywhere":
    row("switch to the other tab") => {
        OTHER_PUZZLE "other puzzle" [TAB] show_other_puzzle;
    }
    row("aim for a {line} or a {circuit}") => {
        TOGGLE_GOAL "{line} or {circuit}" [key('l')] toggle_goal;
    }
    row("the puzzle's note and rules") => {
        NOTE "read the note" [key('I')] show_note;
    }
    row("find any command by name").keys_only().footer("commands") => {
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
    row("back or cancel").keys_only().footer_if("back", |app| app.dialog.is_some()) => {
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
        let refusal = match direction {
            Direction::Back => "There is no earlier case.",
            Direction::Forward => "There is no later case.",
        };
        return Err(refusal.to_owned());
    }
    app.tab_mut().change(|book| book.go_to(index));
    Ok(None)
}

/// Someone who is playing or being quizzed goes on so, and is not shown the other puzzle's answer.
fn show_other_puzzle(app: &mut App) -> Reply {
    let mode_before = app.mode().row();
    app.show_tab(app.session.kind.other())?;

    // A lesson chooses its own mode.
    let could_spoil = !is_for_practice(app.mode().row()) && app.course().is_none();
    if is_for_practice(mode_before) && could_spoil {
        // A puzzle may be too small for a quiz. One that cannot be played has no answer to hide.
        let outcome = app.start(mode_before, Start::default());
        if outcome.is_err() {
            _ = app.start(&play::ROW, Start::default());
        }
    }
    Ok(None)
}

fn is_for_practice(mode: &ModeRow) -> bool {
    mode.is(&play::ROW) || mode.is(&quiz::ROW)
}

fn toggle_goal(app: &mut App) -> Reply {
    app.require_unlocked()?;
    let goal = app.tab().goal().other();
    app.tab_mut().change(|book| book.set_goal(goal));
    Ok(None)
}

fn show_note(app: &mut App) -> Reply {
    let tab = app.tab();
    let mut paragraphs = vec![tab.work().case().title.clone(), tab.work().note().to_owned()];
    paragraphs.retain(|text| !text.is_empty());
    paragraphs.extend(rules::text(tab.puzzle()));
    if can_switch(app) {
        let kinds = tab.fill("{one_way} and {two_way} {edges}");
        paragraphs.push(format!(
            "{} switches between {kinds}, and {} between puzzle words and graph words.",
            SWITCH_TILE_KIND.key(),
            SWITCH_WORDS.key()
        ));
    }
    app.show(Page::new("This puzzle", paragraphs))
}
