//! What both judges' formats share: a run of cases that each start with a count.

use crate::files::document::Case;
use crate::files::error::Fault;
use crate::files::formats::lexer::{Lexeme, Lexer, Symbol};
use crate::files::limits::Limits;
use crate::puzzle::{Listing, Pair};

/// A number that announces how many rings, tiles or cases follow.
#[derive(Clone, Copy)]
pub struct AnnouncedCount {
    pub value: u64,
    /// Its byte offset in the text.
    pub at: usize,
    pub starts_row: bool,
}

/// Reads a judge's input. Its methods for each puzzle are in `rings` and `tiles`.
#[derive(Clone)]
pub struct JudgeParser<'a> {
    pub lexer: Lexer<'a>,
    pub limits: &'a Limits,
    /// The first offset where the rows and the counts disagree: a count that does not start its
    /// row, or a tile that is split over two rows.
    pub out_of_step: Option<usize>,
    /// The links of the case being read. Each case gets a copy, which is quicker than growing a
    /// list of its own.
    pub links: Vec<Pair>,
}

impl<'a> JudgeParser<'a> {
    pub fn new(lexer: Lexer<'a>, limits: &'a Limits) -> Self {
        Self { lexer, limits, out_of_step: None, links: Vec::new() }
    }

    /// Reads cases until the text ends or a count is 0. Each starts with the number of its
    /// `counted` things, and `read_case` reads the rest of it.
    pub fn cases_until_zero(
        &mut self,
        counted: &str,
        read_case: fn(&mut Self, AnnouncedCount) -> Result<Listing, Fault>,
    ) -> Result<Vec<Case>, Fault> {
        let mut cases = Vec::new();
        while let Some(size) = self.next_count(counted)? {
            if size.value == 0 {
                break;
            }
            let number = cases.len() as u64 + 1;
            self.limits.check_cases(number).map_err(|cause| Fault::at(size.at, cause))?;
            if !size.starts_row && !cases.is_empty() {
                self.note_out_of_step(size.at);
            }
            cases.push(read_case(self, size)?.into());
        }
        self.expect_end("nothing after the count of 0 that ends a judge's input (for a graph, add its --format)")?;
        Ok(cases)
    }

    /// Reads the number of the `counted` things, unless the text has ended.
    #[inline]
    pub fn next_count(&mut self, counted: &str) -> Result<Option<AnnouncedCount>, Fault> {
        match self.lexer.next() {
            None => Ok(None),
            Some(Lexeme { symbol: Symbol::Number(value), at, starts_row }) => {
                Ok(Some(AnnouncedCount { value, at, starts_row }))
            }
            Some(other) => {
                Err(self.lexer.unexpected(other.at, &format!("the number of {counted}")))
            }
        }
    }

    #[inline(always)]
    pub fn note_out_of_step(&mut self, at: usize) {
        self.out_of_step.get_or_insert(at);
    }

    /// Refuses any more input, with a message that `wanted` was expected.
    pub fn expect_end(&mut self, wanted: &str) -> Result<(), Fault> {
        match self.lexer.next() {
            Some(extra) => Err(self.lexer.unexpected(extra.at, wanted)),
            None => Ok(()),
        }
    }
}
