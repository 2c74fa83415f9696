//! Lessons, played rightly, wrongly and by skipping, with the record that each way leaves.

use std::collections::BTreeSet;

use tempfile::TempDir;

use super::User;
use super::learning::Correctness;
use crate::files::Case;
use crate::files::lessons::{
    Activity, EditTask, Help, LearnerRecord, Lesson, SearchStep, TaskVerdict, Try,
};
use crate::goal::Goal;
use crate::puzzle::{Kind, Listing, Puzzle, Solution};
use crate::tui::Launch;
use crate::tui::modes::card::{Ballot, Card};
use crate::tui::modes::play::Game;
use crate::tui::session::Findings;

/// A puzzle in a lesson takes fewer moves than this.
const MOVE_LIMIT: usize = 30;
/// A quiz in which everything was missed is made up for in fewer rounds than this.
const ROUND_LIMIT: usize = 8;

/// A lesson with one page of each kind.
const SAMPLER: &str = r#"
version = 2
title = "Sampler"

[[page]]
mode = "text"
text = """
First line.
Second line.

    for tile in tiles:
        lay(tile)"""

[[page]]
text = "A star."
dominoes = "1|2 1|3 1|4"
question = "Is there a chain?"
choices = [
  { text = "surely", why = "Four faces are odd." },
  { text = "never", right = true, why = "It would need four ends." },
]

[[page]]
mode = "text"
text = "No picture here."
question = "Which are odd?"
tick = true
in_order = true
choices = [
  { text = "one", right = true, why = "One is odd." },
  { text = "two", why = "Two is even." },
  { text = "three", right = true, why = "Three is odd." },
]

[[page]]
text = "Mend the star."
task = { chain = true, add = 1 }

[[page]]
text = "Lay these."
dominoes = "1|2 2|3"
mode = "play"

[[page]]
text = "A quiz."
example = "greedy-tiles"
mode = "quiz"
algorithm = "fleury"
"#;

fn sampler() -> Lesson {
    Lesson::read("week/sampler.toml", SAMPLER).unwrap()
}

/// Someone who works through one lesson, and whose record outlives each run of the explorer.
struct Learner {
    lesson: Lesson,
    folder: TempDir,
}

impl Learner {
    fn of(lesson: Lesson) -> Self {
        Self { lesson, folder: tempfile::tempdir().unwrap() }
    }

    fn of_sampler() -> Self {
        Self::of(sampler())
    }

    /// Starts the explorer on the lesson, as the runtime does.
    fn begins(&self) -> User {
        let launch = Launch { lesson: Some(self.lesson.clone()), ..Launch::default() };
        let mut user = User::launching(launch);
        user.0.app.folder = Some(self.folder.path().to_owned());
        user.0.app.take_up_record(self.record());
        user
    }

    fn record(&self) -> LearnerRecord {
        LearnerRecord::load(self.folder.path())
    }

    fn is_done(&self) -> bool {
        self.record().is_done(&self.lesson.name)
    }

    fn tries_on(&self, page: usize) -> Vec<Try> {
        self.record().tries().iter().filter(|tried| tried.page == page).cloned().collect()
    }

    /// Each try on a page, as its answer, whether that was right, and the help that it had.
    fn answers_on(&self, page: usize) -> Vec<(String, bool, Help)> {
        let tries = self.tries_on(page).into_iter();
        tries.map(|tried| (tried.answer, tried.is_right, tried.help)).collect()
    }

    /// The numbers of the pages that demand something.
    fn demanding_pages(&self) -> Vec<usize> {
        let numbered = (1..).zip(&self.lesson.pages);
        numbered.filter(|(_, page)| page.demand().is_some()).map(|(number, _)| number).collect()
    }
}

impl User {
    pub(super) fn in_sampler_lesson() -> Self {
        Self::launching(Launch { lesson: Some(sampler()), ..Launch::default() })
    }

    fn ballot(&self) -> &Ballot {
        self.0.app.mode_as::<Card>().unwrap().ballot.as_ref().unwrap()
    }

