//! Checks a Python source's syntax, and finds the interpreter.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use super::BuildError;
use super::job::BuildJob;
use crate::judge::run::Invocation;

/// Compiles the file without running it. It prints the interpreter's own path, because the
/// `python3` of a version manager is a script that takes longer than most runs.
const CHECK_SYNTAX: &str = "\
import sys
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error:
    sys.excepthook(type(error), error.with_traceback(None), None)
    sys.exit(1)
print(sys.executable)
";

pub fn build(job: &BuildJob) -> Result<Invocation, BuildError> {
    let source = job.place()?;
    let options = ["-W", "ignore", "-c", CHECK_SYNTAX];
    let check = job.run_tool(&options, &[source.path.as_os_str()], &source)?;
    let printed_path = check.output.trim_end();
    let is_found = Path::new(printed_path).is_file();
    let interpreter = if is_found { printed_path } else { job.language.tool() };

    let words = vec![interpreter.into(), "-B".into(), source.path.clone().into()];
    let mut invocation = job.invocation(words, &source);
    if source.is_copy
        && let Some(search_path) = search_path_from(job.original_folder())
    {
        invocation.environment.push(("PYTHONPATH", search_path));
    }
    Ok(invocation)
}

/// The user's own path for imports, with `folder` in front.
fn search_path_from(folder: &Path) -> Option<OsString> {
    let mut folders = vec![folder.to_owned()];
    if let Some(users_own) = env::var_os("PYTHONPATH") {
        folders.extend(env::split_paths(&users_own));
    }
    env::join_paths(folders).ok()
}
