//! What a finished puzzle looks like.

/// The shape that the rings or tiles must end up in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// One chain with two ends, as the judges ask.
    #[default]
    Line,
    /// A necklace of rings, or a loop of dominoes.
    Closed,
}

impl Goal {
    /// How many fewer joints than pieces this shape needs.
    pub(crate) fn joints_saved(self) -> usize {
        match self {
            Self::Line => 1,
            Self::Closed => 0,
        }
    }

    pub(crate) fn joints_for(self, pieces: usize) -> usize {
        pieces.saturating_sub(self.joints_saved())
    }

    pub(crate) fn other(self) -> Self {
        self.pick(Self::Closed, Self::Line)
    }

    pub(crate) fn pick<T>(self, line: T, closed: T) -> T {
        match self {
            Self::Line => line,
            Self::Closed => closed,
        }
    }
}
