//! The judges' formats: UVa 818 and SGU 101.

use std::io::{self, Write};

use super::error::Fault;
use super::lexer::{Lexer, Symbol, Token};
use super::limits::Limits;
use crate::dominoes::{Dominoes, Face, Placed};
use crate::puzzle::Puzzle;
use crate::puzzle::generate::Listing;
use crate::rings::{Ring, Rings};
use crate::words::{agree, count, grouped};

pub const NO_SOLUTION: &str = "No solution";

/// Reads cases until the text ends or a count is 0.
fn cases(
    mut lexer: Lexer,
    counted: &str,
    mut case: impl FnMut(&mut Lexer, u64, Token) -> Result<Puzzle, Fault>,
) -> Result<Vec<Puzzle>, Fault> {
    let mut puzzles = Vec::new();
    while let Some(token) = lexer.next() {
        match token.symbol {
            Symbol::Number(0) => break,
            Symbol::Number(size) => puzzles.push(case(&mut lexer, size, token)?),
            _ => return Err(lexer.unexpected(token, &format!("the number of {counted}"))),
        }
    }
    match lexer.next() {
        Some(token) => {
            Err(lexer.unexpected(token, "nothing after the count of 0 that ends the input"))
        }
        None => Ok(puzzles),
    }
}

pub fn read_rings(lexer: Lexer) -> Result<Vec<Puzzle>, Fault> {
    cases(lexer, "rings", |lexer, size, start| {
        let mut rings = Rings::default();
        rings.grow_to(saturated(size)).map_err(|error| Fault::at(start.at, error))?;
        loop {
            let cut_short = || Fault::at(start.at, "this case does not end with -1 -1");
            let first = lexer.next().ok_or_else(cut_short)?;
            let a = match first.symbol {
                Symbol::Negative(1) => None,
                _ => Some(ring(lexer, first, &rings)?),
            };
            let second = lexer.next().ok_or_else(cut_short)?;
            match (a, second.symbol) {
                (None, Symbol::Negative(1)) => return Ok(Puzzle::Rings(rings)),
                (None, _) => return Err(lexer.unexpected(second, "the second half of -1 -1")),
                (Some(a), Symbol::Negative(1)) => {
                    return Err(Fault::at(
                        first.at,
                        format!("ring {a} has no partner before -1 -1"),
                    ));
                }
                (Some(a), _) => {
                    let b = ring(lexer, second, &rings)?;
                    rings.link(a, b).map_err(|error| Fault::at(first.at, error))?;
                }
            }
        }
    })
}

pub fn saturated(number: u64) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

#[inline]
fn ring(lexer: &Lexer, token: Token, rings: &Rings) -> Result<Ring, Fault> {
    match token.symbol {
        Symbol::Number(number) => {
            rings.ring(saturated(number)).map_err(|error| Fault::at(token.at, error))
        }
        _ => Err(lexer.unexpected(token, "a ring number")),
    }
}

#[inline]
pub fn face(lexer: &Lexer, token: Token, limits: &Limits) -> Result<Face, Fault> {
    match token.symbol {
        Symbol::Number(number) => {
            limits.check_face(number).map_err(|cause| Fault::at(token.at, cause))
        }
        _ => Err(lexer.unexpected(token, "a face, from 0 up")),
    }
}

pub fn read_dominoes(lexer: Lexer, limits: &Limits) -> Result<Vec<Puzzle>, Fault> {
    cases(lexer, "tiles", |lexer, size, start| {
        let size = limits.check_tiles(size).map_err(|cause| Fault::at(start.at, cause))?;
        let mut tiles = Vec::with_capacity(size.min(lexer.room() / 2));
        while tiles.len() < size {
            let Some(left) = lexer.next() else { return Err(too_few(start, size, tiles.len())) };
            let left = face(lexer, left, limits)?;
            let Some(right) = lexer.next() else { return Err(too_few(start, size, tiles.len())) };
            tiles.push([left, face(lexer, right, limits)?]);
        }
        // A row of two numbers here is one tile too many, not the count of another case.
        let ahead: Vec<Token> = lexer.clone().take(3).collect();
        if let [extra, second, rest @ ..] = ahead.as_slice()
            && extra.starts_row
            && !second.starts_row
            && rest.iter().all(|third| third.starts_row)
        {
            let cause = format!("the count announces {}, but more follow", count(size, "tile"));
            return Err(Fault::at(extra.at, cause));
        }
        Ok(Puzzle::Dominoes(Dominoes::from_tiles(tiles)))
    })
}

