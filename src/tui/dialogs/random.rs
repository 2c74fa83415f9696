//! Making a random puzzle, by its level or by its shape and size.

use std::iter;

use super::menu::{Menu, MenuItem};
use super::prompt::{Prompt, whole_number};
use crate::files::{Case, Document, Limits};
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Algorithm, Difficulty, Idea, Kind, Listing, round};
use crate::tui::commands::general::NEXT_CASE;
use crate::tui::session::{Opened, Origin};
use crate::tui::{App, Reply};
use crate::words::{agree, capitalized, count, grouped, sentence};

/// The key of each level, in the order of [`Difficulty::ALL`].
const LEVEL_KEYS: [char; 3] = ['e', 'm', 'h'];
/// The width that the names are padded to, so that their descriptions line up.
const NAME_WIDTH: usize = 9;
const SUGGESTED_SIZE: &str = "10";
/// This many puzzles of a level are tried, to find one whose quiz asks the ideas that are owed.
const CANDIDATES_A_LEVEL: usize = 16;

/// Shows the menu of levels and shapes, with its cursor on the level that was last chosen.
pub fn choose(app: &mut App) -> Reply {
    let kind = app.session.kind;
    let vocabulary = app.tab().vocabulary();
    let mut items = Vec::new();
    for (key, level) in LEVEL_KEYS.into_iter().zip(Difficulty::ALL) {
        let label = format!("{level:NAME_WIDTH$} {}", level.about(kind, vocabulary));
        items.push(MenuItem::new(key, label, move |app| open_at_level(app, level)));
    }
    for (key, &shape) in ('1'..).zip(Shape::all(kind)) {
        let about = shape.about(vocabulary);
        let name = vocabulary.fill(name_template(shape));
        let label = format!("{name:NAME_WIDTH$} {about}");
        items.push(MenuItem::new(key, label, move |app| ask_size(app, shape)));
    }
    let menu = Menu::new("Random puzzle", "Choose a level, or a shape.", items);
    app.show(menu.at(app.level as usize))
}

/// Goes on from a finished puzzle, to the file's next case or else to a fresh one.
pub fn next(app: &mut App) -> Reply {
    let work = app.tab().work();
    if work.index() + 1 < work.cases() {
        return (NEXT_CASE.run)(app);
    }
    let (listing, level) = fresh_puzzle(app)?;
    open_graded(app, listing, level)
}

/// A puzzle of the level last chosen, by the rules of the one on show. In a quiz it is one that
/// asks about the owed ideas, and it may be of another level if that is what it takes.
fn fresh_puzzle(app: &mut App) -> Result<(Listing, Difficulty), String> {
    if let Some(algorithm) = app.mode().standing().algorithm {
        let others = Difficulty::ALL.into_iter().filter(|&level| level != app.level);
        let levels: Vec<Difficulty> = iter::once(app.level).chain(others).collect();
        for level in levels {
            if let Some(listing) = listing_for_revision(app, level, &algorithm) {
                return Ok((listing, level));
            }
        }
    }
    let listing = listing_at(app, app.level)?;
    Ok((listing, app.level))
}

/// Of some puzzles of a level, the one whose round asks the most owed ideas, if any asks one.
fn listing_for_revision(
    app: &mut App,
    level: Difficulty,
    algorithm: &Algorithm,
) -> Option<Listing> {
    let mut owed = algorithm.ideas.clone();
    owed.retain(|&idea| app.owed.contains(idea));

    let mut best = None;
    let mut most_asked = 0;
    for _ in 0..CANDIDATES_A_LEVEL {
        if most_asked == owed.len() {
            break;
        }
        let Ok(listing) = listing_at(app, level) else { break };
        let Ok(search) = algorithm.start(&listing.puzzle(app.tab().goal())) else { break };
        let questions = round(search, &mut app.random);
        let is_asked = |idea: &&Idea| questions.iter().any(|question| question.idea == **idea);
        let asked = owed.iter().filter(is_asked).count();
        if asked > most_asked {
            most_asked = asked;
            best = Some(listing);
        }
    }
    best
}

pub fn open_at_level(app: &mut App, level: Difficulty) -> Reply {
    app.level = level;
    let listing = listing_at(app, level)?;
    open_graded(app, listing, level)
}

fn listing_at(app: &mut App, level: Difficulty) -> Result<Listing, String> {
    let kind = app.session.kind;
    let goal = app.tab().goal();
    let tile_kind = app.tab().listing().tile_kind;
    level.generate(kind, tile_kind, goal, None, None, &mut app.random).map_err(sentence)
}

fn open_graded(app: &mut App, listing: Listing, level: Difficulty) -> Reply {
    let title = capitalized(&format!("{level}: {}", size_template(&listing)));
    open_listing(app, listing, title)
}

fn ask_size(app: &mut App, shape: Shape) -> Reply {
    let kind = app.session.kind;
    let largest = Limits::EXPLORER.size(kind);
    let parts = kind.parts_in(app.tab().vocabulary());
    let advice = format!("How many {parts}? From 1 to {}.", grouped(largest));
    app.show(Prompt::new("Size", advice, SUGGESTED_SIZE, move |app, text| {
        let size = whole_number(text)?;
        if size == 0 || size > largest as u64 {
            return Err(format!("The size runs from 1 to {}.", grouped(largest)));
        }
        open_shape(app, shape, size as usize)
    }))
}

fn open_shape(app: &mut App, shape: Shape, size: usize) -> Reply {
    let tile_kind = app.tab().listing().tile_kind;
    let listing = generate(app.session.kind, tile_kind, shape, size, &mut app.random);
    let name = if shape == Shape::Random {
        size_template(&listing)
    } else {
        name_template(shape).to_owned()
    };
    open_listing(app, listing, format!("Random: {name}"))
}

/// A shape's name, with a term in place of a word that only the puzzle has.
fn name_template(shape: Shape) -> &'static str {
    match shape {
        Shape::Chain => "{chain}",
        Shape::Loop => "{circuit}",
        _ => shape.name(),
    }
}

/// `6 rings` or `5 {edges}`, for a title that follows the vocabulary.
fn size_template(listing: &Listing) -> String {
    let size = listing.size();
    match listing.kind {
        Kind::Rings => count(size, "ring"),
        Kind::Dominoes => format!("{} {}", grouped(size), agree(size, "{edge}", "{edges}")),
    }
}

/// A random puzzle is a document of its own, so that it never takes the place of unsaved work.
fn open_listing(app: &mut App, listing: Listing, title_template: String) -> Reply {
    let vocabulary = app.tab().vocabulary();
    let case = Case { title: vocabulary.fill(&title_template), ..listing.into() };
    let document = Document { vocabulary, ..Document::new(app.tab().goal(), vec![case]) };
    if app.is_on_quiz_page() {
        app.require_unlocked()?;
        return app.open_on_page(document);
    }
    app.open(Opened { document, origin: Origin::Generated(title_template) })
}
