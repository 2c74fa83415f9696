//! The commands that change what is looked at, and never the puzzle.

use crossterm::event::KeyCode;

use super::key::*;
use super::{commands, row};
use crate::figure::layout::ASPECT;
use crate::puzzle::{Kind, ordered};
use crate::search::Direction::{self, Back, Forward};
use crate::search::Pick;
use crate::tui::dialogs::prompt::Prompt;
use crate::tui::paint::Graphics;
use crate::tui::{App, Reply};

/// Ways to go in a picture: across, and down.
pub const WEST: [f64; 2] = [-1.0, 0.0];
pub const EAST: [f64; 2] = [1.0, 0.0];
pub const NORTH: [f64; 2] = [0.0, -1.0];
pub const SOUTH: [f64; 2] = [0.0, 1.0];

commands! { LOOKING "Looking":
    row("give the picture the whole screen").footer_if("panels", |app| app.is_focused) => {
        FOCUS "focus view" [key('F')] |app| {
            app.is_focused = !app.is_focused;
            Ok(None)
        };
    }
    row("zoom in or out") => {
        ZOOM_IN "zoom in" [key('z')] |app| zoom(app, Forward);
        ZOOM_OUT "zoom out" [key('Z')] |app| zoom(app, Back);
    }
    row("pan a zoomed picture").when(|app| app.tab().camera.zoom() > 1.0) => {
        PAN_LEFT "pan left" [Key::Shift(KeyCode::Left)] |app| pan(app, WEST);
        PAN_RIGHT "pan right" [Key::Shift(KeyCode::Right)] |app| pan(app, EAST);
        PAN_UP "pan up" [Key::Shift(KeyCode::Up)] |app| pan(app, NORTH);
        PAN_DOWN "pan down" [Key::Shift(KeyCode::Down)] |app| pan(app, SOUTH);
    }
    row("scroll the chain") => {
        SCROLL_BACK "scroll back" [PAGE_UP] |app| scroll(app, Back);
        SCROLL_ON "scroll on" [PAGE_DOWN] |app| scroll(app, Forward);
    }
    row("draw in pixels or in text") => {
        GRAPHICS "switch graphics" [key('G')] switch_graphics;
    }
}

commands! { SELECTING "Selecting":
    row("select a ring or tile") => {
        SELECT_LEFT "select left" [LEFT] |app| select_toward(app, WEST);
        SELECT_RIGHT "select right" [RIGHT] |app| select_toward(app, EAST);
        SELECT_UP "select up" [UP] |app| select_toward(app, NORTH);
        SELECT_DOWN "select down" [DOWN] |app| select_toward(app, SOUTH);
    }
    row("select the next link or face") => {
        SELECT_OTHER "select a link or face" [key('/')] select_other;
    }
}

/// What a digit command does from the palette, where no digit comes with it.
pub fn ask_digits(app: &mut App) -> Reply {
    app.show(Prompt::new("Digits", "These keys also work without this box.", "", |app, text| {
        let mut digits = text.chars().filter_map(|letter| letter.to_digit(10));
        digits.try_fold(None, |_, digit| app.digit(digit as u8))
    }))
}

pub fn zoom(app: &mut App, direction: Direction) -> Reply {
    let tab = app.tab_mut();
    let camera = tab.camera.zoomed(direction);
    tab.camera = tab.selected_place().map_or(camera, |place| camera.looking_at(place.share()));
    Ok(None)
}

fn pan(app: &mut App, way: [f64; 2]) -> Reply {
    let camera = &mut app.tab_mut().camera;
    *camera = camera.panned(way.map(|unit| unit / 4.0));
    Ok(None)
}

pub fn scroll(app: &mut App, direction: Direction) -> Reply {
    let (page, length) = app.hits.chain.clone();
    app.tab_mut().scroll = Some(match direction {
        Forward => page.end.min(length.saturating_sub(1)),
        Back => page.start.saturating_sub(1),
    });
    Ok(None)
}

fn switch_graphics(app: &mut App) -> Reply {
    let has_pixels = app.hits.has_pixels;
    app.look.graphics = if has_pixels { Graphics::Text } else { Graphics::Pixels };
    Ok(Some(match has_pixels {
        true => "Drawing in text.".to_owned(),
        false => format!(
            "Drawing in pixels, if this terminal has them and tells their size. {} goes back to text.",
            GRAPHICS.key()
        ),
    }))
}

/// Selects the ring that lies that way, or the tile that way in the list.
fn select_toward(app: &mut App, [across, down]: [f64; 2]) -> Reply {
    let (tab, columns) = (app.tab(), app.hits.tiles_in_a_row.max(1) as isize);
    let index =
        match (tab.selected_tile(), tab.selected_place().filter(|_| tab.kind() == Kind::Rings)) {
            (Some(from), _) => from.checked_add_signed(across as isize + down as isize * columns),
            (_, Some(here)) => {
                let cost = |(to, place): (usize, &crate::files::Point)| {
                    let [x, y] = [
                        (place.share()[0] - here.share()[0]) * ASPECT,
                        place.share()[1] - here.share()[1],
                    ];
                    let (ahead, aside) = (x * across + y * down, (x * down - y * across).abs());
                    (ahead > 0.001).then_some((((ahead + 2.0 * aside) * 1e6) as u64, to))
                };
                tab.work().places().iter().enumerate().filter_map(cost).min().map(|(_, to)| to)
            }
            _ => Some(0),
        };
    if let Some(pick) =
        index.filter(|&index| index < tab.puzzle().size()).map(|index| tab.numbered(index))
    {
        app.tab_mut().select(pick);
    }
    Ok(None)
}

fn select_other(app: &mut App) -> Reply {
    let (tab, listing) = (app.tab(), app.tab().listing());
    let links: std::collections::BTreeSet<_> =
        listing.pairs.iter().map(|&pair| ordered(pair)).collect();
    let picks: Vec<Pick> = match tab.kind() {
        Kind::Rings => links.into_iter().map(Pick::Link).collect(),
        Kind::Dominoes => listing.vertices().into_iter().map(Pick::Vertex).collect(),
    };
    let next =
        picks.iter().skip_while(|&&pick| Some(pick) != tab.selected).nth(1).or(picks.first());
    let next = *next.ok_or("There is nothing to select.")?;
    app.tab_mut().select(next);
    Ok(None)
}
