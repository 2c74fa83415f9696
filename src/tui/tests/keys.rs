use std::fmt::Write;

use super::User;
use crate::tui::keymap::{BINDINGS, MOUSE, bindings};
use crate::words::{capitalized, joined};

#[test]
fn no_key_has_two_meanings_at_once() {
    for keys in ["e", "a m", "s", "p", "?", "i", "r", "o", "Tab", "Tab s", "Tab p"] {
        let scopes = User::new().presses(keys).0.app.scopes();
        let active: Vec<_> = bindings(&scopes).flat_map(|binding| binding.keys).collect();
        for (index, (key, _)) in active.iter().enumerate() {
            assert!(active[..index].iter().all(|(other, _)| other != key), "{key} after {keys}");
        }
    }
}

fn manual_page() -> String {
    let mut page = "# Keys\n\n<!-- Made from src/tui/keymap.rs by `UPDATE_MANUAL=1 cargo test`. -->\n\n\
        `?` in the explorer lists the keys that work just then. A key that is shown can also be clicked.\n"
        .to_owned();
    let mut headings = Vec::new();
    for heading in BINDINGS.iter().map(|binding| binding.scope.heading()) {
        if headings.contains(&heading) {
            continue;
        }
        headings.push(heading);
        write!(page, "\n## {heading}\n\n| Keys | What they do |\n| --- | --- |\n").unwrap();
        for binding in BINDINGS.iter().filter(|binding| binding.scope.heading() == heading) {
            let keys = joined(binding.key_names().split(' ').map(|key| format!("`{key}`")), " ");
            writeln!(page, "| {keys} | {} |", capitalized(binding.help)).unwrap();
        }
    }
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
