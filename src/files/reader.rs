//! The one reader, for files, pipes, pastes and the entry line alike.
//!
//! It settles the format, and then has that format's reader run. Where a text could be in two
//! formats both readers run, and their results are weighed here.

use std::path::Path;

use super::disk::{name_of, with_text};
use super::document::Document;
use super::error::{Fault, FileError};
use super::expect::Expect;
use super::file_name::is_document_name;
use super::flag::ReadingFlag;
use super::format::InputFormat;
use super::formats::{self, FormatChoice, ListingBuilder, ParsedText, TextShape, document};
use super::limits::Limits;
use crate::dominoes::TileKind;
use crate::puzzle::Kind;
use crate::words::joined;

#[derive(Clone, Copy, Debug)]
pub struct Reader {
    pub expect: Expect,
    pub limits: Limits,
    /// With a format, nothing is guessed.
    pub format: Option<InputFormat>,
    /// Whether the text must hold dominoes, and its tiles are one-way whatever it says.
    pub is_directed: bool,
}

/// A text that was read without an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub document: Document,
    /// Each way in which the text could be meant otherwise, and how to get that reading.
    pub doubts: Vec<FileError>,
}

impl Reading {
    /// The doubts as they are told to the user.
    pub fn notes(&self) -> Vec<String> {
        self.doubts.iter().map(|doubt| format!("note: {}", doubt.first_line())).collect()
    }

    /// All the notes on one line, if there are any.
    pub fn note(&self) -> Option<String> {
        if self.doubts.is_empty() { None } else { Some(joined(self.notes(), "; ")) }
    }

    /// Refuses a document that has no case to show.
    pub fn with_a_case(self, name: &str) -> Result<Self, FileError> {
        if self.document.cases.is_empty() {
            return Err(FileError::new(name, "no puzzle here: it has no cases"));
        }
        Ok(self)
    }
}

impl Reader {
    /// A reader that chooses the format itself.
    pub const fn new(expect: Expect, limits: Limits) -> Self {
        Self { expect, limits, format: None, is_directed: false }
    }

    /// Reads a file, or standard input if the path is `-`.
    pub fn open(&self, path: &Path) -> Result<Reading, FileError> {
        with_text(path, &self.limits, |text| self.read(&name_of(path), text))?
    }

    /// Reads a text. Messages call it `name`, whose extension may suggest a format.
    ///
    /// The result may have no cases, since UVa's format allows a lone `0`.
    pub fn read(&self, name: &str, text: &str) -> Result<Reading, FileError> {
        let refuse = |cause: String| FileError::new(name, cause);
        let locate = |fault: Fault| fault.locate(name, text);
        self.limits.for_name(name).check_bytes(text.len() as u64).map_err(refuse)?;
        if self.is_directed && self.expect == Expect::Only(Kind::Rings) {
            return Err(refuse(LINKS_HAVE_NO_DIRECTION.to_owned()));
        }

        let ParsedText { mut document, doubts } = self.parse(name, text).map_err(locate)?;
        self.check_kind(&document).map_err(refuse)?;
        if self.is_directed {
            for case in &mut document.cases {
                case.listing.tile_kind = TileKind::OneWay;
            }
        }
        Ok(Reading { document, doubts: doubts.into_iter().map(locate).collect() })
    }

    /// The readings to choose from, where `outcome` says that the text could be read in several
    /// ways. One that finds no puzzle in it is left out.
    pub fn alternatives(
        &self,
        name: &str,
        text: &str,
        outcome: &Result<Reading, FileError>,
    ) -> Vec<(ReadingFlag, Reading)> {
        let doubt = match outcome {
            Ok(reading) => reading.doubts.iter().find(|doubt| !doubt.flags().is_empty()),
            Err(error) => Some(error),
        };
        let mut alternatives = Vec::new();
        for &flag in doubt.map(FileError::flags).unwrap_or_default() {
            let outcome = self.with(flag).read(name, text);
            if let Ok(reading) = outcome.and_then(|reading| reading.with_a_case(name)) {
                alternatives.push((flag, reading));
            }
        }
        alternatives
    }

    fn with(self, flag: ReadingFlag) -> Self {
        match flag {
            ReadingFlag::Format(format) => Self { format: Some(format), ..self },
            ReadingFlag::Puzzle(kind) => Self { expect: Expect::Only(kind), ..self },
            ReadingFlag::Directed => Self { is_directed: true, ..self },
        }
    }

    fn check_kind(&self, document: &Document) -> Result<(), String> {
        let Some(case) = document.cases.first() else { return Ok(()) };
        let kind = case.listing.kind;
        if self.is_directed && kind == Kind::Rings {
            return Err(format!("this holds rings: {LINKS_HAVE_NO_DIRECTION}"));
        }
        if self.expect != Expect::Only(kind.other()) {
            return Ok(());
        }
        let held = case.listing.tile_kind.pick(kind.name(), "directed edges, which are dominoes");
        Err(format!("this holds {held}, but --puzzle says {}", kind.other()))
    }

