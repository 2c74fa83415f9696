//! Everything that a key or a click can ask for.

use crate::dominoes::{End, TileId};
use crate::files::Point;
use crate::puzzle::Kind;
use crate::rings::Ring;
use crate::search::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compass {
    Left,
    Right,
    Up,
    Down,
}

impl Compass {
    pub fn offset(self) -> [f64; 2] {
        match self {
            Self::Left => [-1.0, 0.0],
            Self::Right => [1.0, 0.0],
            Self::Up => [0.0, -1.0],
            Self::Down => [0.0, 1.0],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeName {
    Edit,
    Step,
    Play,
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Quit,
    Suspend,
    Help,
    Back,
    OtherTab,
    ShowTab(Kind),
    Enter(ModeName),
    Open,
    Save,
    SaveAs,
    Export,
    ShowCommand,
    Restore,
    Discard,
    Case(Direction),
    Why,
    Ask(Question),
    ChooseShape,
    ChooseEvent,
    View(ViewAction),
    Edit(EditAction),
    Step(StepAction),
    Play(PlayAction),
    Overlay(OverlayAction),
}

/// What a prompt asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Entry,
    Title,
    Note,
    Tile,
    StepNumber,
}

/// Changes to what is looked at, which are not edits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewAction {
    Select(usize),
    SelectToward(Compass),
    /// A digit of the number of the ring or tile to select.
    SelectDigit(u8),
    Zoom(Direction),
    Pan(Compass),
    /// Moves the view by these shares of the canvas.
    PanBy([f64; 2]),
    Scroll(Direction),
    OtherAnswer(Direction),
    ShowAnswer(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditAction {
    Undo,
    Redo,
    Clear,
    ToggleGoal,
    Delete,
    AddRing(Option<Point>),
    /// Starts a link at the selected ring, or ends one there.
    Link,
    ToggleLink(Ring, Ring),
    /// Picks the selected ring up, or puts it down.
    Carry,
    Nudge(Compass),
    Place(Ring, Point),
    Tidy,
    Digit(u8),
    Backspace,
    Repair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepAction {
    One(Direction),
    To(u64),
    End,
    Run,
    Speed(Direction),
    KeyEvent(Direction),
    /// Into a subset's check.
    Inside,
    /// Out of a subset's check, or out of the current subtree.
    Outside,
    Over,
    NextAlgorithm,
    Compare,
    NextRival,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    /// Toggles a ring, or lays or takes back a tile. `None` means the selected one.
    Use(Option<usize>),
    Lay(Option<TileId>, End),
    TakeBack,
    Hint,
    Undo,
    Redo,
    Reset,
    ToggleOutlook,
    Rewind,
    Declare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverlayAction {
    Accept,
    Move(Direction),
    Page(Direction),
    Choose(usize),
    Section,
    Type(tui_input::InputRequest),
}
