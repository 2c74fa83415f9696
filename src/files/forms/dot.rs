//! An undirected Graphviz graph.

use std::collections::HashSet;

use layout::gv::parser::ast::{ArrowKind, Stmt};
use layout::gv::parser::lexer::Token;
use layout::gv::{DotParser, Lexer};

use super::graph::{Graph, Word};
use super::lines::lines;
use crate::files::error::Fault;
use crate::puzzle::ordered;

/// The parser recurses once for each level of braces.
const DEEPEST: usize = 32;
/// The parser takes only ASCII in bare names, so other letters travel as this and six hex digits.
const ESCAPE: &str = "Uq9z";
/// How those very letters travel: the U is escaped, and the rest follow it.
const ESCAPED_ESCAPE: &str = "Uq9z000055q9z";
/// An export gives a name in this attribute where it cannot serve as the vertex's ID.
pub const NAME_ATTRIBUTE: &str = "chainwalk_name";

pub fn starts_at(text: &str) -> bool {
    let mut text = text.trim_start();
    while let Some(rest) = text.strip_prefix("/*").and_then(|rest| Some(rest.split_once("*/")?.1)) {
        text = rest.trim_start();
    }
    if !text.starts_with("graph") && !text.starts_with("digraph") && !text.starts_with("strict") {
        return false;
    }
    let Some((head, _)) = text.split_once('{') else { return false };
    // A title in quotes may be of any length.
    let keywords = head.split('"').next().unwrap_or_default();
    let mut words = keywords.split_whitespace().skip_while(|&word| word == "strict");
    matches!(words.next(), Some("graph" | "digraph")) && words.count() <= 1
}

/// The text as the parser can take it, and where each of its lines was.
fn escaped(text: &str, start: usize) -> (String, Vec<usize>) {
    let (mut plain, mut starts) = (String::with_capacity(text.len()), Vec::new());
    for line in lines(text, start) {
        // Only a mark that starts a line is a comment in DOT.
        let whole = text[line.at..].split(['\n', '\r']).next().unwrap_or_default();
        let whole = whole.replace(ESCAPE, ESCAPED_ESCAPE);
        for letter in whole.chars() {
            match letter {
                '\t' | '\u{a0}' => plain.push(' '),
                _ if letter.is_ascii() => plain.push(letter),
                _ => plain += &format!("{ESCAPE}{:06x}", u32::from(letter)),
            }
        }
        plain.push('\n');
        starts.push(line.at);
    }
    (plain, starts)
}

fn unescaped(name: &str) -> String {
    let mut parts = name.split(ESCAPE);
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let letter = part.split_at_checked(6).and_then(|(hex, rest)| {
            Some((char::from_u32(u32::from_str_radix(hex, 16).ok()?)?, rest))
        });
        text += &letter
            .map_or_else(|| format!("{ESCAPE}{part}"), |(letter, rest)| format!("{letter}{rest}"));
    }
    text
}

/// Finds what the parser would report with no place, or not at all. Returns whether it is strict.
fn survey(plain: &str, starts: &[usize]) -> Result<bool, Fault> {
    let (mut lexer, mut depth, mut is_strict, mut after_edge) =
        (Lexer::from_string(plain), 0, false, false);
    let mut is_value = false;
    loop {
        let token = lexer.next_token();
        // The lexer has read one letter past the token.
        let is_quoted = plain.as_bytes().get(lexer.pos.saturating_sub(2)) == Some(&b'"');
        let cause = match token {
            Token::EOF => return Ok(is_strict),
            Token::Error(_) => {
                "this line is not DOT that can be read; names with marks in them need double quotes"
            }
            Token::DigraphKW | Token::ArrowRight => {
                "this graph is directed, but links and tiles have no direction; write graph { a -- b }"
            }
            Token::Identifier(ref name) if name.starts_with('-') && !is_quoted && !is_value => {
                "an edge is written with two dashes, as a -- b"
            }
            Token::OpenBrace if after_edge => {
                "an edge to a group is not read; write each edge as a -- b"
            }
            Token::OpenBrace if depth == DEEPEST => "these braces are nested too deeply",
            _ => {
                depth = (depth + usize::from(matches!(token, Token::OpenBrace)))
                    .saturating_sub(usize::from(matches!(token, Token::CloseBrace)));
                is_strict |= matches!(token, Token::StrictKW);
                after_edge = matches!(token, Token::ArrowLine);
                is_value = matches!(token, Token::Equal);
                continue;
            }
        };
        let line = plain[..lexer.pos.saturating_sub(1).min(plain.len())].matches('\n').count();
        return Err(Fault {
            at: starts.get(line).or(starts.last()).copied(),
            cause: cause.to_owned(),
        });
    }
}

pub fn read(text: &str, start: usize, graph: &mut Graph) -> Result<(), Fault> {
    let (plain, starts) = escaped(text, start);
    let mut seen = survey(&plain, &starts)?.then(HashSet::new);
    let tree = DotParser::new(&plain)
        .process()
        .map_err(|cause| Fault::at(start, format!("this is not valid DOT: {cause}")))?;
    graph.lists_vertices = true;
    let word = |name: &str| Word { is_quoted: true, ..Word::bare(start, unescaped(name)) };
    let mut waiting = vec![tree.list.list.iter()];
    while let Some(statements) = waiting.last_mut() {
        match statements.next() {
            None => _ = waiting.pop(),
            Some(Stmt::SubGraph(inner)) => waiting.push(inner.list.list.iter()),
            Some(Stmt::Node(node)) => {
                let vertex = graph.vertex(word(&node.id.name))?;
                for (attribute, value) in node.list.iter() {
                    if attribute == NAME_ATTRIBUTE {
                        graph.name(vertex, unescaped(value));
                    }
                }
            }
            Some(Stmt::Edge(edge)) => {
                let mut from = graph.vertex(word(&edge.from.name))?;
                for (next, _) in
                    edge.to.iter().filter(|(_, arrow)| matches!(arrow, ArrowKind::Line))
                {
                    let to = graph.vertex(word(&next.name))?;
                    if seen.as_mut().is_none_or(|seen| seen.insert(ordered([from, to]))) {
                        graph.link(start, [from, to])?;
                    }
                    from = to;
                }
            }
            Some(Stmt::Attribute(_)) => {}
        }
    }
    Ok(())
}
