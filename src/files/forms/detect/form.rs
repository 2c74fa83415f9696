//! What detection finds out about a text.

use crate::files::error::{Doubt, Fault};
use crate::files::expect::Expect;
use crate::files::forms::lines::ContentLine;
use crate::files::forms::table::TableLayout;
use crate::puzzle::Kind;

#[derive(Clone, Copy)]
pub enum Form {
    /// The input of UVa 818 for rings, or of SGU 101 for dominoes.
    Judge(Kind),
    /// A Graphviz graph.
    Dot,
    /// A list such as `[[1, 2], [2, 3]]`.
    Brackets,
    /// Pairs with a mark between their ends, such as `1-2 2-3`.
    Joined,
    /// Rows that each hold one pair.
    Table(TableLayout),
}

impl Form {
    /// The form of a judge's input that has no `-1 -1`. It is SGU's unless rings are required.
    pub fn judge_without_end_marks(expect: Expect) -> Self {
        Self::Judge(expect.only().unwrap_or(Kind::Dominoes))
    }
}

pub struct Detection {
    pub form: Form,
    /// The offset where the data starts, below any titles.
    pub start: usize,
    pub doubt: Doubt,
}

impl Detection {
    pub fn certain(form: Form, start: usize) -> Self {
        Self { form, start, doubt: None }
    }
}

/// The doubt about a line that was skipped as a title, though it could be data.
pub fn taken_as_title(line: ContentLine) -> Fault {
    let cause =
        "this line was taken as a title; if it is part of the puzzle, move it below the first pair";
    Fault::at(line.at, cause)
}
