//! Tests the rule that no work is lost, first in the ways that it could be and then with a model.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};

use super::User;
use crate::random::Random;
use crate::tui::runtime::recovery_writer::RecoveryWriter;

impl User {
    /// A launch that has `folder` for its recovery folder. Dropping it is a `kill -9`.
    fn with_recovery(folder: &Path) -> Self {
        Self::with_recovery_and_fallback(folder, &folder.join("temporary"))
    }

    fn with_recovery_and_fallback(folder: &Path, temporary: &Path) -> Self {
        let mut user = Self::new();
        let (writer, recovered) = RecoveryWriter::open(Some(folder), temporary);
        user.0.recovery = Some(writer);
        user.0.app.receive_offer(recovered);
        user
    }

    /// A launch that is offered the work of an earlier one.
    pub(super) fn offered() -> Self {
        Self::with_recovery(killed_after("a").path())
    }

    #[track_caller]
    fn has_quit(&mut self) {
        assert!(self.0.has_quit, "still running with\n{}", self.screen());
    }

    #[track_caller]
    fn is_still_running(&mut self) {
        assert!(!self.0.has_quit, "gone after\n{}", self.screen());
    }
}

/// The recovery folder of an explorer that was killed after these keys.
fn killed_after(keys: &str) -> TempDir {
    let folder = tempdir().unwrap();
    User::with_recovery(folder.path()).presses(keys);
    folder
}

/// The titles in a folder's files. Each stands for the edit that set it.
fn titles(folder: &Path) -> BTreeSet<String> {
    let mut titles = BTreeSet::new();
    for entry in fs::read_dir(folder).unwrap() {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap();
        let table: toml::Table = text.parse().unwrap();
        titles.insert(table["title"].as_str().unwrap().to_owned());
    }
    titles
}

fn only(title: &str) -> BTreeSet<String> {
    BTreeSet::from([title.to_owned()])
}

fn first_file(folder: &Path) -> PathBuf {
    let mut entries = fs::read_dir(folder).unwrap();
    entries.next().unwrap().unwrap().path()
}

/// The path of a file in a folder, as a user would type it.
fn typed_path(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).display().to_string()
}

#[test]
fn work_that_is_hidden_by_opening_another_puzzle_is_still_asked_about_and_kept() {
    fn check(folder: TempDir, edit: impl Fn(&mut User) -> &mut User) {
        let mut user = User::with_recovery(folder.path());
        edit(&mut user);
        user.presses("o").enters("hub");
        user.presses("q").sees("unsaved changes").is_still_running();
        drop(user);
        User::with_recovery(folder.path()).sees("was recovered");
    }
    check(tempdir().unwrap(), |user| user.presses("T x Enter"));
    check(tempdir().unwrap(), |user| user.presses("e").pastes("1->2->3"));
    check(killed_after("a"), |user| user.presses("R"));
}

#[test]
fn an_edit_is_kept_on_a_lessons_page_and_after_it() {
    let edits = [
        "L 6 ] L 1 Tab e T x Enter",
        "L 6 ] T x Enter",
        "L 6 ] T x Enter ]",
        "T x Enter r 1 Enter",
    ];
    for keys in edits {
        let folder = tempdir().unwrap();
        User::with_recovery(folder.path()).presses(keys).presses("q").is_still_running();
        assert_eq!(titles(folder.path()), only("x"), "{keys}");
    }
    let mut user = User::new();
    user.presses("L 6 ] a :").enters("leave the lesson").does_not_see("page 2/");
    user.presses("q").sees("unsaved changes");
}

#[test]
fn work_is_offered_whatever_the_launch_opens_and_a_turned_page_leads_back_to_it() {
    let folder = killed_after("a");
    for keys in ["L 1", "s", "Q"] {
        let mut user = User::new().then(keys);
        let (_, recovered) = RecoveryWriter::open(Some(folder.path()), folder.path());
        user.0.app.receive_offer(recovered);
        user.sees("recovered: 7 rings").presses("R").sees("Restored");
    }
    User::new()
        .presses("L 1 ] ] ] ] ] ] ] 5 6 ]")
        .sees("get back to them")
        .presses(": Enter")
        .sees("[5|6]");
}

#[test]
fn a_solved_task_is_kept_until_it_is_handed_in() {
    let solved = || User::new().then("L 1 ] ] ] ] ] ] ] ] 1 2 4 5");
    solved().sees("Solved").presses("q").is_still_running();
    solved().presses("] q").has_quit();
    solved().presses("u ] q").is_still_running();
    solved().presses("T x Enter ] q").is_still_running();
}

