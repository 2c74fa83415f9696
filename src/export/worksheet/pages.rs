//! Deals a worksheet's questions out to pages.
//!
//! Printed on both sides, the key must start on an odd page, or a student is handed it on the back
//! of the last question. CSS can ask for that with `break-before: right`, but Chromium takes it for
//! any page. So the pages are made and counted here, small enough for A4 and Letter alike. Should a
//! font take more room than was measured, the style sheet squeezes the page, and the count holds.

use super::block::Block;
use crate::export::svg::escaped;

/// This fits between the margins of Letter, which is shorter than A4.
const PAGE_HEIGHT: f64 = 936.0;
/// The title and the line for a name, at the top of the first page.
const HEADER_HEIGHT: f64 = 44.0;
/// A puzzle's heading, with the space above it.
const HEADING_HEIGHT: f64 = 40.0;

const SPARE_PAGE: &str = "<p class=\"spare\">Room for rough work</p>\n";

pub struct QuestionPages {
    /// The markup of each page before the current one.
    full: Vec<String>,
    current: String,
    height_left: f64,
}

impl QuestionPages {
    pub fn new() -> Self {
        Self { full: Vec::new(), current: String::new(), height_left: PAGE_HEIGHT - HEADER_HEIGHT }
    }

    /// A puzzle is split only if it is too long for a page of its own.
    pub fn add_puzzle(&mut self, number: usize, blocks: &[Block]) {
        let height = HEADING_HEIGHT + blocks.iter().map(|block| block.height).sum::<f64>();
        if height > self.height_left && !self.current.is_empty() {
            self.turn_page();
        }

        self.add(&format!("<h2>Puzzle {number}</h2>\n"), HEADING_HEIGHT);
        for block in blocks {
            if block.height > self.height_left {
                self.turn_page();
                self.add(&format!("<h3>Puzzle {number}, continued</h3>\n"), HEADING_HEIGHT);
            }
            self.add(&block.markup, block.height);
        }
    }

    /// Makes the number of pages even, so that whatever follows starts on a new sheet.
    pub fn fill_last_sheet(&mut self) {
        let page_count = self.full.len() + 1;
        if !page_count.is_multiple_of(2) {
            self.turn_page();
            self.current += SPARE_PAGE;
        }
    }

    pub fn bytes(&self) -> usize {
        self.full.iter().map(String::len).sum::<usize>() + self.current.len()
    }

    pub fn markup(mut self, title: &str) -> String {
        self.turn_page();
        let title = escaped(title);
        let header = format!("<header><h1>{title}</h1><p>Name:</p></header>\n");
        self.full[0].insert_str(0, &header);

        let mut markup = String::new();
        for page in &self.full {
            markup += &format!("<div class=\"page\">\n{page}</div>\n");
        }
        markup
    }

    fn add(&mut self, markup: &str, height: f64) {
        self.current += markup;
        self.height_left -= height;
    }

    fn turn_page(&mut self) {
        self.full.push(std::mem::take(&mut self.current));
        self.height_left = PAGE_HEIGHT;
    }
}
