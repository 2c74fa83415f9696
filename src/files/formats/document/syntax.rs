//! TOML as text: recognising it and parsing it, for documents and lessons alike.

use serde::de::DeserializeOwned;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::files::error::Fault;

/// The line that opens each case of a document after the first.
pub const CASE_HEADING: &str = "[[more]]";
/// The line that opens each page of a lesson.
const PAGE_HEADING: &str = "[[page]]";

/// The size of the largest case that is parsed. Parsing takes some 80 times as much memory, and a
/// case is up to 4 times as long as the explorer's largest input.
const LARGEST_CASE_MIB: usize = 16;
const LARGEST_CASE_BYTES: usize = LARGEST_CASE_MIB << 20;

/// Whether text is meant as a document: some line of it sets a key that only documents have.
pub fn looks_like(text: &str) -> bool {
    text.contains('=') && text.split(['\n', '\r']).any(sets_document_key)
}

fn sets_document_key(line: &str) -> bool {
    let Some((key, value)) = line.split_once('=') else { return false };
    match key.trim() {
        "version" => true,
        // In `puzzle = [(1, 2)]`, the word is only the label of a list of pairs.
        "puzzle" => !value.trim_start().starts_with(['[', '(']),
        _ => false,
    }
}

/// Whether text is meant as a lesson, even one with a mistake in its TOML.
pub fn looks_like_lesson(text: &str) -> bool {
    if !text.contains(PAGE_HEADING) || text.contains(CASE_HEADING) {
        return false;
    }
    let opens_page = |line: &str| line.trim_start().starts_with(PAGE_HEADING);
    if !text.split(['\n', '\r']).any(opens_page) {
        return false;
    }
    // The heading may be only a line of a document's note.
    match parse::<toml::Table>(&with_newlines(text)) {
        Ok(table) => table.contains_key("page"),
        Err(_) => true,
    }
}

pub fn has_comments(text: &str) -> bool {
    Source::new(text).lex().any(|token| token.kind() == TokenKind::Comment)
}

/// Turns each lone CR into an LF, which keeps every offset. Terminals send a paste's line ends as
/// CR, and TOML does not allow that.
pub fn with_newlines(text: &str) -> String {
    let parts: Vec<String> = text.split("\r\n").map(|part| part.replace('\r', "\n")).collect();
    parts.join("\r\n")
}

/// Refuses a case that is too large to parse. Titles, notes and names are cheap, and do not count.
pub fn check_size(case: &str) -> Result<(), String> {
    if case.len() <= LARGEST_CASE_BYTES {
        return Ok(());
    }
    // Only a quoted string has an encoding.
    let unquoted = Source::new(case).lex().filter(|token| token.kind().encoding().is_none());
    let unquoted_bytes: usize = unquoted.map(|token| token.span().len()).sum();
    if unquoted_bytes > LARGEST_CASE_BYTES {
        return Err(format!("a case is too large: the limit is {LARGEST_CASE_MIB} MiB"));
    }
    Ok(())
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    check_size(text).map_err(Fault::whole)?;
    toml::from_str(text).map_err(|error| explain(&error, text))
}

fn explain(error: &toml::de::Error, text: &str) -> Fault {
    let at = error.span().map(|span| span.start);
    if text.trim().is_empty() {
        return Fault { at, ..Fault::whole("no puzzle here: it is empty") };
    }
    let culprit = at.and_then(|at| text.get(at..)?.chars().next());
    // These characters look right on the screen, so the parser's own words would only confuse.
    let cause = match culprit {
        Some('\u{a0}') => "this is a no-break space; a .toml needs a plain one",
        Some('“' | '”' | '‘' | '’') => {
            "this is a typographic quote; a .toml needs a plain \""
        }
        _ => error.message(),
    };
    Fault { at, ..Fault::whole(cause) }
}