#[test]
fn recovered_work_goes_only_when_it_is_saved_or_knowingly_discarded() {
    let folder = killed_after("T x Enter");
    let launch = || User::with_recovery(folder.path());
    launch().presses("R u q").is_still_running();
    launch().presses("s D").sees("\"x\"").presses("Enter q").has_quit();
    assert_eq!(titles(folder.path()).len(), 1);
    launch().presses("D y");
    assert!(titles(folder.path()).is_empty());
}

#[test]
fn a_failed_write_is_warned_of_and_retried_and_its_fallback_is_offered() {
    let home = tempdir().unwrap();
    let primary = home.path().join("own");
    let temporary = home.path().join("temporary");
    let launch = || User::with_recovery_and_fallback(&primary, &temporary);

    // A file in a folder's place makes every write there fail.
    fs::write(&primary, "").unwrap();
    fs::write(&temporary, "").unwrap();
    let mut user = launch();
    user.presses("T x Enter s → F ?").sees("cannot be kept");

    fs::remove_file(&temporary).unwrap();
    let mut writer = user.0.recovery.take().unwrap();
    writer.retry();
    assert!(writer.warning().unwrap().contains("temporary folder"));
    drop(writer);
    let mut user = launch();
    user.sees("recovered: 6 rings (\"x\")").presses("R").sees("only in a temporary folder");

    fs::remove_file(&primary).unwrap();
    let mut writer = user.0.recovery.take().unwrap();
    writer.retry();
    assert_eq!(writer.warning(), None);
    assert_eq!(titles(&primary), only("x"));
    drop(writer);
    assert_eq!(launch().0.app.session.offered.len(), 1);
}

#[test]
fn a_recovery_file_that_is_opened_by_its_path_is_saved_elsewhere() {
    let folder = killed_after("a");
    let path = first_file(folder.path()).display().to_string();
    User::new().presses("o").enters(&path).presses("Ctrl-S").sees("› rings.toml");
}

#[test]
fn two_explorers_leave_each_others_work_alone() {
    let home = tempdir().unwrap();
    let folder = home.path().join("state");
    let mut first = User::with_recovery(&folder);
    first.presses("T x Enter");
    User::with_recovery(&folder).does_not_see("recovered").presses("T y Enter q y");
    assert_eq!(titles(&folder), only("x"));
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        let permissions = folder.metadata().unwrap().mode() & 0o777;
        assert_eq!(permissions, 0o700);
    }
}

#[test]
fn work_that_is_longer_than_any_input_may_be_is_still_offered() {
    const LONGEST_INPUT: u64 = 4 << 20;
    let folder = tempdir().unwrap();
    let cases = "9 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 1 9 2 9 3 9 4 9 -1 -1\n".repeat(30_000);
    User::with_recovery(folder.path()).pastes(&cases);
    let file_length = first_file(folder.path()).metadata().unwrap().len();
    assert!(file_length > LONGEST_INPUT);
    User::with_recovery(folder.path()).sees("30,000 cases");
}

#[test]
fn a_save_never_destroys_what_another_explorer_has_saved() {
    let folder = tempdir().unwrap();
    let path = typed_path(&folder, "shared.toml");
    let mut first = User::new();
    let mut second = User::new();
    first.presses("T x Enter S").enters(&path);
    second.presses("o").pastes(&path).presses("Enter T y Enter Ctrl-S").sees("Saved");
    first.presses("a Ctrl-S").sees("changed on").presses("Enter");
    assert!(fs::read_to_string(&path).unwrap().contains("title = \"y\""));

    // Saving the other tab over that file leaves this tab's work unsaved.
    second.presses("Tab S").enters(&path).presses("y");
    second.presses("q").sees("unsaved changes").is_still_running();
}

#[test]
fn a_save_never_drops_a_files_comments_unasked() {
    let folder = tempdir().unwrap();
    let path = typed_path(&folder, "noted.txt");
    fs::write(&path, "# from the lecture\n2 1 2 -1 -1\n").unwrap();
    let mut user = User::new();
    user.presses("o").pastes(&path).presses("Enter");
    user.presses("a Ctrl-S Enter").sees("has comments").presses("Enter");
    assert!(fs::read_to_string(&path).unwrap().contains("lecture"));
}

#[test]
fn a_save_never_drops_a_title_unasked() {
    let folder = tempdir().unwrap();
    let path = typed_path(&folder, "plain.txt");
    let mut user = User::new();
    user.presses("T x Enter q s").enters(&path).sees("the title").is_still_running();
    assert!(!Path::new(&path).exists());
    user.presses("Enter").has_quit();
    assert!(Path::new(&path).with_extension("toml").exists());
}

