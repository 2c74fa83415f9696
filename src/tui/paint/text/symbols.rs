//! The characters that stand for a node's mark and for an edge's stroke.

use crate::figure::{Mark, Stroke};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxCorner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl BoxCorner {
    /// A corner has one arm that goes up or down, and one that goes left or right.
    pub fn with_arms(has_arm_up: bool, has_arm_left: bool) -> Self {
        if has_arm_up {
            if has_arm_left { Self::BottomRight } else { Self::BottomLeft }
        } else if has_arm_left {
            Self::TopRight
        } else {
            Self::TopLeft
        }
    }
}

/// The characters that one style of line is drawn with.
#[derive(Clone, Copy)]
pub struct LineGlyphs {
    pub across: char,
    pub down: char,
    /// These are in the order of [`BoxCorner`].
    corners: [char; 4],
}

impl LineGlyphs {
    /// A plain line with square corners.
    pub const SQUARE: Self =
        Self { across: '─', down: '│', corners: ['┌', '┐', '└', '┘'] };

    pub fn of(stroke: Stroke) -> Self {
        match stroke {
            Stroke::Dashed => {
                Self { across: '╌', down: '╎', corners: ['╭', '╮', '╰', '╯'] }
            }
            Stroke::Plain => {
                Self { across: '─', down: '│', corners: ['╭', '╮', '╰', '╯'] }
            }
            Stroke::Double => {
                Self { across: '═', down: '║', corners: ['╔', '╗', '╚', '╝'] }
            }
            Stroke::Bold => {
                Self { across: '━', down: '┃', corners: ['┏', '┓', '┗', '┛'] }
            }
        }
    }

    pub fn corner(self, corner: BoxCorner) -> char {
        self.corners[corner as usize]
    }
}

/// The one character that stands for an edge in a table.
pub fn table_sign(stroke: Stroke) -> &'static str {
    match stroke {
        Stroke::Dashed => "╌",
        Stroke::Plain => "●",
        Stroke::Double => "=",
        Stroke::Bold => "■",
    }
}

/// A label between the brackets that stand for its mark.
pub fn marked(label: &str, mark: Mark) -> String {
    let [open, close] = match mark {
        Mark::Plain => ['(', ')'],
        Mark::Opened => ['<', '>'],
        Mark::Fault => ['!', '!'],
        Mark::Settled => ['[', ']'],
    };
    format!("{open}{label}{close}")
}
