//! The modes: their state, and how actions change it. Nothing here draws.

pub mod edit;
pub mod lane;
pub mod play;
pub mod step;

use super::action::ModeName;

pub enum Mode {
    Edit(edit::Tool),
    Step(Box<step::Stepper>),
    Play(play::Game),
    /// A program's answer beside a right one.
    Review,
}

impl Mode {
    pub const EDIT: Self = Self::Edit(edit::Tool::Idle);

    pub fn name(&self) -> ModeName {
        match self {
            Self::Edit(_) => ModeName::Edit,
            Self::Step(_) => ModeName::Step,
            Self::Play(_) => ModeName::Play,
            Self::Review => ModeName::Review,
        }
    }
}
