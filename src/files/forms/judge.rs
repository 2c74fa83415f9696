//! The judges' formats: UVa 818 and SGU 101.

use super::Doubt;
use super::lexer::{Lexer, Symbol, Token};
use crate::files::document::Case;
use crate::files::error::Fault;
use crate::files::limits::Limits;
use crate::names::Vertex;
use crate::puzzle::{Kind, Listing};
use crate::rings::{MOST_RINGS, RingsError};
use crate::words::{agree, count, grouped};

/// How numbers stand in their rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rows {
    Lone,
    Pairs,
    /// Several rows of this many, which are not each a whole case.
    Columns(usize),
    Other,
}

impl Rows {
    pub fn of(lexer: Lexer) -> Self {
        let Some(first) = lexer.clone().next() else { return Self::Other };
        let width = 1 + lexer
            .clone()
            .skip(1)
            .take(2 * MOST_RINGS)
            .take_while(|token| !token.starts_row)
            .count();
        if width == 1 {
            return if lexer.count_up_to(2) == 1 { Self::Lone } else { Self::Other };
        }
        let mut seen = 0;
        for token in lexer {
            if seen > 0 && token.starts_row != (seen % width == 0) {
                return Self::Other;
            }
            seen += 1;
        }
        let is_case =
            width > 3 && first.symbol == Symbol::Number(width as u64 / 2) && width % 2 == 1;
        match width {
            _ if seen % width != 0 => Self::Other,
            2 => Self::Pairs,
            _ if seen == width || is_case => Self::Other,
            _ => Self::Columns(width),
        }
    }
}

/// Whether a line could open a judge's input: a count, alone or with pairs after it.
pub fn starts_case(line: &str) -> bool {
    let mut tokens = Lexer::new(line, 0);
    matches!(tokens.next(), Some(Token { symbol: Symbol::Number(_), .. }))
        && tokens
            .next()
            .is_none_or(|second| second.symbol != Symbol::Unknown && tokens.next().is_some())
}

pub fn read(lexer: Lexer, kind: Kind, limits: &Limits) -> Result<(Vec<Case>, Doubt), Fault> {
    let mut input = Input { lexer, limits, out_of_step: None };
    match kind {
        Kind::Rings => Ok((input.cases("rings", Input::rings)?, None)),
        Kind::Dominoes => input.sets(),
    }
}

#[derive(Clone)]
struct Input<'a> {
    lexer: Lexer<'a>,
    limits: &'a Limits,
    /// The first place where the rows and the counts disagree.
    out_of_step: Option<usize>,
}

