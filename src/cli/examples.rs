//! `chainwalk examples`.

use std::io::Write;

use super::Out;
use super::failure::{Failure, Status};
use crate::files::examples;

pub fn run(out: &mut Out) -> Result<Status, Failure> {
    for (example, document) in examples::all() {
        let case = &document.cases[0];
        writeln!(out, "{:18} {:9} {}", example.name, case.puzzle.kind(), case.title)?;
    }
    Ok(Status::Done)
}
