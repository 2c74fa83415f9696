//! The table of commands: its keys, the palette that reaches them all, and the manual's page.

use std::fmt::Write;
use std::path::Path;

use super::User;
use crate::judge::program::WatchedProgram;
use crate::judge::run::Signals;
use crate::tui::commands::{Command, Group, MOUSE, dominoes, general, looking, rows};
use crate::tui::modes::card::commands::POLLING;
use crate::tui::modes::step::watching::WATCHING;
use crate::tui::{Launch, MODES, course, dialogs};
use crate::vocabulary::Vocabulary;
use crate::words::{capitalized, joined};

/// Each entry is the keys that lead to one state. Between them they bring most commands into play.
const STATES: &[&str] = &[
    "e",
    "z",
    "a m",
    "s",
    "s ↓",
    "s v",
    "s a a",
    "p",
    "p Space 4 Space",
    "Q",
    "Tab",
    "Tab O",
    "Tab s",
    "Tab s a",
    "Tab p",
    "L 1",
];

/// Each of these keys opens a dialog, which has commands of its own.
const DIALOG_KEYS: &[&str] = &["?", "i", "r", "o", ":", "y"];
/// The palette has room for at least this many bytes of a command's help.
const HELP_SHOWN: usize = 30;

/// A help that adds only these to its name says nothing new.
const SMALL_WORDS: [&str; 6] = ["a", "an", "the", "or", "it", "this"];

/// Makes a new user who is in one particular state.
type UserFactory = Box<dyn Fn() -> User>;

/// Every group that works outside dialogs, once each, in the order of the manual.
fn groups() -> Vec<&'static Group> {
    let mut groups: Vec<&Group> = MODES.iter().map(|mode| mode.entrance).collect();
    groups.extend([&general::GENERAL, &general::FILES, &looking::LOOKING, &course::LESSONS]);
    groups.extend([&POLLING, &dominoes::DOMINOES, &WATCHING]);
    let groups_of_modes = MODES.iter().flat_map(|mode| mode.groups).copied();
    for group in groups_of_modes.chain([&general::ALWAYS]) {
        let is_listed = groups.iter().any(|&listed| std::ptr::eq(listed, group));
        if !is_listed {
            groups.push(group);
        }
    }
    groups
}

fn clash(a: &Command, b: &Command) -> bool {
    a.name == b.name || a.keys.iter().any(|key| b.keys.contains(key))
}

#[test]
fn no_key_or_name_has_two_meanings_at_once() {
    for keys in STATES.iter().chain(DIALOG_KEYS) {
        let commands = User::new().presses(keys).0.app.commands();
        for (index, command) in commands.iter().enumerate() {
            let has_clash = commands[..index].iter().any(|earlier| clash(earlier, command));
            assert!(!has_clash, "{} after {keys}", command.name);
        }
    }
}

/// A user who has stopped a proof with Esc as soon as it gave its first bounds.
pub(super) fn stopped() -> User {
    let mut user = User::new();
    let findings = &mut user.0.app.tab_mut().findings;
    findings.progress.as_mut().unwrap().at_least = 0;
    findings.answer = None;
    findings.count = None;
    user.presses("Esc").sees("Stopped");
    user
}

/// A user whose program logs nothing, and who is shown how to make it.
fn with_program() -> User {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/programs/rings-silent.py");
    let program = WatchedProgram::open(&source, Signals::default()).unwrap();
    User::launching(Launch { program: Some(program), ..Launch::default() })
}

/// There is one for each of [`STATES`], and for each state that keys alone do not reach.
fn user_factories() -> Vec<UserFactory> {
    let mut factories: Vec<UserFactory> = Vec::new();
    for keys in STATES {
        factories.push(Box::new(move || User::new().then(keys)));
    }
    factories.push(Box::new(User::offered));
    factories.push(Box::new(|| User::checking("1|2", "1 +")));
    factories.push(Box::new(User::reviewing));
    factories.push(Box::new(stopped));
    factories.push(Box::new(with_program));
    for keys in ["Esc", "]", "] ] ]"] {
        factories.push(Box::new(move || User::in_sampler_lesson().then(keys)));
    }
    factories
}

/// Checks that choosing a command in the palette does the same as running it directly.
fn assert_palette_runs(command: &'static Command, new_user: &UserFactory) {
    let help = Vocabulary::Puzzle.fill(command.row.help);
    let name = Vocabulary::Puzzle.fill(command.name);
    let start_of_help = &help[..help.len().min(HELP_SHOWN)];
    let mut by_name = new_user();
    by_name.presses(":").pastes(&name).sees(start_of_help);
    by_name.presses("Enter");

    let mut directly = new_user();
    directly.0.app.run(command);

    assert_eq!(by_name.screen(), directly.screen(), "{}", command.name);
    assert_eq!(by_name.0.has_quit, directly.0.has_quit, "{}", command.name);
}

