//! The text of a lesson's page, beside a bar that sets it apart from the explorer's own words.

use crate::figure::Role;
use crate::files::lessons::{LessonLine, LessonText};
use crate::tui::paint::{Line, ink};

/// The columns that the text leaves for the bar on its left and a margin on its right.
const MARGINS: u16 = 3;

pub fn lines(text: &LessonText, width: u16) -> Vec<Line> {
    let mut lines = Vec::new();
    for line in text.wrapped(width.saturating_sub(MARGINS).into()) {
        let words = match line {
            LessonLine::Prose(prose) => ink(prose, Role::Text),
            LessonLine::Code(code) => ink(code, Role::Accent),
        };
        lines.push(vec![ink("▌ ", Role::Accent), words]);
    }
    lines
}