    fn answers_poll(&mut self, wanted: Correctness) {
        let mut right = Vec::new();
        let mut wrong = Vec::new();
        for (number, (choice, _)) in (1..).zip(self.ballot().choices()) {
            let digits = if choice.is_right { &mut right } else { &mut wrong };
            digits.push(format!("{number}"));
        }

        let is_for_ticking = self.ballot().is_for_ticking();
        match wanted {
            Correctness::Right if is_for_ticking => self.presses(&right.join(" ")),
            Correctness::Right => self.presses(&right[0]),
            // Where every choice must be ticked, one alone is wrong.
            Correctness::Wrong => self.presses(wrong.first().unwrap_or(&right[0])),
        };
        if is_for_ticking {
            self.presses("Enter");
        }
        self.sees(wanted.feedback()).sees_all();
    }

    fn answers_round(&mut self, wanted: Correctness) {
        // A question whose every choice is right cannot be answered wrongly.
        while let Some(digit) = self.choice(wanted).or(self.choice(Correctness::Right)) {
            self.presses(&digit).sees_all();
            self.presses("Enter");
        }
        self.sees("Score");
    }

    /// Answers rounds rightly, on as many fresh puzzles as it takes.
    fn passes_quiz(&mut self) {
        self.answers_round(Correctness::Right);
        for _ in 0..ROUND_LIMIT {
            if self.screen().contains("To pass") {
                self.presses("n").answers_round(Correctness::Right);
            }
        }
        self.sees("This quiz is passed");
    }

    fn solves_task(&mut self, task: EditTask) {
        let tab = self.0.app.tab();
        let listing = solution_to(task, tab.listing(), tab.goal());
        let case = Case { listing, positions: None, ..tab.work().case().clone() };
        self.0.app.act(|app| {
            app.tab_mut().replace(case);
            Ok(None)
        });
    }

    /// Makes the moves that hints would, but without asking for any.
    fn plays_unaided(&mut self) {
        for _ in 0..MOVE_LIMIT {
            self.0.app.act(|app| {
                app.with(|game: &mut Game, tab| {
                    if !game.is_solved(tab) {
                        let next = game.attempt().hint(&tab.findings.sets())?.action;
                        game.move_to(next);
                    }
                    Ok(None)
                })
            });
        }
    }

    fn does_rightly(&mut self, activity: &Activity) {
        match activity {
            Activity::Edit(Some(task)) => {
                self.solves_task(*task);
                self.sees("Solved. Press");
            }
            Activity::Play => {
                self.plays_unaided();
                self.sees("Solved. Press");
            }
            Activity::Ask(..) | Activity::Read(Some(_)) => self.answers_poll(Correctness::Right),
            Activity::Quiz(_) => self.passes_quiz(),
            Activity::Step(SearchStep { step, .. }) => {
                self.sees(&format!("Step {step}"));
                self.presses("→").sees_all();
            }
            Activity::Edit(None) | Activity::Read(None) => {}
        }
    }

    /// Answers wrongly, or has the explorer do the work.
    fn does_wrongly(&mut self, activity: &Activity) {
        match activity {
            Activity::Edit(Some(task)) => {
                self.presses("!").solves_task(*task);
                self.sees("Solved with help");
            }
            Activity::Play => assert!(self.solves_by_hints(MOVE_LIMIT)),
            Activity::Ask(..) | Activity::Read(Some(_)) => self.answers_poll(Correctness::Wrong),
            Activity::Quiz(_) => self.answers_round(Correctness::Wrong),
            Activity::Step(_) | Activity::Edit(None) | Activity::Read(None) => {}
        }
    }
}

/// Every listing that has one pair more or one fewer, among the same vertices.
fn one_edit_from(listing: &Listing) -> Vec<Listing> {
    let mut edited = Vec::new();
    for index in 0..listing.pairs.len() {
        let mut fewer = listing.clone();
        fewer.pairs.remove(index);
        edited.push(fewer);
    }
    for from in listing.vertices() {
        for to in listing.vertices() {
            if from != to || listing.kind == Kind::Dominoes {
                let mut more = listing.clone();
                more.pairs.push([from, to]);
                edited.push(more);
            }
        }
    }
    edited
}

