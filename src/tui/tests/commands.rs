//! The table of commands: its keys, the palette that reaches them all, and the manual's page.

use std::fmt::Write;

use super::User;
use crate::tui::commands::{Command, Group, MOUSE, general, looking, rows};
use crate::tui::{MODES, course, dialogs};
use crate::words::{capitalized, joined};

/// Keys that between them bring every command into play.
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
    "Tab s",
    "Tab s a",
    "Tab p",
    "L 1",
];

fn groups() -> Vec<&'static Group> {
    let mut groups: Vec<&Group> = MODES.iter().map(|mode| mode.entrance).collect();
    groups.extend([&general::GENERAL, &general::FILES, &looking::LOOKING, &course::LESSONS]);
    for group in MODES.iter().flat_map(|mode| mode.groups).copied().chain([&general::ALWAYS]) {
        groups.extend(
            Some(group).filter(|group| !groups.iter().any(|other| std::ptr::eq(*group, *other))),
        );
    }
    groups
}

#[test]
fn no_key_or_name_has_two_meanings_at_once() {
    for keys in STATES.iter().chain(&["?", "i", "r", "o", ":", "y"]) {
        let commands = User::new().presses(keys).0.app.commands();
        for (index, command) in commands.iter().enumerate() {
            let clashes = |other: &&Command| {
                other.name == command.name
                    || other.keys.iter().any(|key| command.keys.contains(key))
            };
            assert!(!commands[..index].iter().any(clashes), "{} after {keys}", command.name);
        }
    }
}

/// Esc has stopped a proof as soon as it gave its first bounds.
pub(super) fn stopped() -> User {
    let mut user = User::new();
    let findings = &mut user.0.app.tab_mut().findings;
    findings.progress.as_mut().unwrap().at_least = 0;
    findings.answer = None;
    findings.count = None;
    user.presses("Esc").sees("Stopped");
    user
}

#[test]
fn every_command_can_be_reached_from_the_palette() {
    let mut left: Vec<&Command> = groups()
        .iter()
        .flat_map(|group| group.commands)
        .copied()
        .filter(|command| !command.is(&general::PALETTE))
        .collect();
    let (offered, checked) = (|| User::offered(), || User::checking("1|2", "1 +"));
    let starts =
        STATES.iter().map(|keys| Box::new(move || User::new().then(keys)) as Box<dyn Fn() -> User>);
    for start in
        starts.chain([Box::new(offered) as _, Box::new(checked) as _, Box::new(stopped) as _])
    {
        let here = start().0.app.commands();
        for command in left.extract_if(.., |command| here.iter().any(|other| other.is(command))) {
            let (mut by_name, mut directly) = (start(), start());
            by_name
                .presses(":")
                .pastes(command.name)
                .sees(&command.row.help[..command.row.help.len().min(30)])
                .presses("Enter");
            directly.0.app.run(command);
            assert_eq!(
                (by_name.screen(), by_name.0.has_quit),
                (directly.screen(), directly.0.has_quit),
                "{}",
                command.name
            );
        }
    }
    assert_eq!(joined(left.iter().map(|command| command.name), ", "), "");
}

#[test]
fn the_palette_leads_to_examples_searches_and_lessons() {
    User::new().presses("Ctrl-P").enters("petersen").sees("Open 4 rings");
    User::new().presses(":").enters("fleury").sees("Code: fleury").sees("Step 0");
    User::new().presses(":").enters("lrn parity").sees("page 1/");
    User::new().presses(": f c s").clicks("focus view").does_not_see("Answer");
    User::new().presses(":").enters("zzzz").sees("Nothing here matches");
}

fn manual_page() -> String {
    let mut page = "# Keys\n\n<!-- Made from the commands themselves by `UPDATE_MANUAL=1 cargo test`. -->\n\n\
        `?` in the explorer lists the keys that work just then, and `:` finds any command by its name. \
        A key that is shown can also be clicked.\n"
        .to_owned();
    let groups = [groups(), vec![&dialogs::LIST, &dialogs::ACCEPTING]].concat();
    for alike in groups.chunk_by(|a, b| a.heading == b.heading) {
        write!(
            page,
            "\n## {}\n\n| Keys | In the palette | What they do |\n| --- | --- | --- |\n",
            alike[0].heading
        )
        .unwrap();
        for row in alike.iter().flat_map(|group| rows(group.commands)) {
            let keys = joined(
                row.iter().flat_map(|command| command.keys).map(|key| format!("`{key}`")),
                " ",
            );
            let names = if alike[0].heading == "Dialogs" {
                String::new()
            } else {
                joined(row.iter().map(|command| command.name), ", ")
            };
            writeln!(page, "| {keys} | {names} | {} |", capitalized(row[0].row.help)).unwrap();
        }
    }
    page += "\nIn a line of text the usual editing keys work: `Home`, `End`, `Ctrl-W`, `Ctrl-U`, `Ctrl-K`, `Alt-B` and `Alt-F`.\n";
    page += "\n## Mouse\n\n| Gesture | What it does |\n| --- | --- |\n";
    for (gesture, help) in MOUSE {
        writeln!(page, "| {} | {} |", capitalized(gesture), capitalized(help)).unwrap();
    }
    page
}

#[test]
fn the_manuals_key_page_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/manual/keys.md");
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        std::fs::write(path, manual_page()).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), manual_page());
}
