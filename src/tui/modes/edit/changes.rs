//! Changes to either puzzle. Each is one step of undo, and one that is refused changes nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use super::loose_faces::LooseFace;
use crate::dominoes::{Face, TileKind};
use crate::files::{Limits, Point};
use crate::names::{Names, Vertex};
use crate::puzzle::{Kind, Listing, Pair, ordered};
use crate::rings::Rings;
use crate::search::Pick;
use crate::tui::Reply;
use crate::tui::commands::dominoes::SWITCH_TILE_KIND;
use crate::tui::session::{Pinning, Tab};
use crate::vocabulary::Terms;
use crate::words::{excerpt, grouped, sentence};

/// Adds a ring at a point, or else wherever there is room.
pub fn add_ring(tab: &mut Tab, at: Option<Point>) -> Reply {
    let ring = tab.listing().rings + 1;
    check_rings(ring, &[])?;
    tab.edit(Pinning::Pin, |case, places| {
        case.listing.rings = ring;
        if let Some(at) = at {
            places.insert(ring, at);
        }
    });
    tab.select(Pick::Vertex(ring));
    Ok(None)
}

/// Any of the `loose_faces` that a new tile has keeps its place.
pub fn add_tiles(
    tab: &mut Tab,
    tiles: &[Pair],
    pinning: Pinning,
    loose_faces: &[LooseFace],
) -> Result<(), String> {
    let total = tab.puzzle().size() + tiles.len();
    check_tile_count(total, tab.terms())?;
    tab.edit(pinning, |case, places| {
        case.listing.pairs.extend(tiles);
        places.extend(loose_faces.iter().map(|loose| (loose.face, loose.at)));
    });
    tab.select(Pick::Tile(total.saturating_sub(1)));
    Ok(())
}

/// Refuses too many rings, or a link that they cannot have.
fn check_rings(count: Vertex, links: &[Pair]) -> Result<(), String> {
    let links = links.iter().map(|&[a, b]| (a as usize, b as usize));
    Rings::new(count as usize, links).map_err(sentence)?;
    Ok(())
}

fn check_tile_count(count: usize, terms: Terms) -> Result<(), String> {
    let most = Limits::EXPLORER.size(Kind::Dominoes);
    if count > most {
        return Err(beyond_limit(terms.edges, most));
    }
    Ok(())
}

fn beyond_limit(things: impl Display, limit: impl Display) -> String {
    format!("Too many {things}: the explorer's limit is {}.", grouped(limit))
}

/// Adds typed pairs. A name means the vertex that already has it, or else a new one.
pub fn add(tab: &mut Tab, typed: &Listing) -> Result<(), String> {
    let mut listing = tab.listing().clone();
    if typed.tile_kind == TileKind::OneWay {
        make_room_for_arrows(&mut listing, tab)?;
    }
    listing.names = merged_names(&listing, typed);

    // The typed text numbered its names in its own way, which may not be the puzzle's.
    let renumbered = |vertex: Vertex| match typed.names.get(vertex) {
        Some(name) => vertex_shown_as(name, &listing).unwrap_or(vertex),
        None => vertex,
    };
    let pairs: Vec<Pair> = typed.pairs.iter().map(|pair| pair.map(renumbered)).collect();
    let highest = typed.vertices().into_iter().map(renumbered).max().unwrap_or(0);

    match tab.kind() {
        Kind::Rings => append_links(&mut listing, pairs, highest)?,
        Kind::Dominoes => append_tiles(&mut listing, pairs, highest, tab.terms())?,
    }
    tab.edit(Pinning::AsBefore, |case, _| case.listing = listing);
    Ok(())
}

/// Arrows make an empty set one-way. Among ordinary tiles they would lose their direction.
fn make_room_for_arrows(listing: &mut Listing, tab: &Tab) -> Result<(), String> {
    if listing.tile_kind == TileKind::Ordinary && !listing.pairs.is_empty() {
        let cause = tab.fill("An arrow is {one_way}, and these {edges} are not.");
        return Err(format!("{cause} Write 1-2, or first press {}.", SWITCH_TILE_KIND.key()));
    }
    listing.tile_kind = TileKind::OneWay;
    Ok(())
}

/// The vertex that has this name or, if it has none, this number. Among names a number is read as
/// one more name, and must not make a second vertex that looks like the first.
fn vertex_shown_as(name: &str, listing: &Listing) -> Option<Vertex> {
    if let Some(named) = listing.names.find(name) {
        return Some(named);
    }
    listing.vertices().into_iter().find(|&vertex| listing.names.full_name(vertex) == name)
}

/// The listing's names, with each new name of `typed` given to the lowest number that is free.
fn merged_names(listing: &Listing, typed: &Listing) -> Names {
    let mut taken: BTreeSet<Vertex> = listing.vertices().into_iter().collect();
    taken.extend(listing.names.iter().map(|(vertex, _)| vertex));
    for vertex in typed.vertices() {
        let was_typed_as_number = typed.names.get(vertex).is_none();
        if was_typed_as_number {
            taken.insert(vertex);
        }
    }

    let mut names = listing.names.clone();
    let mut free = 1;
    for (_, name) in typed.names.iter() {
        if vertex_shown_as(name, listing).is_some() {
            continue;
        }
        while taken.contains(&free) {
            free += 1;
        }
        names.set(free, name);
        taken.insert(free);
    }
    names
}

