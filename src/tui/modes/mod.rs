//! The modes. Each is a folder or a file with its state, its commands and its view, and a row here.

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
use super::session::Tab;
use super::{App, Reply};
use crate::figure::{Chain, Figure, Framing, Role};
use crate::files::Point;
use crate::names::Vertex;
use crate::puzzle::{Algorithm, Moment, Scene};
use crate::random::Random;
use crate::search::{Direction, Pick, Tree};

pub static MODES: &[&ModeRow] = &[&edit::ROW, &step::ROW, &play::ROW, &quiz::ROW, &check::ROW];

type Constructor = fn(&mut App, Start) -> Result<Box<dyn Mode>, String>;

pub struct ModeRow {
    /// As `--mode` and the header have it.
    pub name: &'static str,
    /// Holds the one command that leads to it.
    pub entrance: &'static Group,
    pub groups: &'static [&'static Group],
    pub is_offered: fn(&App) -> bool,
    pub start: Constructor,
}

/// Where a mode begins, as the command line, a lesson or the mode before it says.
#[derive(Clone, Default)]
pub struct Start {
    pub algorithm: Option<Algorithm>,
    pub step: Option<u64>,
    pub scene: Option<Scene>,
}

#[derive(Clone, Copy)]
pub enum Gesture {
    Click(Pick),
    RightClick(Pick),
    ClickAt(Point),
    /// A vertex is being dragged, and the pointer is here.
    Drag(Vertex, Point),
    Drop(Vertex, Point),
    Join(Vertex, Vertex),
    Choose(usize),
    Travel(u64),
    Wheel(Direction),
}

/// What a mode shows just now. It is made once a frame, for its panels, the focus view and exports.
pub struct View {
    pub moment: Moment,
    pub role: Role,
    pub figure: Figure,
    pub chain: Option<Chain>,
    pub tree: Option<Tree>,
    pub framing: Framing,
    /// Whether its words are only the puzzle's note, which gives way to anything else.
    pub is_idle: bool,
    /// A question that is waiting. A puzzle's title could give its answer away.
    pub question: Option<String>,
}

pub trait Mode: Any {
    fn row(&self) -> &'static ModeRow;

    fn view(&self, tab: &Tab) -> View;

    /// Draws its panels, and returns the place that it has left for the narration.
    fn draw(&self, painter: &mut Painter, area: Rect, tab: &Tab, view: &View) -> Rect;

    /// Starts again on the tab's new puzzle. If it cannot, the tab goes back to edit mode.
    fn puzzle_changed(&mut self, tab: &mut Tab, random: &mut Random) -> Result<(), String>;

    fn gesture(&mut self, tab: &mut Tab, gesture: Gesture, now: Duration) -> Reply;

    fn groups(&self) -> &'static [&'static Group] {
        self.row().groups
    }

    fn digit(&mut self, tab: &mut Tab, digit: u8) -> Reply {
        tab.select_digit(digit).map(|()| None)
    }

    /// Undoes the innermost thing that is going on, if anything is.
    fn back(&mut self, _tab: &mut Tab) -> bool {
        false
    }

    /// The mouse has let go of whatever it was dragging.
    fn interrupt(&mut self) {}

    /// Any key ends an animation. Says whether the key was used up by that.
    fn skip(&mut self) -> bool {
        false
    }

    /// Work that it wants done off the drawing thread, once.
    fn take_task(&mut self) -> Option<Task> {
        None
    }

    /// When [`Self::tick`] next has something to do.
    fn wake_at(&self) -> Option<Duration> {
        None
    }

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

impl Start {
    pub fn algorithm_for(&self, tab: &Tab) -> Result<Algorithm, String> {
        let kind = tab.kind();
        match &self.algorithm {
            None => Ok(Algorithm::default_for(kind)),
            Some(algorithm) if algorithm.kind() == kind => Ok(algorithm.clone()),
            // Both puzzles may have a search of one name.
            Some(algorithm) => Algorithm::named(&algorithm.name, kind),
        }
    }
}

impl View {
    pub fn new(tab: &Tab, moment: Moment, role: Role) -> Self {
        Self {
            figure: Figure::new(&moment.scene, tab.work().places(), tab.selected),
            chain: Chain::of(&moment.scene, tab.selected),
            moment,
            role,
            tree: None,
            framing: Framing::Fitted,
            is_idle: false,
            question: None,
        }
    }
}
