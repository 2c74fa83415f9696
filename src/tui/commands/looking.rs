//! The commands that change what is looked at, and never the puzzle.

use crossterm::event::KeyCode;

use super::general::EXPORT;
use super::key::{DOWN, Key, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP, key};
use super::{commands, row};
use crate::figure::layout::ASPECT;
use crate::files::Point;
use crate::puzzle::Kind;
use crate::search::Direction::{self, Back, Forward};
use crate::search::Pick;
use crate::tui::dialogs::prompt::Prompt;
use crate::tui::paint::{Graphics, ShownPart};
use crate::tui::session::Tab;
use crate::tui::{App, Reply};

/// The four directions in a picture, each as a step across and a step down.
pub const WEST: [f64; 2] = [-1.0, 0.0];
pub const EAST: [f64; 2] = [1.0, 0.0];
pub const NORTH: [f64; 2] = [0.0, -1.0];
pub const SOUTH: [f64; 2] = [0.0, 1.0];

/// How far one key pans, as a share of what is in view.
const PAN_STEP: f64 = 0.25;
/// A ring must lie further than this in a direction for that direction's arrow to reach it.
const LEAST_AHEAD: f64 = 0.001;
/// How much more a ring's distance to the side counts against it than its distance ahead.
const SIDEWAYS_WEIGHT: f64 = 2.0;
/// Distances are compared in millionths, so that near ties go to the ring with the lower number.
const DISTANCE_UNITS: f64 = 1e6;

commands! { LOOKING "Looking":
    row("give the picture the whole screen")
        .when(App::shows_puzzle)
        .footer_if("panels", |app| app.is_focused) => {
        FOCUS "focus view" [key('F')] toggle_focus;
    }
    row("look closer, or from further out") => {
        ZOOM_IN "zoom in" [key('z')] |app| zoom(app, Forward);
        ZOOM_OUT "zoom out" [key('Z')] |app| zoom(app, Back);
    }
    row("pan a zoomed picture").keys_only().when(|app| app.tab().camera.zoom() > 1.0) => {
        PAN_LEFT "pan left" [Key::Shift(KeyCode::Left)] |app| pan(app, WEST);
        PAN_RIGHT "pan right" [Key::Shift(KeyCode::Right)] |app| pan(app, EAST);
        PAN_UP "pan up" [Key::Shift(KeyCode::Up)] |app| pan(app, NORTH);
        PAN_DOWN "pan down" [Key::Shift(KeyCode::Down)] |app| pan(app, SOUTH);
    }
    row("scroll the {chain}").keys_only() => {
        SCROLL_BACK "scroll back" [PAGE_UP] |app| scroll(app, Back);
        SCROLL_ON "scroll on" [PAGE_DOWN] |app| scroll(app, Forward);
    }
    row("draw in pixels or in text") => {
        GRAPHICS "switch graphics" [key('G')] switch_graphics;
    }
}

commands! { SELECTING "Selecting":
    row("select a ring or {edge}").keys_only() => {
        SELECT_LEFT "select left" [LEFT] |app| select_toward(app, WEST);
        SELECT_RIGHT "select right" [RIGHT] |app| select_toward(app, EAST);
        SELECT_UP "select up" [UP] |app| select_toward(app, NORTH);
        SELECT_DOWN "select down" [DOWN] |app| select_toward(app, SOUTH);
    }
    row("select the next link or {vertex}").keys_only() => {
        SELECT_OTHER "select a link or {vertex}" [key('/')] select_next_link_or_face;
    }
}

/// Asks for digits and hands them to the mode. A digit command does this when it is clicked, and
/// no digit comes with it.
pub fn ask_digits(app: &mut App) -> Reply {
    app.show(Prompt::new("Digits", "These keys also work without this box.", "", enter_digits))
}

fn enter_digits(app: &mut App, text: &str) -> Reply {
    let mut last_remark = None;
    for digit in text.chars().filter_map(|letter| letter.to_digit(10)) {
        last_remark = app.digit(digit as u8)?;
    }
    Ok(last_remark)
}

fn toggle_focus(app: &mut App) -> Reply {
    app.is_focused = !app.is_focused;
    Ok(None)
}

