//! One puzzle's workbook, with what is derived from it and how it is looked at.

use super::action::{Compass, ViewAction};
use super::answer::{Answer, Finding, Job, Revision};
use super::hits::Hits;
use super::layout;
use super::viewport::Camera;
use super::workbook::Workbook;
use crate::dominoes::TileId;
use crate::files::{Case, Point};
use crate::goal::Goal;
use crate::puzzle::{Kind, Puzzle};
use crate::rings::Ring;
use crate::search::Direction;

/// What an action has to say: nothing, a remark, or why it was refused.
pub type Reply = Result<Option<String>, String>;

pub struct Tab {
    book: Workbook,
    pub revision: Revision,
    pub answer: Answer,
    /// Which of the answers is on show.
    pub shown: usize,
    /// Where each ring or face is drawn.
    pub positions: Vec<Point>,
    /// The index of the selected ring or tile.
    pub selected: Option<usize>,
    pub camera: Camera,
    /// The place in the chain that was scrolled to. Without it, the chain follows the selection.
    pub scroll: Option<usize>,
    /// The number typed so far to select by.
    pub typed: usize,
}

impl Tab {
    pub fn new(book: Workbook) -> Self {
        Self {
            answer: Answer::begin(&book.case().puzzle, book.goal()),
            positions: layout::positions(book.case()),
            book,
            revision: Revision::default(),
            shown: 0,
            selected: None,
            camera: Camera::default(),
            scroll: None,
            typed: 0,
        }
    }

    pub fn book(&self) -> &Workbook {
        &self.book
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.book.case().puzzle
    }

    pub fn kind(&self) -> Kind {
        self.puzzle().kind()
    }

    pub fn goal(&self) -> Goal {
        self.book.goal()
    }

    pub fn selected_ring(&self) -> Option<Ring> {
        self.selected.map(Ring::at)
    }

    pub fn selected_tile(&self) -> Option<TileId> {
        self.selected.map(TileId::at)
    }

    /// The only way to change the workbook, so that nothing derived from it goes stale.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Workbook) -> T) -> T {
        let (before, goal) = (self.book.case().clone(), self.goal());
        let result = change(&mut self.book);
        let case = self.book.case();
        if (&case.puzzle, &case.positions) != (&before.puzzle, &before.positions) {
            self.positions = layout::positions(case);
        }
        if case.puzzle != before.puzzle || goal != self.goal() {
            self.revision = self.revision.next();
            self.answer = Answer::begin(&case.puzzle, self.goal());
            self.selected = self.selected.filter(|&index| index < case.puzzle.size());
            (self.shown, self.scroll) = (0, None);
        }
        result
    }

    /// As [`Self::change`], for a move to another puzzle altogether.
    pub fn switch(&mut self, change: impl FnOnce(&mut Workbook)) {
        self.change(change);
        (self.selected, self.camera) = (None, Camera::default());
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Case)) {
        let mut case = self.book.case().clone();
        edit(&mut case);
        self.change(|book| book.set_case(case));
    }

    pub fn job(&self) -> Option<Job> {
        let Puzzle::Rings(rings) = self.puzzle() else { return None };
        Some(Job { revision: self.revision, rings: rings.clone(), goal: self.goal() })
    }

    pub fn receive(&mut self, revision: Revision, finding: Finding) {
        if revision == self.revision {
            self.answer = Answer::Rings(finding);
        }
    }

    pub fn select(&mut self, index: usize) {
        self.selected = Some(index).filter(|&index| index < self.puzzle().size());
        self.scroll = None;
        if let (Kind::Rings, Some(index)) = (self.kind(), self.selected) {
            self.camera = self.camera.showing(self.positions[index]);
        }
    }

    pub fn view(&mut self, action: ViewAction, hits: &Hits) -> Reply {
        match action {
            ViewAction::Select(index) => self.select(index),
            ViewAction::SelectToward(compass) => {
                self.select(self.selected.map_or(0, |from| self.neighbour(from, compass, hits)));
            }
            ViewAction::SelectDigit(digit) => {
                let longer = self.typed * 10 + usize::from(digit);
                let fits = |number: &usize| (1..=self.puzzle().size()).contains(number);
                self.typed = [longer, digit.into()]
                    .into_iter()
                    .find(fits)
                    .ok_or(format!("There is no number {digit} here."))?;
                self.select(self.typed - 1);
            }
            ViewAction::Zoom(direction) => {
                self.camera = self.camera.zoomed(direction);
                if let (Kind::Rings, Some(index)) = (self.kind(), self.selected) {
                    self.camera = self.camera.looking_at(self.positions[index].share());
                }
            }
            ViewAction::Pan(compass) => {
                self.camera = self.camera.panned(compass.offset().map(|unit| unit / 4.0))
            }
            ViewAction::PanBy(shares) => self.camera = self.camera.panned(shares),
            ViewAction::Scroll(direction) => {
                let (page, length) = hits.chain.clone();
                self.scroll = Some(match direction {
                    Direction::Forward => page.end.min(length.saturating_sub(1)),
                    Direction::Back => page.start.saturating_sub(1),
                });
            }
            ViewAction::OtherAnswer(Direction::Forward) => {
                let answers = self.answer.count_up_to(self.shown + 1);
                self.shown = (self.shown + 1) % answers.max(1);
                if answers == 1 {
                    return Ok(Some("No other answer is known.".to_owned()));
                }
            }
            ViewAction::OtherAnswer(Direction::Back) => {
                self.shown = self
                    .shown
                    .checked_sub(1)
                    .unwrap_or(self.answer.count_up_to(0).saturating_sub(1));
            }
            ViewAction::ShowAnswer(index) => {
                self.shown = index.min(self.answer.count_up_to(0).saturating_sub(1))
            }
        }
        Ok(None)
    }

    /// The ring that lies that way, or the tile that way in the list.
    fn neighbour(&self, from: usize, compass: Compass, hits: &Hits) -> usize {
        let (size, [across, down]) = (self.puzzle().size(), compass.offset());
        if self.kind() == Kind::Dominoes {
            let step = across as isize + down as isize * hits.tiles_in_a_row.max(1) as isize;
            return from.checked_add_signed(step).filter(|&to| to < size).unwrap_or(from);
        }
        let here = self.positions[from].share();
        let cost = |to: usize| {
            let [x, y] = self.positions[to].share();
            let [x, y] = [(x - here[0]) * layout::ASPECT, y - here[1]];
            let (ahead, aside) = (x * across + y * down, (x * down - y * across).abs());
            (ahead > 0.001).then_some((((ahead + 2.0 * aside) * 1e6) as u64, to))
        };
        (0..size).filter_map(cost).min().map_or(from, |(_, to)| to)
    }
}
