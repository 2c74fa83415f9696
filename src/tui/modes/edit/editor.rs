//! Edit mode's state: the edit that takes more than one key or click, and has not yet ended.

use std::time::Duration;

use super::changes;
use super::loose_faces::LooseFaces;
use crate::dominoes::Face;
use crate::files::Point;
use crate::names::Vertex;
use crate::puzzle::{Kind, Pair, Solution};
use crate::tui::Reply;
use crate::tui::session::{Pinning, Tab, WorkId};

/// Links stay whole for this long after one is drawn, so that a drawing does not flicker as its
/// answer changes.
const DRAWING_PAUSE: Duration = Duration::from_secs(2);
const TIME_BETWEEN_FRAMES: Duration = Duration::from_millis(33);

#[derive(Default)]
pub struct Editor {
    pub(super) in_progress: InProgress,
    /// Until this time the user is taken to be drawing links, and none is shown as cut.
    pub(super) drawing_until: Option<Duration>,
    pub(super) loose_faces: LooseFaces,
    /// The case that was last drawn on by hand.
    drawn_case: Option<DrawnCase>,
    pub(super) tray: TrayState,
}

#[derive(Clone, Copy)]
struct DrawnCase {
    work: WorkId,
    index: usize,
    /// Whether the chain has had a panel since the drawing began.
    has_chain_panel: bool,
}

#[derive(Clone, Copy, Default)]
pub enum TrayState {
    /// This holds until the user opens, closes or uses the tray.
    #[default]
    OpenWhileEmpty,
    Open,
    Closed,
}

/// What has begun, and is not yet part of the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum InProgress {
    #[default]
    Nothing,
    /// One end of a link or a tile has been chosen.
    Joining(Vertex),
    /// The mouse took hold of this vertex, and is now at this point.
    Dragging(Vertex, Point),
    /// The arrows have moved this vertex to this point.
    Carrying(Vertex, Point),
    /// The first face of a new tile has been typed.
    HalfTile(Face),
    /// The answer is being acted out.
    Showing(AnswerAnimation),
}

/// How far an animation has come. It stays on its last frame until a key ends it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnswerAnimation {
    began: Duration,
    length: Duration,
    elapsed: Duration,
}

impl Editor {
    /// Ends whatever is in progress, and returns it.
    pub(super) fn take_in_progress(&mut self) -> InProgress {
        std::mem::take(&mut self.in_progress)
    }

    pub(super) fn join(&mut self, tab: &mut Tab, ends: Pair, now: Duration) -> Reply {
        self.drawing_until = Some(now + DRAWING_PAUSE);
        self.note_drawing(tab);
        changes::join(tab, ends, self.loose_faces.all())
    }

    fn note_drawing(&mut self, tab: &Tab) {
        let work = tab.work();
        let has_chain_panel = self.has_chain_panel(tab);
        self.drawn_case = Some(DrawnCase { work: work.id, index: work.index(), has_chain_panel });
    }

    /// A set with no chain gives that panel's room to the picture, unless the user is drawing on
    /// one that had the panel. Its coming and going would move the faces from under the pointer.
    pub(super) fn has_chain_panel(&self, tab: &Tab) -> bool {
        let is_impossible = matches!(tab.findings.solutions.first(), Some(Solution::NoChain(_)));
        !is_impossible || self.drawn_case.is_some_and(|case| case.has_chain_panel)
    }

    /// The tray's numbers would mean nothing among names.
    pub(super) fn shows_tray(&self, tab: &Tab) -> bool {
        if tab.kind() == Kind::Rings || !tab.listing().names.is_empty() {
            return false;
        }
        match self.tray {
            TrayState::OpenWhileEmpty => tab.puzzle().size() == 0,
            TrayState::Open => true,
            TrayState::Closed => false,
        }
    }

    pub(super) fn add_from_tray(&mut self, tab: &mut Tab, tile: Pair) -> Reply {
        self.tray = TrayState::Open;
        self.note_drawing(tab);
        // Laying the picture out afresh could put other faces on top of the loose ones.
        let loose_faces = self.loose_faces.all();
        let pinning = if loose_faces.is_empty() { Pinning::AsBefore } else { Pinning::Pin };
        changes::add_tiles(tab, &[tile], pinning, loose_faces)?;
        Ok(None)
    }

    pub(super) fn add_loose_face(&mut self, tab: &mut Tab, at: Point) -> Reply {
        let Some(face) = self.loose_faces.add(tab.listing(), at) else {
            return Err(tab.fill("The explorer has room for no more {vertices}."));
        };
        self.note_drawing(tab);
        tab.selected = None;
        let advice =
            tab.fill("has no {edge} yet. Drag between it and another {vertex} to add one.");
        Ok(Some(format!("{:#} {face} {advice}", tab.terms().vertex)))
    }

    /// Loose faces outlast an edit, but not a change to another case.
    pub(super) fn follow_puzzle(&mut self, tab: &Tab) {
        self.in_progress = InProgress::Nothing;
        let work = tab.work();
        if self.drawn_case.is_some_and(|case| case.work == work.id && case.index == work.index()) {
            self.loose_faces.follow_edit(tab.listing());
        } else {
            self.loose_faces = LooseFaces::default();
            self.drawn_case = None;
        }
    }

    /// Whether the latest thing to undo is a loose face, which the puzzle's history knows nothing of.
    pub fn can_undo_loose_face(&self) -> bool {
        self.loose_faces.can_undo()
    }

    pub fn undo_loose_face(&mut self) {
        self.loose_faces.undo();
    }

    /// The first face begins a tile, and the second adds it.
    pub(super) fn type_face(&mut self, tab: &mut Tab, face: Face) -> Result<(), String> {
        let interrupted = self.take_in_progress();
        if let InProgress::HalfTile(left) = interrupted {
            return changes::add_tiles(tab, &[[left, face]], Pinning::AsBefore, &[]);
        }
        self.in_progress = InProgress::HalfTile(face);
        Ok(())
    }
}

impl AnswerAnimation {
    pub fn new(began: Duration, length: Duration) -> Self {
        Self { began, length, elapsed: Duration::ZERO }
    }

    /// It goes from 0 to 1.
    pub fn progress(self) -> f64 {
        self.elapsed.div_duration_f64(self.length)
    }

    pub fn is_over(self) -> bool {
        self.elapsed >= self.length
    }

    pub fn next_frame_at(self) -> Option<Duration> {
        if self.is_over() {
            return None;
        }
        Some(self.began + self.elapsed + TIME_BETWEEN_FRAMES)
    }

    pub fn advance_to(&mut self, now: Duration) {
        self.elapsed = now.saturating_sub(self.began).min(self.length);
    }
}
