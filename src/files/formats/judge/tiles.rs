//! SGU 101's input: each case is a count of tiles, then their faces. A count of cases may lead.
//!
//! The numbers alone cannot show whether the first counts cases or tiles, or whether one is missing
//! and the rest only happen to fit. The way that they break into rows decides both.

use super::cases::{AnnouncedCount, JudgeParser};
use crate::files::document::Case;
use crate::files::error::Fault;
use crate::files::formats::lexer::{Lexeme, Lexer, Symbol};
use crate::names::Vertex;
use crate::puzzle::{Listing, Pair};
use crate::vocabulary::Terms;
use crate::words::{agree, count, grouped};

/// [`row_widths`] looks at no more than this many numbers.
const SAMPLED_NUMBERS: usize = 100_000;
const OUT_OF_STEP: &str = "the rows and the counts disagree here: a number is missing or extra. A count has a line of its own, and {an_edge} has two {vertices} on one line";
const READ_AS_STREAM: &str = "the rows were read as one stream of counts and {edges}, though they do not break where those do";

impl JudgeParser<'_> {
    pub fn tile_cases(&mut self, doubts: &mut Vec<Fault>) -> Result<Vec<Case>, Fault> {
        let mut from_start = self.clone();
        let plain_reading = self.cases_until_zero(self.terms().edges.as_str(), Self::tiles);
        if plain_reading.is_ok() && self.out_of_step.is_none() {
            return plain_reading;
        }

        // The rows say nothing if all the numbers are on one, or if each has its own.
        let widths = row_widths(from_start.lexer.clone());
        if widths.len() == 1 || widths.iter().all(|&width| width == 1) {
            return plain_reading;
        }
        if let Some(cases) = from_start.try_counted_cases(&widths)? {
            return Ok(cases);
        }

        // Where most rows hold one count or one tile, the rows are meant, and a number is amiss.
        let Some(at) = self.out_of_step else { return plain_reading };
        let narrow_rows = widths.iter().filter(|&&width| width <= 2).count();
        // Under a count, that is also the cause of any fault further on.
        let is_cause = plain_reading.is_ok() || widths[0] == 1;
        if is_cause && 2 * narrow_rows > widths.len() {
            return Err(self.fault(at, OUT_OF_STEP));
        }
        let cases = plain_reading?;
        doubts.push(self.fault(at, READ_AS_STREAM));
        Ok(cases)
    }

    /// Reads the text as a count of cases and then that many, if rows of these `widths` allow it.
    fn try_counted_cases(&mut self, widths: &[usize]) -> Result<Option<Vec<Case>>, Fault> {
        // The count of cases has a row of its own, and the next row is a count and whole tiles.
        let could_be_counted = matches!(widths, [1, second, ..] if second % 2 == 1);
        if !could_be_counted {
            return Ok(None);
        }
        // Two lone numbers and then a tile can be nothing else, so a fault in them is reported.
        let is_surely_counted = widths.starts_with(&[1, 1, 2]);
        match self.counted_cases() {
            Ok(cases) => Ok(Some(cases)),
            Err(fault) if is_surely_counted => Err(fault),
            Err(_) => Ok(None),
        }
    }

    /// Reads a count of cases, and then that many.
    fn counted_cases(&mut self) -> Result<Vec<Case>, Fault> {
        let Some(announced) = self.next_count("cases")? else { return Ok(Vec::new()) };
        self.limits.check_cases(announced.value).map_err(|cause| Fault::at(announced.at, cause))?;
        let mut cases = Vec::new();
        while (cases.len() as u64) < announced.value {
            let Some(size) = self.next_count(self.terms().edges.as_str())? else {
                return Err(Fault::at(announced.at, shortfall(announced, "case", cases.len())));
            };
            if !size.starts_row {
                self.note_out_of_step(size.at);
            }
            cases.push(self.tiles(size)?.into());
        }
        if let Some(at) = self.out_of_step {
            return Err(self.fault(at, OUT_OF_STEP));
        }
        let wanted = format!("nothing after the {} announced", count(announced.value, "case"));
        self.expect_end(&wanted)?;
        Ok(cases)
    }

    /// Reads the tiles of one case.
    fn tiles(&mut self, announced: AnnouncedCount) -> Result<Listing, Fault> {
        let blame_count = |cause| Fault::at(announced.at, cause);
        let size = self.limits.check_tiles(announced.value).map_err(blame_count)?;
        // A false count must not reserve much more memory than the text could fill.
        let room = size.min(self.lexer.most_numbers_left() / 2 + 1);
        let mut tiles = vec![[0; 2]; room];
        let mut found = self.fill_in_parallel(&mut tiles);
        found += self.fill(&mut tiles[found..])?;
        if found < size {
            return Err(self.too_few(announced, found));
        }
        self.refuse_extra_tile(size)?;
        Ok(Listing::of_tiles(tiles))
    }

    /// Reads into `tiles` until it is full or the text ends, and returns how many were found.
    pub fn fill(&mut self, tiles: &mut [Pair]) -> Result<usize, Fault> {
        // A copy of the lexer stays in registers, which matters over millions of tiles.
        let mut lexer = self.lexer.clone();
        let mut found = 0;
        for tile in tiles {
            let Some(left) = lexer.next() else { break };
            let left_face = self.face(left)?;
            let Some(right) = lexer.next() else { break };
            let right_face = self.face(right)?;
            *tile = [left_face, right_face];
            found += 1;
            if right.starts_row {
                self.note_out_of_step(left.at);
            }
        }
        self.lexer = lexer;
        Ok(found)
    }

    #[inline(always)]
    fn face(&self, lexeme: Lexeme) -> Result<Vertex, Fault> {
        let Symbol::Number(number) = lexeme.symbol else {
            let wanted = self.limits.vocabulary.fill("a {vertex}, from 0 up");
            return Err(self.lexer.unexpected(lexeme.at, &wanted));
        };
        self.limits.check_face(number).map_err(|cause| Fault::at(lexeme.at, cause))
    }

    /// Refuses a row of two numbers after a case of `size` tiles. That is one tile too many, and
    /// not the count of another case.
    fn refuse_extra_tile(&self, size: usize) -> Result<(), Fault> {
        let mut ahead = self.lexer.clone();
        let Some(first) = ahead.next() else { return Ok(()) };
        let Some(second) = ahead.next() else { return Ok(()) };
        if !first.starts_row || second.starts_row {
            return Ok(());
        }
        let third = ahead.next();
        if third.is_some_and(|third| !third.starts_row) {
            return Ok(());
        }
        let announced = count(size, self.terms().edge);
        Err(Fault::at(first.at, format!("the count announces {announced}, but more follow")))
    }

    fn too_few(&self, announced: AnnouncedCount, found: usize) -> Fault {
        let shortfall = shortfall(announced, self.terms().edge.as_str(), found);
        let advice = "Pairs with no count are written 1-2 2-3, and a case of rings ends with -1 -1";
        Fault::at(announced.at, format!("{shortfall}. {advice}"))
    }

    fn terms(&self) -> Terms {
        self.limits.vocabulary.terms()
    }

    fn fault(&self, at: usize, template: &str) -> Fault {
        Fault::at(at, self.limits.vocabulary.fill(template))
    }
}

/// How many numbers stand in each of the opening rows.
fn row_widths(lexer: Lexer) -> Vec<usize> {
    let mut widths = Vec::new();
    let mut width = 0;
    for lexeme in lexer.take(SAMPLED_NUMBERS) {
        if lexeme.starts_row && width > 0 {
            widths.push(width);
            width = 0;
        }
        width += 1;
    }
    widths.push(width);
    widths
}

/// Says, for example, "this announces 3 tiles, but 1 follows".
fn shortfall(announced: AnnouncedCount, noun: &str, found: usize) -> String {
    let announced = count(announced.value, noun);
    let follow = agree(found, "follows", "follow");
    format!("this announces {announced}, but {} {follow}", grouped(found))
}