/// Zooms in for `Forward` and out for `Back`, about the selected vertex if there is one.
pub fn zoom(app: &mut App, direction: Direction) -> Reply {
    let tab = app.tab_mut();
    let zoom_before = tab.camera.zoom();
    tab.camera = tab.camera.zoomed(direction);
    if let Some(place) = tab.selected_place() {
        tab.camera = tab.camera.looking_at(place.share());
    } else if direction == Forward {
        // The middle of a small graph is often empty.
        tab.camera = tab.camera.showing_any(tab.work().places());
    }

    // A table or a list looks the same at every zoom, so the key must be seen to have worked.
    let zoom = tab.camera.zoom();
    if direction == Forward && zoom == zoom_before {
        let export = EXPORT.key();
        return Err(format!(
            "{zoom}× is the closest zoom. {export} exports a picture of any graph."
        ));
    }
    Ok(Some(format!("Zoom {zoom}×.")))
}

fn pan(app: &mut App, [across, down]: [f64; 2]) -> Reply {
    let tab = app.tab_mut();
    tab.camera = tab.camera.panned([across * PAN_STEP, down * PAN_STEP]);
    Ok(None)
}

/// Turns a page of the chain, by scrolling to the place just beyond the part on show.
pub fn scroll(app: &mut App, direction: Direction) -> Reply {
    let ShownPart { shown, total } = &app.hits.chain;
    let place = match direction {
        Forward => shown.end.min(total.saturating_sub(1)),
        Back => shown.start.saturating_sub(1),
    };
    app.tab_mut().scroll = Some(place);
    Ok(None)
}

fn switch_graphics(app: &mut App) -> Reply {
    if app.hits.has_pixels {
        app.look.graphics = Graphics::Text;
        return Ok(Some("Drawing in text.".to_owned()));
    }
    app.look.graphics = Graphics::Pixels;
    let key = GRAPHICS.key();
    Ok(Some(format!(
        "Drawing in pixels, if this terminal has them and tells their size. \
         {key} goes back to text."
    )))
}

fn select_toward(app: &mut App, way: [f64; 2]) -> Reply {
    let index = index_toward(app, way);
    let tab = app.tab_mut();
    if let Some(index) = index
        && index < tab.puzzle().size()
    {
        tab.select(tab.numbered(index));
    }
    Ok(None)
}

/// The index of the tile that lies that way in the list, or of the ring that does in the picture.
/// While no tile or ring is selected, it is the first.
fn index_toward(app: &App, way: [f64; 2]) -> Option<usize> {
    let tab = app.tab();
    if let Some(tile) = tab.selected_tile() {
        let [across, down] = way;
        let columns = app.hits.tiles_in_a_row.max(1) as isize;
        return tile.checked_add_signed(across as isize + down as isize * columns);
    }
    if tab.kind() == Kind::Rings
        && let Some(here) = tab.selected_place()
    {
        return nearest_toward(tab.work().places(), here, way);
    }
    Some(0)
}

/// The index of the place that is nearest to `here` among those that lie that way.
fn nearest_toward(places: &[Point], here: Point, [across, down]: [f64; 2]) -> Option<usize> {
    let [here_x, here_y] = here.share();
    let mut candidates = Vec::new();
    for (index, place) in places.iter().enumerate() {
        let [place_x, place_y] = place.share();
        let x = (place_x - here_x) * ASPECT;
        let y = place_y - here_y;
        let ahead = x * across + y * down;
        let aside = (x * down - y * across).abs();
        if ahead > LEAST_AHEAD {
            let distance = (ahead + SIDEWAYS_WEIGHT * aside) * DISTANCE_UNITS;
            candidates.push((distance as u64, index));
        }
    }
    let (_, nearest) = candidates.into_iter().min()?;
    Some(nearest)
}

fn select_next_link_or_face(app: &mut App) -> Reply {
    let tab = app.tab_mut();
    let picks = links_or_faces(tab);
    if picks.is_empty() {
        return Err("There is nothing to select.".to_owned());
    }
    let next = match picks.iter().position(|&pick| tab.selected == Some(pick)) {
        Some(current) => (current + 1) % picks.len(),
        None => 0,
    };
    tab.select(picks[next]);
    Ok(None)
}

/// The things that the arrows do not reach, in rising order.
fn links_or_faces(tab: &Tab) -> Vec<Pick> {
    let listing = tab.listing();
    match tab.kind() {
        Kind::Rings => listing.distinct_pairs().into_iter().map(Pick::Link).collect(),
        Kind::Dominoes => listing.vertices().into_iter().map(Pick::Vertex).collect(),
    }
}
