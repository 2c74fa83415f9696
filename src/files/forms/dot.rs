//! Reads an undirected Graphviz graph with the parser of layout-rs.
//!
//! That parser takes only ASCII and gives no places for its errors. So the text is first escaped,
//! and then checked token by token for the faults that a user is likely to make.

use std::collections::HashSet;

use layout::gv::parser::ast::{ArrowKind, EdgeStmt, NodeStmt, Stmt, StmtList};
use layout::gv::parser::lexer::Token;
use layout::gv::{DotParser, Lexer};

use super::builder::{ListingBuilder, WordId};
use super::lines::lines;
use super::word::Word;
use crate::files::error::Fault;
use crate::puzzle::ordered;

/// The parser recurses once for each level of braces, so their depth is limited.
const MOST_OPEN_BRACES: usize = 32;
/// A letter outside ASCII is escaped as this prefix, and then its code in hexadecimal.
const ESCAPE: &str = "Uq9z";
const ESCAPE_DIGITS: usize = 6;
/// This replaces the prefix where the text itself has it: the U is escaped, and the rest follow.
const ESCAPED_ESCAPE: &str = "Uq9z000055q9z";
/// An export gives a name in this attribute where it cannot serve as the vertex's ID.
pub const NAME_ATTRIBUTE: &str = "chainwalk_name";

const UNREADABLE_LINE: &str =
    "this line is not DOT that can be read; names with marks in them need double quotes";
const DIRECTED_GRAPH: &str =
    "this graph is directed, but links and tiles have no direction; write graph { a -- b }";

/// Whether a graph in DOT starts at the start of `text`.
pub fn starts_at(text: &str) -> bool {
    let text = skip_block_comments(text);
    if !text.starts_with("graph") && !text.starts_with("digraph") && !text.starts_with("strict") {
        return false;
    }
    let Some((head, _)) = text.split_once('{') else { return false };
    // A title in quotes may be of any length, but a bare one is a single word.
    let unquoted = head.split('"').next().unwrap_or_default();
    let mut words = unquoted.split_whitespace().skip_while(|&word| word == "strict");
    let keyword = words.next();
    let title_words = words.count();
    matches!(keyword, Some("graph" | "digraph")) && title_words <= 1
}

fn skip_block_comments(text: &str) -> &str {
    let mut rest = text.trim_start();
    while let Some(comment) = rest.strip_prefix("/*") {
        let Some((_, after)) = comment.split_once("*/") else { break };
        rest = after.trim_start();
    }
    rest
}

/// Adds the vertices and edges of the graph at the offset `start` to `builder`.
pub fn read(text: &str, start: usize, builder: &mut ListingBuilder) -> Result<(), Fault> {
    let escaped = EscapedText::of(text, start);
    let repeated_edges = check_tokens(&escaped)?;
    let parsed = DotParser::new(&escaped.ascii).process();
    let graph =
        parsed.map_err(|cause| Fault::at(start, format!("this is not valid DOT: {cause}")))?;

    builder.lists_vertices = true;
    let mut reader = StatementReader { builder, start, repeated_edges, edges: HashSet::new() };
    reader.read_statements(&graph.list)
}

/// The text as the parser can take it.
struct EscapedText {
    ascii: String,
    /// The offset in the original text of each line of `ascii`.
    line_starts: Vec<usize>,
}

impl EscapedText {
    fn of(text: &str, start: usize) -> Self {
        let mut ascii = String::with_capacity(text.len());
        let mut line_starts = Vec::new();
        for line in lines(text, start) {
            // In DOT a # is a comment only where it starts a line, so the line is taken whole.
            let whole = text[line.at..].split(['\n', '\r']).next().unwrap_or_default();
            for letter in whole.replace(ESCAPE, ESCAPED_ESCAPE).chars() {
                if matches!(letter, '\t' | '\u{a0}') {
                    ascii.push(' ');
                } else if letter.is_ascii() {
                    ascii.push(letter);
                } else {
                    ascii += &format!("{ESCAPE}{:0ESCAPE_DIGITS$x}", u32::from(letter));
                }
            }
            ascii.push('\n');
            line_starts.push(line.at);
        }
        Self { ascii, line_starts }
    }

    /// A fault at the start of the original line that holds this `offset` of `ascii`.
    fn fault_on_line(&self, offset: usize, cause: &str) -> Fault {
        let before = &self.ascii[..offset.min(self.ascii.len())];
        let line = before.matches('\n').count();
        let at = self.line_starts.get(line).or(self.line_starts.last());
        Fault { at: at.copied(), cause: cause.to_owned() }
    }
}

