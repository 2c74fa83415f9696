//! Tests `chainwalk results`, and the progress that `chainwalk learn` lists.

use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

use super::{DONE, Outcome, PROGRAM};

const HEADER: &str =
    "name,lesson,page,question,first_answer,right_first_time,attempts,helped,lesson_done\n";
const ADA: &str = "\
Ada,parity,2,\"Which, if any?\",'1-2,no,2,no,yes
Ada,parity,10,Add a tile.,solved,yes,1,no,yes
Ada,mine.toml,,,,,,,yes
";
const BO: &str = "\
Bo,parity,2,\"Which, if any?\",3 and 4,yes,1,no,no
Bo,parity,10,Add a tile.,,no,1,revealed,no
";

/// A folder to run in, which is also where the learner's record is kept.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    fn with_results(self, name: &str, rows: &str) -> Self {
        self.with(name, format!("{HEADER}{rows}"))
    }

    fn run(&self, arguments: &str) -> Outcome {
        let mut command = Command::new(PROGRAM);
        command.current_dir(self.0.path()).args(arguments.split(' '));
        command.env("XDG_STATE_HOME", self.0.path()).env("USER", "login");
        Outcome::of(&mut command)
    }
}

/// Only on Linux does `XDG_STATE_HOME` say where the record is.
#[cfg(target_os = "linux")]
mod own_record {
    use super::{DONE, Desk, HEADER};

