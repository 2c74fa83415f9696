//! The lines that make a program log its moves, in each language.

use crate::judge::source::Language;
use crate::puzzle::replay::{Log, Notice, Recording, RunEnd, Spelling};
use crate::puzzle::{Kind, PrintedAnswer};
use crate::vocabulary::Vocabulary;
use crate::words::excerpt;

/// The statement that logs each move. They use the variables `mask`, `ok` and `i`.
struct LoggingLines {
    tried: &'static str,
    lay: &'static str,
    undo: &'static str,
    emit: &'static str,
}

impl LoggingLines {
    fn of(language: Language) -> Self {
        match language {
            Language::C | Language::Cpp => Self {
                tried: r#"fprintf(stderr, "try %d %s\n", mask, ok ? "yes" : "no");"#,
                lay: r#"fprintf(stderr, "lay %d\n", i + 1);"#,
                undo: r#"fprintf(stderr, "undo\n");"#,
                emit: r#"fprintf(stderr, "emit\n");"#,
            },
            Language::Python => Self {
                tried: r#"print("try", mask, bool(ok), file=sys.stderr)"#,
                lay: r#"print("lay", i + 1, file=sys.stderr)"#,
                undo: r#"print("undo", file=sys.stderr)"#,
                emit: r#"print("emit", file=sys.stderr)"#,
            },
            Language::Rust => Self {
                tried: r#"eprintln!("try {mask} {ok}");"#,
                lay: r#"eprintln!("lay {}", i + 1);"#,
                undo: r#"eprintln!("undo");"#,
                emit: r#"eprintln!("emit");"#,
            },
            Language::Java => Self {
                tried: r#"System.err.println("try " + mask + " " + ok);"#,
                lay: r#"System.err.println("lay " + (i + 1));"#,
                undo: r#"System.err.println("undo");"#,
                emit: r#"System.err.println("emit");"#,
            },
            // Go's built-in println writes to standard error, and needs no import.
            Language::Go => Self {
                tried: r#"println("try", mask, ok)"#,
                lay: r#"println("lay", i+1)"#,
                undo: r#"println("undo")"#,
                emit: r#"println("emit")"#,
            },
        }
    }
}

/// A sign that a run meant to log moves, but did so in a way that does not count.
pub fn failed_attempt(log: &Log, output: &str, kind: Kind) -> Option<String> {
    if Log::of(output, kind).move_count() > 0 {
        return Some("It prints its moves on standard output. Use standard error.".to_owned());
    }
    let starts_with_keyword = |note: &&str| {
        let first_word = note.split_whitespace().next().unwrap_or_default();
        let letters = first_word.trim_end_matches(|letter: char| !letter.is_alphabetic());
        Spelling::of(letters, kind).is_some()
    };
    let near_miss = log.notes().find(starts_with_keyword)?;
    Some(format!("It prints \"{}\", which is not quite a move.", excerpt(near_miss.trim())))
}

/// How to log, for a run that tried no set and laid no tile.
pub struct LoggingAdvice {
    kind: Kind,
    /// What the program does now.
    remark: Option<String>,
}

impl LoggingAdvice {
    pub fn for_run(
        recording: &Recording,
        has_print_sites: bool,
        failed_attempt: Option<String>,
    ) -> Option<Self> {
        if recording.work(recording.last_step()) > 0 {
            return None;
        }
        let kind = recording.puzzle.kind();
        if failed_attempt.is_some() || !has_print_sites {
            return Some(Self { kind, remark: failed_attempt });
        }
        if recording.source.lines.iter().any(|line| line.contains("ONLINE_JUDGE")) {
            let remark =
                "Its logging did not run. Note that ONLINE_JUDGE is defined, as at the judge.";
            return Some(Self { kind, remark: Some(remark.to_owned()) });
        }
        // It may refuse the tiles, or crash, before it comes to its first move.
        let claims_to_have_searched = matches!(
            &recording.end,
            RunEnd::Answered { checked, .. } if checked.printed != PrintedAnswer::NoSolution
        );
        if !claims_to_have_searched {
            return None;
        }
        Some(Self { kind, remark: Some("None of its logging lines ran.".to_owned()) })
    }

    /// The remark, and then the lines to add.
    pub fn notice(&self, language: Language, vocabulary: Vocabulary) -> Notice {
        let statements = LoggingLines::of(language);
        let comment = if language == Language::Python { "#" } else { "//" };
        let mut lines = Vec::from_iter(self.remark.clone());
        if language == Language::Python {
            lines.push("import sys".to_owned());
        }
        match self.kind {
            Kind::Rings => {
                lines.push(format!(
                    "{comment} once it has judged a set; bit 0 of the mask is ring 1"
                ));
                lines.push(statements.tried.to_owned());
            }
            Kind::Dominoes => {
                let width = statements.lay.len();
                for (statement, when) in [
                    (statements.lay, "as it {lays} {edge} i, counted from 0"),
                    (statements.undo, "if it takes that {edge} back"),
                    (statements.emit, "if it pops that {edge} to the answer"),
                ] {
                    lines.push(format!("{statement:width$} {comment} {}", vocabulary.fill(when)));
                }
            }
        }
        Notice { title: "To see its moves, add these lines".to_owned(), lines }
    }
}
