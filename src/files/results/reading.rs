//! Reading the results that a learner handed in, perhaps after a spreadsheet has saved them again.
//!
//! A file is read whole or refused whole, so that no one's results are counted in part.

use std::path::Path;

use csv::{Reader, ReaderBuilder, StringRecord};
use indexmap::IndexMap;

use super::cell::text_of;
use super::columns::{
    ATTEMPTS, FIRST_ANSWER, HELPED, LESSON, LESSON_DONE, NAME, PAGE, QUESTION, RIGHT_FIRST_TIME,
    ResultColumns,
};
use super::learner::{Completion, LearnerResults, QuestionKey, QuestionResult};
use crate::files::disk::{name_of, with_text};
use crate::files::error::Fault;
use crate::files::lessons::Help;
use crate::files::{FileError, Limits};
use crate::words::{excerpt, printable};

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// The header is looked for in this many lines, since someone may have put a title above it.
const LINES_SEARCHED: usize = 40;
/// The first bytes of a zip archive, which is also what a spreadsheet's workbook is.
const ZIP_SIGNATURE: &str = "PK\u{3}\u{4}";

/// What one file holds.
#[derive(Debug)]
pub struct ResultsFile {
    /// What messages call the file.
    pub name: String,
    /// There are several if a teacher has joined files into one.
    pub learners: Vec<LearnerResults>,
    pub has_repeated_rows: bool,
    pub has_unreadable_letters: bool,
}

impl ResultsFile {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        if path.is_dir() {
            return Err(FileError::new(&name_of(path), "no files were found in this folder"));
        }
        with_text(path, &Limits::COMMANDS, |text| Self::read(&name_of(path), text))?
    }

    pub fn read(name: &str, text: &str) -> Result<Self, FileError> {
        let mut file = Self {
            name: printable(name),
            learners: Vec::new(),
            has_repeated_rows: false,
            has_unreadable_letters: text.contains(char::REPLACEMENT_CHARACTER),
        };
        file.read_rows(text).map_err(|fault| fault.locate(name, text))?;
        if file.learners.is_empty() {
            return Err(FileError::new(name, "there is a header, but no results under it"));
        }
        Ok(file)
    }

    fn read_rows(&mut self, text: &str) -> Result<(), Fault> {
        let ResultsHeader { start, delimiter, mut columns } = ResultsHeader::find(text)?;
        let mut learners = IndexMap::new();
        for record in csv_reader(&text[start..], delimiter).into_records() {
            let record = record.map_err(Fault::whole)?;
            let at = start + record.position().map_or(0, |position| position.byte() as usize);
            let fault = |cause| Fault::at(past_line_ends(text, at), cause);
            let cells = split_if_one_cell(record);

            // A further header starts another file's results, even if they have the same name.
            if let Some(next_columns) = ResultColumns::named_by(&cells) {
                next_columns.check().map_err(fault)?;
                columns = next_columns;
                self.learners.extend(learners.drain(..).map(|(_, learner)| learner));
            } else if !cells.iter().all(|cell| cell.trim().is_empty()) {
                let row = ResultRow { cells: &cells, columns: &columns };
                self.add_row(&row, &mut learners).map_err(fault)?;
            }
        }
        self.learners.extend(learners.into_values());
        Ok(())
    }

    fn add_row(
        &mut self,
        row: &ResultRow,
        learners: &mut IndexMap<String, LearnerResults>,
    ) -> Result<(), String> {
        let name = row.filled_text(NAME)?;
        let learner = learners.entry(name).or_insert_with_key(|name| LearnerResults::new(name));
        let lesson = learner.lesson_mut(&row.filled_text(LESSON)?);
        lesson.completion = lesson.completion.max(row.completion()?);
        if !row.has_question()? {
            return Ok(());
        }

        let result = row.result()?;
        if let Some(earlier) = lesson.questions.insert(row.question()?, result.clone()) {
            if earlier != result {
                return Err("an earlier row has another result for this name and question".into());
            }
            self.has_repeated_rows = true;
        }
        Ok(())
    }
}

struct ResultsHeader {
    /// The byte offset of the header's line.
    start: usize,
    delimiter: u8,
    columns: ResultColumns,
}

impl ResultsHeader {
    fn find(text: &str) -> Result<Self, Fault> {
        let mut start = 0;
        for line in text.split_inclusive(LINE_ENDS).take(LINES_SEARCHED) {
            for delimiter in DELIMITERS {
                let cells = split_if_one_cell(first_row(line, delimiter));
                if let Some(columns) = ResultColumns::named_by(&cells) {
                    return Ok(Self { start, delimiter, columns });
                }
            }
            start += line.len();
        }
        Err(Fault::whole(why_there_is_no_header(text)))
    }
}