/// A listing that solves the task, found by trying every edit and then every two.
fn solution_to(task: EditTask, given: &Listing, goal: Goal) -> Listing {
    let is_solution = |listing: &Listing| {
        if task.judge(given, listing, None) == TaskVerdict::Overdone {
            return false;
        }
        let puzzle = listing.puzzle(goal);
        let solution = match &puzzle {
            Puzzle::Rings(rings) => Some(Solution::Open(rings.clone(), rings.smallest_set().best)),
            Puzzle::Dominoes(_) => Findings::new(&puzzle).solutions.first().cloned(),
        };
        task.judge(given, listing, solution.as_ref()) == TaskVerdict::Solved
    };
    let after_one = one_edit_from(given);
    let after_two = after_one.iter().flat_map(one_edit_from);
    after_one.iter().cloned().chain(after_two).find(is_solution).unwrap()
}

fn every_lesson() -> impl Iterator<Item = Learner> {
    Lesson::all().map(Learner::of).chain([Learner::of_sampler()])
}

#[test]
fn every_lesson_played_rightly_is_done_at_its_last_demand() {
    for learner in every_lesson() {
        let mut user = learner.begins();
        let last_demand = *learner.demanding_pages().last().unwrap();

        for (number, page) in (1..).zip(&learner.lesson.pages) {
            let lines = page.text.wrapped(usize::MAX);
            let last_word = lines.last().unwrap().as_str().rsplit(' ').next().unwrap();
            user.sees(&format!("page {number}/")).sees(last_word).sees_all();
            assert_eq!(learner.is_done(), number > last_demand, "{}", user.screen());
            user.does_rightly(&page.activity);
            user.presses("]");
        }

        user.sees("Lesson done").sees("Nothing was missed");
        assert!(learner.is_done());
        for page in learner.demanding_pages() {
            let tries = learner.tries_on(page);
            assert!(!tries.is_empty());
            assert!(tries.iter().all(|tried| tried.is_right && tried.help == Help::None));
        }
        user.presses("Esc q");
        assert!(user.0.has_quit, "{}", learner.lesson.name);
    }
}

#[test]
fn every_lesson_played_wrongly_is_done_only_once_each_miss_is_put_right() {
    for learner in every_lesson() {
        let mut user = learner.begins();
        for page in &learner.lesson.pages {
            user.does_wrongly(&page.activity);
            user.presses("]");
        }
        user.sees("Not done yet").does_not_see("not tried");

        for number in learner.demanding_pages() {
            assert!(!learner.is_done());
            assert!(learner.tries_on(number).iter().any(|tried| !tried.is_right));
            user.presses("1").sees(&format!("page {number}/"));
            user.does_rightly(&learner.lesson.pages[number - 1].activity);
            user.presses("}");
        }
        user.sees("Lesson done").sees("more than one try");
        assert!(learner.is_done());
    }
}

#[test]
fn every_lesson_that_is_skipped_is_not_done_and_resumes_at_its_page() {
    for learner in every_lesson() {
        let mut user = learner.begins();
        let pages = learner.lesson.pages.len();
        for _ in 0..pages {
            user.presses("]");
        }
        user.sees("Not done yet").sees("not tried");
        assert!(!learner.is_done());
        assert_eq!(learner.record().tries(), []);

        learner.begins().sees(&format!("page {pages}/{pages}")).sees("You left off");
    }
}

#[test]
fn a_lesson_marked_done_by_an_earlier_release_stays_done_and_the_next_is_offered() {
    let learner = Learner::of(Lesson::all().next().unwrap());
    std::fs::write(learner.folder.path().join("lessons-done.txt"), "parity\nhierholzer\n").unwrap();
    let third = Lesson::all().nth(2).unwrap();

    let mut user = learner.begins();
    user.sees("✓ done").presses("}").sees("You did this lesson before");
    user.presses("Enter").sees(&third.title).sees("page 1/");
    assert!(learner.is_done());
}

