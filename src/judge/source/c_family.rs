//! Builds C and C++, with or without the sanitizers.

use std::ffi::OsStr;
use std::fs;
use std::time::Duration;

use super::job::{BuildJob, PlacedSource};
use super::{BuildError, Language};
use crate::cores::run_both;
use crate::judge::run::{Ending, Invocation, Runner};

const SANITIZED: &[&str] = &[
    // This runs twice as fast as no optimising, and keeps every access on its own line.
    "-Og",
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    // An empty array, copying no bytes from nowhere, and `1 << 31` do no harm at any judge.
    "-fno-sanitize=vla-bound,nonnull-attribute,shift-base",
    // This catches an index that is past a vector's size but within its capacity.
    "-D_GLIBCXX_ASSERTIONS",
    // Newer kernels may load a relocatable program where older sanitizers keep their own memory.
    #[cfg(target_os = "linux")]
    "-no-pie",
];

const ADDRESS_VARIABLE: &str = "ASAN_OPTIONS";
const UNDEFINED_VARIABLE: &str = "UBSAN_OPTIONS";
/// A judge minds neither a leak nor `delete` for `delete[]`. The `handle` options give a line for
/// a failed assertion, an uncaught exception and a trap.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    allocator_may_return_null=1:detect_stack_use_after_return=0:verify_asan_link_order=0:\
    handle_abort=1:handle_sigill=1:print_legend=0:color=never";
const UNDEFINED_OPTIONS: &str = "print_stacktrace=1:color=never";

/// Sanitized calls take several times the room, so the stack is made eight times the usual 8 MiB.
const WITH_LARGER_STACK: &str = r#"ulimit -S -s 65500 2>/dev/null; exec "$0""#;
const EMPTY_PROGRAM: &str = "int main(void) { return 0; }\n";
const PROBE_TIMEOUT: Duration = Duration::from_secs(5);

pub fn build(job: &BuildJob) -> Result<Invocation, BuildError> {
    let source = job.place()?;
    compile_in_either_standard(job, &["-O2"], &source)?;
    Ok(job.invocation(vec![job.program().into()], &source))
}

/// Gives `None` if the sanitizers are not to be had, for any program or for this one.
pub fn build_sanitized(job: &BuildJob) -> Result<Option<Invocation>, BuildError> {
    let source = job.place()?;
    let (compiled, has_sanitizers) =
        run_both(|| compile_in_either_standard(job, SANITIZED, &source), || sanitizers_work(job));
    if !has_sanitizers {
        return Ok(None);
    }
    match compiled {
        Ok(()) => Ok(Some(sanitized_invocation(job, &source))),
        // An error at no line is the linker's, and an ordinary build may well be spared it.
        Err(BuildError::Compile { line: None, .. }) => Ok(None),
        Err(error) => Err(error),
    }
}

/// A sanitized build whose reports give no line. Looking one up takes as long as thirty runs.
pub fn without_line_lookup(sanitized: &Invocation) -> Invocation {
    let mut invocation = sanitized.clone();
    for (name, options) in &mut invocation.environment {
        if [ADDRESS_VARIABLE, UNDEFINED_VARIABLE].contains(name) {
            options.push(":symbolize=0");
        }
    }
    invocation
}

/// Tries an empty program. A compiler may lack the libraries, and a limit on address space or a
/// sandbox may keep them from starting.
fn sanitizers_work(job: &BuildJob) -> bool {
    // It has a folder of its own, as the real program is being built meanwhile.
    let job = &job.in_subfolder("probe");
    let path = job.folder.join("empty.c");
    let written = fs::create_dir_all(&job.folder).and_then(|()| fs::write(&path, EMPTY_PROGRAM));
    if written.is_err() {
        return false;
    }
    let empty = PlacedSource { path, is_copy: false, aliases: Vec::new() };
    if compile(job, SANITIZED, &empty).is_err() {
        return false;
    }
    let runner = Runner { invocation: &sanitized_invocation(job, &empty), signals: job.signals };
    runner.run("", PROBE_TIMEOUT).is_ok_and(|run| run.ending == Ending::Finished)
}

fn sanitized_invocation(job: &BuildJob, source: &PlacedSource) -> Invocation {
    let mut words = Vec::new();
    if cfg!(unix) {
        words.extend(["/bin/sh".into(), "-c".into(), WITH_LARGER_STACK.into()]);
    }
    words.push(job.program().into());
    let mut invocation = job.invocation(words, source);
    invocation.environment.push((ADDRESS_VARIABLE, ADDRESS_OPTIONS.into()));
    invocation.environment.push((UNDEFINED_VARIABLE, UNDEFINED_OPTIONS.into()));
    invocation
}

/// Old solutions use `gets`, or names such as `data` and `bool` that newer standards have taken.
/// If the older standard refuses the source too, the error is that of the compiler's own.
fn compile_in_either_standard(
    job: &BuildJob,
    options: &[&str],
    source: &PlacedSource,
) -> Result<(), BuildError> {
    let result = compile(job, options, source);
    if !matches!(result, Err(BuildError::Compile { .. })) {
        return result;
    }
    let older_standard = if job.language == Language::C { "-std=gnu11" } else { "-std=c++11" };
    match compile(job, &[options, &[older_standard]].concat(), source) {
        Err(BuildError::Compile { .. }) => result,
        older_result => older_result,
    }
}

fn compile(job: &BuildJob, options: &[&str], source: &PlacedSource) -> Result<(), BuildError> {
    let program = job.program();
    let mut arguments: Vec<&OsStr> = vec!["-DONLINE_JUDGE".as_ref()];
    if source.is_copy {
        arguments.extend(["-iquote".as_ref(), job.original_folder().as_os_str()]);
    }
    arguments.extend(["-o".as_ref(), program.as_os_str(), source.path.as_os_str()]);
    arguments.push("-lm".as_ref());
    job.run_tool(options, &arguments, source)?;
    Ok(())
}
