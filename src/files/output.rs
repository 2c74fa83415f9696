//! Inputs and answers, written as the judges have them.

use std::borrow::Borrow;
use std::io::{self, Write};

use crate::dominoes::Placed;
use crate::puzzle::{Kind, Listing};

pub const NO_SOLUTION: &str = "No solution";
/// The judge has no empty sets, so this line is ours.
pub const EMPTY_CHAIN: &str = "The empty chain: there are no tiles to lay.";

/// Writes cases of one puzzle as its judge gives them.
pub fn write_input(
    out: &mut impl Write,
    cases: impl IntoIterator<Item = impl Borrow<Listing>>,
) -> io::Result<()> {
    let mut ending = "";
    for case in cases {
        let Listing { kind, rings, pairs, .. } = case.borrow();
        match kind {
            Kind::Rings => {
                write!(out, "{rings}")?;
                pairs.iter().try_for_each(|[a, b]| write!(out, " {a} {b}"))?;
                writeln!(out, " -1 -1")?;
                ending = "0\n";
            }
            Kind::Dominoes => {
                writeln!(out, "{}", pairs.len())?;
                pairs.iter().try_for_each(|[a, b]| writeln!(out, "{a} {b}"))?;
            }
        }
    }
    out.write_all(ending.as_bytes())
}

pub fn input_text(cases: impl IntoIterator<Item = impl Borrow<Listing>>) -> String {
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
    if chain.is_empty() {
        return writeln!(out, "{EMPTY_CHAIN}");
    }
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
