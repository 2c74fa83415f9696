//! Edits to either puzzle.

use crate::dominoes::{Dominoes, Face, TileId};
use crate::files::{Case, Limits, Point};
use crate::puzzle::{Kind, Puzzle};
use crate::rings::{Ring, Rings};
use crate::search::Direction;
use crate::tui::action::{Compass, EditAction};
use crate::tui::answer::Answer;
use crate::tui::layout::free_spot;
use crate::tui::tab::{Reply, Tab};
use crate::words::{count, sentence};

/// An edit that has begun and is not yet part of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Idle,
    Linking(Ring),
    Carrying(Ring, Point),
    HalfTile(Face),
}

const SELECT_FIRST: &str = "Select one first, with the arrows or a click.";

pub fn update(tab: &mut Tab, tool: &mut Tool, action: EditAction) -> Reply {
    let selected = tab.selected_ring().ok_or(SELECT_FIRST);
    match (action, std::mem::replace(tool, Tool::Idle)) {
        (EditAction::Undo, _) => tab.change(|book| book.travel(Direction::Back))?,
        (EditAction::Redo, _) => tab.change(|book| book.travel(Direction::Forward))?,
        (EditAction::Clear, _) => replace(tab, Puzzle::empty(tab.kind()).into()),
        (EditAction::ToggleGoal, _) => tab.change(|book| book.set_goal(book.goal().other())),
        (EditAction::Delete, _) => return delete(tab, tab.selected.ok_or(SELECT_FIRST)?),
        (EditAction::AddRing(at), _) => add_ring(tab, at)?,
        (EditAction::Link, Tool::Linking(from)) => toggle_link(tab, from, selected?),
        (EditAction::Link, _) => *tool = Tool::Linking(selected?),
        (EditAction::ToggleLink(a, b), _) => toggle_link(tab, a, b),
        (EditAction::Carry, Tool::Carrying(ring, to)) | (EditAction::Place(ring, to), _) => {
            edit_rings(tab, |_, positions| positions[ring.index()] = to);
            tab.select(ring.index());
        }
        (EditAction::Carry, _) => {
            *tool = Tool::Carrying(selected?, tab.positions[selected?.index()])
        }
        (EditAction::Nudge(compass), Tool::Carrying(ring, at)) => {
            let to = nudged(at, compass, tab.camera.zoom());
            tab.camera = tab.camera.showing(to);
            *tool = Tool::Carrying(ring, to);
        }
        (EditAction::Tidy, _) => tab.edit(|case| case.positions = None),
        (EditAction::Digit(right), Tool::HalfTile(left)) => {
            add_tiles(tab, &[[left, right.into()]])?
        }
        (EditAction::Digit(left), _) => *tool = Tool::HalfTile(left.into()),
        (EditAction::Backspace, Tool::HalfTile(_)) | (EditAction::Nudge(_), _) => {}
        (EditAction::Backspace, _) => {
            return delete(
                tab,
                tab.puzzle().size().checked_sub(1).ok_or("There is no tile to delete.")?,
            );
        }
        (EditAction::Repair, _) => {
            let Answer::NoChain(_, tiles) = &tab.answer else {
                return Err("There is nothing to repair.".to_owned());
            };
            let tiles = tiles.clone();
            add_tiles(tab, &tiles)?;
            return Ok(Some(format!("Added {}.", count(tiles.len(), "tile"))));
        }
    }
    Ok(None)
}

/// Puts another puzzle in place of the current case.
pub fn replace(tab: &mut Tab, case: Case) {
    tab.switch(|book| book.set_case(case));
}

/// Adds typed links or tiles to the current puzzle.
pub fn add(tab: &mut Tab, more: &Puzzle) -> Result<(), String> {
    match more {
        Puzzle::Dominoes(set) => return add_tiles(tab, set.tiles()),
        Puzzle::Rings(more) => tab.edit(|case| {
            if let Puzzle::Rings(rings) = &mut case.puzzle {
                rings.merge(more);
                case.positions = case.positions.take().filter(|placed| !placed.is_empty());
                if let Some(placed) = &mut case.positions {
                    place_new_rings(rings, placed);
                }
            }
        }),
    }
    Ok(())
}

/// Each new ring goes beside a ring that it is linked to, since the others must stay put.
fn place_new_rings(rings: &Rings, placed: &mut Vec<Point>) {
    for ring in rings.all().iter().skip(placed.len()) {
        let near = rings.neighbours(ring).lowest().and_then(|other| placed.get(other.index()));
        placed.push(free_spot(placed, near.copied().unwrap_or(Point::CENTRE)));
    }
}

pub fn change_tile(tab: &mut Tab, tile: TileId, faces: [Face; 2]) {
    edit_tiles(tab, |tiles| tiles[tile.index()] = faces);
}

/// Drawing by hand pins every ring where it stands.
fn edit_rings(tab: &mut Tab, edit: impl FnOnce(&mut Rings, &mut Vec<Point>)) {
    let shown = tab.positions.clone();
    tab.edit(|case| {
        if let Puzzle::Rings(rings) = &mut case.puzzle {
            edit(rings, case.positions.insert(shown));
        }
    });
}

fn edit_tiles(tab: &mut Tab, edit: impl FnOnce(&mut Vec<[Face; 2]>)) {
    tab.edit(|case| {
        if let Puzzle::Dominoes(set) = &mut case.puzzle {
            let mut tiles = set.tiles().to_vec();
            edit(&mut tiles);
            *set = Dominoes::from_tiles(tiles);
        }
    });
}

fn add_ring(tab: &mut Tab, at: Option<Point>) -> Result<(), String> {
    let count = tab.puzzle().size();
    let grown = Rings::new(count + 1, []).map_err(sentence)?;
    let near = tab.selected.map_or(Point::CENTRE, |index| tab.positions[index]);
    edit_rings(tab, |rings, positions| {
        rings.merge(&grown);
        positions.push(at.unwrap_or_else(|| free_spot(positions, near)));
    });
    tab.select(count);
    Ok(())
}

fn toggle_link(tab: &mut Tab, a: Ring, b: Ring) {
    if a != b {
        edit_rings(tab, |rings, _| rings.toggle_link(a, b));
        tab.select(b.index());
    }
}

fn add_tiles(tab: &mut Tab, more: &[[Face; 2]]) -> Result<(), String> {
    let count = Limits::EXPLORER
        .check_tiles((tab.puzzle().size() + more.len()) as u64)
        .map_err(sentence)?;
    edit_tiles(tab, |tiles| tiles.extend(more));
    tab.select(count.saturating_sub(1));
    Ok(())
}

fn delete(tab: &mut Tab, index: usize) -> Reply {
    match tab.kind() {
        Kind::Rings => edit_rings(tab, |rings, positions| {
            rings.remove(Ring::at(index));
            positions.remove(index);
        }),
        Kind::Dominoes => edit_tiles(tab, |tiles| _ = tiles.remove(index)),
    }
    let size = tab.puzzle().size();
    tab.select(index.min(size.saturating_sub(1)));
    Ok((index < size)
        .then(|| format!("Deleted number {}. Those after it have moved down by one.", index + 1)))
}

fn nudged(at: Point, compass: Compass, zoom: f64) -> Point {
    let ([x, y], [across, down]) = (at.share(), compass.offset());
    Point::at_share(x + across * 0.04 / zoom, y + down * 0.07 / zoom)
}
