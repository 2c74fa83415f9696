//! DOT's tokens with the next one in view, and the head of a graph.

use std::mem;

use super::lexer::{DotKeyword, DotLexer, DotToken};
use crate::dominoes::TileKind;
use crate::files::error::Fault;
use crate::files::formats::word::Word;

/// What the keywords before a graph's first brace say.
pub struct GraphHead {
    /// A strict graph has at most one edge from one vertex to another.
    pub is_strict: bool,
    pub edge_kind: TileKind,
}

/// The tokens of a text, with the next one in view.
pub struct DotTokens<'a> {
    lexer: DotLexer<'a>,
    pub next: DotToken<'a>,
    /// The offset of `next`.
    pub at: usize,
}

impl<'a> DotTokens<'a> {
    pub fn new(text: &'a str, at: usize) -> Result<Self, Fault> {
        let mut lexer = DotLexer::new(text, at);
        let (at, next) = lexer.next_token()?;
        Ok(Self { lexer, next, at })
    }

    pub fn advance(&mut self) -> Result<DotToken<'a>, Fault> {
        let (at, next) = self.lexer.next_token()?;
        self.at = at;
        Ok(mem::replace(&mut self.next, next))
    }

    /// Passes the next token if it is this one, and says whether it was.
    pub fn accept(&mut self, token: &DotToken) -> Result<bool, Fault> {
        if self.next != *token {
            return Ok(false);
        }
        self.advance()?;
        Ok(true)
    }

    pub fn expect(&mut self, token: &DotToken, wanted: &str) -> Result<(), Fault> {
        if self.next != *token {
            return Err(self.unexpected(wanted));
        }
        self.advance()?;
        Ok(())
    }

    pub fn expect_id(&mut self, wanted: &str) -> Result<Word<'a>, Fault> {
        let DotToken::Id(text) = &mut self.next else { return Err(self.unexpected(wanted)) };
        // Every ID counts as quoted, since DOT means each as it is written.
        let word = Word::quoted(self.at, mem::take(text));
        self.advance()?;
        Ok(word)
    }

    pub fn unexpected(&self, wanted: &str) -> Fault {
        let advice = match self.next {
            DotToken::End => ", but the text ends",
            DotToken::Keyword(_) => "; a name that is a keyword needs double quotes",
            _ => "",
        };
        Fault::at(self.at, format!("expected {wanted}{advice}"))
    }

    /// Reads the start of a graph, and stops at its first brace.
    pub fn read_head(&mut self) -> Result<GraphHead, Fault> {
        let is_strict = self.accept(&DotToken::Keyword(DotKeyword::Strict))?;
        let edge_kind = match self.next {
            DotToken::Keyword(DotKeyword::Graph) => TileKind::Ordinary,
            DotToken::Keyword(DotKeyword::Digraph) => TileKind::OneWay,
            _ => return Err(self.unexpected("graph or digraph")),
        };
        self.advance()?;
        if matches!(self.next, DotToken::Id(_)) {
            self.advance()?;
        }
        if self.next != DotToken::Mark('{') {
            return Err(self.unexpected("{"));
        }
        Ok(GraphHead { is_strict, edge_kind })
    }
}
