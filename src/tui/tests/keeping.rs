//! The rule that no work is lost: each way that it once was, and a model of the rule itself.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::User;
use crate::random::Random;
use crate::tui::runtime::Keeper;

impl User {
    /// A launch that has `folder` for its recovery folder. Dropping it is a `kill -9`.
    fn keeping_in(folder: &Path) -> Self {
        Self::keeping_in_either(folder, &folder.join("temporary"))
    }

    fn keeping_in_either(folder: &Path, temporary: &Path) -> Self {
        let mut user = Self::new();
        let (keeper, offered) = Keeper::new(Some(folder), temporary);
        user.0.keeper = Some(keeper);
        user.0.app.receive_offer(offered);
        user
    }

    pub(super) fn offered() -> Self {
        Self::keeping_in(killed_after("a").path())
    }
}

fn killed_after(keys: &str) -> TempDir {
    let folder = tempdir().unwrap();
    User::keeping_in(folder.path()).presses(keys);
    folder
}

/// The titles in a folder's files. Each stands for the edit that set it.
fn titles(folder: &Path) -> BTreeSet<String> {
    let texts = fs::read_dir(folder)
        .unwrap()
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
    texts
        .map(|text| text.parse::<toml::Table>().unwrap()["title"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn work_that_is_hidden_by_opening_another_puzzle_is_still_asked_about_and_kept() {
    for (edit, paste) in [("T x Enter", None), ("e", Some("1->2->3")), ("R", None)] {
        let folder = if edit == "R" { killed_after("a") } else { tempdir().unwrap() };
        let mut user = User::keeping_in(folder.path());
        paste.into_iter().fold(user.presses(edit), |user, text| user.pastes(text));
        assert!(!user.presses("o").enters("hub").presses("q").sees("unsaved changes").0.has_quit);
        drop(user);
        User::keeping_in(folder.path()).sees("was recovered");
    }
}

#[test]
fn an_edit_is_kept_on_a_lessons_page_and_after_it() {
    for keys in
        ["L 4 L 1 Tab e T x Enter", "L 4 T x Enter", "L 4 T x Enter ]", "T x Enter r 1 Enter"]
    {
        let folder = tempdir().unwrap();
        assert!(!User::keeping_in(folder.path()).presses(keys).presses("q").0.has_quit, "{keys}");
        assert_eq!(titles(folder.path()), BTreeSet::from(["x".to_owned()]), "{keys}");
    }
    let mut user = User::new();
    user.presses("L 4 a :").enters("leave the lesson").does_not_see("page 1/");
    user.presses("q").sees("unsaved changes");
}

#[test]
fn work_is_offered_whatever_the_launch_opens_and_a_turned_page_leads_back_to_it() {
    let folder = killed_after("a");
    for keys in ["L 1", "s", "Q"] {
        let mut user = User::new().then(keys);
        user.0.app.receive_offer(Keeper::new(Some(folder.path()), folder.path()).1);
        user.sees("recovered: 7 rings").presses("R").sees("Restored");
    }
    User::new().presses("L 1 5 6 ]").sees("get back to them").presses(": Enter").sees("[5|6]");
}

#[test]
fn a_solved_task_is_kept_until_it_is_handed_in() {
    let solve = "L 1 ] ] ] ] ] ] ] ] ] 1 2 4 5";
    assert!(!User::new().presses(solve).sees("hand it in").presses("q").0.has_quit);
    assert!(User::new().presses(solve).presses("] q").0.has_quit);
    assert!(!User::new().presses(solve).presses("u ] q").0.has_quit);
    assert!(!User::new().presses(solve).presses("T x Enter ] q").0.has_quit);
}

#[test]
fn recovered_work_goes_only_when_it_is_saved_or_knowingly_discarded() {
    let folder = killed_after("T x Enter");
    assert!(!User::keeping_in(folder.path()).presses("R u q").0.has_quit);
    assert!(
        User::keeping_in(folder.path()).presses("s D").sees("\"x\"").presses("Enter q").0.has_quit
    );
    assert_eq!(titles(folder.path()).len(), 1);
    User::keeping_in(folder.path()).presses("D y");
    assert!(titles(folder.path()).is_empty());
}

#[test]
fn a_failed_write_is_warned_of_and_retried_and_its_stand_in_is_offered() {
    let home = tempdir().unwrap();
    let [own, temporary] = ["own", "temporary"].map(|name| home.path().join(name));
    // A file in a folder's place makes every write there fail.
    fs::write(&own, "").unwrap();
    fs::write(&temporary, "").unwrap();
    let mut user = User::keeping_in_either(&own, &temporary);
    user.presses("T x Enter s → F ?").sees("cannot be kept");

    fs::remove_file(&temporary).unwrap();
    let mut keeper = user.0.keeper.take().unwrap();
    keeper.retry();
    assert!(keeper.warning().unwrap().contains("temporary folder"));
    drop(keeper);
    let mut user = User::keeping_in_either(&own, &temporary);
    user.sees("recovered: 6 rings (\"x\")").presses("R").sees("only in a temporary folder");

    fs::remove_file(&own).unwrap();
    let mut keeper = user.0.keeper.take().unwrap();
    keeper.retry();
    assert_eq!(keeper.warning(), None);
    assert_eq!(titles(&own), BTreeSet::from(["x".to_owned()]));
    drop(keeper);
    assert_eq!(User::keeping_in_either(&own, &temporary).0.app.session.offered.len(), 1);
}

#[test]
fn a_recovery_file_that_is_opened_by_its_path_is_saved_elsewhere() {
    let folder = killed_after("a");
    let path = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
    let mut user = User::new();
    user.presses("o").enters(&path.display().to_string()).presses("Ctrl-S").sees("› rings.toml");
}

#[test]
fn two_explorers_leave_each_others_work_alone() {
    let folder = tempdir().unwrap();
    let mut first = User::keeping_in(&folder.path().join("state"));
    first.presses("T x Enter");
    User::keeping_in(&folder.path().join("state"))
        .does_not_see("recovered")
        .presses("T y Enter q y");
    assert_eq!(titles(&folder.path().join("state")), BTreeSet::from(["x".to_owned()]));
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&folder.path().join("state").metadata().unwrap())
            & 0o777,
        0o700
    );
}

#[test]
fn work_that_is_longer_than_any_input_may_be_is_still_offered() {
    let folder = tempdir().unwrap();
    User::keeping_in(folder.path())
        .pastes(&"9 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 1 9 2 9 3 9 4 9 -1 -1\n".repeat(30_000));
    assert!(
        fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().metadata().unwrap().len()
            > 4 << 20
    );
    User::keeping_in(folder.path()).sees("30,000 cases");
}

#[test]
fn a_save_never_destroys_what_has_not_been_seen() {
    let folder = tempdir().unwrap();
    let [shared, noted, plain] = ["shared.toml", "noted.txt", "plain.txt"]
        .map(|name| folder.path().join(name).display().to_string());
    let (mut first, mut second) = (User::new(), User::new());
    first.presses("T x Enter S").enters(&shared);
    second.presses("o").pastes(&shared).presses("Enter T y Enter Ctrl-S").sees("Saved");
    first.presses("a Ctrl-S").sees("changed on").presses("Enter");
    assert!(fs::read_to_string(&shared).unwrap().contains("title = \"y\""));
    assert!(
        !second.presses("Tab S").enters(&shared).presses("y q").sees("unsaved changes").0.has_quit
    );

    fs::write(&noted, "# from the lecture\n2 1 2 -1 -1\n").unwrap();
    User::new()
        .presses("o")
        .pastes(&noted)
        .presses("Enter a Ctrl-S Enter")
        .sees("has comments")
        .presses("Enter");
    assert!(fs::read_to_string(&noted).unwrap().contains("lecture"));

    let mut user = User::new();
    assert!(
        !user.presses("T x Enter q s").enters(&plain).sees("the title").0.has_quit
            && !Path::new(&plain).exists()
    );
    assert!(user.presses("Enter").0.has_quit && Path::new(&plain).with_extension("toml").exists());
}

#[test]
fn every_edit_is_in_the_folder_until_it_is_saved_or_discarded() {
    for seed in 0..16 {
        let (mut random, state, files) =
            (Random::new(seed), tempdir().unwrap(), tempdir().unwrap());
        let mut user = User::keeping_in(state.path());
        // The model: the titles that are unsaved in this run, and those left by earlier runs.
        let (mut unsaved, mut left) = (BTreeSet::new(), BTreeSet::new());
        for turn in 0..40 {
            let (title, shown) = (format!("t{turn}"), user.0.app.tab().work().case().title.clone());
            match random.below(16) {
                0..=3 => {
                    user.presses("e T").enters(&title);
                    unsaved.remove(&shown);
                    unsaved.insert(title);
                }
                4 => _ = user.presses("Tab"),
                5 => _ = user.presses(":").enters(["hub", "envelope"][random.below(2)]),
                6 => {
                    user.pastes(&format!(
                        "version = 1\rtitle = \"{title}\"\rpuzzle = \"rings\"\rrings = 2\r"
                    ));
                    unsaved.insert(title);
                }
                7 => {
                    user.presses("S")
                        .pastes(&files.path().join(format!("{title}.toml")).display().to_string())
                        .presses("Enter")
                        .sees("Saved");
                    unsaved.remove(&shown);
                }
                8 => {
                    user.presses("R");
                    unsaved.append(&mut left);
                }
                9 if !left.is_empty() && random.one_in(2) => {
                    user.presses("D y");
                    left.clear();
                }
                12 => _ = user.presses("L").presses(&random.between(1, 6).to_string()),
                13 if user.0.app.course().is_some() => _ = user.presses("] Esc"),
                14 if user.0.app.course().is_some() => {
                    _ = user.presses(":").enters("leave the lesson")
                }
                14 | 15 => _ = user.presses(["e r 1 Enter", "e r e"][random.below(2)]),
                ending => {
                    if ending == 10 {
                        assert_eq!(
                            user.presses("q").0.has_quit,
                            unsaved.is_empty(),
                            "seed {seed}, turn {turn}"
                        );
                        user.presses("y");
                        unsaved.clear();
                    }
                    drop(user);
                    left.append(&mut unsaved);
                    user = User::keeping_in(state.path());
                    assert_eq!(user.0.app.session.offered.len(), left.len());
                }
            }
            assert_eq!(titles(state.path()), &unsaved | &left, "seed {seed}, turn {turn}");
        }
    }
}
