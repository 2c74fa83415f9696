//! The one key table. Dispatch, the footer, the help and the manual's key page all come from it.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::action::{
    Action, Compass, EditAction as Edit, ModeName, OverlayAction as Overlay, PlayAction as Play,
    Question, StepAction as Step, ViewAction as View,
};
use crate::dominoes::End;
use crate::search::Direction::{Back, Forward};
use crate::words::joined;

/// Where a key works. Several scopes are active at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    EditRings,
    Carrying,
    EditDominoes,
    Answer,
    Step,
    Editing,
    PlayRings,
    PlayDominoes,
    Play,
    Selecting,
    Numbered,
    Offer,
    Marked,
    Main,
    List,
    Picker,
    Dialog,
    Reading,
    Anywhere,
}

impl Scope {
    pub fn heading(self) -> &'static str {
        match self {
            Self::EditRings => "Editing rings",
            Self::Carrying => "Moving a ring",
            Self::EditDominoes => "Editing dominoes",
            Self::Answer | Self::Editing => "The puzzle and its answer",
            Self::Step => "Stepping",
            Self::PlayRings => "Playing rings",
            Self::PlayDominoes => "Playing dominoes",
            Self::Play => "Playing",
            Self::Selecting | Self::Numbered => "Selecting",
            Self::Offer | Self::Marked => "When offered",
            Self::List | Self::Picker | Self::Dialog | Self::Reading => "Dialogs",
            Self::Main | Self::Anywhere => "Anywhere",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Ctrl(char),
    Shift(KeyCode),
    Digit,
}

impl Key {
    fn of(event: KeyEvent) -> Option<Self> {
        Some(match event.code {
            KeyCode::Char(letter) if event.modifiers == KeyModifiers::CONTROL => Self::Ctrl(letter),
            KeyCode::Char(_) if event.modifiers == KeyModifiers::ALT => return None,
            KeyCode::Char('0'..='9') => Self::Digit,
            KeyCode::Char(_) | KeyCode::BackTab => Self::Plain(event.code),
            code if event.modifiers.contains(KeyModifiers::SHIFT) => Self::Shift(code),
            code => Self::Plain(code),
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Ctrl(letter) => write!(out, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Shift(code) => write!(out, "Shift-{}", Self::Plain(code)),
            Self::Digit => out.write_str("0-9"),
            Self::Plain(KeyCode::Char(letter)) if letter != ' ' => write!(out, "{letter}"),
            Self::Plain(code) => out.write_str(match code {
                KeyCode::Left => "←",
                KeyCode::Right => "→",
                KeyCode::Up => "↑",
                KeyCode::Down => "↓",
                KeyCode::PageUp => "PgUp",
                KeyCode::PageDown => "PgDn",
                KeyCode::Home => "Home",
                KeyCode::End => "End",
                KeyCode::Enter => "Enter",
                KeyCode::Esc => "Esc",
                KeyCode::Tab => "Tab",
                KeyCode::Backspace => "Backspace",
                KeyCode::Delete => "Delete",
                _ => "Space",
            }),
        }
    }
}

pub struct Binding {
    pub scope: Scope,
    pub keys: &'static [(Key, Action)],
    pub help: &'static str,
    /// Its label in the footer, and its rank there: lower ranks survive a narrow screen.
    pub footer: Option<(u8, &'static str)>,
}

impl Binding {
    /// The first key for each different action.
    pub fn main_keys(&self) -> impl Iterator<Item = (Key, Action)> {
        self.keys.chunk_by(|a, b| a.1 == b.1).map(|same| same[0])
    }

    /// Its keys as the help shows them, without the spare ones where there are many.
    pub fn key_names(&self) -> String {
        match self.main_keys().count() {
            1 => joined(self.keys.iter().map(|(key, _)| key), " "),
            _ => joined(self.main_keys().map(|(key, _)| key), " "),
        }
    }
}

const fn key(letter: char) -> Key {
    Key::Plain(KeyCode::Char(letter))
}

macro_rules! table {
    ($($scope:ident { $([$($key:expr => $action:expr),+] $help:literal $(@ $rank:literal $label:literal)?;)+ })+) => {
        &[$($(Binding {
            scope: Scope::$scope,
            keys: &[$(($key, $action)),+],
            help: $help,
            footer: table!(@footer $($rank $label)?),
        },)+)+]
    };
    (@footer) => { None };
    (@footer $rank:literal $label:literal) => { Some(($rank, $label)) };
}

const LEFT: Key = Key::Plain(KeyCode::Left);
const RIGHT: Key = Key::Plain(KeyCode::Right);
const UP: Key = Key::Plain(KeyCode::Up);
const DOWN: Key = Key::Plain(KeyCode::Down);
const ENTER: Key = Key::Plain(KeyCode::Enter);
const TAB: Key = Key::Plain(KeyCode::Tab);
const PAGE_UP: Key = Key::Plain(KeyCode::PageUp);
const PAGE_DOWN: Key = Key::Plain(KeyCode::PageDown);
const DELETE: Key = Key::Plain(KeyCode::Delete);
const BACKSPACE: Key = Key::Plain(KeyCode::Backspace);
const SPACE: Key = key(' ');

pub const BINDINGS: &[Binding] = table! {
    EditRings {
        [key('a') => Action::Edit(Edit::AddRing(None))] "add a ring" @ 3 "add";
        [SPACE => Action::Edit(Edit::Link), ENTER => Action::Edit(Edit::Link)] "link or unlink: once on each" @ 3 "link";
        [key('m') => Action::Edit(Edit::Carry)] "move the ring" @ 6 "move";
        [key('x') => Action::Edit(Edit::Delete), DELETE => Action::Edit(Edit::Delete)] "delete the ring" @ 3 "delete";
        [key('t') => Action::Edit(Edit::Tidy)] "tidy the drawing" @ 6 "tidy";
    }
    Carrying {
        [LEFT => Action::Edit(Edit::Nudge(Compass::Left)), RIGHT => Action::Edit(Edit::Nudge(Compass::Right)),
         UP => Action::Edit(Edit::Nudge(Compass::Up)), DOWN => Action::Edit(Edit::Nudge(Compass::Down))] "move it" @ 1 "move";
        [ENTER => Action::Edit(Edit::Carry), SPACE => Action::Edit(Edit::Carry), key('m') => Action::Edit(Edit::Carry)] "put it down" @ 1 "put down";
    }
    EditDominoes {
        [Key::Digit => Action::Edit(Edit::Digit(0))] "two digits add a tile" @ 1 "type a tile";
        [ENTER => Action::Ask(Question::Tile)] "change the tile" @ 6 "change";
        [key('x') => Action::Edit(Edit::Delete), DELETE => Action::Edit(Edit::Delete)] "delete the tile" @ 3 "delete";
        [BACKSPACE => Action::Edit(Edit::Backspace)] "delete the last digit or tile";
        [key('f') => Action::Edit(Edit::Repair)] "add the fewest tiles for a chain";
    }
    Step {
        [LEFT => Action::Step(Step::One(Back)), RIGHT => Action::Step(Step::One(Forward))] "one step back or forwards" @ 1 "step";
        [SPACE => Action::Step(Step::Run)] "run or pause" @ 1 "run";
        [key('-') => Action::Step(Step::Speed(Back)), key('+') => Action::Step(Step::Speed(Forward)),
         key('=') => Action::Step(Step::Speed(Forward))] "slower or faster" @ 5 "speed";
        [DOWN => Action::Step(Step::Inside)] "look inside a subset's check" @ 2 "inside";
        [UP => Action::Step(Step::Outside)] "step out of a check or a subtree" @ 2 "out";
        [key('j') => Action::Step(Step::Over)] "jump over this subtree" @ 2 "over";
        [key('n') => Action::Step(Step::KeyEvent(Forward)), key('N') => Action::Step(Step::KeyEvent(Back))] "next or previous key event" @ 3 "event";
        [key('k') => Action::ChooseEvent] "choose the kind of key event" @ 5 "kind";
        [Key::Plain(KeyCode::Home) => Action::Step(Step::To(0)), Key::Plain(KeyCode::End) => Action::Step(Step::End)] "the first or last step" @ 6 "jump";
        [key('g') => Action::Ask(Question::StepNumber)] "go to a step by its number" @ 4 "go to";
        [key('a') => Action::Step(Step::NextAlgorithm)] "next algorithm" @ 1 "algorithm";
        [key('v') => Action::Step(Step::Compare)] "compare two searches" @ 2 "compare";
        [key('V') => Action::Step(Step::NextRival)] "change the second search" @ 2 "rival";
    }
    Editing {
        [key('i') => Action::Ask(Question::Entry)] "type links or tiles to add" @ 1 "type";
        [key('u') => Action::Edit(Edit::Undo)] "undo" @ 2 "undo";
        [Key::Ctrl('r') => Action::Edit(Edit::Redo)] "redo";
        [key('c') => Action::Edit(Edit::Clear)] "clear" @ 4 "clear";
        [key('r') => Action::ChooseShape] "make a random puzzle" @ 5 "random";
    }
    Answer {
        [key('w') => Action::Why] "why this is the answer" @ 5 "why";
        [key(',') => Action::View(View::OtherAnswer(Back)), key('.') => Action::View(View::OtherAnswer(Forward))] "previous or next answer";
        [key('T') => Action::Ask(Question::Title)] "edit the title";
        [key('N') => Action::Ask(Question::Note)] "edit the note";
    }
    PlayRings {
        [SPACE => Action::Play(Play::Use(None)), ENTER => Action::Play(Play::Use(None))] "open or close the ring" @ 1 "open or close";
    }
    PlayDominoes {
        [ENTER => Action::Play(Play::Use(None)), SPACE => Action::Play(Play::Use(None))] "lay the tile, or take it back" @ 1 "lay";
        [key(',') => Action::Play(Play::Lay(None, End::Left)), key('<') => Action::Play(Play::Lay(None, End::Left)),
         key('.') => Action::Play(Play::Lay(None, End::Right)), key('>') => Action::Play(Play::Lay(None, End::Right))] "lay it at the left or right end" @ 2 "left, right";
        [key('x') => Action::Play(Play::TakeBack), BACKSPACE => Action::Play(Play::TakeBack)] "take back the latest tile" @ 4 "take back";
        [key('f') => Action::Play(Play::ToggleOutlook)] "show whether it can be finished";
        [key('b') => Action::Play(Play::Rewind)] "back to before the fatal move";
        [key('n') => Action::Play(Play::Declare)] "declare that there is no chain";
    }
    Play {
        [key('h') => Action::Play(Play::Hint)] "hint: idea, then place, then move" @ 1 "hint";
        [key('u') => Action::Play(Play::Undo)] "undo" @ 1 "undo";
        [Key::Ctrl('r') => Action::Play(Play::Redo)] "redo";
        [key('c') => Action::Play(Play::Reset)] "start again" @ 5 "restart";
        [key('r') => Action::ChooseShape] "make a random puzzle" @ 5 "random";
    }
    Selecting {
        [LEFT => Action::View(View::SelectToward(Compass::Left)), RIGHT => Action::View(View::SelectToward(Compass::Right)),
         UP => Action::View(View::SelectToward(Compass::Up)), DOWN => Action::View(View::SelectToward(Compass::Down))] "select a ring or tile" @ 4 "select";
    }
    Numbered {
        [Key::Digit => Action::View(View::SelectDigit(0))] "select by number";
    }
    Offer {
        [key('R') => Action::Restore] "restore unsaved work";
        [key('D') => Action::Discard] "discard that work for good";
    }
    Marked {
        [key('A') => Action::Enter(ModeName::Review)] "see the answer given by --answer";
    }
    List {
        [UP => Action::Overlay(Overlay::Move(Back)), DOWN => Action::Overlay(Overlay::Move(Forward))] "move or scroll" @ 1 "move";
        [PAGE_UP => Action::Overlay(Overlay::Page(Back)), PAGE_DOWN => Action::Overlay(Overlay::Page(Forward))] "a page at a time";
    }
    Picker {
        [TAB => Action::Overlay(Overlay::Section)] "switch between examples and files" @ 1 "examples or files";
    }
    Dialog {
        [ENTER => Action::Overlay(Overlay::Accept)] "accept" @ 1 "accept";
    }
    Reading {
        [ENTER => Action::Back, key('?') => Action::Back] "close a page of text";
        [key('q') => Action::Quit] "quit" @ 1 "quit";
    }
    Main {
        [key('e') => Action::Enter(ModeName::Edit)] "edit, and see the answer" @ 3 "edit";
        [key('s') => Action::Enter(ModeName::Step)] "step through a search" @ 1 "step";
        [key('p') => Action::Enter(ModeName::Play)] "play; in a search, take over" @ 4 "play";
        [TAB => Action::OtherTab] "the other puzzle" @ 5 "other puzzle";
        [key('o') => Action::Open] "open an example or a file" @ 2 "open";
        [Key::Ctrl('s') => Action::Save] "save" @ 7 "save";
        [key('S') => Action::SaveAs] "save under another name";
        [key('[') => Action::Case(Back), key(']') => Action::Case(Forward)] "previous or next case";
        [key('l') => Action::Edit(Edit::ToggleGoal)] "aim for a line or a loop" @ 7 "loop";
        [key('z') => Action::View(View::Zoom(Forward)), key('Z') => Action::View(View::Zoom(Back))] "zoom in or out" @ 8 "zoom";
        [key('H') => Action::View(View::Pan(Compass::Left)), Key::Shift(KeyCode::Left) => Action::View(View::Pan(Compass::Left)),
         key('J') => Action::View(View::Pan(Compass::Down)), Key::Shift(KeyCode::Down) => Action::View(View::Pan(Compass::Down)),
         key('K') => Action::View(View::Pan(Compass::Up)), Key::Shift(KeyCode::Up) => Action::View(View::Pan(Compass::Up)),
         key('L') => Action::View(View::Pan(Compass::Right)), Key::Shift(KeyCode::Right) => Action::View(View::Pan(Compass::Right))] "pan; so do Shift-arrows";
        [PAGE_UP => Action::View(View::Scroll(Back)), PAGE_DOWN => Action::View(View::Scroll(Forward))] "scroll the chain";
        [key('X') => Action::Export] "export this screen as SVG";
        [key('y') => Action::ShowCommand] "a command to reopen this";
        [key('?') => Action::Help] "help" @ 0 "help";
        [key('q') => Action::Quit] "quit" @ 0 "quit";
    }
    Anywhere {
        [Key::Plain(KeyCode::Esc) => Action::Back] "back or cancel" @ 1 "back";
        [Key::Ctrl('c') => Action::Quit] "quit";
        [Key::Ctrl('z') => Action::Suspend] "suspend";
    }
};

pub const MOUSE: &[(&str, &str)] = &[
    ("click", "add a ring; select; press what is shown"),
    ("drag", "ring to ring links or unlinks"),
    ("drag", "ring to empty space moves it"),
    ("drag", "empty space pans"),
    ("right-click", "delete; in play, lay on the left"),
    ("wheel", "zoom or scroll"),
];

pub fn bindings(scopes: &[Scope]) -> impl Iterator<Item = &'static Binding> + '_ {
    BINDINGS.iter().filter(|binding| scopes.contains(&binding.scope))
}

pub fn lookup(scopes: &[Scope], event: KeyEvent) -> Option<Action> {
    let pressed = Key::of(event)?;
    let (_, action) =
        bindings(scopes).flat_map(|binding| binding.keys).find(|(key, _)| *key == pressed)?;
    let digit = event.code.as_char().and_then(|letter| letter.to_digit(10)).unwrap_or(0) as u8;
    Some(match *action {
        Action::Edit(Edit::Digit(_)) => Action::Edit(Edit::Digit(digit)),
        Action::View(View::SelectDigit(_)) => Action::View(View::SelectDigit(digit)),
        action => action,
    })
}

/// The name of the key for an action, for sentences and buttons that mention it.
pub fn key_for(action: Action) -> String {
    let mut keys = BINDINGS.iter().flat_map(|binding| binding.keys);
    keys.find(|(_, bound)| *bound == action).map(|(key, _)| key.to_string()).unwrap_or_default()
}
