//! Play mode's commands.

use super::moves::Claim;
use super::{Attempt, Game, ROW};
use crate::dominoes::{End, Move, TileId};
use crate::puzzle::{Kind, Puzzle};
use crate::tui::commands::key::*;
use crate::tui::commands::looking::ask_digits;
use crate::tui::commands::{commands, row};
use crate::tui::dialogs::menu::{Menu, MenuItem};
use crate::tui::dialogs::random;
use crate::tui::session::Tab;
use crate::tui::{App, Reply};

const SELECT_FIRST: &str = "Select one first, with the arrows or its number.";

commands! { ENTRANCE "Modes":
    row("play; in a search, take over") => {
        ENTER_MODE "play mode" [key('p')] |app| app.enter(&ROW);
    }
}

commands! { PLAYING "Playing":
    row("go on to another puzzle").when(is_solved).footer_if("next puzzle", |app| app.course().is_none()) => {
        NEXT_PUZZLE "next puzzle" [key('n')] random::next;
    }
    row("open a ring or lay a tile, or undo that").footer_if("play", |app| !is_solved(app)) => {
        PLAY "play the selected one" [ENTER, SPACE] |app| app.with(|game: &mut Game, tab| game.play(tab, tab.selected.ok_or(SELECT_FIRST)?));
    }
    row("select by number") => {
        SELECT_NUMBER "select by number" [Key::Digit] ask_digits;
    }
    row("lay it at the left or right end").when(has_tiles) => {
        LAY_LEFT "lay on the left" [key(','), key('<')] |app| app.with(|game, tab| lay(game, tab, End::Left));
        LAY_RIGHT "lay on the right" [key('.'), key('>')] |app| app.with(|game, tab| lay(game, tab, End::Right));
    }
    row("take back the latest tile").when(has_tiles) => {
        TAKE_BACK "take back" [key('x'), BACKSPACE] |app| app.with(|game: &mut Game, tab| {
            game.make(tab, Move::Rewind(game.attempt().table.count().checked_sub(1).ok_or("No tile is laid.")?))
        });
    }
    row("hint: idea, then place, then move").footer_if("hint", |app| !is_solved(app)) => {
        HINT "hint" [key('h')] |app| app.with(|game: &mut Game, tab| game.hint(tab));
    }
    row("show or hide the degrees").when(has_tiles) => {
        DEGREES "show degrees" [key('d')] |app| app.with(|game: &mut Game, _| flip(&mut game.shows_degrees));
    }
    row("show whether it can be finished").when(has_tiles) => {
        OUTLOOK "show the outlook" [key('f')] |app| app.with(|game: &mut Game, _| flip(&mut game.shows_outlook));
    }
    row("back to before the fatal move").when(has_tiles) => {
        REWIND "back to the fatal move" [key('b')] |app| app.with(rewind);
    }
    row("say why there is no chain").when(|app| has_tiles(app) && !is_solved(app)) => {
        DECLARE "declare it impossible" [key('n')] declare;
    }
    row("undo or redo a move") => {
        UNDO "undo" [key('u')] |app| app.with(|game: &mut Game, tab| game.history.undo().map(|()| game.reassess(tab)).map(|()| None));
        REDO "redo" [Key::Ctrl('r')] |app| app.with(|game: &mut Game, tab| game.history.redo().map(|()| game.reassess(tab)).map(|()| None));
    }
    row("start again") => {
        RESTART "start again" [key('c')] |app| app.with(|game: &mut Game, tab| {
            game.move_to(tab, Attempt::default());
            Ok(None)
        });
    }
}

fn has_tiles(app: &App) -> bool {
    app.session.kind == Kind::Dominoes
}

fn is_solved(app: &App) -> bool {
    app.mode_as::<Game>().is_some_and(|game| game.is_solved(app.tab()))
}

fn flip(switch: &mut bool) -> Reply {
    *switch = !*switch;
    Ok(None)
}

fn lay(game: &mut Game, tab: &mut Tab, end: End) -> Reply {
    game.make(tab, Move::Lay(TileId::at(tab.selected_tile().ok_or(SELECT_FIRST)?), end))
}

fn rewind(game: &mut Game, tab: &mut Tab) -> Reply {
    let Puzzle::Dominoes(puzzle) = tab.puzzle() else { return Ok(None) };
    let kept = game
        .attempt()
        .table
        .before_fatal_move(puzzle)
        .ok_or("None of your moves has been fatal.")?;
    game.make(tab, Move::Rewind(kept))
        .map(|_| Some("This is the position just before the first fatal move.".to_owned()))
}

fn declare(app: &mut App) -> Reply {
    let item = |key, label, claim| {
        MenuItem::new(key, label, move |app| {
            app.with(|game: &mut Game, tab| game.declare(tab, claim))
        })
    };
    let items = vec![
        item('1', "Too many faces have odd degree", Claim::OddFaces),
        item('2', "The tiles fall into separate groups", Claim::Groups),
    ];
    app.show(Menu::new("Impossible?", "What makes it impossible?", items))
}