fn why_there_is_no_header(text: &str) -> &'static str {
    if text.trim().is_empty() {
        "the file is empty"
    } else if text.starts_with(ZIP_SIGNATURE) {
        "this is a workbook or a zip archive; save it as CSV, or unpack it"
    } else {
        "this has no header such as `chainwalk results` prints"
    }
}

fn csv_reader(text: &str, delimiter: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder.from_reader(text.as_bytes())
}

fn first_row(text: &str, delimiter: u8) -> StringRecord {
    csv_reader(text, delimiter).into_records().flatten().next().unwrap_or_default()
}

/// A spreadsheet that expects semicolons takes a whole row for one cell, and saves it as one.
fn split_if_one_cell(row: StringRecord) -> StringRecord {
    if row.len() == 1 { first_row(&row[0], b',') } else { row }
}

/// The csv crate places a row just after the one before it, ahead of any blank lines.
fn past_line_ends(text: &str, offset: usize) -> usize {
    let rest = text.get(offset..).unwrap_or_default();
    text.len() - rest.trim_start_matches(LINE_ENDS).len()
}

/// A row under a header.
struct ResultRow<'a> {
    cells: &'a StringRecord,
    columns: &'a ResultColumns,
}

impl ResultRow<'_> {
    /// A lesson that was done before answers were recorded has a row with no question.
    fn has_question(&self) -> Result<bool, String> {
        for heading in [PAGE, QUESTION, FIRST_ANSWER, RIGHT_FIRST_TIME] {
            if !self.cell(heading)?.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn question(&self) -> Result<QuestionKey, String> {
        Ok(QuestionKey { page: self.number(PAGE)?, text: self.text(QUESTION)? })
    }

    fn result(&self) -> Result<QuestionResult, String> {
        Ok(QuestionResult {
            first_answer: self.text(FIRST_ANSWER)?,
            is_right_first_time: self.is_yes(RIGHT_FIRST_TIME)?,
            attempts: self.number(ATTEMPTS)?,
            help: self.help()?,
        })
    }

    fn completion(&self) -> Result<Completion, String> {
        if self.cell(LESSON_DONE)?.is_empty() {
            return Ok(Completion::Unknown);
        }
        if self.is_yes(LESSON_DONE)? { Ok(Completion::Done) } else { Ok(Completion::Begun) }
    }

    fn help(&self) -> Result<Help, String> {
        let cell = self.cell(HELPED)?.to_lowercase();
        match (cell.as_str(), yes_or_no(&cell)) {
            ("revealed", _) => Ok(Help::Revealed),
            ("hints", _) | (_, Some(true)) => Ok(Help::Hints),
            ("none" | "", _) | (_, Some(false)) => Ok(Help::None),
            _ => Err(complaint(HELPED, &cell, "no, hints or revealed")),
        }
    }

    fn is_yes(&self, heading: &str) -> Result<bool, String> {
        let cell = self.cell(heading)?;
        yes_or_no(cell).ok_or_else(|| complaint(heading, cell, "yes or no"))
    }

    fn number(&self, heading: &str) -> Result<usize, String> {
        let cell = self.cell(heading)?;
        // pandas writes `2.0` in a column that has a blank, and a spreadsheet may write `2,00`.
        let whole_part = match cell.split_once(['.', ',']) {
            Some((whole_part, "0" | "00")) => whole_part,
            _ => cell,
        };
        whole_part.parse().map_err(|_| complaint(heading, cell, "a whole number"))
    }

    fn filled_text(&self, heading: &str) -> Result<String, String> {
        let text = self.text(heading)?;
        if text.is_empty() { Err(format!("this row has no {heading}")) } else { Ok(text) }
    }

    fn text(&self, heading: &str) -> Result<String, String> {
        self.cell(heading).map(text_of)
    }

    /// The cell is empty if the file has no such column.
    fn cell(&self, heading: &str) -> Result<&str, String> {
        let Some(position) = self.columns.position(heading) else { return Ok("") };
        let cell = self.cells.get(position).ok_or("this row has fewer cells than the header")?;
        Ok(cell.trim())
    }
}

fn yes_or_no(cell: &str) -> Option<bool> {
    match cell.to_lowercase().as_str() {
        "yes" | "y" | "true" | "1" => Some(true),
        "no" | "n" | "false" | "0" => Some(false),
        _ => None,
    }
}

fn complaint(heading: &str, cell: &str, expected: &str) -> String {
    format!("{heading} must be {expected}, not \"{}\"", excerpt(cell))
}
