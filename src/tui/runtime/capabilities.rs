//! What a terminal says of itself when asked, and which image protocol follows from that.

use super::protocol::Protocol;
use crate::figure::Rgb;

/// Asks for the terminal's name, its background and the size of a cell. The bell is there because
/// some urxvt releases end their answer properly only when the question ends with one.
pub const CAPABILITIES_QUERY: &str = "\x1b[>q\x1b]11;?\x07\x1b[16t";
/// Asks for the size of a cell alone.
pub const CELL_QUERY: &str = "\x1b[16t";

/// The number for sixel in a terminal's list of its features.
const SIXEL_FEATURE: &str = "4";
/// Releases of kitty before 0.28 count as faulty.
const FIRST_SOUND_KITTY_MINOR: u32 = 28;

/// What the terminal has answered so far.
#[derive(Clone, Debug, Default)]
pub struct TerminalCapabilities {
    /// Its name and version, in lower case.
    name: String,
    pub background: Option<Rgb>,
    /// The pixels of a cell, across and down.
    pub cell: Option<[u16; 2]>,
    /// This comes with the last answer, so until then nothing is decided.
    has_sixel: Option<bool>,
}

impl TerminalCapabilities {
    /// Takes in one answer, without its escapes.
    pub fn record_answer(&mut self, answer: &str) {
        if let Some(name) = answer.strip_prefix("P>|") {
            self.name = name.to_lowercase();
        } else if let Some(rest) = answer.strip_prefix("[?")
            && let Some(numbers) = rest.strip_suffix('c')
        {
            // The first number is the terminal's class, and no feature.
            let mut features = numbers.split(';').skip(1);
            self.has_sixel = Some(features.any(|feature| feature == SIXEL_FEATURE));
        } else if let Some(size) = answer.strip_prefix("[6;") {
            self.cell = parse_cell(size);
        } else if let Some((_, colour)) = answer.split_once(':') {
            self.background = parse_colour(colour);
        }
    }

    /// The best guess, for when the user has asked for pixels.
    pub fn likeliest_protocol(&self) -> Option<Protocol> {
        let has_sixel = self.has_sixel?;
        if self.is_one_of(&["kitty", "ghostty"]) {
            Some(Protocol::Kitty)
        } else if self.is_one_of(&["iterm", "wezterm", "mintty"]) {
            Some(Protocol::Iterm)
        } else if has_sixel {
            Some(Protocol::Sixel)
        } else {
            None
        }
    }

    /// The same guess, unless the terminal has known faults or its background is not known.
    pub fn certain_protocol(&self) -> Option<Protocol> {
        if self.is_faulty() || self.background.is_none() {
            return None;
        }
        self.likeliest_protocol()
    }

    fn is_faulty(&self) -> bool {
        let is_old_kitty = self.kitty_minor().is_some_and(|minor| minor < FIRST_SOUND_KITTY_MINOR);
        is_old_kitty || self.is_one_of(&["konsole", "contour", "tmux"])
    }

    /// The 35 of `kitty(0.35.2)`.
    fn kitty_minor(&self) -> Option<u32> {
        let version = self.name.strip_prefix("kitty(0.")?;
        version.split('.').next()?.parse().ok()
    }

    fn is_one_of(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.name.starts_with(name))
    }
}

/// Reads `20;10t`, which gives the height first.
fn parse_cell(size: &str) -> Option<[u16; 2]> {
    let (down, across) = size.strip_suffix('t')?.split_once(';')?;
    plausible_cell([across.parse().ok()?, down.parse().ok()?])
}

/// Reads `ffff/8080/0000`, taking the high byte of each channel.
fn parse_colour(colour: &str) -> Option<Rgb> {
    let mut parts = colour.split('/');
    let mut rgb = [0; 3];
    for channel in &mut rgb {
        let high_byte = parts.next()?.get(..2)?;
        *channel = u8::from_str_radix(high_byte, 16).ok()?;
    }
    Some(rgb)
}

/// The size, if a cell could have it. A terminal that does not know its pixels reports zeros.
pub fn plausible_cell(cell: [u16; 2]) -> Option<[u16; 2]> {
    let is_plausible = cell.iter().all(|side| (3..=200).contains(side));
    if is_plausible { Some(cell) } else { None }
}
