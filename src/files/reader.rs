//! The one reader: it tells which form a text is in, and reads it.

use super::document::Document;
use super::error::{Fault, FileError};
use super::lexer::{Joiner, Lexer, Symbol, Token};
use super::limits::Limits;
use super::shorthand::{self, Tie};
use super::{judge, saved};
use crate::puzzle::Kind;

/// What is known of the puzzle before reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    Either,
    /// The open tab: it settles bare pairs, and gives way to any other form.
    Prefer(Kind),
    /// `--puzzle`: anything else is an error.
    Only(Kind),
}

#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub expect: Expect,
    pub limits: Limits,
}

enum Form {
    Judge(Kind),
    Typed(Option<Kind>, Tie),
}

impl Reader {
    /// A document may have no cases: UVa's format allows a lone `0`.
    pub fn read(&self, name: &str, text: &str) -> Result<Document, FileError> {
        self.parse(name, text).map_err(|fault| fault.locate(name, text))
    }

    fn parse(&self, name: &str, text: &str) -> Result<Document, Fault> {
        self.limits.check_bytes(text.len() as u64).map_err(Fault::whole)?;
        let document = if super::is_document_name(name) || saved::looks_like(text) {
            saved::read(text, &self.limits)?
        } else {
            self.parse_plain(Lexer::new(text))?
        };
        match (self.expect, document.kind()) {
            (Expect::Only(wanted), Some(kind)) if kind != wanted => {
                Err(Fault::whole(format!("this holds {kind}, but --puzzle says {wanted}")))
            }
            _ => Ok(document),
        }
    }

    fn parse_plain(&self, lexer: Lexer) -> Result<Document, Fault> {
        let Some(first) = lexer.clone().next() else {
            return Err(Fault::whole("no puzzle here: it is empty, or holds no numbers"));
        };
        Ok(Document::of(match (self.form(&lexer), self.expect) {
            (Form::Judge(Kind::Rings), _) => judge::read_rings(lexer)?,
            (Form::Judge(Kind::Dominoes), _) => judge::read_dominoes(lexer, &self.limits)?,
            (Form::Typed(Some(kind), tie), _)
            | (Form::Typed(None, tie), Expect::Prefer(kind) | Expect::Only(kind)) => {
                vec![shorthand::read(lexer, kind, tie, &self.limits)?]
            }
            (Form::Typed(None, _), Expect::Either) => {
                let cause =
                    "these pairs could be links or tiles: add --puzzle rings or --puzzle dominoes";
                let stray = lexer.clone().find(|token| token.symbol == Symbol::Unknown);
                return Err(stray.map_or(Fault::at(first.at, cause), |token| {
                    lexer.unexpected(token, "a number")
                }));
            }
        }))
    }

    fn form(&self, lexer: &Lexer) -> Form {
        let (mut dashes, mut previous) = (false, None);
        for token in lexer.clone().take(if lexer.may_have_marks() { usize::MAX } else { 0 }) {
            match token.symbol {
                Symbol::Joiner(Joiner::Arrow) => {
                    return Form::Typed(Some(Kind::Rings), Tie::Joiner);
                }
                Symbol::Joiner(Joiner::Bar) => {
                    return Form::Typed(Some(Kind::Dominoes), Tie::Joiner);
                }
                Symbol::Joiner(Joiner::Dash) => dashes = true,
                Symbol::Negative(1) if previous == Some(token.symbol) => {
                    return Form::Judge(Kind::Rings);
                }
                _ => {}
            }
            previous = Some(token.symbol);
        }
        let lone_number = lexer.clone().nth(1).is_none();
        match self.expect {
            _ if dashes => Form::Typed(None, Tie::Joiner),
            _ if is_rows_of_pairs(lexer.clone()) => Form::Typed(None, Tie::SameRow),
            Expect::Prefer(Kind::Rings) if lone_number => Form::Typed(None, Tie::Joiner),
            Expect::Only(kind) => Form::Judge(kind),
            _ => Form::Judge(Kind::Dominoes),
        }
    }
}

fn is_rows_of_pairs(tokens: impl Iterator<Item = Token>) -> bool {
    let mut seen = 0;
    for token in tokens {
        if seen > 0 && token.starts_row != (seen % 2 == 0) {
            return false;
        }
        seen += 1;
    }
    seen % 2 == 0
}
