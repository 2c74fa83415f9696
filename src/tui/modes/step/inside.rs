//! The smaller steps that one step of a search is made of.

use crate::puzzle::Moment;
use crate::search::Direction;

pub struct InsideSteps {
    /// There is at least one.
    moments: Vec<Moment>,
    index: usize,
}

impl InsideSteps {
    /// Starts at the first of them, if there are any.
    pub fn new(moments: Vec<Moment>) -> Option<Self> {
        if moments.is_empty() {
            return None;
        }
        Some(Self { moments, index: 0 })
    }

    pub fn moment(&self) -> &Moment {
        &self.moments[self.index]
    }

    /// The number of the one on show, counting from 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    pub fn count(&self) -> usize {
        self.moments.len()
    }

    pub fn is_at_end(&self) -> bool {
        self.number() == self.count()
    }

    pub fn can_go(&self, direction: Direction) -> bool {
        match direction {
            Direction::Forward => !self.is_at_end(),
            Direction::Back => self.index > 0,
        }
    }

    /// It stops at either end.
    pub fn go(&mut self, direction: Direction, steps: usize) {
        self.index = direction.moved(self.index, steps).min(self.count() - 1);
    }
}
