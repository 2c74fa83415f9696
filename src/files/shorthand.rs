//! The forms that people type: `1->2->3`, `1|2 2|4`, `1-2 2-3`, and rows of pairs.

use super::error::Fault;
use super::judge::{face, saturated};
use super::lexer::{Joiner, Lexer, Symbol, Token};
use super::limits::Limits;
use crate::dominoes::Dominoes;
use crate::puzzle::{Kind, Puzzle};
use crate::rings::{Ring, Rings};

/// What ties one number to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tie {
    Joiner,
    SameRow,
}

pub fn read(lexer: Lexer, kind: Kind, tie: Tie, limits: &Limits) -> Result<Puzzle, Fault> {
    let numbers = Numbers { lexer: lexer.clone(), kind, tie, started: false };
    match kind {
        Kind::Rings => rings(&lexer, numbers).map(Puzzle::Rings),
        Kind::Dominoes => dominoes(&lexer, numbers, limits).map(Puzzle::Dominoes),
    }
}

/// Each number, and whether it is tied to the one before.
struct Numbers<'a> {
    lexer: Lexer<'a>,
    kind: Kind,
    tie: Tie,
    started: bool,
}

impl Iterator for Numbers<'_> {
    type Item = Result<(Token, bool), Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let token = self.lexer.next()?;
        let started = std::mem::replace(&mut self.started, true);
        Some(match (token.symbol, self.kind) {
            (Symbol::Joiner(_), _) if !started => Err(self.lexer.unexpected(token, "a number")),
            (Symbol::Joiner(Joiner::Bar), Kind::Rings) => {
                Err(Fault::at(token.at, "a bar marks a domino, but these are rings"))
            }
            (Symbol::Joiner(Joiner::Arrow), Kind::Dominoes) => {
                Err(Fault::at(token.at, "an arrow links rings, but these are dominoes"))
            }
            (Symbol::Joiner(_), _) => match self.lexer.next() {
                Some(number) => Ok((number, true)),
                None => Err(Fault::at(token.at, "a number must follow this mark")),
            },
            _ => Ok((token, self.tie == Tie::SameRow && started && !token.starts_row)),
        })
    }
}

fn rings(lexer: &Lexer, numbers: Numbers) -> Result<Rings, Fault> {
    let mut rings = Rings::default();
    let mut previous: Option<(Ring, usize)> = None;
    for number in numbers {
        let (token, tied) = number?;
        let Symbol::Number(number @ 1..) = token.symbol else {
            return Err(lexer.unexpected(token, "a ring number, from 1 up"));
        };
        let grown = rings.grow_to(saturated(number)).and_then(|()| rings.ring(saturated(number)));
        let ring = grown.map_err(|error| Fault::at(token.at, error))?;
        if let Some((other, at)) = previous.replace((ring, token.at)).filter(|_| tied) {
            rings.link(other, ring).map_err(|error| Fault::at(at, error))?;
        }
    }
    Ok(rings)
}

fn dominoes(lexer: &Lexer, mut numbers: Numbers, limits: &Limits) -> Result<Dominoes, Fault> {
    let mut tiles = Vec::new();
    while let Some((first, tied)) = numbers.next().transpose()? {
        let left = face(lexer, first, limits)?;
        if tied {
            return Err(Fault::at(first.at, "a tile has two faces, and this is a third"));
        }
        let Some((second, true)) = numbers.next().transpose()? else {
            return Err(Fault::at(first.at, "this face has no other half: write a tile as 1|2"));
        };
        limits.check_tiles(tiles.len() as u64 + 1).map_err(|cause| Fault::at(first.at, cause))?;
        tiles.push([left, face(lexer, second, limits)?]);
    }
    Ok(Dominoes::from_tiles(tiles))
}