    fn parse(&self, name: &str, text: &str) -> Result<ParsedText, Fault> {
        let unfenced = formats::unfenced(text);
        let text = unfenced.as_deref().unwrap_or(text);
        if self.format.is_none() && (is_document_name(name) || formats::is_document(text)) {
            let document = document::read(text, &self.limits)?;
            return Ok(ParsedText { document, doubts: Vec::new() });
        }

        let shape = TextShape::of(text, self.expected_kind())?;
        if let Some(format) = self.format {
            return self.parse_as(format, &shape);
        }
        let choice = formats::choose(&shape);
        match InputFormat::of_file(name) {
            Some(format) if choice != FormatChoice::Sure(format) => {
                self.parse_by_extension(format, choice, &shape)
            }
            _ => self.parse_chosen(choice, &shape),
        }
    }

    fn expected_kind(&self) -> Expect {
        if self.is_directed { Expect::Only(Kind::Dominoes) } else { self.expect }
    }

    fn parse_as(&self, format: InputFormat, shape: &TextShape) -> Result<ParsedText, Fault> {
        let mut builder = ListingBuilder::new(shape.expect.kind(), self.limits);
        if self.is_directed {
            builder.set_one_way();
        }
        formats::read(format, shape, builder)
    }

    fn parse_chosen(&self, choice: FormatChoice, shape: &TextShape) -> Result<ParsedText, Fault> {
        match choice {
            FormatChoice::Sure(format) => self.parse_as(format, shape),
            FormatChoice::Likely(formats, cause) => self.parse_likely(formats, cause, shape),
            FormatChoice::Either(formats, cause) => {
                Err(Fault::at(shape.top().at, cause).offering(&flags_for(formats, shape)))
            }
            FormatChoice::Neither(cause) => Err(Fault::at(shape.top().at, cause)),
        }
    }

    /// Reads the text in the first format, with a doubt if the second makes another puzzle of it.
    fn parse_likely(
        &self,
        [first, second]: [InputFormat; 2],
        cause: &str,
        shape: &TextShape,
    ) -> Result<ParsedText, Fault> {
        let mut parsed = match self.parse_as(first, shape) {
            Ok(parsed) => parsed,
            Err(fault) if !fault.flags.is_empty() => return Err(fault),
            Err(fault) => return Err(fault.offering(&flags_for([first, second], shape))),
        };
        if let Ok(other) = self.parse_as(second, shape)
            && other.document.cases != parsed.document.cases
        {
            parsed.doubts.insert(0, doubt_between([first, second], cause, shape));
        }
        Ok(parsed)
    }

    /// Tries the extension's format first. A file may be misnamed, so the choice that its text
    /// gives is still tried, and is kept with a doubt if it finds other pairs.
    fn parse_by_extension(
        &self,
        format: InputFormat,
        choice: FormatChoice,
        shape: &TextShape,
    ) -> Result<ParsedText, Fault> {
        match (self.parse_as(format, shape), self.parse_chosen(choice, shape)) {
            (Ok(parsed), Err(_)) | (Err(_), Ok(parsed)) => Ok(parsed),
            (Ok(by_name), Ok(by_text)) => match choice {
                FormatChoice::Likely([_, second], _) if second == format => Ok(by_name),
                FormatChoice::Sure(other) => {
                    Ok(agreed_or_doubted(by_name, by_text, [other, format], shape))
                }
                _ => Ok(by_text),
            },
            // The reader that came further is the likelier one.
            (Err(by_name), Err(by_text)) => {
                let has_advice = by_text.flags.iter().any(|flag| flag.format().is_some());
                Err(if by_name.at > by_text.at && !has_advice { by_name } else { by_text })
            }
        }
    }
}

const LINKS_HAVE_NO_DIRECTION: &str =
    "--directed makes tiles one-way, but the links between rings have no direction";

/// The reading `by_name` if the two find as many pairs, and else the one `by_text` with a doubt.
fn agreed_or_doubted(
    by_name: ParsedText,
    mut by_text: ParsedText,
    formats: [InputFormat; 2],
    shape: &TextShape,
) -> ParsedText {
    // Brackets are never part of a name.
    if by_name.pair_count() == by_text.pair_count() && formats[0] != InputFormat::Json {
        return by_name;
    }
    let cause = "the text and the file's extension suggest different formats";
    by_text.doubts.insert(0, doubt_between(formats, cause, shape));
    by_text
}

/// The doubt about a text that was read in the first of two formats.
fn doubt_between(formats: [InputFormat; 2], cause: &str, shape: &TextShape) -> Fault {
    let cause = format!("{cause}; this was read as {}", formats[0]);
    Fault::at(shape.top().at, cause).offering(&flags_for(formats, shape))
}

/// The flags that choose between two formats. Arrows may be meant as directions too.
fn flags_for(formats: [InputFormat; 2], shape: &TextShape) -> Vec<ReadingFlag> {
    let mut flags = Vec::from(formats.map(ReadingFlag::Format));
    if shape.could_be_directed() {
        flags.push(ReadingFlag::Directed);
    }
    flags
}
