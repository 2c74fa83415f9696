//! Making a random puzzle, by its level or by its shape and size.

use super::menu::{Item, Menu};
use super::prompt::{Prompt, whole_number};
use crate::files::{Case, Document, Limits};
use crate::puzzle::Difficulty;
use crate::puzzle::generate::{Shape, generate};
use crate::tui::commands::general::NEXT_CASE;
use crate::tui::session::{Opened, Origin};
use crate::tui::{App, Reply};
use crate::words::{capitalized, grouped, sentence};

pub fn choose(app: &mut App) -> Reply {
    let kind = app.session.kind;
    let level = |(key, level): (char, Difficulty)| {
        Item::new(key, format!("{level:9} {}", level.about(kind)), move |app| {
            app.level = level;
            fresh(app)
        })
    };
    let shape = |(key, &shape): (char, &Shape)| {
        Item::new(key, format!("{shape:9} {}", shape.describe().1), move |app| ask_size(app, shape))
    };
    let items = ['e', 'm', 'h']
        .into_iter()
        .zip(Difficulty::ALL)
        .map(level)
        .chain(('1'..).zip(Shape::all(kind)).map(shape));
    app.show(
        Menu::new("Random puzzle", "Choose a level, or a shape.", items.collect())
            .at(app.level as usize),
    )
}

/// What follows a finished puzzle: the file's next case, or else a fresh one.
pub fn next(app: &mut App) -> Reply {
    let work = app.tab().work();
    if work.index() + 1 < work.cases() { (NEXT_CASE.run)(app) } else { fresh(app) }
}

fn fresh(app: &mut App) -> Reply {
    let (level, goal) = (app.level, app.tab().goal());
    let listing =
        level.generate(app.session.kind, goal, None, None, &mut app.random).map_err(sentence)?;
    let title = capitalized(&format!("{level}: {}", listing.summary()));
    open(app, Case { title, ..listing.into() })
}

/// A random puzzle is a document of its own, so that it never takes the place of unsaved work.
fn open(app: &mut App, case: Case) -> Reply {
    let document = Document { goal: app.tab().goal(), cases: vec![case] };
    app.open(Opened { document, origin: Origin::Given })
}

fn ask_size(app: &mut App, shape: Shape) -> Reply {
    let kind = app.session.kind;
    let limit = Limits::EXPLORER.size(kind);
    app.show(Prompt::new(
        "Size",
        format!("How many {kind}? From 1 to {}.", grouped(limit)),
        "10",
        move |app, text| {
            let size = Some(whole_number(text)?).filter(|size| (1..=limit as u64).contains(size));
            let size = size.ok_or(format!("The size runs from 1 to {}.", grouped(limit)))?;
            let listing = generate(kind, shape, size as usize, &mut app.random);
            let title = format!(
                "Random: {}",
                if shape == Shape::Random { listing.summary() } else { shape.to_string() }
            );
            open(app, Case { title, ..listing.into() })
        },
    ))
}