impl Input<'_> {
    /// Reads cases until the text ends or a count is 0.
    fn cases(
        &mut self,
        counted: &str,
        case: fn(&mut Self, u64, Token) -> Result<Listing, Fault>,
    ) -> Result<Vec<Case>, Fault> {
        let mut cases = Vec::new();
        while let Some(token) = self.lexer.next() {
            match token.symbol {
                Symbol::Number(0) => break,
                Symbol::Number(size) => {
                    self.limits
                        .check_cases(cases.len() as u64 + 1)
                        .map_err(|cause| Fault::at(token.at, cause))?;
                    if !token.starts_row && !cases.is_empty() {
                        self.out_of_step.get_or_insert(token.at);
                    }
                    cases.push(case(self, size, token)?.into());
                }
                _ => return Err(self.lexer.unexpected(token, &format!("the number of {counted}"))),
            }
        }
        self.end("nothing after the count of 0 that ends the input").map(|()| cases)
    }

    fn end(&mut self, wanted: &str) -> Result<(), Fault> {
        self.lexer.next().map_or(Ok(()), |token| Err(self.lexer.unexpected(token, wanted)))
    }

    fn rings(&mut self, size: u64, start: Token) -> Result<Listing, Fault> {
        if size > MOST_RINGS as u64 {
            return Err(Fault::at(start.at, RingsError::TooMany));
        }
        let mut links = Vec::new();
        loop {
            let cut_short = || Fault::at(start.at, "this case does not end with -1 -1");
            let first = self.lexer.next().ok_or_else(cut_short)?;
            let a = (first.symbol != Symbol::Negative(1))
                .then(|| self.ring(first, size))
                .transpose()?;
            let second = self.lexer.next().ok_or_else(cut_short)?;
            match (a, second.symbol) {
                (None, Symbol::Negative(1)) => return Ok(Listing::of_rings(size as usize, links)),
                (None, _) => return Err(self.lexer.unexpected(second, "the second half of -1 -1")),
                (Some(a), Symbol::Negative(1)) => {
                    return Err(Fault::at(
                        first.at,
                        format!("ring {a} has no partner before -1 -1"),
                    ));
                }
                (Some(a), _) => match self.ring(second, size)? {
                    b if a == b => {
                        return Err(Fault::at(first.at, RingsError::SelfLink(a as usize)));
                    }
                    b => links.push([a, b]),
                },
            }
        }
    }

    #[inline(always)]
    fn ring(&self, token: Token, rings: u64) -> Result<Vertex, Fault> {
        match token.symbol {
            Symbol::Number(ring) if (1..=rings).contains(&ring) => Ok(ring as Vertex),
            Symbol::Number(ring) => {
                let ring = ring.try_into().unwrap_or(usize::MAX);
                Err(Fault::at(token.at, RingsError::NoSuchRing { ring, count: rings as usize }))
            }
            _ => Err(self.lexer.unexpected(token, "a ring number")),
        }
    }

    #[inline(always)]
    fn face(&self, token: Token) -> Result<Vertex, Fault> {
        match token.symbol {
            Symbol::Number(number) => {
                self.limits.check_face(number).map_err(|cause| Fault::at(token.at, cause))
            }
            _ => Err(self.lexer.unexpected(token, "a face, from 0 up")),
        }
    }

    fn tiles(&mut self, size: u64, start: Token) -> Result<Listing, Fault> {
        let size = self.limits.check_tiles(size).map_err(|cause| Fault::at(start.at, cause))?;
        let mut tiles = Vec::with_capacity(size.min(self.lexer.room() / 2));
        // A copy stays in registers, which matters over millions of tiles.
        let mut lexer = self.lexer.clone();
        while tiles.len() < size {
            let Some(left) = lexer.next() else { return Err(too_few(start, size, tiles.len())) };
            let face = self.face(left)?;
            let Some(right) = lexer.next() else { return Err(too_few(start, size, tiles.len())) };
            tiles.push([face, self.face(right)?]);
            if right.starts_row {
                self.out_of_step.get_or_insert(left.at);
            }
        }
        self.lexer = lexer;
        // A row of two numbers here is one tile too many, not the count of another case.
        let mut ahead = self.lexer.clone();
        if let (Some(extra), Some(second)) = (ahead.next(), ahead.next())
            && extra.starts_row
            && !second.starts_row
            && ahead.next().is_none_or(|third| third.starts_row)
        {
            return Err(Fault::at(
                extra.at,
                format!("the count announces {}, but more follow", count(size, "tile")),
            ));
        }
        Ok(Listing::of_tiles(tiles))
    }

    /// A count of cases, then that many.
    fn counted_sets(&mut self) -> Result<Vec<Case>, Fault> {
        let number = |input: &mut Self, wanted: &str| match input.lexer.next() {
            Some(token @ Token { symbol: Symbol::Number(number), .. }) => Ok(Some((number, token))),
            Some(token) => Err(input.lexer.unexpected(token, wanted)),
            None => Ok(None),
        };
        let Some((announced, start)) = number(self, "the number of cases")? else {
            return Ok(Vec::new());
        };
        self.limits.check_cases(announced).map_err(|cause| Fault::at(start.at, cause))?;
        let mut cases = Vec::new();
        while (cases.len() as u64) < announced {
            let Some((size, token)) = number(self, "the number of tiles")? else {
                let found =
                    format!("{} {}", grouped(cases.len()), agree(cases.len(), "follows", "follow"));
                return Err(Fault::at(
                    start.at,
                    format!("this announces {}, but {found}", count(announced, "case")),
                ));
            };
            if !token.starts_row {
                self.out_of_step.get_or_insert(token.at);
            }
            cases.push(self.tiles(size, token)?.into());
        }
        match self.out_of_step {
            Some(at) => Err(Fault::at(at, OUT_OF_STEP)),
            None => self
                .end(&format!("nothing after the {} announced", count(announced, "case")))
                .map(|()| cases),
        }
    }

    /// The rows say whether a count of cases leads, and whether the numbers only happen to fit.
    fn sets(&mut self) -> Result<(Vec<Case>, Doubt), Fault> {
        let start = self.clone();
        let plain = self.cases("tiles", Self::tiles);
        if plain.is_ok() && self.out_of_step.is_none() {
            return Ok((plain?, None));
        }
        let mut widths = vec![0usize];
        for token in start.lexer.clone().take(100_000) {
            widths.extend(token.starts_row.then_some(0).filter(|_| widths != [0]));
            widths.last_mut().into_iter().for_each(|width| *width += 1);
        }
        let is_free = widths.len() == 1 || widths.iter().all(|&width| width == 1);
        if let ([1, second, ..], false) = (&widths[..], is_free) {
            match start.clone().counted_sets() {
                Ok(cases) if second % 2 == 1 => return Ok((cases, None)),
                Err(fault) if *second == 1 && matches!(widths.get(2), Some(2)) => {
                    return Err(fault);
                }
                _ => {}
            }
        }
        let (cases, at) = (plain?, self.out_of_step.unwrap_or(0));
        match 2 * widths.iter().filter(|&&width| width <= 2).count() > widths.len() {
            _ if is_free => Ok((cases, None)),
            true => Err(Fault::at(at, OUT_OF_STEP)),
            false => Ok((
                cases,
                Some(Fault::at(
                    at,
                    "the rows were read as one stream of counts and tiles, though they do not break where those do",
                )),
            )),
        }
    }
}

const OUT_OF_STEP: &str = "the rows and the counts disagree here: a number is missing or extra. A count has a line of its own, and a tile has two faces on one line";

fn too_few(start: Token, announced: usize, found: usize) -> Fault {
    let cause = format!(
        "this announces {}, but {} {}. Pairs with no count are written 1-2 2-3, and a case of rings ends with -1 -1",
        count(announced, "tile"),
        grouped(found),
        agree(found, "follows", "follow"),
    );
    Fault::at(start.at, cause)
}
