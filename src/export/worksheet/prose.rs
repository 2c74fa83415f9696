//! A worksheet's sentences and lists, measured to tell how many lines they take on paper.

use unicode_width::UnicodeWidthStr;

use super::block::{Block, PAGE_WIDTH};
use crate::export::svg::escaped;
use crate::figure::font;

const FONT_SIZE: f64 = 14.0;
const LINE_HEIGHT: f64 = 21.0;
/// Text is measured in the built-in font, and a browser that lacks it may take a wider one.
const FONT_ALLOWANCE: f64 = 1.04;
/// The width of a column of letters that the built-in font lacks, in sizes of the font.
const UNKNOWN_COLUMN_WIDTH: f64 = 0.65;
/// A long list is cut into blocks of this many lines, so that it can run over several pages.
const LINES_PER_BLOCK: f64 = 18.0;

/// A link, a tile or a word of a list. It is kept on one line, unless it is longer than a line.
pub struct ListItem {
    markup: String,
    /// This includes the punctuation and the space after it.
    pub width: f64,
}

impl ListItem {
    pub fn word(word: &str) -> Self {
        Self { markup: isolated(word), width: width(&format!("{word}, ")) }
    }

    /// Two names, with whatever `join` puts between and around them.
    pub fn pair([left, right]: [String; 2], join: impl Fn(&str, &str) -> String) -> Self {
        let markup = join(&isolated(&left), &isolated(&right));
        Self { markup, width: width(&format!("{}, ", join(&left, &right))) }
    }
}

pub fn paragraph(text: &str) -> Block {
    let mut lines = LineCount::default();
    for word in text.split_inclusive(' ') {
        lines.add(width(word));
    }
    Block { markup: format!("<p>{}</p>\n", escaped(text)), height: lines.height() }
}

/// `Links: 1-2, 2-3.`, where `comma` is what follows each item but the last.
pub fn list(label: &str, items: &[ListItem], comma: &str) -> Vec<Block> {
    if items.is_empty() {
        return vec![paragraph(&format!("{label}: none."))];
    }

    let mut blocks = Vec::new();
    let mut markup = format!("{label}: ");
    let mut lines = LineCount::default();
    lines.add(width(&markup));
    for (index, item) in items.iter().enumerate() {
        if lines.count() >= LINES_PER_BLOCK && !lines.has_room_for(item.width) {
            blocks.push(list_block(&markup, &lines));
            markup.clear();
            lines = LineCount::default();
        }
        let punctuation = if index + 1 == items.len() { "." } else { comma };
        markup += &format!("<span>{}{punctuation}</span> ", item.markup);
        lines.add(item.width);
    }
    blocks.push(list_block(&markup, &lines));
    blocks
}

fn list_block(items: &str, lines: &LineCount) -> Block {
    let markup = format!("<p class=\"list\">{}</p>\n", items.trim_end());
    Block { markup, height: lines.height() }
}

/// A name as markup. Two right-to-left names would otherwise swap places around their arrow.
fn isolated(name: &str) -> String {
    if name.is_ascii() { escaped(name) } else { format!("<bdi>{}</bdi>", escaped(name)) }
}

pub fn width(text: &str) -> f64 {
    if font::covers(text) {
        FONT_ALLOWANCE * font::width(text, FONT_SIZE)
    } else {
        UNKNOWN_COLUMN_WIDTH * FONT_SIZE * text.width() as f64
    }
}

/// Fills lines as a browser does.
#[derive(Default)]
struct LineCount {
    full_lines: f64,
    last_line_width: f64,
}

impl LineCount {
    fn has_room_for(&self, width: f64) -> bool {
        self.last_line_width + width <= PAGE_WIDTH
    }

    fn add(&mut self, width: f64) {
        if !self.has_room_for(width) {
            self.full_lines = self.count();
            self.last_line_width = 0.0;
        }
        self.last_line_width += width;
    }

    /// An item that is longer than a line takes several.
    fn count(&self) -> f64 {
        self.full_lines + (self.last_line_width / PAGE_WIDTH).ceil()
    }

    fn height(&self) -> f64 {
        LINE_HEIGHT * self.count()
    }
}
