//! The judges' formats: UVa 818 for rings, and SGU 101 for dominoes.

mod cases;
mod rings;
mod rows;
mod tiles;

pub use self::rows::{RowShape, starts_case};
use crate::files::document::Case;
use crate::files::error::{Doubt, Fault};
use crate::files::forms::lexer::Lexer;
use crate::files::limits::Limits;
use crate::puzzle::Kind;

pub fn read(lexer: Lexer, kind: Kind, limits: &Limits) -> Result<(Vec<Case>, Doubt), Fault> {
    let mut parser = cases::JudgeParser::new(lexer, limits);
    match kind {
        Kind::Rings => Ok((parser.ring_cases()?, None)),
        Kind::Dominoes => parser.tile_cases(),
    }
}