fn unescape(name: &str) -> String {
    let mut parts = name.split(ESCAPE);
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        if let Some((letter, rest)) = split_escaped_letter(part) {
            text.push(letter);
            text += rest;
        } else {
            text += ESCAPE;
            text += part;
        }
    }
    text
}

/// The letter whose code `text` starts with, and the text after that code.
fn split_escaped_letter(text: &str) -> Option<(char, &str)> {
    let (digits, rest) = text.split_at_checked(ESCAPE_DIGITS)?;
    let code = u32::from_str_radix(digits, 16).ok()?;
    Some((char::from_u32(code)?, rest))
}

/// What becomes of an edge between two vertices that already have one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RepeatedEdges {
    Kept,
    /// The graph is marked `strict`.
    Dropped,
}

/// Refuses what the parser would report with no place, or not at all. It also looks for `strict`,
/// which the parser does not pass on.
fn check_tokens(escaped: &EscapedText) -> Result<RepeatedEdges, Fault> {
    let mut lexer = Lexer::from_string(&escaped.ascii);
    let mut repeated_edges = RepeatedEdges::Kept;
    let mut open_braces: usize = 0;
    let mut follows_edge = false;
    let mut follows_equals = false;
    loop {
        let token = lexer.next_token();
        // The lexer has read one letter past the token.
        let token_end = lexer.pos.saturating_sub(1);
        let is_quoted = escaped.ascii.as_bytes().get(token_end.saturating_sub(1)) == Some(&b'"');
        let refuse = |cause: &str| Err(escaped.fault_on_line(token_end, cause));
        match &token {
            Token::EOF => return Ok(repeated_edges),
            Token::Error(_) => return refuse(UNREADABLE_LINE),
            Token::DigraphKW | Token::ArrowRight => return refuse(DIRECTED_GRAPH),
            Token::Identifier(name) if name.starts_with('-') && !is_quoted && !follows_equals => {
                return refuse("an edge is written with two dashes, as a -- b");
            }
            Token::OpenBrace if follows_edge => {
                return refuse("an edge to a group is not read; write each edge as a -- b");
            }
            Token::OpenBrace if open_braces == MOST_OPEN_BRACES => {
                return refuse("these braces are nested too deeply");
            }
            Token::OpenBrace => open_braces += 1,
            Token::CloseBrace => open_braces = open_braces.saturating_sub(1),
            Token::StrictKW => repeated_edges = RepeatedEdges::Dropped,
            _ => {}
        }
        follows_edge = matches!(token, Token::ArrowLine);
        follows_equals = matches!(token, Token::Equal);
    }
}

/// Hands the statements of a parsed graph to a builder.
struct StatementReader<'a, 'b> {
    builder: &'b mut ListingBuilder<'a>,
    /// The offset of the graph. Every fault is blamed on it, since statements have no places.
    start: usize,
    repeated_edges: RepeatedEdges,
    /// The edges so far, if repeated ones are dropped.
    edges: HashSet<[WordId; 2]>,
}

impl StatementReader<'_, '_> {
    fn read_statements(&mut self, statements: &StmtList) -> Result<(), Fault> {
        for statement in &statements.list {
            match statement {
                Stmt::SubGraph(inner) => self.read_statements(&inner.list)?,
                Stmt::Node(node) => self.read_node(node)?,
                Stmt::Edge(path) => self.read_path(path)?,
                Stmt::Attribute(_) => {}
            }
        }
        Ok(())
    }

    fn read_node(&mut self, node: &NodeStmt) -> Result<(), Fault> {
        let id = self.add_vertex(&node.id.name)?;
        for (attribute, value) in node.list.iter() {
            if attribute == NAME_ATTRIBUTE {
                self.builder.set_name(id, unescape(value));
            }
        }
        Ok(())
    }

    /// Reads a statement such as `a -- b -- c`.
    fn read_path(&mut self, path: &EdgeStmt) -> Result<(), Fault> {
        let mut from = self.add_vertex(&path.from.name)?;
        for (next, arrow) in &path.to {
            if matches!(arrow, ArrowKind::Line) {
                let to = self.add_vertex(&next.name)?;
                self.add_edge([from, to])?;
                from = to;
            }
        }
        Ok(())
    }

    fn add_vertex(&mut self, name: &str) -> Result<WordId, Fault> {
        self.builder.add_word(Word::quoted(self.start, unescape(name)))
    }

    fn add_edge(&mut self, ends: [WordId; 2]) -> Result<(), Fault> {
        if self.repeated_edges == RepeatedEdges::Dropped {
            let is_new = self.edges.insert(ordered(ends));
            if !is_new {
                return Ok(());
            }
        }
        self.builder.link(self.start, ends)
    }
}
