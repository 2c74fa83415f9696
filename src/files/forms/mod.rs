//! The forms that a puzzle can be written in, with one reader for each.
//!
//! `detect` first chooses the form, and then that form's reader runs alone. A document and a
//! judge's input give whole cases. The other forms give pairs, which `builder` turns into one case.

mod advice;
mod brackets;
mod builder;
mod characters;
mod detect;
pub mod document;
pub mod dot;
mod joined;
mod judge;
mod lexer;
mod lines;
mod table;
mod word;

use self::builder::ListingBuilder;
use self::detect::{Detection, Form, detect};
use self::lexer::Lexer;
use super::document::Document;
use super::error::{Doubt, Fault};
use super::expect::Expect;
use super::file_name::is_document_name;
use super::limits::Limits;
use crate::goal::Goal;

/// Reads a text in any form. A doubt about the form takes the place of one from its reader.
pub fn read(
    name: &str,
    text: &str,
    expect: Expect,
    limits: &Limits,
) -> Result<(Document, Doubt), Fault> {
    let unfenced = lines::unfenced(text);
    let text = unfenced.as_deref().unwrap_or(text);
    if is_document_name(name) || document::looks_like(text) {
        return Ok((document::read(text, limits)?, None));
    }

    let Detection { form, start, doubt: form_doubt } = detect(text, expect)?;
    let mut builder = ListingBuilder::new(expect.kind(), *limits, start);
    let mut reader_doubt = None;
    match form {
        Form::Judge(kind) => {
            let (cases, judge_doubt) = judge::read(Lexer::new(text, start), kind, limits)?;
            return Ok((Document::new(Goal::Line, cases), form_doubt.or(judge_doubt)));
        }
        Form::Dot => dot::read(text, start, &mut builder)?,
        Form::Brackets => brackets::read(text, start, &mut builder)?,
        Form::Joined => reader_doubt = joined::read(text, start, &mut builder)?,
        Form::Table(layout) => reader_doubt = table::read(text, start, layout, &mut builder)?,
    }
    let listing = builder.finish()?;
    Ok((Document::of([listing]), form_doubt.or(reader_doubt)))
}