#[test]
fn a_lesson_that_demands_nothing_is_done_once_it_is_read() {
    let text =
        "version = 1\ntitle = 'Look'\n[[page]]\ntext = 'a'\nrings = '1-2'\n[[page]]\ntext = 'b'";
    let learner = Learner::of(Lesson::read("look.toml", text).unwrap());
    let mut user = learner.begins();
    user.does_not_see("passed");
    assert!(!learner.is_done());
    user.presses("]");
    assert!(learner.is_done());
}

#[test]
fn a_page_of_text_keeps_its_lines_and_shows_no_puzzle() {
    let learner = Learner::of_sampler();
    let mut user = learner.begins();
    user.sees("▌ First line.").sees("▌ Second line.").sees("▌         lay(tile)");
    user.does_not_see("╭").presses("e").sees("no puzzle");
    user.presses("Esc F").sees("First line.").presses("Enter").sees("page 2/");

    let text =
        "version = 2\ntitle = 'Loop'\n[[page]]\ntext = 'a'\ndominoes = '1->1'\ngoal = 'closed'
        [[page]]\ntext = 'b'\nmode = 'text'";
    let learner = Learner::of(Lesson::read("loop.toml", text).unwrap());
    let mut user = learner.begins();
    user.sees("↺ closed").presses("]").does_not_see("closed").does_not_see("one-way");
}

#[test]
fn text_that_does_not_fit_a_small_screen_scrolls() {
    let lines: Vec<String> = (1..=20).map(|number| format!("Line {number}.")).collect();
    let text = format!(
        "version = 2\ntitle = 'Long'\n[[page]]\nmode = 'text'\ntext = '\''{}'\''",
        lines.join("\n")
    );
    let learner = Learner::of(Lesson::read("long.toml", &text).unwrap());
    let mut user = learner.begins();
    user.sees("Line 1.").sees("Line 20.");
    user.resizes(60, 18).does_not_see("Line 20.").presses("PgDn").sees("Line 20.");
}

#[test]
fn a_question_is_shuffled_gives_nothing_away_and_takes_one_answer_a_visit() {
    let learner = Learner::of_sampler();
    let mut user = learner.begins();
    let mut first_choices = BTreeSet::new();
    for _ in 0..10 {
        user.presses("]");
        first_choices.insert(user.ballot().choices().next().unwrap().0.label.clone());
        user.presses("[");
    }
    assert_eq!(first_choices.len(), 2);

    user.presses("]");
    for key in ["e", "s", "p", "Q", "X"] {
        user.presses(key).sees("Answer first");
    }
    user.presses("Esc l").sees("Is there a chain?").does_not_see("closed").does_not_see("odd");
    user.clicks("surely").sees("Not quite").clicks("never").sees("\"never\" is right");
    assert_eq!(learner.answers_on(2), [("surely".to_owned(), false, Help::None)]);
    user.presses("e").sees("No solution");
}

#[test]
fn exactly_the_right_choices_must_be_ticked() {
    let learner = Learner::of_sampler();
    let mut user = learner.begins();
    user.presses("] ] Enter").sees("Choose an answer first");
    user.presses("1").sees("[x] one").presses("Enter").sees("You left out \"three\"");
    user.presses("[ ] 1 2 3 Enter").sees("You ticked \"two\"");
    user.presses("[ ] 3 2 1 2 Enter").sees("Correct");

    let answers: Vec<String> = learner.tries_on(3).into_iter().map(|tried| tried.answer).collect();
    assert_eq!(answers, ["one", "one; two; three", "one; three"]);
    assert_eq!(learner.tries_on(3)[0].lesson, "sampler.toml");
}

#[test]
fn a_task_hides_its_answer_and_records_each_try() {
    let learner = Learner::of_sampler();
    let mut user = learner.begins();
    user.presses("] ] ]").sees("Your task: add up to 1 tile");
    assert!(user.0.app.mode().view(user.0.app.tab()).moment.scene == user.puzzle().plain_scene());
    user.does_not_see("Answer").does_not_see("No solution");
    for key in ["f", "w", "v", ".", "l", "s", "p", "Q", "X"] {
        user.presses(key).sees("Not until this is solved");
    }
    user.presses(":").enters("fleury").sees("Not until this is solved");

    user.presses("2 2").sees("Not yet: a chain is still impossible");
    user.presses("3 4").sees("changes too much");
    user.presses("u u u").sees("how the page began").sees("page 4/");
    user.presses("4 3").sees("Solved. Press").sees("Answer");
    let missed = ("add 2-2".to_owned(), false, Help::None);
    assert_eq!(learner.answers_on(4), [missed, ("add 3-4".to_owned(), true, Help::None)]);
}

