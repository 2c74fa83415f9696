//! The judges' formats: UVa 818 for rings, and SGU 101 for dominoes.

mod cases;
mod parallel;
mod rings;
mod tiles;

use self::cases::JudgeParser;
use super::header::TableHeader;
use super::lexer::Lexer;
use super::shape::TextShape;
use crate::files::document::Case;
use crate::files::error::Fault;
use crate::files::limits::Limits;
use crate::puzzle::Kind;

const COUNT_UNDER_HEADER: &str = "this row was read as a count, though a header stands above it; if it is a pair, one end is missing";

/// Reads cases of rings if the text has `-1 -1` or rings are required, and else of dominoes.
pub fn read(
    shape: &TextShape,
    limits: &Limits,
    doubts: &mut Vec<Fault>,
) -> Result<Vec<Case>, Fault> {
    let top = shape.top();
    let mut parser = JudgeParser::new(Lexer::new(shape.text, top.at), limits);
    if shape.marks().has_end_of_rings || shape.expect.only() == Some(Kind::Rings) {
        return parser.ring_cases();
    }
    if shape.delimiter.is_some() && TableHeader::find(shape).is_some() {
        doubts.push(Fault::at(top.at, COUNT_UNDER_HEADER));
    }
    parser.tile_cases(doubts)
}
