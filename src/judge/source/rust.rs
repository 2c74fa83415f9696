//! Builds Rust, with or without overflow checks.

use super::job::BuildJob;
use super::{BuildError, BuildKind};
use crate::judge::run::Invocation;

pub fn build(job: &BuildJob, kind: BuildKind) -> Result<Invocation, BuildError> {
    let source = job.place()?;
    #[cfg(unix)]
    if source.is_copy {
        link_modules(job);
    }
    let mut options = vec!["--edition=2021", "--crate-name=main", "--cfg=ONLINE_JUDGE"];
    match kind {
        BuildKind::Ordinary => options.push("-O"),
        BuildKind::Checked => options.extend(["-Copt-level=1", "-Coverflow-checks=on"]),
    }
    let program = job.program();
    let arguments = ["-o".as_ref(), program.as_os_str(), source.path.as_os_str()];
    job.run_tool(&options, &arguments, &source)?;

    let mut invocation = job.invocation(vec![program.into()], &source);
    // A panic gives its line anyway, and a backtrace takes far longer than a run.
    invocation.environment.push(("RUST_BACKTRACE", "0".into()));
    Ok(invocation)
}

/// rustc looks for `mod x;` only beside the file that it is given, so whatever may be a module is
/// linked to from beside the copy.
#[cfg(unix)]
fn link_modules(job: &BuildJob) {
    let Ok(neighbours) = std::fs::read_dir(job.original_folder()) else { return };
    let copy_folder = job.folder.join(super::job::COPY_FOLDER);
    for neighbour in neighbours.flatten() {
        let path = neighbour.path();
        let may_be_module = path.extension() == Some("rs".as_ref()) || path.is_dir();
        if may_be_module && neighbour.file_name() != job.file_name() {
            // If a link that is needed cannot be made, rustc says which module is missing.
            let _ = std::os::unix::fs::symlink(&path, copy_folder.join(neighbour.file_name()));
        }
    }
}
