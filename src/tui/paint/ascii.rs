//! `--ascii`: a stand-in for every other character that the program draws.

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

const STAND_INS: &[(&str, char)] = &[
    ("╭╮╰╯┌┐└┘┬┴├┤┼┿╪✓", '+'),
    ("─−╴╶", '-'),
    ("│▌", '|'),
    ("═", '='),
    ("━┃┏┓┗┛╋▚▞▄▀■█▇▆▅", '#'),
    ("║╔╗╚╝", 'H'),
    ("╲", '\\'),
    ("╱", '/'),
    ("╳", 'X'),
    ("●•", 'o'),
    ("↺", '@'),
    ("★", '*'),
    ("▶›→▸≥↗↘", '>'),
    ("◀‹←↖↙", '<'),
    ("▲↑", '^'),
    ("▼↓▾", 'v'),
    ("×✗", 'x'),
    ("…·╌", '.'),
    ("╎", ':'),
    ("▁▂▃", '_'),
    ("\u{fffd}", '?'),
];

pub fn stand_in(letter: char) -> char {
    let found =
        (!letter.is_ascii()).then(|| STAND_INS.iter().find(|(fancy, _)| fancy.contains(letter)));
    found.flatten().map_or(letter, |&(_, plain)| plain)
}

/// Letters are left alone, since they may be part of a user's name for something.
pub fn plain(text: &str) -> String {
    text.replace("Königsberg", "Konigsberg").chars().map(stand_in).collect()
}
