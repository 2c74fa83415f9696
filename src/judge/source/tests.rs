//! What `stress` does not reach: building bytes that the file no longer holds, and an error's line.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use tempfile::{TempDir, tempdir};

use super::{BuildError, Crash, build, build_sanitized};
use crate::judge::run::{Invocation, Runner, Signals};

/// A source that prints 7, which it gets from its neighbour, and crashes on line 3.
struct TwoFiles {
    name: &'static str,
    text: &'static str,
    neighbour: &'static str,
    neighbours_text: &'static str,
}

const PROGRAMS: &[TwoFiles] = &[
    TwoFiles {
        name: "a.c",
        text: "#include \"seven.h\"\nint a[7];\n\
               int main() { printf(\"%d\\n\", seven); fflush(stdout); return a[seven]; }",
        neighbour: "seven.h",
        neighbours_text: "#include <stdio.h>\nint seven = 7;",
    },
    TwoFiles {
        name: "a.py",
        text: "from seven import seven\nprint(seven)\n[][seven]",
        neighbour: "seven.py",
        neighbours_text: "seven = 7",
    },
    TwoFiles {
        name: "a.rs",
        text: "mod seven;\nfn main() { println!(\"{}\", seven::SEVEN);\npanic!() }",
        neighbour: "seven.rs",
        neighbours_text: "pub const SEVEN: u8 = 7;",
    },
    TwoFiles {
        name: "a.java",
        text: "class A { public static void main(String[] a) {\n\
               System.out.println(Seven.seven);\na[0].length(); } }",
        neighbour: "Seven.java",
        neighbours_text: "class Seven { static int seven = 7; }",
    },
];

struct Workbench {
    source: PathBuf,
    /// The user's folder, and the one to build in.
    folders: [TempDir; 2],
}

impl Workbench {
    fn new(name: &str) -> Self {
        let folders = [tempdir().unwrap(), tempdir().unwrap()];
        let source = folders[0].path().join(name);
        fs::write(&source, "something newer").unwrap();
        Self { source, folders }
    }

    /// Gives `None`, and says so, if the language's tool is missing.
    fn build(&self, text: &str) -> Option<Result<Invocation, BuildError>> {
        let folder = self.folders[1].path();
        let signals = Signals::default();
        let sanitized =
            build_sanitized(&self.source, text.as_bytes(), folder, &signals).transpose();
        match sanitized.unwrap_or_else(|| build(&self.source, text.as_bytes(), folder, &signals)) {
            Err(error @ BuildError::ToolMissing { .. }) => {
                // The test harness would hide what `eprintln!` prints in a test that passes.
                _ = writeln!(io::stderr(), "Skipped: {error}");
                None
            }
            result => Some(result),
        }
    }
}

#[test]
fn a_copy_finds_its_neighbours_and_crashes_under_the_users_name() {
    for program in PROGRAMS {
        let bench = Workbench::new(program.name);
        fs::write(bench.source.with_file_name(program.neighbour), program.neighbours_text).unwrap();
        let Some(built) = bench.build(program.text) else { continue };

        let runner = Runner { invocation: &built.unwrap(), signals: &Signals::default() };
        let run = runner.run("", Duration::from_secs(60)).unwrap();
        assert_eq!(run.output, "7\n", "{}", run.errors);
        let crash = Crash::find(&run.errors, &bench.source).expect(&run.errors);
        assert_eq!(crash.line, Some(3), "{}", run.errors);
    }
}

#[test]
fn a_compile_error_gives_its_line() {
    for (name, text) in [
        ("a.cpp", "#warning not this\nint main() { return missing; }"),
        ("a.py", "a = 1\nb = = 2"),
        ("a.rs", "fn main() {\nmissing() }"),
        ("a.java", "public class Main {\nint a = missing; }"),
        ("a.go", "package main\nfunc main() { missing() }"),
    ] {
        let Some(built) = Workbench::new(name).build(text) else { continue };
        let error = built.unwrap_err();
        assert!(matches!(error, BuildError::Compile { line: Some(2), .. }), "{error:?}");
    }
}