/// A link that is already there is not written again.
fn append_links(listing: &mut Listing, links: Vec<Pair>, highest: Vertex) -> Result<(), String> {
    listing.rings = listing.rings.max(highest);
    check_rings(listing.rings, &links)?;

    let mut known = listing.distinct_pairs();
    for link in links {
        let is_new = known.insert(ordered(link));
        if is_new {
            listing.pairs.push(link);
        }
    }
    Ok(())
}

fn append_tiles(
    listing: &mut Listing,
    tiles: Vec<Pair>,
    highest: Face,
    terms: Terms,
) -> Result<(), String> {
    let highest_allowed = Limits::EXPLORER.face;
    if highest > highest_allowed {
        return Err(beyond_limit(format!("different {}", terms.vertices), highest_allowed));
    }
    check_tile_count(listing.pairs.len() + tiles.len(), terms)?;
    listing.pairs.extend(tiles);
    Ok(())
}

/// Links or unlinks two rings, or adds the tile of two faces.
pub fn join(tab: &mut Tab, ends: Pair, loose_faces: &[LooseFace]) -> Reply {
    match tab.kind() {
        Kind::Rings => toggle_link(tab, ends),
        Kind::Dominoes => add_tiles(tab, &[ends], Pinning::Pin, loose_faces)?,
    }
    Ok(None)
}

fn toggle_link(tab: &mut Tab, [from, to]: Pair) {
    if from == to {
        return;
    }
    let link = ordered([from, to]);
    let is_linked = tab.listing().copies_of(link) > 0;
    if is_linked {
        remove_link(tab, link);
    } else {
        tab.edit(Pinning::Pin, |case, _| case.listing.pairs.push(link));
    }
    tab.select(Pick::Vertex(to));
}

pub fn place(tab: &mut Tab, vertex: Vertex, at: Point) {
    tab.edit(Pinning::Pin, |_, places| {
        places.insert(vertex, at);
    });
    tab.select(Pick::Vertex(vertex));
}

pub fn remove(tab: &mut Tab, pick: Pick) -> Reply {
    match pick {
        Pick::Link(link) => {
            remove_link(tab, link);
            Ok(None)
        }
        Pick::Vertex(vertex) => match tab.kind() {
            Kind::Rings => remove_ring(tab, vertex),
            Kind::Dominoes => remove_face(tab, vertex),
        },
        Pick::Tile(index) => remove_tile(tab, index),
    }
}

/// Removes every copy of a link, whichever way round it is written.
fn remove_link(tab: &mut Tab, link: Pair) {
    tab.edit(Pinning::Pin, |case, _| case.listing.pairs.retain(|&pair| ordered(pair) != link));
}

fn remove_face(tab: &mut Tab, face: Face) -> Reply {
    let label = tab.listing().names.label(face);
    tab.edit(Pinning::AsBefore, |case, _| case.listing.remove_vertex(face));
    let Terms { edge, vertex, .. } = tab.terms();
    Ok(Some(format!("Removed every {edge} with {vertex} {label}.")))
}

fn remove_ring(tab: &mut Tab, gone: Vertex) -> Reply {
    tab.edit(Pinning::Pin, |case, places| {
        case.listing.remove_vertex(gone);
        *places = places_without(places, gone);
    });
    select_successor(tab, gone as usize - 1)
}

/// The rings above the one that is gone move down by one number, and keep their places.
fn places_without(places: &BTreeMap<Vertex, Point>, gone: Vertex) -> BTreeMap<Vertex, Point> {
    let mut kept = BTreeMap::new();
    for (&ring, &at) in places {
        if ring < gone {
            kept.insert(ring, at);
        } else if ring > gone {
            kept.insert(ring - 1, at);
        }
    }
    kept
}

fn remove_tile(tab: &mut Tab, index: usize) -> Reply {
    tab.edit(Pinning::AsBefore, |case, _| {
        case.listing.remove_pair(index);
    });
    select_successor(tab, index)
}

/// Gives a tile other faces. Its word would no longer match them, and so goes.
pub fn change_tile(tab: &mut Tab, index: usize, faces: Pair) -> Reply {
    if faces == tab.listing().pairs[index] {
        return Ok(None);
    }
    tab.edit(Pinning::AsBefore, |case, _| {
        case.listing.pairs[index] = faces;
        case.listing.labels.clear(index);
    });
    Ok(None)
}

/// Selects the ring or tile that now has the index of a removed one, or else the last.
fn select_successor(tab: &mut Tab, index: usize) -> Reply {
    let size = tab.puzzle().size();
    let last = size.saturating_sub(1);
    tab.select(tab.numbered(index.min(last)));

    let was_last = index >= size;
    if was_last {
        return Ok(None);
    }
    let noun = tab.kind().pick("ring", tab.terms().edge.as_str());
    let number = index + 1;
    Ok(Some(format!("Removed {noun} {number}. The {noun}s after it have moved down by one.")))
}

/// An empty name, or the vertex's own number, takes its name away.
pub fn rename(tab: &mut Tab, vertex: Vertex, name: &str) -> Reply {
    let is_taken = tab.listing().names.find(name).is_some_and(|other| other != vertex);
    if is_taken {
        let noun = tab.vertex_noun();
        return Err(format!("Another {noun} is already called \"{}\".", excerpt(name)));
    }

    let name = if name == vertex.to_string() { "" } else { name };
    if name.parse::<u64>().is_ok() {
        return Err("A name needs a letter, or it would be taken for another's number.".to_owned());
    }
    tab.edit(Pinning::AsBefore, |case, _| case.listing.names.set(vertex, name));
    Ok(None)
}
