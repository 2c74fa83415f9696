//! `--ascii`: an ASCII stand-in for each symbol that the program draws.

use ratatui::symbols::border::Set;

pub const BORDER: Set = Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

/// Groups of symbols, each with the character that stands in for them.
const STAND_INS: &[(&str, char)] = &[
    ("╭╮╰╯┌┐└┘┬┴├┤┼┿╪✓", '+'),
    ("─−–╴╶", '-'),
    ("│▌", '|'),
    ("═", '='),
    ("━┃┏┓┗┛╋▄▀■█▇▆▅", '#'),
    ("║╔╗╚╝", 'H'),
    ("⊘", '/'),
    ("●•", 'o'),
    ("↺", '@'),
    ("★", '*'),
    ("▶›→▸≥", '>'),
    ("◀‹←", '<'),
    ("▲↑", '^'),
    ("▼↓▾", 'v'),
    ("×✗", 'x'),
    ("…·╌", '.'),
    ("╎", ':'),
    ("▁▂▃", '_'),
    ("\u{fffd}", '?'),
];

/// The ASCII character for `letter`, or `letter` itself if the table has none.
pub fn stand_in(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    let entry = STAND_INS.iter().find(|(symbols, _)| symbols.contains(letter));
    entry.map_or(letter, |&(_, plain)| plain)
}

/// Replaces the symbols in `text`. Letters are left alone, since they may be part of a user's name
/// for something, so the program's own words must have no accents.
pub fn plain(text: &str) -> String {
    text.chars().map(stand_in).collect()
}
