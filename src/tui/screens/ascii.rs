//! `--ascii`: a stand-in for every other character that the program draws.

use ratatui::buffer::Buffer;

const STAND_INS: &[(&str, char)] = &[
    ("╭╮╰╯┬├✓", '+'),
    ("─−", '-'),
    ("│", '|'),
    ("═━", '='),
    ("●•ö", 'o'),
    ("◇↺", '@'),
    ("■", '#'),
    ("★", '*'),
    ("▶›→", '>'),
    ("‹←", '<'),
    ("↑", '^'),
    ("↓", 'v'),
    ("×", 'x'),
    ("…·", '.'),
    ("└", '`'),
    ("\u{fffd}", '?'),
];

pub fn convert(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        if let Some(&(_, plain)) = STAND_INS.iter().find(|(fancy, _)| fancy.contains(cell.symbol()))
        {
            cell.set_char(plain);
        }
    }
}