#[test]
fn every_edit_is_in_the_folder_until_it_is_saved_or_discarded() {
    for seed in 0..16 {
        let mut model = RecoveryModel::new(seed);
        for turn in 0..40 {
            let context = format!("seed {seed}, turn {turn}");
            model.act_at_random(format!("t{turn}"), &context);
            let expected = &model.unsaved | &model.left_behind;
            assert_eq!(titles(model.recovery_folder.path()), expected, "{context}");
        }
    }
}

/// An explorer that is used at random, beside the titles that its recovery folder must hold.
struct RecoveryModel {
    user: User,
    random: Random,
    recovery_folder: TempDir,
    save_folder: TempDir,
    /// The titles that are unsaved in this run.
    unsaved: BTreeSet<String>,
    /// The titles that earlier runs left.
    left_behind: BTreeSet<String>,
}

impl RecoveryModel {
    fn new(seed: u64) -> Self {
        let recovery_folder = tempdir().unwrap();
        Self {
            user: User::with_recovery(recovery_folder.path()),
            random: Random::new(seed),
            recovery_folder,
            save_folder: tempdir().unwrap(),
            unsaved: BTreeSet::new(),
            left_behind: BTreeSet::new(),
        }
    }

    /// Does one thing. `title` is new, for an action that needs one.
    fn act_at_random(&mut self, title: String, context: &str) {
        let is_in_lesson = self.user.0.app.course().is_some();
        match self.random.below(16) {
            0..=3 => self.retitle(title),
            4 => _ = self.user.presses("Tab"),
            5 => {
                let example = ["hub", "envelope"][self.random.below(2)];
                self.user.presses(":").enters(example);
            }
            6 => self.paste_document(title),
            7 => self.save_as(&format!("{title}.toml")),
            8 => {
                self.user.presses("R");
                self.unsaved.append(&mut self.left_behind);
            }
            9 => self.discard_or_restart(),
            10 => {
                self.quit_and_discard(context);
                self.restart();
            }
            12 => {
                let lesson = self.random.between(1, 6);
                self.user.presses("L").presses(&lesson.to_string());
            }
            13 if is_in_lesson => _ = self.user.presses("] Esc"),
            14 if is_in_lesson => _ = self.user.presses(":").enters("leave the lesson"),
            14 | 15 => {
                self.go_to_edit_mode();
                let keys = ["r 1 Enter", "r e"][self.random.below(2)];
                self.user.presses(keys);
            }
            _ => self.restart(),
        }
    }

    fn go_to_edit_mode(&mut self) {
        // A lesson's page may allow no mode but its own.
        if self.user.0.app.require_unlocked().is_err() {
            self.user.presses(":").enters("leave the lesson");
        }
        self.user.presses("e");
    }

    fn shown_title(&self) -> String {
        self.user.0.app.tab().work().case().title.clone()
    }

    fn retitle(&mut self, title: String) {
        self.unsaved.remove(&self.shown_title());
        self.go_to_edit_mode();
        self.user.presses("T").enters(&title);
        self.unsaved.insert(title);
    }

    fn paste_document(&mut self, title: String) {
        let document = format!("version = 1\rtitle = \"{title}\"\rpuzzle = \"rings\"\rrings = 2\r");
        self.user.pastes(&document);
        self.unsaved.insert(title);
    }

    fn save_as(&mut self, name: &str) {
        self.unsaved.remove(&self.shown_title());
        let path = typed_path(&self.save_folder, name);
        self.user.presses("S").pastes(&path).presses("Enter").sees("Saved");
    }

    /// If earlier runs have left any work, discards it half of the time.
    fn discard_or_restart(&mut self) {
        let discards = !self.left_behind.is_empty() && self.random.one_in(2);
        if discards {
            self.user.presses("D y");
            self.left_behind.clear();
        } else {
            self.restart();
        }
    }

    fn quit_and_discard(&mut self, context: &str) {
        self.user.presses("q");
        assert_eq!(self.user.0.has_quit, self.unsaved.is_empty(), "{context}");
        self.user.presses("y");
        self.unsaved.clear();
    }

    /// Kills the explorer, and launches another.
    fn restart(&mut self) {
        // The old explorer must let go of its files before the new one looks for them.
        self.user.0.recovery = None;
        self.left_behind.append(&mut self.unsaved);
        self.user = User::with_recovery(self.recovery_folder.path());
        assert_eq!(self.user.0.app.session.offered.len(), self.left_behind.len());
    }
}
