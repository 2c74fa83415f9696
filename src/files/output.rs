//! Inputs and answers, written as the judges have them.

use std::borrow::Borrow;
use std::io::{self, Write};

use crate::dominoes::Placed;
use crate::puzzle::{Kind, Listing};

pub const NO_SOLUTION: &str = "No solution";
/// The judge has no empty sets, so this line is ours.
pub const EMPTY_CHAIN: &str = "The empty chain: there are no tiles to lay.";

/// A chain is formatted and written this many tiles at a time.
const TILES_PER_BLOCK: usize = 1024;
/// The length of the longest line of a chain.
const LONGEST_LINE: usize = "10000000 +\n".len();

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

/// The line that UVa expects for a case. Cases are numbered from 1.
pub fn rings_answer(case: usize, opened: impl std::fmt::Display) -> String {
    format!("Set {case}: Minimum links to open is {opened}")
}

/// Writes a chain as SGU expects it, without the cost of `fmt` for each of millions of lines.
pub fn write_chain(out: &mut impl Write, chain: Option<&[Placed]>) -> io::Result<()> {
    let Some(chain) = chain else { return writeln!(out, "{NO_SOLUTION}") };
    if chain.is_empty() {
        return writeln!(out, "{EMPTY_CHAIN}");
    }
    let mut block = Vec::new();
    for tiles in chain.chunks(TILES_PER_BLOCK) {
        block.resize(tiles.len() * LONGEST_LINE, 0);
        let mut end = 0;
        for placed in tiles {
            let (digits, length) = eight_digits(placed.number() as u64);
            // All eight bytes are copied, and what follows overwrites those past the number.
            block[end..end + digits.len()].copy_from_slice(&digits);
            end += length;
            let ending = [b' ', placed.sign() as u8, b'\n'];
            block[end..][..ending.len()].copy_from_slice(&ending);
            end += ending.len();
        }
        out.write_all(&block[..end])?;
    }
    Ok(())
}

/// The ASCII digits of a number from 1 to 99,999,999, and how many there are. They are padded at
/// the end to eight bytes, since a fixed width copies faster.
fn eight_digits(number: u64) -> ([u8; 8], usize) {
    // One word holds every group of digits, with the leading group in its low bits. Each step
    // halves all the groups at once: eight digits into fours, fours into twos, and twos into ones.
    let fours = (number / 10_000) | ((number % 10_000) << 32);
    // For a group of four digits, multiplying by 10,486 / 2^20 divides by 100.
    let hundreds = ((fours * 10_486) >> 20) & 0x7f_0000_007f;
    let twos = hundreds | ((fours - hundreds * 100) << 16);
    // For a group of two digits, multiplying by 103 / 2^10 divides by 10.
    let tens = ((twos * 103) >> 10) & 0x000f_000f_000f_000f;
    let ones = tens | ((twos - tens * 10) << 8);

    let leading_zeros = ones.trailing_zeros() as usize / 8;
    let significant = ones >> (8 * leading_zeros);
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