fn too_few(start: Token, announced: usize, found: usize) -> Fault {
    let cause = format!(
        "this announces {}, but {} {}. Pairs with no count are written 1-2 2-3, and a case of rings ends with -1 -1",
        count(announced, "tile"),
        grouped(found),
        agree(found, "follows", "follow"),
    );
    Fault::at(start.at, cause)
}

/// Writes cases of one puzzle as its judge gives them.
pub fn write_input(
    out: &mut impl Write,
    cases: impl IntoIterator<Item = Listing>,
) -> io::Result<()> {
    let mut ending = "";
    for case in cases {
        match case {
            Listing::Rings { count, links } => {
                write!(out, "{count}")?;
                links.iter().try_for_each(|[a, b]| write!(out, " {a} {b}"))?;
                writeln!(out, " -1 -1")?;
                ending = "0\n";
            }
            Listing::Dominoes(tiles) => {
                writeln!(out, "{}", tiles.len())?;
                tiles.iter().try_for_each(|[a, b]| writeln!(out, "{a} {b}"))?;
            }
        }
    }
    out.write_all(ending.as_bytes())
}

pub fn input_text(cases: impl IntoIterator<Item = Listing>) -> String {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    let _ = write_input(&mut bytes, cases);
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The line that UVa expects for a case, counting from 1.
pub fn rings_answer(case: usize, opened: impl std::fmt::Display) -> String {
    format!("Set {case}: Minimum links to open is {opened}")
}

/// Writes a chain as SGU expects it, without the cost of `fmt` for each of millions of lines.
pub fn write_chain(out: &mut impl Write, chain: Option<&[Placed]>) -> io::Result<()> {
    let Some(chain) = chain else { return writeln!(out, "{NO_SOLUTION}") };
    let mut block = Vec::new();
    for tiles in chain.chunks(1024) {
        block.resize(tiles.len() * "10000000 +\n".len(), 0);
        let mut end = 0;
        for placed in tiles {
            let (digits, length) = eight_digits(placed.number() as u64);
            block[end..end + 8].copy_from_slice(&digits);
            block[end + length..][..3].copy_from_slice(&[b' ', placed.sign() as u8, b'\n']);
            end += length + 3;
        }
        out.write_all(&block[..end])?;
    }
    Ok(())
}

/// The digits of a number from 1 to 99,999,999, and how many count. A fixed width copies faster.
fn eight_digits(number: u64) -> ([u8; 8], usize) {
    // Each step halves every group of digits at once: 8 into 4s, 4s into 2s, 2s into 1s.
    let fours = (number / 10_000) | ((number % 10_000) << 32);
    let hundreds = ((fours * 10_486) >> 20) & 0x7f_0000_007f;
    let twos = hundreds | ((fours - hundreds * 100) << 16);
    let tens = ((twos * 103) >> 10) & 0x000f_000f_000f_000f;
    let ones = tens | ((twos - tens * 10) << 8);
    let zeros = ones.trailing_zeros() as usize / 8;
    (((ones >> (8 * zeros)) | u64::from_le_bytes([b'0'; 8])).to_le_bytes(), 8 - zeros)
}

#[test]
fn tile_numbers_print_as_they_would_with_fmt() {
    let groups = (1..10_000).flat_map(|group| [group, group * 10_000, group * 10_001]);
    for number in groups {
        let (digits, length) = eight_digits(number);
        assert_eq!(&digits[..length], number.to_string().as_bytes());
    }
}
