//! Builds Go.

use std::path::Path;

use super::BuildError;
use super::job::{BuildJob, COPY_FOLDER};
use crate::judge::run::Invocation;

/// `go` passes over files with names such as `a_test.go` and `_a.go`, so it is given a copy.
const COPY_NAME: &str = "main.go";

pub fn build(job: &BuildJob) -> Result<Invocation, BuildError> {
    let mut source = job.place_copy(COPY_NAME.as_ref(), job.bytes)?;
    // Its messages give the path from the folder that it runs in.
    let relative = Path::new(COPY_FOLDER).join(COPY_NAME);
    source.aliases.push(job.alias(&Path::new(".").join(&relative)));
    source.aliases.push(job.alias(&relative));

    let program = job.program();
    let arguments = ["-o".as_ref(), program.as_os_str(), source.path.as_os_str()];
    job.run_tool(&["build"], &arguments, &source)?;
    Ok(job.invocation(vec![program.into()], &source))
}
