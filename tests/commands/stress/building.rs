//! Right programs pass in every language, however a judge would have let them be written.

use std::fs;

use super::stress_sample;
use crate::sample::Sample;

#[track_caller]
fn assert_passes(sample: &Sample) {
    if sample.can_be_built() {
        assert_eq!(stress_sample(sample, "--runs 3").done(), "No fault in 3 runs.\n");
    }
}

/// The C program reopens its input unless `ONLINE_JUDGE` is defined. The Java program's file is not
/// named after its public class.
#[test]
fn every_language_is_built_as_the_judges_do() {
    for extension in ["c", "py", "rs", "java", "go"] {
        let mut sample = Sample::of(&format!("dominoes.{extension}"));
        sample.name = format!("my_first try_test.{extension}");
        assert_passes(&sample);
    }
}

#[test]
fn a_source_that_only_the_older_standard_accepts_is_built() {
    let clashes_with_std_size = Sample::of("rings.cpp")
        .with("int n;", "int n, size;")
        .with("int best = n;", "int best = n + size;");
    assert_passes(&clashes_with_std_size);
}

#[test]
fn java_runs_main_before_any_other_class() {
    let mut sample = Sample::of("dominoes.java").with(
        "public class Main {",
        "public class Draft { public static void main(String[] a) {} }\nclass Main {",
    );
    sample = sample.with("import", "package uva;\nimport");
    sample.text.insert(0, '\u{feff}');
    assert_passes(&sample);
}

#[test]
fn java_finds_a_class_beside_the_source() {
    let sample = Sample::of("dominoes.java").with("new boolean[100]", "new boolean[Limit.größe]");
    let neighbour = "class Limit { static int größe = 100; }";
    fs::write(sample.folder.path().join("Limit.java"), neighbour).unwrap();
    assert_passes(&sample);
}

#[test]
fn sanitizers_do_not_blame_what_a_judge_allows() {
    let liberties = "
        int deep(int calls) { volatile char room[64]; room[0] = 0; return calls ? deep(calls - 1) + room[0] : 0; }
        void take_liberties() {
            int *volatile leaked = new int[9];
            leaked = new int[9];
            delete leaked;
            volatile int none = 0, top = 31;
            int empty[none];
            top = 3 << top;
            deep(60000);
            fputs(\"main.cpp:1:1: runtime error: only a note\\n\", stderr);
        }
        int main() { take_liberties();";
    assert_passes(&Sample::of("rings.cpp").with("int main() {", liberties));
}

#[test]
fn a_compile_error_names_the_users_own_file() {
    for extension in ["c", "py", "rs", "java", "go"] {
        let sample = Sample::of(&format!("dominoes.{extension}")).with("odd", "o dd");
        if sample.can_be_built() {
            let outcome = stress_sample(&sample, "");
            assert!(!outcome.errors.contains("chainwalk-"), "{}", outcome.errors);
            outcome.refused(&format!("could not build {}", sample.name));
        }
    }
}
