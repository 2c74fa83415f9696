//! The one font that pictures are measured and lettered in. It is built in, so none need be installed.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

use super::right_to_left::{can_letter, in_drawing_order};

pub const FAMILY: &str = "'DejaVu Sans', Verdana, sans-serif";

/// The baseline lies this share of the size below the middle of a line of text.
pub const BASELINE: f64 = 0.36;

static FONT: LazyLock<Option<Face<'static>>> =
    LazyLock::new(|| Face::parse(dejavu::sans::regular(), 0).ok());

pub fn face() -> Option<&'static Face<'static>> {
    FONT.as_ref()
}

/// What the font has for one letter.
pub struct FontGlyph {
    /// `None` if the font lacks the letter.
    pub id: Option<GlyphId>,
    /// How far the next letter starts from this one, at size 1.
    pub advance: f64,
}

/// A letter that the font lacks is as wide as it is tall.
fn glyph(letter: char) -> FontGlyph {
    find_glyph(letter).unwrap_or(FontGlyph { id: None, advance: 1.0 })
}

fn find_glyph(letter: char) -> Option<FontGlyph> {
    let face = face()?;
    let id = face.glyph_index(letter)?;
    let advance = f64::from(face.glyph_hor_advance(id)?) / f64::from(face.units_per_em());
    Some(FontGlyph { id: Some(id), advance })
}

/// The glyphs of a text, from left to right.
pub fn glyphs(text: &str) -> Vec<FontGlyph> {
    in_drawing_order(text).chars().map(glyph).collect()
}

/// Whether the font has every letter of `text`, and each can be given its proper shape.
pub fn covers(text: &str) -> bool {
    if text.is_ascii() {
        return true;
    }
    text.chars().all(can_letter) && glyphs(text).iter().all(|glyph| glyph.id.is_some())
}

pub fn width(text: &str, size: f64) -> f64 {
    size * in_drawing_order(text).chars().map(|letter| glyph(letter).advance).sum::<f64>()
}

/// Text broken at its spaces into lines no wider than `most_width`. A wider word stays whole.
pub fn wrapped(text: &str, size: f64, most_width: f64) -> Vec<String> {
    let space_width = size / 3.0;
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        if let Some(line) = lines.last_mut()
            && width(line, size) + width(word, size) + space_width <= most_width
        {
            line.push(' ');
            line.push_str(word);
        } else {
            lines.push(word.to_owned());
        }
    }
    lines
}
