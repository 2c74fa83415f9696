//! A case that is long enough to be read on several cores reads as a short one does.

use crate::files::{Expect, Limits, Reader};
use crate::puzzle::Pair;

const TILES: u32 = 60_000;
/// Rows in the first block of the text, in a later one, and after the last.
const ODD_ROWS: [usize; 3] = [5, 30_000, 59_998];

fn tiles() -> Vec<Pair> {
    (0..TILES).map(|tile| [tile % 7, tile * 16]).collect()
}

/// The lines of the case, so that row 0 is its count.
fn rows() -> Vec<String> {
    let mut rows = vec![TILES.to_string()];
    rows.extend(tiles().iter().map(|[a, b]| format!("{a} {b}")));
    rows
}

fn read(text: &str) -> Result<Vec<Vec<Pair>>, String> {
    let reader = Reader::new(Expect::Either, Limits::COMMANDS);
    let reading = reader.read("in", text).map_err(|error| error.to_string())?;
    Ok(reading.document.cases.into_iter().map(|case| case.listing.pairs).collect())
}

#[test]
fn long_cases_end_where_their_counts_say() {
    for line_end in ["\n", "\r\n", "\r", " \n\n", " "] {
        let case = rows().join(line_end);
        let cases = read(&format!("{case}{line_end}{case}"));
        assert!(cases == Ok(vec![tiles(), tiles()]), "{line_end:?}");
    }
}

#[test]
fn a_row_need_not_hold_one_tile() {
    for row in ODD_ROWS {
        let mut with_comment = rows();
        with_comment.insert(row, "# 1 2".to_owned());
        assert!(read(&with_comment.join("\n")) == Ok(vec![tiles()]), "{row}");

        let mut with_two_tiles = rows();
        let next = with_two_tiles.remove(row + 1);
        with_two_tiles[row] += &format!(" {next}");
        assert!(read(&with_two_tiles.join("\n")) == Ok(vec![tiles()]), "{row}");
    }
}

#[test]
fn the_first_fault_is_reported_wherever_it_lies() {
    for (wrong, cause) in [("1 1000000", "too high"), ("1 x", "expected"), ("1\n2", "disagree")] {
        for row in ODD_ROWS {
            let mut rows = rows();
            rows[row] = wrong.to_owned();
            rows[TILES as usize] = wrong.to_owned();
            let message = read(&rows.join("\n")).unwrap_err();
            assert!(message.starts_with(&format!("in:{}:", row + 1)), "{message}");
            assert!(message.contains(cause), "{message}");
        }
    }
}
