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
        let (path, built_in) = (Path::new(name), Lesson::all().find(|lesson| lesson.name == *name));
        let lesson = match built_in {
            Some(lesson) => lesson,
            None if is_document_name(name) || path.is_file() => {
                with_text(path, &Limits::EXPLORER, |text| Lesson::read(&name_of(path), text))??
            }
            None => {
                return Err(Failure::bad(format!(
                    "there is no lesson \"{}\"; `chainwalk learn` lists them",
                    excerpt(name)
                )));
            }
        };
        explore(|| {
            Ok(Launch { lesson: Some(lesson), look: self.appearance.look(), ..Launch::default() })
        })
    }
}

fn list(out: &mut Out) -> Result<Status, Failure> {
    let done = recovery::folder().map(|folder| lessons::done(&folder)).unwrap_or_default();
    for Lesson { name, title, .. } in Lesson::all() {
        writeln!(out, "{name:18} {title}{}", if done.contains(&name) { " (done)" } else { "" })?;
    }
    Ok(Status::Done)
}
