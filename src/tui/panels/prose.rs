//! A panel of paragraphs.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::tui::paint::{Line, Painter, flowed, padded, wrapped};

/// There are gaps between the paragraphs if there is room, and `footing` goes at the bottom.
pub struct Prose {
    pub paragraphs: Vec<(String, Role)>,
    pub footing: Vec<Line>,
}

impl Prose {
    fn wrapped(&self, width: u16) -> Vec<Vec<Line>> {
        self.paragraphs.iter().map(|(text, role)| wrapped(text, *role, width)).collect()
    }

    /// The height of a panel this wide that holds it with ease.
    pub fn height(&self, width: u16) -> u16 {
        let width = width.saturating_sub(4);
        let lines: usize = self.wrapped(width).iter().map(|lines| lines.len() + 1).sum();
        let footing = flowed(self.footing.clone(), width).len();
        (lines + footing + 1 + usize::from(footing > 0)) as u16
    }

    /// As [`Self::height`], with no gaps.
    pub fn least_height(&self, width: u16) -> u16 {
        let width = width.saturating_sub(4);
        (self.wrapped(width).concat().len() + flowed(self.footing.clone(), width).len() + 2) as u16
    }

    pub fn draw(&self, painter: &mut Painter, panel: Rect, title: &str) {
        let area = padded(painter.panel(panel, title));
        let (paragraphs, footing) =
            (self.wrapped(area.width), flowed(self.footing.clone(), area.width));
        let room = area.height.saturating_sub(footing.len() as u16);
        let spaced = paragraphs.join(&Line::new());
        painter.lines(
            Rect { height: room, ..area },
            &if spaced.len() <= room.into() { spaced } else { paragraphs.concat() },
        );
        painter.lines(Rect { y: area.y + room, height: area.height - room, ..area }, &footing);
    }
}
