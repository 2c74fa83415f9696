//! A program's output, read a word or a line at a time. Blank lines and spacing are ignored.

use std::collections::VecDeque;

use crate::puzzle::{Flaw, Mistake, MistakeKind};
use crate::words::{excerpt, joined};

pub struct ProgramOutput<'a> {
    lines: std::str::Lines<'a>,
    /// The words of the current line that are still unread.
    words: VecDeque<&'a str>,
    /// The number of the current line, or 0 before the first.
    line: usize,
}

impl<'a> ProgramOutput<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { lines: text.lines(), words: VecDeque::new(), line: 0 }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// The next word, which is left unread. This moves on to the line that holds it.
    pub fn peek(&mut self) -> Option<&'a str> {
        while self.words.is_empty() {
            let line = self.lines.next()?;
            self.words.extend(line.split_whitespace());
            self.line += 1;
        }
        self.words.front().copied()
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.peek()?;
        self.words.pop_front()
    }

    pub fn word_on_this_line(&mut self) -> Option<&'a str> {
        self.words.pop_front()
    }

    /// The unread words of the next line that has any, with one space between them.
    pub fn rest_of_line(&mut self) -> Option<String> {
        self.peek()?;
        Some(joined(self.words.drain(..), " "))
    }

    /// Reads past the next line, if that is all that it says.
    pub fn skip_line_if(&mut self, expected: &str) {
        self.peek();
        if joined(&self.words, " ") == expected {
            self.words.clear();
        }
    }

    /// A mistake on the current line.
    pub fn mistake(&self, kind: MistakeKind, flaw: impl Into<Flaw>) -> Mistake {
        Mistake { kind, line: self.line.max(1), flaw: flaw.into(), right_answer: None, tile: None }
    }

    /// The mistake of ending too soon, which is put on the line after the last.
    pub fn missing(&self, flaw: impl Into<Flaw>) -> Mistake {
        Mistake { line: self.line + 1, ..self.mistake(MistakeKind::Format, flaw) }
    }

    /// The mistake of having anything left to read.
    pub fn extra(&mut self) -> Option<Mistake> {
        let extra = self.rest_of_line()?;
        let text = format!("extra output after the last answer: \"{}\"", excerpt(&extra));
        Some(self.mistake(MistakeKind::Format, text))
    }
}
