//! Builds Java from a file of any name, and finds the class to run.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::BuildError;
use super::job::BuildJob;
use crate::judge::run::{Alias, Invocation};
use crate::sorting::SharedSort;

/// All but the encoding are there to shorten the start of `javac` or of the program.
const COMPILER_OPTIONS: &[&str] = &[
    "-encoding",
    "UTF-8",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-XDstringConcat=inline",
];
const RUN_OPTIONS: &[&str] =
    &["-DONLINE_JUDGE=true", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
/// The class that the judges run.
const JUDGES_CLASS: &str = "Main";

pub fn build(job: &BuildJob) -> Result<Invocation, BuildError> {
    // javac refuses a byte-order mark, and bytes that are not UTF-8 even in a comment.
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(job.bytes);
    let own_class = match public_class(&text) {
        Some(class) => class,
        None => Path::new(job.file_name()).with_extension("").display().to_string(),
    };
    let copy_name = format!("{own_class}.java");
    let mut source = job.place_copy(copy_name.as_ref(), text.as_bytes())?;
    // A stack trace gives the file's name alone, in brackets.
    let in_trace = format!("({}:", job.given_name());
    source.aliases.push(Alias { printed: format!("({copy_name}:"), shown: in_trace });

    let arguments = [
        "-sourcepath".as_ref(),
        job.original_folder().as_os_str(),
        "-d".as_ref(),
        job.folder.as_os_str(),
        source.path.as_os_str(),
    ];
    job.run_tool(COMPILER_OPTIONS, &arguments, &source)?;

    let mut words = vec![OsString::from("java")];
    words.extend(RUN_OPTIONS.iter().map(OsString::from));
    words.extend(["-cp".into(), job.folder.clone().into()]);
    words.push(class_to_run(&job.folder, &own_class).into());
    Ok(job.invocation(words, &source))
}

/// The name of the public type at the top level, which its file must bear.
fn public_class(text: &str) -> Option<String> {
    let code = top_level_code(text);
    let is_in_name = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '$');
    let words = code.split(|letter| !is_in_name(letter)).filter(|word| !word.is_empty());
    let mut from_keyword = words
        .skip_while(|&word| word != "public")
        .skip_while(|&word| !matches!(word, "class" | "interface" | "enum" | "record"));
    from_keyword.nth(1).map(str::to_owned)
}

/// The text without its comments, its literals and whatever is in braces.
fn top_level_code(text: &str) -> String {
    const COMMENTS_AND_LITERALS: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut code = String::new();
    let mut depth = 0;
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let skipped = COMMENTS_AND_LITERALS.iter().find(|(opening, _)| rest.starts_with(opening));
        if let Some((opening, closing)) = skipped {
            let has_escapes = opening == closing;
            rest = after_closing(&rest[opening.len()..], closing, has_escapes);
            code.push(' ');
            continue;
        }
        match letter {
            '}' => depth -= 1,
            _ if depth == 0 => code.push(letter),
            _ => {}
        }
        if letter == '{' {
            depth += 1;
        }
        rest = &rest[letter.len_utf8()..];
    }
    code
}

fn after_closing<'a>(text: &'a str, closing: &str, has_escapes: bool) -> &'a str {
    let mut letters = text.chars();
    while !letters.as_str().starts_with(closing) {
        let Some(letter) = letters.next() else { return "" };
        if letter == '\\' && has_escapes {
            letters.next();
        }
    }
    &letters.as_str()[closing.len()..]
}

/// Of the classes that have a `main`: the judges', else the file's own, else the first.
fn class_to_run(folder: &Path, own_class: &str) -> String {
    let classes = classes_with_main(folder);
    for wanted in [JUDGES_CLASS, own_class] {
        let found = classes.iter().find(|class| class.rsplit('.').next() == Some(wanted));
        if let Some(class) = found {
            return class.clone();
        }
    }
    classes.into_iter().next().unwrap_or(JUDGES_CLASS.to_owned())
}

/// Their full names, in order. Each folder on the way to a class is a part of its package's name.
fn classes_with_main(folder: &Path) -> Vec<String> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.order_by(Ord::cmp);

    let mut classes = Vec::new();
    for path in &paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            classes.extend(classes_with_main(path).iter().map(|class| format!("{name}.{class}")));
        } else if has_main_method(path) {
            classes.push(name.into_owned());
        }
    }
    classes
}

/// Whether a class file holds both the name `main` and the signature of a `main` method.
fn has_main_method(class_file: &Path) -> bool {
    // In a class file, a name comes after two bytes that give its length.
    const NAME: &[u8] = b"\0\x04main";
    const SIGNATURE: &[u8] = b"([Ljava/lang/String;)V";
    let Ok(class) = fs::read(class_file) else { return false };
    let holds = |wanted: &[u8]| class.windows(wanted.len()).any(|part| part == wanted);
    holds(SIGNATURE) && holds(NAME)
}
