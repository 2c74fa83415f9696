//! The classes of characters that the forms share.

use crate::puzzle::Pair;

/// Unicode's lying dominoes and its standing ones each run in order from a 0|0 tile.
const UNICODE_DOUBLE_BLANKS: [u32; 2] = [0x1f031, 0x1f063];
/// The faces of Unicode's dominoes run from 0 to 6.
const UNICODE_FACES: u32 = 7;

/// Whether this is a hyphen, a dash or a minus sign of any width.
pub fn is_minus(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2014}' | '\u{2212}' | '\u{ff0d}')
}

/// Whether this shows as nothing: white space, DOS's end-of-file mark, a zero-width space or a
/// byte-order mark.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{1a}' | '\u{200b}' | '\u{feff}')
}

/// Whether this can stand between two numbers and mean nothing.
pub fn is_separator(letter: char) -> bool {
    is_blank(letter) || matches!(letter, ',' | ';' | '"' | '，' | '；')
}

/// Whether this joins the two ends of a pair, or is a whole tile by itself.
pub fn is_joiner(letter: char) -> bool {
    is_minus(letter) || matches!(letter, '|' | '/' | '→') || unicode_tile(letter).is_some()
}

/// The faces of one of Unicode's dominoes, lying or standing.
pub fn unicode_tile(letter: char) -> Option<Pair> {
    for first in UNICODE_DOUBLE_BLANKS {
        if let Some(index) = u32::from(letter).checked_sub(first)
            && index < UNICODE_FACES * UNICODE_FACES
        {
            return Some([index / UNICODE_FACES, index % UNICODE_FACES]);
        }
    }
    None
}