#[test]
fn a_revealed_task_is_recorded_as_that_and_is_not_passed() {
    let learner = Learner::of_sampler();
    let mut user = learner.begins();
    user.presses("] ] ] !").sees("No solution").presses("f Esc").sees("Solved with help");
    user.presses("}").sees("Page 4, helped").sees("0 of 5 passed");

    let tries = learner.tries_on(4);
    assert_eq!(tries.len(), 2);
    assert!(tries.iter().all(|tried| tried.help == Help::Revealed));
}

#[test]
fn a_hint_that_advises_is_recorded_and_one_that_moves_does_not_pass() {
    let learner = Learner::of_sampler();
    let mut user = learner.begins();
    user.presses("] ] ] ] h h h Esc").sees("1 to go").plays_unaided();
    user.sees("Solved with help").sees("0 of 5 passed");

    user.presses("[ ] h").plays_unaided();
    user.sees("1 of 5 passed");
    let solved = ("solved it".to_owned(), true, Help::Hints);
    let hinted = ("let a hint make a move".to_owned(), false, Help::Hints);
    assert_eq!(learner.answers_on(5), [hinted, solved.clone(), solved]);
}

#[test]
fn advice_from_an_earlier_run_and_a_false_claim_are_both_recorded() {
    let learner = Learner::of_sampler();
    learner.begins().presses("] ] ] ] h");
    let mut user = learner.begins();
    user.presses("n 1").plays_unaided();
    user.presses("Enter").sees("page 6/");

    let claimed = ("called it impossible, for a false reason".to_owned(), false, Help::Hints);
    assert_eq!(learner.answers_on(5), [claimed, ("solved it".to_owned(), true, Help::Hints)]);
}

#[test]
fn a_missed_quiz_is_made_up_for_on_fresh_puzzles_within_the_lesson() {
    let learner = Learner::of_sampler();
    let mut user = learner.begins();
    user.presses("] ] ] ] ]").answers_round(Correctness::Wrong);
    let own_puzzle = user.puzzle();
    for keys in ["c", "[ ]"] {
        user.presses(keys).answers_round(Correctness::Right);
        user.sees("To pass, get each missed idea right twice");
    }

    user.presses("n").sees("page 6/6").passes_quiz();
    assert!(user.puzzle() != own_puzzle);
    user.sees("1 of 5 passed");
}

#[test]
fn a_quiz_page_keeps_to_its_own_puzzle_and_search_until_its_round_ends() {
    let learner = Learner::of_sampler();
    let mut user = learner.begins();
    let own_puzzle = user.presses("] ] ] ] ]").puzzle();
    for keys in ["e", "s", "p", "a", "n", "l", "r e"] {
        user.presses(keys).sees("Finish this round first").sees("Your move: fleury");
    }
    assert!(user.puzzle() == own_puzzle);

    user.answers_round(Correctness::Wrong);
    let recorded = learner.tries_on(6).len();
    user.presses("a").answers_round(Correctness::Right);
    user.sees("about another search").presses("Esc").sees("Your move: fleury");
    assert_eq!(learner.tries_on(6).len(), recorded);
}

#[test]
fn a_record_that_cannot_be_written_is_reported_once_and_the_lesson_goes_on() {
    let learner = Learner::of_sampler();
    let mut user = learner.begins();
    let not_a_folder = learner.folder.path().join("file");
    std::fs::write(&not_a_folder, "").unwrap();
    user.0.app.folder = Some(not_a_folder);

    user.presses("]").sees("cannot be saved").answers_poll(Correctness::Right);
    user.sees("1 of 5 passed");
}
