//! Splits DOT into its tokens, and skips its comments.

use std::borrow::Cow;

use crate::files::error::Fault;
use crate::files::formats::characters::is_blank;
use crate::files::formats::lines::LINE_ENDS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DotKeyword {
    Strict,
    Graph,
    Digraph,
    Subgraph,
    Node,
    Edge,
}

const KEYWORDS: [(&str, DotKeyword); 6] = [
    ("strict", DotKeyword::Strict),
    ("graph", DotKeyword::Graph),
    ("digraph", DotKeyword::Digraph),
    ("subgraph", DotKeyword::Subgraph),
    ("node", DotKeyword::Node),
    ("edge", DotKeyword::Edge),
];

#[derive(Clone, PartialEq, Eq)]
pub enum DotToken<'a> {
    /// A name, a numeral, a quoted string or an HTML string.
    Id(Cow<'a, str>),
    Keyword(DotKeyword),
    /// One of `{ } [ ] ; , : =`.
    Mark(char),
    Dashes,
    Arrow,
    End,
}

pub struct DotLexer<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> DotLexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, rest: &text[at..] }
    }

    /// Reads the next token, and returns it after its byte offset.
    pub fn next_token(&mut self) -> Result<(usize, DotToken<'a>), Fault> {
        self.skip_spaces_and_comments()?;
        let at = self.offset();
        let Some(letter) = self.rest.chars().next() else { return Ok((at, DotToken::End)) };
        let token = match letter {
            '{' | '}' | '[' | ']' | ';' | ',' | ':' | '=' => {
                self.take(1);
                DotToken::Mark(letter)
            }
            '-' if self.rest.starts_with("--") => self.take_as("--", DotToken::Dashes),
            '-' if self.rest.starts_with("->") => self.take_as("->", DotToken::Arrow),
            '-' | '.' | '0'..='9' => DotToken::Id(self.numeral()?.into()),
            '"' => DotToken::Id(self.joined_strings()?),
            '<' => DotToken::Id(self.html_string()?.into()),
            '“' | '”' => {
                return Err(self.fault("this is a typographic quote; DOT needs a plain \""));
            }
            '–' | '—' => return Err(self.fault(TWO_DASHES)),
            _ if is_in_name(letter) => self.name_or_keyword(),
            _ => return Err(self.fault(NEEDS_QUOTES)),
        };
        Ok((at, token))
    }

    fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    fn fault(&self, cause: &str) -> Fault {
        Fault::at(self.offset(), cause)
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_as(&mut self, spelling: &str, token: DotToken<'a>) -> DotToken<'a> {
        self.take(spelling.len());
        token
    }

    fn skip_spaces_and_comments(&mut self) -> Result<(), Fault> {
        loop {
            self.rest = self.rest.trim_start_matches(is_blank);
            if self.rest.starts_with('#') || self.rest.starts_with("//") {
                self.take(self.rest.find(LINE_ENDS).unwrap_or(self.rest.len()));
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let Some((_, after)) = comment.split_once("*/") else {
                    return Err(self.fault("this comment is never closed"));
                };
                self.rest = after;
            } else {
                return Ok(());
            }
        }
    }

    fn name_or_keyword(&mut self) -> DotToken<'a> {
        let length = self.rest.find(|letter| !is_in_name(letter)).unwrap_or(self.rest.len());
        let name = self.take(length);
        match KEYWORDS.iter().find(|(spelling, _)| name.eq_ignore_ascii_case(spelling)) {
            Some(&(_, keyword)) => DotToken::Keyword(keyword),
            None => DotToken::Id(name.into()),
        }
    }

    /// Reads a numeral, such as `-1`, `.5` or `2.`.
    fn numeral(&mut self) -> Result<&'a str, Fault> {
        let is_digit = |letter: char| letter.is_ascii_digit();
        let unsigned = self.rest.strip_prefix('-').unwrap_or(self.rest);
        let after_whole = unsigned.trim_start_matches(is_digit);
        let after =
            after_whole.strip_prefix('.').unwrap_or(after_whole).trim_start_matches(is_digit);

        let length = self.rest.len() - after.len();
        if !self.rest[..length].contains(is_digit) {
            let is_dash = self.rest.starts_with('-');
            return Err(self.fault(if is_dash { TWO_DASHES } else { NEEDS_QUOTES }));
        }
        // Graphviz warns of 1a or 1.2.3, and then splits it into two vertices.
        if after.starts_with(|next| is_in_name(next) || next == '.') {
            return Err(self.fault("a name that starts with a digit needs double quotes"));
        }
        Ok(self.take(length))
    }

    /// Reads a quoted string, and any others that `+` joins to it.
    fn joined_strings(&mut self) -> Result<Cow<'a, str>, Fault> {
        let mut text = self.quoted_string()?;
        loop {
            self.skip_spaces_and_comments()?;
            let Some(after_plus) = self.rest.strip_prefix('+') else { return Ok(text) };
            self.rest = after_plus;
            self.skip_spaces_and_comments()?;
            if !self.rest.starts_with('"') {
                return Err(self.fault("expected a quoted string after +"));
            }
            text += self.quoted_string()?;
        }
    }

    fn quoted_string(&mut self) -> Result<Cow<'a, str>, Fault> {
        let mut is_escaped = false;
        for (index, byte) in self.rest.bytes().enumerate().skip(1) {
            if byte == b'"' && !is_escaped {
                return Ok(unescaped(&self.take(index + 1)[1..index]));
            }
            is_escaped = byte == b'\\' && !is_escaped;
        }
        Err(self.fault("this quote is never closed"))
    }

    /// Reads a string in angle brackets, within which they must pair up.
    fn html_string(&mut self) -> Result<&'a str, Fault> {
        let mut depth = 0usize;
        for (index, byte) in self.rest.bytes().enumerate() {
            match byte {
                b'<' => depth += 1,
                b'>' if depth == 1 => {
                    let with_brackets = self.take(index + 1);
                    return Ok(&with_brackets[1..index]);
                }
                b'>' => depth -= 1,
                _ => {}
            }
        }
        Err(self.fault("this < is never closed"))
    }
}

pub const TWO_DASHES: &str = "an edge is written with two dashes, as a -- b";
const NEEDS_QUOTES: &str = "this is not DOT; a name with marks in it needs double quotes";

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || (!letter.is_ascii() && !is_blank(letter))
}

/// A backslash escapes a quote or another backslash, or joins two lines. Any other is text.
fn unescaped(string: &str) -> Cow<'_, str> {
    if !string.contains('\\') {
        return string.into();
    }
    let unescape = |part: &str| {
        part.replace("\\\"", "\"").replace("\\\r\n", "").replace("\\\n", "").replace("\\\r", "")
    };
    let parts: Vec<String> = string.split("\\\\").map(unescape).collect();
    parts.join("\\").into()
}
