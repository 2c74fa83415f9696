//! The two switches of the dominoes tab: whether tiles may turn, and which words describe them.

use super::key::key;
use super::{commands, row};
use crate::dominoes::{TileKind, TileLabels};
use crate::puzzle::Kind;
use crate::tui::session::Tab;
use crate::tui::{App, Reply};

commands! { DOMINOES "Dominoes":
    row("make {edges} {one_way}, or not").when(can_switch) => {
        SWITCH_TILE_KIND "{one_way} or {two_way}" [key('O')] switch_tile_kind;
    }
    row("puzzle words, or graph words: vertex, edge, Euler path").when(can_switch) => {
        SWITCH_WORDS "switch words" [key('E')] switch_words;
    }
}

/// A lesson's text is written for its own kind of tile, and its own words.
pub fn can_switch(app: &App) -> bool {
    app.session.kind == Kind::Dominoes && app.course().is_none()
}

fn switch_tile_kind(app: &mut App) -> Reply {
    let tab = app.tab_mut();
    let tile_kind = tab.listing().tile_kind.other();
    tab.change(|book| book.set_tile_kind(tile_kind));
    Ok(Some(new_rule(tab)))
}

/// Says what the kind of tile now allows.
fn new_rule(tab: &Tab) -> String {
    let listing = tab.listing();
    if listing.tile_kind == TileKind::OneWay {
        return tab.fill("Each {edge} now leads only from its first {vertex} to its second.");
    }

    let rule = tab.fill("Each {edge} may now be {turned|walked either way}.");
    let labels = match listing.labels {
        TileLabels::None => return rule,
        TileLabels::Words(_) => "words",
        TileLabels::Kmers => "k-mers",
    };
    let key = SWITCH_TILE_KIND.key();
    format!(
        "{rule} The {labels} read only one way, so they are hidden until you press {key} again."
    )
}

fn switch_words(app: &mut App) -> Reply {
    let tab = app.tab_mut();
    let vocabulary = tab.vocabulary().other();
    tab.change(|book| book.choose_vocabulary(vocabulary));
    Ok(None)
}
