//! UVa 818's input: each case is a count of rings, then links, then `-1 -1`.

use super::cases::{AnnouncedCount, JudgeParser};
use crate::files::document::Case;
use crate::files::error::Fault;
use crate::files::formats::lexer::{Lexeme, Symbol};
use crate::names::Vertex;
use crate::puzzle::Listing;
use crate::rings::{MOST_RINGS, RingsError};

impl JudgeParser<'_> {
    pub fn ring_cases(&mut self) -> Result<Vec<Case>, Fault> {
        self.cases_until_zero("rings", Self::ring_case)
    }

    /// Reads the links of one case, and the `-1 -1` after them.
    fn ring_case(&mut self, rings: AnnouncedCount) -> Result<Listing, Fault> {
        if rings.value > MOST_RINGS as u64 {
            return Err(Fault::at(rings.at, RingsError::TooMany));
        }
        let cut_short = || Fault::at(rings.at, "this case does not end with -1 -1");
        self.links.clear();
        // A copy of the lexer stays in registers.
        let mut lexer = self.lexer.clone();
        loop {
            let first = lexer.next().ok_or_else(cut_short)?;
            if first.symbol == Symbol::MINUS_ONE {
                break;
            }
            let a = self.ring(first, rings.value)?;
            let second = lexer.next().ok_or_else(cut_short)?;
            if second.symbol == Symbol::MINUS_ONE {
                return Err(Fault::at(first.at, format!("ring {a} has no partner before -1 -1")));
            }
            let b = self.ring(second, rings.value)?;
            if a == b {
                return Err(Fault::at(first.at, RingsError::SelfLink(a as usize)));
            }
            self.links.push([a, b]);
        }
        self.lexer = lexer;
        let last = self.lexer.next().ok_or_else(cut_short)?;
        if last.symbol != Symbol::MINUS_ONE {
            return Err(self.lexer.unexpected(last.at, "the second half of -1 -1"));
        }
        Ok(Listing::of_rings(rings.value as usize, self.links.clone()))
    }

    /// Checks that `lexeme` is a number from 1 to `rings`.
    #[inline(always)]
    fn ring(&self, lexeme: Lexeme, rings: u64) -> Result<Vertex, Fault> {
        let Symbol::Number(ring) = lexeme.symbol else {
            return Err(self.lexer.unexpected(lexeme.at, "a ring number"));
        };
        if !(1..=rings).contains(&ring) {
            let ring = ring.try_into().unwrap_or(usize::MAX);
            let error = RingsError::NoSuchRing { ring, count: rings as usize };
            return Err(Fault::at(lexeme.at, error));
        }
        Ok(ring as Vertex)
    }
}
