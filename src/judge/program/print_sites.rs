//! Finds which line of a source prints each move.
//!
//! A move does not say where it came from, and no language is parsed here. A print site is only a
//! string that starts with a keyword. If a keyword has several, the program is built from a copy in
//! which each has its own mix of capitals, such as `Lay` and `lAy`. A move's spelling then names
//! its line, and nothing in the source moves.

use std::collections::BTreeMap;

use crate::puzzle::Kind;
use crate::puzzle::replay::{Keyword, Spelling};

/// What may come just before a keyword: a quote, or a placeholder that indents the line.
const OPENINGS: [&str; 5] = ["\"", "'", "%*s", "%s", "}"];
/// What may come next, after any spaces: the end of the string or of the line, or an argument.
const FOLLOWERS: &[u8] = b"\"'\\%{0123456789";
/// Only a line that has one of these surely prints, so that its spelling can change nothing else.
const PRINTING_WORDS: [&str; 6] = ["stderr", "cerr", "clog", "system.err", "eprint", "println"];
const COMMENT_STARTS: [&str; 4] = ["//", "/*", "# ", "#print"];

struct PrintSite {
    /// The index of its line.
    line: usize,
    /// Where its keyword starts in the source.
    offset: usize,
    spelling: Spelling,
    can_be_respelled: bool,
}

/// The print sites of one source.
pub struct PrintSites(Vec<PrintSite>);

impl PrintSites {
    pub fn find(source: &[u8], kind: Kind) -> Self {
        let mut sites = Vec::new();
        let mut line_start = 0;
        for (index, line) in source.split_inclusive(|&byte| byte == b'\n').enumerate() {
            for (column, spelling) in keywords_in_strings(without_comment(line), kind) {
                let is_format = line[column + spelling.keyword.word().len()] == b' ';
                let can_be_respelled = is_format || surely_prints(line);
                let offset = line_start + column;
                sites.push(PrintSite { line: index, offset, spelling, can_be_respelled });
            }
            line_start += line.len();
        }
        Self(sites)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives the sites of each keyword spellings of their own, as far as there are enough, and
    /// returns the source with those.
    pub fn respell(&mut self, source: &[u8]) -> Vec<u8> {
        let mut respelled = source.to_vec();
        for index in 0..self.0.len() {
            let Some(spelling) = self.new_spelling_for(&self.0[index]) else { continue };
            let site = &mut self.0[index];
            let letters = spelling.letters();
            respelled[site.offset..][..letters.len()].copy_from_slice(&letters);
            site.spelling = spelling;
        }
        respelled
    }

    fn new_spelling_for(&self, site: &PrintSite) -> Option<Spelling> {
        if !site.can_be_respelled || self.only_line_of(site.spelling).is_some() {
            return None;
        }
        let is_free = |&spelling: &Spelling| self.0.iter().all(|other| other.spelling != spelling);
        site.spelling.keyword.spellings().find(is_free)
    }

    fn only_line_of(&self, spelling: Spelling) -> Option<usize> {
        let mut lines =
            self.0.iter().filter(|site| site.spelling == spelling).map(|site| site.line);
        let first = lines.next()?;
        if lines.all(|line| line == first) { Some(first) } else { None }
    }

    /// The index of the line that prints each spelling, where only one line can.
    pub fn printing_lines(&self) -> BTreeMap<Spelling, usize> {
        let mut lines = BTreeMap::new();
        for site in &self.0 {
            if let Some(line) = self.only_line_of(site.spelling) {
                lines.insert(site.spelling, line);
            }
        }
        lines
    }
}

/// Only a comment that has its line to itself is known for one, as `//` may be in a string.
fn without_comment(line: &[u8]) -> &[u8] {
    let code = line.trim_ascii_start();
    let is_comment = COMMENT_STARTS.iter().any(|start| code.starts_with(start.as_bytes()));
    if is_comment { &[] } else { line }
}

fn surely_prints(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line).to_lowercase();
    PRINTING_WORDS.iter().any(|word| line.contains(word))
}

/// Each keyword that starts a string, with its column.
fn keywords_in_strings(line: &[u8], kind: Kind) -> Vec<(usize, Spelling)> {
    let mut found = Vec::new();
    for column in 0..line.len() {
        for keyword in Keyword::all(kind) {
            let (before, rest) = line.split_at(column);
            let Some((word, after)) = rest.split_at_checked(keyword.word().len()) else { continue };
            let Some(spelling) = Spelling::of(&String::from_utf8_lossy(word), kind) else {
                continue;
            };
            if spelling.keyword == *keyword && opens_string(before) && ends_keyword(after) {
                found.push((column, spelling));
            }
        }
    }
    found
}

fn opens_string(before: &[u8]) -> bool {
    let is_after_brace = before.trim_ascii_end().ends_with(b"}");
    // A `try` block may follow a brace too, but only after a space.
    let before = if is_after_brace { before } else { before.trim_ascii_end() };
    OPENINGS.iter().any(|opening| before.ends_with(opening.as_bytes()))
}

fn ends_keyword(after: &[u8]) -> bool {
    after.trim_ascii_start().first().is_some_and(|next| FOLLOWERS.contains(next))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn respelled(source: &str) -> (String, Vec<usize>) {
        let mut sites = PrintSites::find(source.as_bytes(), Kind::Dominoes);
        let text = String::from_utf8(sites.respell(source.as_bytes())).unwrap();
        let mut lines: Vec<usize> = sites.printing_lines().into_values().collect();
        lines.sort_unstable();
        (text, lines)
    }

    #[test]
    fn a_keyword_with_one_site_is_left_alone() {
        let source =
            "int lay;\nfprintf(stderr, \"lay %d\\n\", i);\nlog('undo')\nputs(\"lay low\");";
        assert_eq!(respelled(source), (source.to_owned(), vec![1, 2]));
    }

    #[test]
    fn several_sites_are_told_apart_by_capitals() {
        let source = "log(f\"lay {a}\")\nlog(\"%*slay %d\")\ncerr << \"lay\" << ' ';";
        let expected = "log(f\"Lay {a}\")\nlog(\"%*slAy %d\")\ncerr << \"lay\" << ' ';";
        assert_eq!(respelled(source), (expected.to_owned(), vec![0, 1, 2]));
    }

    #[test]
    fn a_word_that_may_be_compared_keeps_its_spelling_and_names_no_line() {
        let source = "todo.push(\"undo\");\nif (next == \"undo\") log(next);";
        assert_eq!(respelled(source), (source.to_owned(), vec![]));
    }

    #[test]
    fn a_try_block_or_a_comment_is_no_site() {
        assert!(PrintSites::find(b"} try {\ntry:\n  // log(\"try\")", Kind::Rings).is_empty());
    }
}
