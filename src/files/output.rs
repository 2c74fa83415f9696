//! Inputs and answers, written as the judges have them.

use std::borrow::Borrow;
use std::fmt::{self, Display};
use std::io::{self, Write};

use crate::dominoes::Placed;
use crate::puzzle::{Kind, Listing};

pub const NO_SOLUTION: &str = "No solution";
/// The judge has no empty sets, so this line is ours.
pub const EMPTY_CHAIN: &str = "The empty chain: there are no tiles to lay.";

/// A chain is formatted and written this many tiles at a time.
const TILES_PER_BLOCK: usize = 1024;
/// A line is written as eight bytes of digits and four of ending, whatever its real length.
const LINE_ROOM: usize = 12;
/// The ends of the lines for an unturned tile and a turned one, with a byte of padding.
const ENDINGS: [[u8; 4]; 2] = [*b" +\n ", *b" -\n "];
const ENDING_LENGTH: usize = 3;

/// The four digits of each number below 10,000, as values from 0 to 9.
static FOUR_DIGITS: [[u8; 4]; 10_000] = {
    let mut table = [[0; 4]; 10_000];
    // A constant cannot be computed with `for` loops.
    let mut number = 1;
    while number < table.len() {
        let [_, thousands, hundreds, tens] = table[number / 10];
        table[number] = [thousands, hundreds, tens, (number % 10) as u8];
        number += 1;
    }
    table
};

/// Writes cases of one puzzle as its judge gives them.
pub fn write_input(
    out: &mut impl Write,
    cases: impl IntoIterator<Item = impl Borrow<Listing>>,
) -> io::Result<()> {
    let mut has_rings = false;
    for case in cases {
        let listing = case.borrow();
        match listing.kind {
            Kind::Rings => {
                write_rings(out, listing)?;
                has_rings = true;
            }
            Kind::Dominoes => write_tiles(out, listing)?,
        }
    }
    // UVa's input ends with a count of 0.
    if has_rings {
        out.write_all(b"0\n")?;
    }
    Ok(())
}

fn write_rings(out: &mut impl Write, listing: &Listing) -> io::Result<()> {
    write!(out, "{}", listing.rings)?;
    for [a, b] in &listing.pairs {
        write!(out, " {a} {b}")?;
    }
    writeln!(out, " -1 -1")
}

fn write_tiles(out: &mut impl Write, listing: &Listing) -> io::Result<()> {
    writeln!(out, "{}", listing.pairs.len())?;
    for [a, b] in &listing.pairs {
        writeln!(out, "{a} {b}")?;
    }
    Ok(())
}

/// What [`write_input`] writes, as a string.
pub fn input_text(cases: impl IntoIterator<Item = impl Borrow<Listing>>) -> String {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    let _ = write_input(&mut bytes, cases);
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The line that UVa expects for a case.
pub struct RingsLine<T> {
    /// Cases are numbered from 1.
    pub case: usize,
    pub opened: T,
}

impl<T: Display> Display for RingsLine<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Set {}: Minimum links to open is {}", self.case, self.opened)
    }
}

/// Writes a chain as SGU expects it, without the cost of `fmt` for each of millions of lines.
pub fn write_chain(out: &mut impl Write, chain: Option<&[Placed]>) -> io::Result<()> {
    let Some(chain) = chain else { return writeln!(out, "{NO_SOLUTION}") };
    if chain.is_empty() {
        return writeln!(out, "{EMPTY_CHAIN}");
    }
    let mut block = vec![0; chain.len().min(TILES_PER_BLOCK) * LINE_ROOM];
    for tiles in chain.chunks(TILES_PER_BLOCK) {
        let mut end = 0;
        for &placed in tiles {
            end += write_line(&mut block[end..end + LINE_ROOM], placed);
        }
        out.write_all(&block[..end])?;
    }
    Ok(())
}

/// Writes a tile's line at the start of `room`, and returns its length. Fixed widths copy faster,
/// so both of its parts are padded, and whatever comes next overwrites the padding.
#[inline(always)]
fn write_line(room: &mut [u8], placed: Placed) -> usize {
    let (digits, length) = eight_digits(placed.number() as u32);
    let ending = ENDINGS[usize::from(placed.is_turned())];
    room[..digits.len()].copy_from_slice(&digits);
    room[length..length + ending.len()].copy_from_slice(&ending);
    length + ENDING_LENGTH
}

/// The ASCII digits of a number from 1 to 99,999,999, padded at the end, and how many there are.
#[inline(always)]
fn eight_digits(number: u32) -> ([u8; 8], usize) {
    let four_digits = |group: u32| u64::from(u32::from_le_bytes(FOUR_DIGITS[group as usize]));
    // One word holds all the digits, with the leading one in its lowest byte.
    let digits = four_digits(number / 10_000) | four_digits(number % 10_000) << 32;
    let leading_zeros = digits.trailing_zeros() as usize / 8;
    let significant = digits >> (8 * leading_zeros);
    let ascii = significant | u64::from_le_bytes([b'0'; 8]);
    (ascii.to_le_bytes(), 8 - leading_zeros)
}

#[test]
fn tile_numbers_print_as_they_would_with_fmt() {
    let groups = (1..10_000).flat_map(|group| [group, group * 10_000, group * 10_001]);
    for number in groups {
        let (digits, length) = eight_digits(number);
        assert_eq!(&digits[..length], number.to_string().as_bytes());
    }
}
