//! The one font that pictures are measured and lettered in. It is built in, so none need be installed.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

pub const FAMILY: &str = "'DejaVu Sans', Verdana, sans-serif";

static FONT: LazyLock<Option<Face<'static>>> =
    LazyLock::new(|| Face::parse(dejavu::sans::regular(), 0).ok());

pub fn face() -> Option<&'static Face<'static>> {
    FONT.as_ref()
}

/// A letter's glyph, if the font has one, and its width at size 1.
pub fn glyph(letter: char) -> (Option<GlyphId>, f64) {
    let found = face().and_then(|face| {
        let glyph = face.glyph_index(letter)?;
        Some((
            Some(glyph),
            f64::from(face.glyph_hor_advance(glyph)?) / f64::from(face.units_per_em()),
        ))
    });
    found.unwrap_or((None, 1.0))
}

pub fn covers(text: &str) -> bool {
    text.is_ascii() || text.chars().all(|letter| glyph(letter).0.is_some())
}

pub fn width(text: &str, size: f64) -> f64 {
    size * text.chars().map(|letter| glyph(letter).1).sum::<f64>()
}

/// Text broken at its spaces into lines no wider than `most`.
pub fn wrapped(text: &str, size: f64, most: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line, size) + width(word, size) + size / 3.0 <= most => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