#[test]
fn every_command_can_be_reached_from_the_palette() {
    let mut untried: Vec<&Command> =
        groups().iter().flat_map(|group| group.commands).copied().collect();
    untried.retain(|command| command.row.is_in_palette);

    for new_user in user_factories() {
        let available = new_user().0.app.commands();
        let is_available = |command: &Command| available.iter().any(|other| other.is(command));
        for command in untried.extract_if(.., |command| is_available(command)) {
            assert_palette_runs(command, &new_user);
        }
    }

    let unreached = joined(untried.iter().map(|command| command.name), ", ");
    assert_eq!(unreached, "");
}

#[test]
fn the_palette_leaves_out_mere_keys_and_no_help_only_repeats_a_name() {
    User::new().presses(":").pastes("select").does_not_see("select left");

    let commands: Vec<&Command> =
        groups().iter().flat_map(|group| group.commands).copied().collect();
    for row in rows(&commands).filter(|row| row[0].row.is_in_palette) {
        let names = joined(row.iter().map(|command| command.name), " ");
        let old_words: Vec<&str> = names.split(' ').chain(SMALL_WORDS).collect();
        let help = row[0].row.help;
        assert!(help.split(' ').any(|word| !old_words.contains(&word)), "{help}");
    }
}

#[test]
fn the_palette_leads_to_examples_searches_and_lessons() {
    User::new().presses("Ctrl-P").enters("petersen").sees("Open 4 rings");
    User::new().presses(":").enters("fleury").sees("Code: fleury").sees("Step 0");
    User::new().presses(":").enters("lrn parity").sees("page 1/");
    User::new().presses(": f c s").clicks("focus view").does_not_see("Answer");
    User::new().presses(":").enters("zzzz").sees("Nothing here matches");
}

/// The palette cannot be opened over a dialog, so it never offers these.
static DIALOG_GROUPS: [&Group; 2] = [&dialogs::LIST, &dialogs::ACCEPTING];

/// Writes one table of the manual's page, for groups that share a heading.
fn write_section(page: &mut String, groups: &[&'static Group]) {
    writeln!(page, "\n## {}\n", groups[0].heading).unwrap();
    page.push_str("| Keys | In the palette | What they do |\n| --- | --- | --- |\n");
    for &group in groups {
        let is_for_dialogs = DIALOG_GROUPS.iter().any(|&other| std::ptr::eq(other, group));
        for row in rows(group.commands) {
            let keys = row.iter().flat_map(|command| command.keys);
            let keys = joined(keys.map(|key| format!("`{key}`")), " ");
            let names = if is_for_dialogs || !row[0].row.is_in_palette {
                String::new()
            } else {
                joined(row.iter().map(|command| command.name), ", ")
            };
            let help = capitalized(&Vocabulary::Puzzle.fill(row[0].row.help));
            writeln!(page, "| {keys} | {names} | {help} |").unwrap();
        }
    }
}

fn manual_page() -> String {
    let mut page =
        "# Keys\n\n<!-- Made from the commands themselves by `UPDATE_MANUAL=1 cargo test`. -->\n\n\
        Look up any key of the [explorer](explorer.md) here. In the explorer itself, `?` lists the \
        keys that work just then, and you can click any key that is shown. `:` opens the palette, \
        where you run a command by typing its name from the middle column.\n"
            .to_owned();

    let mut groups = groups();
    groups.extend(DIALOG_GROUPS);
    for section in groups.chunk_by(|a, b| a.heading == b.heading) {
        write_section(&mut page, section);
    }

    page += "\nIn a line of text the usual editing keys work: `Home`, `End`, `Ctrl-W`, `Ctrl-U`, `Ctrl-K`, `Alt-B` and `Alt-F`.\n";
    page += "\n## Mouse\n\n| Gesture | What it does |\n| --- | --- |\n";
    for (gesture, help) in MOUSE {
        writeln!(page, "| {} | {} |", capitalized(gesture), capitalized(help)).unwrap();
    }
    Vocabulary::Puzzle.fill(&page)
}

#[test]
fn the_manuals_key_page_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/manual/keys.md");
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        std::fs::write(path, manual_page()).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), manual_page());
}

#[test]
fn zooming_a_table_says_how_far_it_has_gone() {
    let mut user = User::with("double-twelve");
    user.presses("z").sees("Zoom 1.6×");
    user.presses("z z z").sees("4× is the closest zoom");
}
