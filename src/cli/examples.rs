//! `chainwalk examples`.

use std::io::Write;

use super::Out;
use super::failure::{Failure, Status};
use crate::files::examples::Example;

pub fn run(out: &mut Out) -> Result<Status, Failure> {
    for example in Example::all() {
        let case = &example.document().cases[0];
        writeln!(out, "{:18} {:9} {}", example.name, case.listing.kind, case.title)?;
    }
    Ok(Status::Done)
}
