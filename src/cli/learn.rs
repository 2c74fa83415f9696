//! `chainwalk learn`.

use std::io::Write;
use std::path::Path;

use super::Out;
use super::failure::{Failure, Status};
use super::terminal::{Appearance, explore};
use crate::files::disk::{name_of, with_text};
use crate::files::lessons::{self, Lesson};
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
    let done = recovery::folder().map(|folder| lessons::done(&folder)).unwrap_or_default();
    for Lesson { name, title, .. } in Lesson::all() {
        let mark = if done.contains(&name) { " (done)" } else { "" };
        writeln!(out, "{name:18} {title}{mark}")?;
    }
    Ok(Status::Done)
}