    const RECORD: &str = r#"
{"version":1,"event":"tried","lesson":"subsets","page":3,"question":"Why?","answer":"007","right":true,"help":"none"}
{"version":1,"event":"tried","lesson":"parity","page":4,"question":"Add one.","answer":"solved","right":true,"help":"hints"}
{"version":1,"event":"tried","lesson":"parity","page":2,"question":"Which,\nif any?","answer":"=1\u001b","right":false,"help":"none"}
{"version":1,"event":"tried","lesson":"parity","page":2,"question":"Which,\nif any?","answer":"2","right":true,"help":"none"}
{"version":1,"event":"tried","lesson":"parity","page":4,"question":"Add one.","answer":"solved","right":true,"help":"none"}
{"version":1,"event":"reached","lesson":"subsets","page":3}
{"version":1,"event":"reac"#;

    fn desk() -> Desk {
        Desk::new()
            .with("chainwalk/lessons-record.jsonl", RECORD)
            .with("chainwalk/lessons-done.txt", "week/mine.toml\nparity\n")
    }

    #[test]
    fn it_has_a_row_for_each_question_and_each_other_lesson_done() {
        let rows = "\
Ada,parity,2,\"Which, if any?\",'=1\u{fffd},no,2,no,yes
Ada,parity,4,Add one.,solved,yes,2,hints,yes
Ada,subsets,3,Why?,'007,yes,1,no,no
Ada,mine.toml,,,,,,,yes
";
        assert_eq!(desk().run("results --name Ada").done(), format!("{HEADER}{rows}"));
    }

    #[test]
    fn the_name_is_the_login_unless_one_is_given() {
        assert!(desk().run("results").done().contains("\nlogin,parity,"));
        desk().run("results --name=").refused("--name needs a name");
        desk().run("results ada.csv --name Ada").refused("cannot be used with");
    }

    #[test]
    fn with_no_record_it_points_to_the_lessons() {
        let outcome = Desk::new().run("results");
        assert_eq!(outcome.code, DONE);
        assert_eq!(outcome.out, HEADER);
        assert!(outcome.errors.contains("`chainwalk learn`"), "{}", outcome.errors);
    }

    #[test]
    fn the_list_of_lessons_shows_progress() {
        let listing = desk().run("learn").done();
        let line_of = |name| listing.lines().find(|line| line.starts_with(name)).unwrap();
        assert!(line_of("parity ").ends_with(" (done)"), "{listing}");
        assert!(line_of("subsets ").contains(" (page 3 of "), "{listing}");
        assert!(!line_of("hierholzer ").ends_with(')'), "{listing}");
    }
}

#[test]
fn a_class_is_summed_up_by_learner_and_by_question() {
    let cy = "Cy,parity,2,\"Which, if any?\",'1-2,no,3,no,no\n";
    let di = "Di,parity,2,\"Which, if any?\",'0|1,no,1,no,no\n";
    let desk = Desk::new()
        .with_results("d.csv", di)
        .with_results("c.csv", cy)
        .with_results("b.csv", BO)
        .with_results("a.csv", ADA);
    let expected = "\
name,file,parity,mine.toml
Ada,a.csv,done,done
Bo,b.csv,begun,
Cy,c.csv,begun,
Di,d.csv,begun,

lesson,page,question,answered,share_right,had_help,commonest_wrong_answer,given_by
parity,2,\"Which, if any?\",4,25%,0,'1-2,2
parity,10,Add a tile.,2,50%,1,,
";
    assert_eq!(desk.run("results d.csv c.csv b.csv a.csv").done(), expected);
}

#[test]
fn a_trip_through_a_spreadsheet_changes_nothing() {
    let summary_of = |bytes: &[u8]| Desk::new().with("a.csv", bytes).run("results a.csv").done();
    let plain = format!("{HEADER}{ADA}");
    let delimited = |mark| plain.replace(',', mark).replace(&format!("{mark} if"), ", if");
    let texts = [
        format!("\u{feff}{}", plain.replace('\n', "\r\n")),
        plain.replace('\n', "\r"),
        format!("sep=;\n{};;;;;;;;\n", delimited(";")),
        plain.replace(",yes", ",TRUE").replace(",no", ",FALSE").replace(",2,", ",2.0,"),
        format!("Week 1\n\n{}", plain.replace("first_answer", "First Answer")),
        plain.lines().map(|line| format!("\"{}\"\n", line.replace('"', "\"\""))).collect(),
        "lesson_done,helped,attempts,mark,right_first_time,first_answer,question,page,lesson,name
yes,,,A,,,,,mine.toml,Ada
yes,no,1,B,yes,solved,Add a tile.,10,parity,Ada
yes,no,2,C,no,1-2,\"Which, if any?\",2,parity,Ada"
            .to_owned(),
    ];
    let expected = summary_of(plain.as_bytes());
    for text in texts {
        assert_eq!(summary_of(text.as_bytes()), expected, "{text}");
    }

    let unicode_text = format!("\u{feff}{}", delimited("\t"));
    let utf16: Vec<u8> = unicode_text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(summary_of(&utf16), expected);
}

#[test]
fn without_the_last_column_finishing_is_unknown() {
    let text = HEADER.replace(",lesson_done", "") + "Ada,parity,2,Why?,So,yes,1,no\n";
    let outcome = Desk::new().with("a.csv", text).run("results a.csv");
    assert!(outcome.out.contains("Ada,a.csv,unknown\n"), "{}", outcome.out);
    assert!(outcome.out.contains("parity,2,Why?,1,100%"), "{}", outcome.out);
    assert!(outcome.errors.contains("a.csv: without lesson_done"), "{}", outcome.errors);
}

#[test]
fn a_lesson_is_one_lesson_however_its_accents_are_spelled() {
    let desk = Desk::new()
        .with_results("a.csv", "Ada,caf\u{e9}.toml,,,,,,,yes\n")
        .with_results("b.csv", "Bo,cafe\u{301}.toml,,,,,,,yes\n");
    assert!(desk.run("results a.csv b.csv").done().starts_with("name,file,caf\u{e9}.toml\n"));
}

#[test]
fn folders_are_searched_except_for_hidden_files() {
    let desk = Desk::new()
        .with_results("class/Ada/results.csv", ADA)
        .with_results("class/bo.txt", BO)
        .with("class/.DS_Store", "junk")
        .with("class/~$bo.csv", "junk")
        .with("empty/.keep", "");
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", desk.0.path().join("class/Ada/up")).unwrap();
    assert!(desk.run("results class").done().contains("Add a tile.,2,50%"));
    desk.run("results empty").refused("empty: no files were found");
}

#[test]
fn the_same_results_are_counted_once_with_a_note() {
    let desk = Desk::new()
        .with_results("a.csv", ADA)
        .with_results("copy.csv", ADA)
        .with_results("twice.csv", &ADA.repeat(2));
    for files in ["a.csv a.csv", "a.csv copy.csv", "twice.csv"] {
        let outcome = desk.run(&format!("results {files}"));
        assert!(outcome.out.contains("Add a tile.,1,100%"), "{}", outcome.out);
        assert!(outcome.errors.contains("counted once"), "{}", outcome.errors);
    }
}

#[test]
fn namesakes_are_kept_apart_with_a_note() {
    let other = BO.replace("Bo", "ada");
    let desk = Desk::new()
        .with_results("a.csv", ADA)
        .with_results("b.csv", &other)
        .with_results("joined.csv", &format!("{ADA}\u{feff}{HEADER}{other}"));
    for files in ["a.csv b.csv", "joined.csv"] {
        let outcome = desk.run(&format!("results {files}"));
        assert!(outcome.out.contains("Add a tile.,2,50%"), "{}", outcome.out);
        assert!(outcome.errors.contains("counted as different people"), "{}", outcome.errors);
    }
}

#[test]
fn a_bad_file_is_named_and_skipped_whole() {
    let after_good_rows = |row| format!("{HEADER}{BO}{row}").replace('\n', "\r\n");
    let bad_files = [
        (String::new(), "bad.csv: the file is empty"),
        ("1|2 2|3".into(), "bad.csv: this has no header"),
        ("PK\u{3}\u{4}".into(), "bad.csv: this is a workbook"),
        (HEADER.into(), "bad.csv: there is a header, but no results"),
        (HEADER.replace("page,", ""), "bad.csv:1:1: the column page is missing"),
        (HEADER.replace("page,", "page,page,"), "the column page more than once"),
        (after_good_rows("Bo,parity,3,\"Wh"), "bad.csv:4:1: this row has fewer cells"),
        (after_good_rows("Bo,parity,x,Q,A,no,1,no,no"), "page must be a whole number, not \"x\""),
        (after_good_rows("Bo,parity,3,Q,A,\u{1b},1,no,no"), "must be yes or no, not \"\u{fffd}\""),
        (after_good_rows(",parity,3,Q,A,no,1,no,no"), "this row has no name"),
        (after_good_rows("Bo,parity,10,Add a tile.,A,yes,1,no,no"), "another result"),
    ];
    let expected = Desk::new().with_results("a.csv", ADA).run("results a.csv").done();
    for (text, cause) in bad_files {
        let desk = Desk::new().with_results("a.csv", ADA).with("bad.csv", text);
        let outcome = desk.run("results bad.csv a.csv missing.csv");
        assert_eq!(outcome.code, DONE);
        assert_eq!(outcome.out, expected);
        assert!(outcome.errors.contains(cause), "{}", outcome.errors);
        assert!(outcome.errors.contains("skipped missing.csv"), "{}", outcome.errors);
        desk.run("results bad.csv").refused("no file had results");
    }
}

#[test]
fn a_forged_file_reaches_neither_a_terminal_nor_a_formula() {
    let rows = "=A1,@lesson,1,+1\u{1b}[2J,\"-1\u{9b}\n\",no,1,no,yes\n";
    let outcome = Desk::new().with_results("=a.csv", rows).run("results =a.csv");
    assert!(outcome.out.starts_with("name,file,'@lesson\n'=A1,'=a.csv,done\n"), "{}", outcome.out);
    assert!(outcome.out.ends_with(",'+1\u{fffd}[2J,1,0%,0,'-1\u{fffd},1\n"), "{}", outcome.out);
}
