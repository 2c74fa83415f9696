//! Play mode's commands.

use super::ROW;
use super::game::Game;
use crate::dominoes::{End, TileId};
use crate::puzzle::{Attempt, DominoAttempt, NoChainReason};
use crate::search::Direction;
use crate::tui::commands::key::*;
use crate::tui::commands::looking::ask_digits;
use crate::tui::commands::{commands, row};
use crate::tui::dialogs::menu::{Menu, MenuItem};
use crate::tui::dialogs::random;
use crate::tui::modes::{has_no_lesson, has_tiles};
use crate::tui::session::Tab;
use crate::tui::{App, Reply};

const SELECT_FIRST: &str = "Select one first, with the arrows or its number.";

commands! { ENTRANCE "Modes":
    row("play; in a search, take over") => {
        ENTER_MODE "play mode" [key('p')] |app| app.enter(&ROW);
    }
}

commands! { PLAYING "Playing":
    row("once solved, go on to a fresh one")
        .when(is_solved)
        .footer_if("next puzzle", has_no_lesson) => {
        NEXT_PUZZLE "next puzzle" [key('n')] random::next;
    }
    row("open a ring or {lay} {an_edge}, or undo that").footer_if("play", |app| !is_solved(app)) => {
        PLAY "play the selected one" [ENTER, SPACE] play_or_go_on;
    }
    row("select by number").keys_only() => {
        SELECT_NUMBER "select by number" [Key::Digit] ask_digits;
    }
    row("{lay} it at the left or right end").when(has_tiles) => {
        LAY_LEFT "{lay} on the left" [key(','), key('<')] |app| lay_selected(app, End::Left);
        LAY_RIGHT "{lay} on the right" [key('.'), key('>')] |app| lay_selected(app, End::Right);
    }
    row("lift the latest {edge}").when(has_tiles) => {
        TAKE_BACK "take back" [key('x'), BACKSPACE] |app| app.with(take_back);
    }
    row("hint: idea, then place, then move").footer_if("hint", |app| !is_solved(app)) => {
        HINT "hint" [key('h')] |app| app.with(|game: &mut Game, tab| game.hint(tab));
    }
    row("count the {halves} at each {vertex}").when(has_tiles) => {
        DEGREES "show degrees" [key('d')] |app| app.with(toggle_degrees);
    }
    row("show whether it can be finished").when(has_tiles) => {
        OUTLOOK "show the outlook" [key('f')] |app| app.with(toggle_outlook);
    }
    row("undo to where it went wrong").when(has_tiles) => {
        REWIND "back to the fatal move" [key('b')] |app| app.with(rewind);
    }
    row("say why there is no {euler_path}").when(|app| has_tiles(app) && !is_solved(app)) => {
        DECLARE "declare it impossible" [key('n')] ask_why_impossible;
    }
    row("go back over moves, or forwards") => {
        UNDO "undo" [key('u')] |app| app.with(|game: &mut Game, _| game.undo());
        REDO "redo" [Key::Ctrl('r')] |app| app.with(|game: &mut Game, _| game.redo());
    }
    row("take back every move") => {
        RESTART "start again" [key('c')] |app| app.with(restart);
    }
}

fn is_solved(app: &App) -> bool {
    app.mode_as::<Game>().is_some_and(|game| game.is_solved(app.tab()))
}

/// In a lesson the key turns the page once there is nothing left to play, as it does on others.
fn play_or_go_on(app: &mut App) -> Reply {
    if is_solved(app) && !has_no_lesson(app) {
        return app.turn_page(Direction::Forward);
    }
    app.with(play_selected)
}

fn play_selected(game: &mut Game, tab: &mut Tab) -> Reply {
    let pick = tab.selected.ok_or(SELECT_FIRST)?;
    game.play(pick)
}

fn lay_selected(app: &mut App, end: End) -> Reply {
    let index = app.tab().selected_tile().ok_or(SELECT_FIRST)?;
    app.with(|game: &mut Game, _| game.lay(TileId::at(index), end))
}

fn take_back(game: &mut Game, _: &mut Tab) -> Reply {
    game.move_tiles(DominoAttempt::without_latest_tile)
}

fn toggle_degrees(game: &mut Game, _: &mut Tab) -> Reply {
    game.shows_degrees = !game.shows_degrees;
    Ok(None)
}

fn toggle_outlook(game: &mut Game, _: &mut Tab) -> Reply {
    game.shows_outlook = !game.shows_outlook;
    Ok(None)
}

fn rewind(game: &mut Game, _: &mut Tab) -> Reply {
    game.move_tiles(DominoAttempt::before_fatal_move)?;
    Ok(Some("This is the position just before the first fatal move.".to_owned()))
}

fn ask_why_impossible(app: &mut App) -> Reply {
    let tab = app.tab();
    let unbalanced = tab.listing().tile_kind.pick(
        "Too many {vertices} have odd degree",
        "In and out differ by more than the ends allow",
    );
    let items = vec![
        MenuItem::new('1', tab.fill(unbalanced), |app| declare(app, NoChainReason::Degrees)),
        MenuItem::new('2', tab.fill("The {edges} fall into separate {groups|components}"), |app| {
            declare(app, NoChainReason::SeparateGroups)
        }),
    ];
    app.show(Menu::new("Impossible?", "What makes it impossible?", items))
}

fn declare(app: &mut App, reason: NoChainReason) -> Reply {
    app.with(|game: &mut Game, _| game.declare(reason))
}

fn restart(game: &mut Game, tab: &mut Tab) -> Reply {
    game.move_to(Attempt::new(tab.puzzle()));
    Ok(None)
}
