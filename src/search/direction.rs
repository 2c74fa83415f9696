//! Which way to move through steps, pages or a list.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
}

impl Direction {
    pub fn reversed(self) -> Self {
        match self {
            Self::Forward => Self::Back,
            Self::Back => Self::Forward,
        }
    }

    /// Moves `value` this way by `by`. It stops at 0.
    pub fn moved(self, value: usize, by: usize) -> usize {
        match self {
            Self::Forward => value.saturating_add(by),
            Self::Back => value.saturating_sub(by),
        }
    }
}
