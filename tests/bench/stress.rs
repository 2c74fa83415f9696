//! Whole runs of `stress`, from the source to the report. A faulty program should take at most 5 s
//! if it is compiled, and 15 s otherwise.

use std::process::Stdio;

use super::measure::{report, time_runs};
use super::sample::Sample;

const RUNS: usize = 3;
const FAULT_FOUND: i32 = 1;

struct Scenario {
    what: &'static str,
    file: &'static str,
    /// Each replaces a few words of the file.
    edits: &'static [[&'static str; 2]],
}

const WHOLE_LIBRARY: [&str; 2] = ["<bitset>", "<bits/stdc++.h>"];
const SHORT_ROWS: [&str; 2] = ["linked[15][15]", "linked[15][14]"];
const LOGS_SUBSETS: [&str; 2] =
    ["int opened = b", r#"fprintf(stderr, "try %d no\n", open); int opened = b"#];

#[rustfmt::skip]
const FAULTY: &[Scenario] = &[
    Scenario { what: "a wrong answer", file: "dominoes.c", edits: &[[" || laid < n", ""]] },
    Scenario { what: "a wrong answer", file: "dominoes.py", edits: &[[" or len(chain) < n", ""]] },
    Scenario { what: "a wrong answer", file: "dominoes.java", edits: &[[" || chain.size() < n", ""]] },
    Scenario { what: "an array one short", file: "dominoes.c", edits: &[["chain[100]", "chain[99]"]] },
    Scenario { what: "an array one short", file: "rings.cpp", edits: &[SHORT_ROWS] },
    Scenario { what: "the same with bits/stdc++.h", file: "rings.cpp", edits: &[SHORT_ROWS, WHOLE_LIBRARY] },
    Scenario { what: "an array one short", file: "dominoes.rs", edits: &[["; 100]", "; 99]"]] },
    Scenario { what: "an array one short", file: "dominoes.go", edits: &[["[100]bool", "[99]bool"]] },
    Scenario { what: "an array one short", file: "dominoes.py", edits: &[["* 100", "* 99"]] },
    Scenario { what: "an array one short", file: "dominoes.java", edits: &[["boolean[100]", "boolean[99]"]] },
    Scenario { what: "exponential time", file: "backtracking.c", edits: &[] },
    Scenario { what: "exponential time", file: "backtracking.py", edits: &[] },
    Scenario { what: "the same, logging", file: "backtracking.py", edits: &[["= True", "= True; print('lay', i + 1, file=sys.stderr)"]] },
    Scenario { what: "logs, and is wrong late", file: "rings.cpp", edits: &[LOGS_SUBSETS, ["best = n;", "best = n < 9 ? n : 9;"]] },
    Scenario { what: "hangs always", file: "dominoes.c", edits: &[["visit(start);", "for (;;) {}"]] },
    Scenario { what: "hangs on a double", file: "dominoes.c", edits: &[["used[i] = 1;", "used[i] = 1; if (a[i] == b[i]) for (;;) {}"]] },
    Scenario { what: "hangs on a double", file: "dominoes.py", edits: &[["= True", "= True\n            while a == b: pass"]] },
    Scenario { what: "hangs on a double", file: "dominoes.java", edits: &[["= true;", "= true; while (a[i] == b[i]) {}"]] },
    Scenario { what: "floods", file: "dominoes.c", edits: &[["used[i] = 1;", "used[i] = 1; while (a[i] == b[i]) puts(\"1 +\");"]] },
    Scenario { what: "floods", file: "dominoes.py", edits: &[["= True", "= True\n            while a == b: print('1 +')"]] },
];

const RIGHT: &[Scenario] = &[
    Scenario { what: "right", file: "dominoes.c", edits: &[] },
    Scenario { what: "right", file: "rings.cpp", edits: &[] },
    Scenario { what: "right, logging", file: "rings.cpp", edits: &[LOGS_SUBSETS] },
    Scenario { what: "right", file: "dominoes.py", edits: &[] },
];

impl Scenario {
    /// Each has a new folder, so that no run finds the failure that another saved.
    fn sample(&self) -> Sample {
        let mut sample = Sample::of(self.file);
        for [old, new] in self.edits {
            sample = sample.with(old, new);
        }
        sample
    }

    fn measure(&self, exit_code: i32) {
        if !self.sample().can_be_built() {
            return;
        }
        let times = time_runs(RUNS, || {
            let sample = self.sample();
            let status = sample.stress_command().stdout(Stdio::null()).status().unwrap();
            assert_eq!(status.code(), Some(exit_code), "{}: {}", self.file, self.what);
        });
        report(&format!("stress {}: {}", self.file, self.what), &times);
    }
}

pub fn run() {
    for scenario in FAULTY {
        scenario.measure(FAULT_FOUND);
    }
    for scenario in RIGHT {
        scenario.measure(0);
    }
}
