//! The modes. Each is a folder with its state, its commands, its view and its panels, and has a row
//! in [`MODES`].

pub mod card;
pub mod check;
pub mod edit;
pub mod play;
pub mod quiz;
pub mod step;

use std::any::Any;
use std::time::Duration;

use ratatui::layout::Rect;

use super::commands::Group;
use super::effect::Task;
use super::paint::Painter;
use super::panels::View;
use super::session::Tab;
use super::{App, Reply};
use crate::files::Point;
use crate::names::Vertex;
use crate::puzzle::{Algorithm, Kind, Pair, Scene};
use crate::random::Random;
use crate::search::{Direction, Pick};

/// In the order that the header shows them.
pub static MODES: &[&ModeRow] = &[&edit::ROW, &step::ROW, &play::ROW, &quiz::ROW, &check::ROW];

/// Starts a mode on the tab on show, or says why its puzzle does not allow that.
type ModeStarter = fn(&mut App, Start) -> Result<Box<dyn Mode>, String>;

/// What is known of a mode before it starts.
pub struct ModeRow {
    /// Its name for `--mode` and in the header.
    pub name: &'static str,
    /// The group of the one command that leads to it.
    pub entrance: &'static Group,
    /// Every group of commands that it may offer.
    pub groups: &'static [&'static Group],
    /// Whether it has a place in the header just now. A mode that loses its place ends.
    pub is_offered: fn(&App) -> bool,
    pub start: ModeStarter,
}

/// Where a mode begins, as the command line, a lesson or the mode before it says. Each mode takes
/// what it has a use for.
#[derive(Clone, Default)]
pub struct Start {
    pub algorithm: Option<Algorithm>,
    pub step: Option<u64>,
    pub scene: Option<Scene>,
}

/// What the mouse did, in terms of the puzzle.
#[derive(Clone, Copy)]
pub enum Gesture {
    Click(Pick),
    RightClick(Pick),
    /// A click on an empty part of the picture.
    ClickAt(Point),
    /// A vertex is being dragged, and the pointer is here.
    Drag(Vertex, Point),
    /// A vertex was let go on an empty part of the picture.
    Drop(Vertex, Point),
    /// The first vertex was let go on the second.
    Join(Vertex, Vertex),
    /// A click on a tile of the tray.
    AddTile(Pair),
    /// A click on the item of a list that has this index.
    Choose(usize),
    /// A click or a drag that leads to this position in a search.
    Travel(u64),
    Wheel(Direction),
}

pub trait Mode: Any {
    fn row(&self) -> &'static ModeRow;

    /// What it shows just now, whatever the size of the screen.
    fn view(&self, tab: &Tab) -> View;

    /// Draws its panels, and returns the place that it has left for the narration.
    fn draw(&self, painter: &mut Painter, area: Rect, tab: &Tab, view: &View) -> Rect;

    /// Starts again on the tab's new puzzle. If it cannot, the tab goes back to edit mode.
    fn puzzle_changed(&mut self, tab: &mut Tab, random: &mut Random) -> Result<(), String>;

    /// Puts whatever it holds into the tab's new words, and stays where it stands.
    fn words_changed(&mut self, _tab: &mut Tab) -> Result<(), String> {
        Ok(())
    }

    fn gesture(&mut self, tab: &mut Tab, gesture: Gesture, now: Duration) -> Reply;

    /// The groups of commands that it offers just now.
    fn groups(&self) -> &'static [&'static Group] {
        self.row().groups
    }

    /// Takes a digit that was typed. Most modes select by number.
    fn digit(&mut self, tab: &mut Tab, digit: u8) -> Reply {
        tab.select_digit(digit)?;
        Ok(None)
    }

    /// Undoes the innermost thing that is going on, and says whether anything was.
    fn back(&mut self, _tab: &mut Tab) -> bool {
        false
    }

    /// The mouse has let go of whatever it was dragging.
    fn interrupt(&mut self) {}

    /// Ends any animation, as every key does. It says whether the key was used up by that.
    fn skip(&mut self) -> bool {
        false
    }

    /// Hands over any work that it wants done off the drawing thread. It does so only once.
    fn take_tasks(&mut self) -> Vec<Task> {
        Vec::new()
    }

    /// When [`Self::tick`] next has something to do.
    fn wake_at(&self) -> Option<Duration> {
        None
    }

    /// Does a small, fixed amount of whatever it has in hand.
    fn tick(&mut self, _tab: &mut Tab, _now: Duration) -> Result<(), String> {
        Ok(())
    }

    /// Where it stands, for another mode or a shell command to take up.
    fn standing(&self) -> Start {
        Start::default()
    }
}

/// The mode that every other falls back to.
pub fn home() -> Box<dyn Mode> {
    Box::new(edit::Editor::default())
}

/// Whether the tab on show is in its [`home`] mode.
pub fn is_editing(app: &App) -> bool {
    app.mode_as::<edit::Editor>().is_some()
}

fn has_tiles(app: &App) -> bool {
    app.session.kind == Kind::Dominoes
}

fn has_no_lesson(app: &App) -> bool {
    app.course().is_none()
}

impl ModeRow {
    /// Whether the two are the rows of the very same mode.
    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Start {
    /// The search that was asked for, or else the default one for the tab's puzzle.
    pub fn algorithm_for(&self, tab: &Tab) -> Result<Algorithm, String> {
        let kind = tab.kind();
        match &self.algorithm {
            None => Ok(Algorithm::default_for(kind)),
            Some(algorithm) if algorithm.kind() == kind => Ok(algorithm.clone()),
            // The user may have named it before the puzzle was known, and both puzzles may have a
            // search of that name.
            Some(algorithm) => Algorithm::named(&algorithm.name, kind),
        }
    }
}
