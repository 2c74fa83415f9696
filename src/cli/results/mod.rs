//! `chainwalk results`.

mod report;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::Out;
use super::failure::{Failure, Status, tell};
use super::terminal::variable;
use crate::files::lessons::LearnerRecord;
use crate::files::recovery;
use crate::files::results::{self, Class, LearnerResults, ResultsFile};

/// The variables that may hold the name under which the user logged in.
const LOGIN_VARIABLES: [&str; 3] = ["USER", "USERNAME", "LOGNAME"];
const NAME_WITHOUT_A_LOGIN: &str = "anonymous";

pub const EXAMPLES: &str = "\
Examples:
  chainwalk results --name \"YOUR NAME\" > mine.csv  Make a file to hand in
  chainwalk results handed-in                      Sum up a folder of such files
  chainwalk results handed-in > class.csv          The same, for a spreadsheet

Nothing leaves this machine. A record is a plain file, and can be forged.";

#[derive(clap::Args)]
pub struct Results {
    /// A class's results, as files or folders of them [default: print your own]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The name to put on your own results [default: your login name]
    #[arg(long, value_name = "NAME", conflicts_with = "files")]
    name: Option<String>,
}

impl Results {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        if self.files.is_empty() {
            self.print_own(out)?;
        } else {
            self.print_class(out)?;
        }
        Ok(Status::Done)
    }

    fn print_own(&self, out: &mut Out) -> Result<(), Failure> {
        let name = self.name.clone().unwrap_or_else(login_name);
        if name.trim().is_empty() {
            return Err(Failure::bad("--name needs a name, by which your teacher will know you"));
        }
        let record = recovery::folder().map(|folder| LearnerRecord::load(&folder));
        let learner = LearnerResults::from_record(&name, &record.unwrap_or_default());
        results::write_learner(&learner, out)?;
        out.flush()?;

        if learner.lessons.is_empty() {
            tell("note: there are no results yet; `chainwalk learn` lists the lessons to take");
        } else if io::stdout().is_terminal() {
            tell(
                "note: to hand this in, run `chainwalk results --name \"YOUR NAME\" > results.csv`",
            );
        }
        Ok(())
    }

    fn print_class(&self, out: &mut Out) -> Result<(), Failure> {
        let mut files = Vec::new();
        let mut skipped = Vec::new();
        for path in results::files_among(&self.files) {
            match ResultsFile::open(&path) {
                Ok(file) => files.push(file),
                Err(error) => skipped.push(error.first_line()),
            }
        }

        let class = Class::of(files);
        let printed = print_summary(&class, out);
        // These come last, where a long summary cannot push them off the screen.
        for error in skipped {
            tell(format_args!("note: skipped {error}"));
        }
        for note in &class.notes {
            tell(format_args!("note: {note}"));
        }
        printed
    }
}

fn login_name() -> String {
    let login = LOGIN_VARIABLES.into_iter().find_map(variable);
    login.unwrap_or_else(|| NAME_WITHOUT_A_LOGIN.to_owned())
}

/// A terminal gets a report to read, and a file or a pipe gets CSV.
fn print_summary(class: &Class, out: &mut Out) -> Result<(), Failure> {
    if class.members.is_empty() {
        return Err(Failure::bad(
            "no file had results; learners save theirs with `chainwalk results > FILE`",
        ));
    }
    if io::stdout().is_terminal() {
        report::write(class, out)?;
    } else {
        results::write_class(class, out)?;
    }
    Ok(out.flush()?)
}
