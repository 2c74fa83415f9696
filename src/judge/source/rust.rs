//! Builds Rust. It checks its own indices, and an overflow wraps round as it does at a judge.

use super::BuildError;
use super::job::BuildJob;
use crate::judge::run::Invocation;

const OPTIONS: &[&str] = &["-O", "--edition=2021", "--crate-name=main", "--cfg=ONLINE_JUDGE"];

pub fn build(job: &BuildJob) -> Result<Invocation, BuildError> {
    let source = job.place()?;
    #[cfg(unix)]
    if source.is_copy {
        link_modules(job);
    }
    let program = job.program();
    let arguments = ["-o".as_ref(), program.as_os_str(), source.path.as_os_str()];
    job.run_tool(OPTIONS, &arguments, &source)?;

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
