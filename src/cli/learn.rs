//! `chainwalk learn`.

use std::io::Write;
use std::path::Path;

use super::Out;
use super::failure::{Failure, Status};
use super::terminal::{Appearance, explore};
use crate::files::disk::{name_of, with_text};
use crate::files::lessons::{LearnerRecord, Lesson};
use crate::files::{Limits, is_document_name, recovery};
use crate::tui::Launch;
use crate::words::excerpt;

#[derive(clap::Args)]
pub struct Learn {
    /// A built-in lesson, or a .toml file of your own [default: list the lessons]
    #[arg(value_name = "NAME")]
    name: Option<String>,
    #[command(flatten)]
    appearance: Appearance,
}

impl Learn {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        let Some(name) = &self.name else { return list(out) };
        let lesson = find(name)?;
        explore(|| {
            Ok(Launch { lesson: Some(lesson), look: self.appearance.look(), ..Launch::default() })
        })
    }
}

/// The built-in lesson of this name, or else the lesson in the file of this name.
fn find(name: &str) -> Result<Lesson, Failure> {
    if let Some(built_in) = Lesson::all().find(|lesson| lesson.name == name) {
        return Ok(built_in);
    }
    let path = Path::new(name);
    if !is_document_name(name) && !path.is_file() {
        let name = excerpt(name);
        return Err(Failure::bad(format!(
            "there is no lesson \"{name}\"; `chainwalk learn` lists them"
        )));
    }
    let lesson = with_text(path, &Limits::EXPLORER, |text| Lesson::read(&name_of(path), text))?;
    Ok(lesson?)
}

fn list(out: &mut Out) -> Result<Status, Failure> {
    let record = recovery::folder().map(|folder| LearnerRecord::load(&folder)).unwrap_or_default();
    for lesson in Lesson::all() {
        writeln!(out, "{:18} {}{}", lesson.name, lesson.title, progress(&lesson, &record))?;
    }
    Ok(Status::Done)
}

/// What follows the title of a lesson that has been begun.
fn progress(lesson: &Lesson, record: &LearnerRecord) -> String {
    if record.is_done(&lesson.name) {
        return " (done)".to_owned();
    }
    let Some(page) = record.last_page(&lesson.name) else { return String::new() };
    let pages = lesson.pages.len();
    format!(" (page {} of {pages})", page.min(pages))
}
