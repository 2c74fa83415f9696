//! Changes to either puzzle. Each is one step of undo.

use crate::files::{Limits, Point};
use crate::names::Vertex;
use crate::puzzle::{Kind, Listing, Pair, ordered};
use crate::rings::Rings;
use crate::search::Pick;
use crate::tui::Reply;
use crate::tui::session::{Pinning, Tab};
use crate::words::{excerpt, sentence};

pub fn add_ring(tab: &mut Tab, at: Option<Point>) -> Reply {
    let ring = tab.listing().rings + 1;
    Rings::new(ring as usize, []).map_err(sentence)?;
    tab.edit(Pinning::Pin, |case, places| {
        case.listing.rings = ring;
        places.extend(at.map(|at| (ring, at)));
    });
    tab.select(Pick::Vertex(ring));
    Ok(None)
}

pub fn add_tiles(tab: &mut Tab, more: &[Pair], pinning: Pinning) -> Result<(), String> {
    let count = Limits::EXPLORER
        .check_tiles((tab.puzzle().size() + more.len()) as u64)
        .map_err(sentence)?;
    tab.edit(pinning, |case, _| case.listing.pairs.extend(more));
    tab.select(Pick::Tile(count.saturating_sub(1)));
    Ok(())
}

/// Adds typed pairs. A name means the vertex that already has it, or else a new one.
pub fn add(tab: &mut Tab, more: &Listing) -> Result<(), String> {
    let (mut listing, kind) = (tab.listing().clone(), tab.kind());
    let numbered = more.vertices().into_iter().filter(|&vertex| more.names.get(vertex).is_none());
    let mut taken: Vec<Vertex> = listing
        .vertices()
        .into_iter()
        .chain(listing.names.iter().map(|(vertex, _)| vertex))
        .collect();
    taken.extend(numbered.filter(|_| kind == Kind::Dominoes || !more.names.is_empty()));
    for (_, name) in more.names.iter() {
        if listing.names.find(name).is_none() {
            let free = (1..).find(|vertex| !taken.contains(vertex)).unwrap_or_default();
            listing.names.set(free, name);
            taken.push(free);
        }
    }
    let renumbered = |vertex: Vertex| {
        more.names.get(vertex).and_then(|name| listing.names.find(name)).unwrap_or(vertex)
    };
    let pairs: Vec<Pair> = more.pairs.iter().map(|pair| pair.map(renumbered)).collect();
    let highest = more.vertices().into_iter().map(renumbered).max().unwrap_or(0);
    if kind == Kind::Rings {
        listing.rings = listing.rings.max(highest);
        Rings::new(listing.rings as usize, pairs.iter().map(|&[a, b]| (a as usize, b as usize)))
            .map_err(sentence)?;
    } else {
        Limits::EXPLORER
            .check_face(highest.into())
            .map_err(|_| sentence(Limits::EXPLORER.too_many_faces()))?;
        Limits::EXPLORER
            .check_tiles((listing.pairs.len() + pairs.len()) as u64)
            .map_err(sentence)?;
    }
    let mut links: std::collections::BTreeSet<Pair> =
        listing.pairs.iter().map(|&pair| ordered(pair)).collect();
    listing.pairs.extend(
        pairs.into_iter().filter(|&pair| kind == Kind::Dominoes || links.insert(ordered(pair))),
    );
    tab.edit(Pinning::AsBefore, |case, _| case.listing = listing);
    Ok(())
}

/// Links or unlinks two rings, or adds the tile of two faces.
pub fn join(tab: &mut Tab, ends: Pair) -> Reply {
    if tab.kind() == Kind::Dominoes {
        return add_tiles(tab, &[ends], Pinning::Pin).map(|()| None);
    }
    if ends[0] != ends[1] {
        let is_linked = tab.listing().pairs.iter().any(|&pair| ordered(pair) == ordered(ends));
        tab.edit(Pinning::Pin, |case, _| match is_linked {
            true => case.listing.pairs.retain(|&pair| ordered(pair) != ordered(ends)),
            false => case.listing.pairs.push(ordered(ends)),
        });
        tab.select(Pick::Vertex(ends[1]));
    }
    Ok(None)
}

pub fn place(tab: &mut Tab, vertex: Vertex, at: Point) {
    tab.edit(Pinning::Pin, |_, places| _ = places.insert(vertex, at));
    tab.select(Pick::Vertex(vertex));
}

pub fn remove(tab: &mut Tab, pick: Pick) -> Reply {
    let index = match (pick, tab.kind()) {
        (Pick::Link(link), _) => {
            tab.edit(Pinning::Pin, |case, _| {
                case.listing.pairs.retain(|&pair| ordered(pair) != link)
            });
            return Ok(None);
        }
        (Pick::Vertex(face), Kind::Dominoes) => {
            let label = tab.listing().names.label(face);
            tab.edit(Pinning::AsBefore, |case, _| case.listing.remove_vertex(face));
            return Ok(Some(format!("Removed every tile with face {label}.")));
        }
        (Pick::Vertex(gone), Kind::Rings) => {
            tab.edit(Pinning::Pin, |case, places| {
                case.listing.remove_vertex(gone);
                let kept = places.iter().filter(|&(&ring, _)| ring != gone);
                *places = kept.map(|(&ring, &at)| (ring - Vertex::from(ring > gone), at)).collect();
            });
            gone as usize - 1
        }
        (Pick::Tile(index), _) => {
            tab.edit(Pinning::AsBefore, |case, _| _ = case.listing.pairs.remove(index));
            index
        }
    };
    let size = tab.puzzle().size();
    tab.select(tab.numbered(index.min(size.saturating_sub(1))));
    Ok((index < size)
        .then(|| format!("Removed number {}. Those after it have moved down by one.", index + 1)))
}

pub fn rename(tab: &mut Tab, vertex: Vertex, name: &str) -> Reply {
    if tab.listing().names.find(name).is_some_and(|other| other != vertex) {
        return Err(format!(
            "Another {} is already called \"{}\".",
            tab.kind().vertex(),
            excerpt(name)
        ));
    }
    let name = if name == vertex.to_string() { "" } else { name };
    if name.parse::<u64>().is_ok() {
        return Err("A name needs a letter, or it would be taken for another's number.".to_owned());
    }
    tab.edit(Pinning::AsBefore, |case, _| case.listing.names.set(vertex, name));
    Ok(None)
}
