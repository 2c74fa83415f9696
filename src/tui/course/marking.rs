//! Noticing what the learner has answered on a page, and putting it in the record.

use std::collections::BTreeSet;

use super::progress::{GivenAnswer, PageOfLesson};
use crate::files::lessons::{Activity, EditTask, Help, PairEdits, TaskVerdict};
use crate::puzzle::{Attempt, Idea};
use crate::rings::Verdict;
use crate::tui::App;
use crate::tui::modes::card::Card;
use crate::tui::modes::play::Game;
use crate::tui::modes::quiz::Quiz;
use crate::tui::session::Tab;
use crate::vocabulary::Vocabulary;

/// What has happened since the page was last turned to.
#[derive(Default)]
pub struct PageVisit {
    /// The help that keeps this visit from passing the page. Mere advice does not.
    help: Help,
    /// The answer that was last recorded. It is not recorded again while it stands.
    last_answer: Option<GivenAnswer>,
    /// Whether a question has been answered, a puzzle solved, or a quiz's round finished.
    is_settled: bool,
    false_claims_recorded: usize,
    /// How many of the answers in the quiz's round have been recorded.
    quiz_answers_recorded: usize,
    /// The ideas that the round on the page's own puzzle asked about. It is empty until that ends.
    quiz_ideas: BTreeSet<Idea>,
}

impl PageVisit {
    pub fn has_seen_answer(&self) -> bool {
        self.is_settled || self.is_revealed()
    }

    pub fn is_revealed(&self) -> bool {
        self.help == Help::Revealed
    }

    /// Whether a right answer would be the learner's own.
    pub fn can_pass(&self) -> bool {
        self.help == Help::None
    }
}

impl App {
    pub(super) fn mark_page(&mut self) {
        let Some(course) = self.course() else { return };
        let answer = match &course.page().activity {
            Activity::Edit(None) | Activity::Step(_) | Activity::Read(None) => None,
            Activity::Ask(..) | Activity::Read(Some(_)) => self.answer_to_poll(),
            Activity::Edit(Some(task)) => self.answer_to_task(*task),
            Activity::Play => {
                self.notice_hints();
                self.notice_false_claim();
                self.answer_in_play()
            }
            Activity::Quiz(_) => return self.mark_quiz(),
        };
        if let Some(answer) = answer {
            self.record_answer(answer);
        }
    }

    fn record_answer(&mut self, answer: GivenAnswer) {
        let is_poll = self.mode_as::<Card>().is_some();
        let Some(course) = &mut self.course else { return };
        let Some(demand) = course.page().demand() else { return };
        if course.visit.last_answer.as_ref() == Some(&answer) {
            return;
        }

        let page = PageOfLesson::new(&course.lesson, course.index);
        let visit = &course.visit;
        self.progress.add_try(page, &demand, &answer, visit.help);
        if answer.is_right && visit.can_pass() {
            self.progress.pass(page);
        }
        // Even a wrong answer to a question is followed by the right one.
        course.visit.is_settled |= answer.is_right || is_poll;
        course.visit.last_answer = Some(answer);
    }

    pub(super) fn record_reveal(&mut self) {
        self.raise_help(Help::Revealed);
        self.record_answer(GivenAnswer::wrong("revealed the answer"));
    }

    fn raise_help(&mut self, help: Help) {
        if let Some(course) = self.course_mut() {
            course.visit.help = course.visit.help.max(help);
        }
    }

    fn answer_to_poll(&self) -> Option<GivenAnswer> {
        let ballot = self.mode_as::<Card>()?.ballot.as_ref()?;
        if !ballot.is_handed_in() {
            return None;
        }
        Some(GivenAnswer { text: ballot.answer(), is_right: ballot.is_right() })
    }

    /// How the page's task stands, if it has one.
    pub(super) fn task_verdict(&self) -> Option<TaskVerdict> {
        match self.course()?.page().activity {
            Activity::Edit(Some(task)) => Some(self.judge_task(task)),
            _ => None,
        }
    }

    fn judge_task(&self, task: EditTask) -> TaskVerdict {
        let tab = self.tab();
        // An answer for the other goal is not the answer that the task asks about.
        let solution = match &tab.findings.answer {
            Some(answer) if self.has_pages_goal() => Some(&answer.solution),
            _ => None,
        };
        task.judge(&tab.work().original().listing, tab.listing(), solution)
    }

    pub(super) fn has_pages_goal(&self) -> bool {
        self.course().is_some_and(|course| course.page().puzzle.goal == self.tab().goal())
    }

    fn answer_to_task(&self, task: EditTask) -> Option<GivenAnswer> {
        let is_right = match self.judge_task(task) {
            TaskVerdict::Underway | TaskVerdict::Overdone => return None,
            TaskVerdict::Missed => false,
            TaskVerdict::Solved => true,
        };
        let before = &self.tab().work().original().listing;
        let now = self.tab().listing();
        Some(GivenAnswer { text: PairEdits::between(before, now).wording(before, now), is_right })
    }

    /// Whether the puzzle on show is the page's own, unchanged.
    fn has_pages_puzzle(&self) -> bool {
        let Some(course) = self.course() else { return false };
        course.page().puzzle.case.listing == *self.tab().listing() && self.has_pages_goal()
    }

    /// The game on show, as long as it is played on the page's own puzzle.
    pub(super) fn pages_game(&self) -> Option<&Game> {
        if self.has_pages_puzzle() { self.mode_as() } else { None }
    }

    /// The first move that a hint makes is recorded at once, since the page may never be finished.
    fn notice_hints(&mut self) {
        let Some(game) = self.pages_game() else { return };
        let could_pass = self.course().is_some_and(|course| course.visit.can_pass());
        if game.has_moved_by_hint && could_pass {
            self.raise_help(Help::Hints);
            self.record_answer(GivenAnswer::wrong("let a hint make a move"));
        } else if game.is_advised()
            && let Some(course) = &self.course
        {
            self.progress.note_advice(PageOfLesson::new(&course.lesson, course.index));
        }
    }

    /// Such a claim is refused, so it leaves no trace in the position.
    fn notice_false_claim(&mut self) {
        let Some(game) = self.pages_game() else { return };
        let false_claims = game.false_claims;
        let Some(course) = self.course_mut() else { return };
        let is_new = false_claims > course.visit.false_claims_recorded;
        course.visit.false_claims_recorded = false_claims;
        if is_new {
            self.record_answer(GivenAnswer::wrong("called it impossible, for a false reason"));
        }
    }

    fn answer_in_play(&self) -> Option<GivenAnswer> {
        let game = self.pages_game()?;
        if game.is_solved(self.tab()) {
            return Some(GivenAnswer::right("solved it"));
        }
        mistake_in(game.attempt(), self.tab()).map(GivenAnswer::wrong)
    }

    /// Each answer is recorded under its idea, which is what a class has in common. The page takes
    /// a round on its own puzzle, and then as many on fresh ones as make up for what was missed.
    fn mark_quiz(&mut self) {
        let Some(quiz) = self.mode_as::<Quiz>() else { return };
        if self.has_left_pages_mode() {
            return;
        }
        let has_ended_own_round = quiz.is_over() && self.has_pages_puzzle();
        let mut answers = Vec::new();
        for (question, choice) in quiz.answered() {
            let answer = GivenAnswer { text: choice.label.clone(), is_right: choice.is_right };
            answers.push((question.idea, answer));
        }

        let Some(course) = &mut self.course else { return };
        let page = PageOfLesson::new(&course.lesson, course.index);
        let visit = &mut course.visit;
        for (idea, answer) in answers.iter().skip(visit.quiz_answers_recorded) {
            self.progress.add_try(page, &idea.about(Vocabulary::Puzzle), answer, Help::None);
        }
        visit.quiz_answers_recorded = answers.len();

        if has_ended_own_round && !visit.is_settled {
            visit.is_settled = true;
            visit.quiz_ideas = answers.iter().map(|(idea, _)| *idea).collect();
        }
        let owes_an_idea = visit.quiz_ideas.iter().any(|&idea| self.owed.contains(idea));
        if visit.is_settled && !owes_an_idea {
            self.progress.pass(page);
        }
    }
}

/// What has gone wrong with an attempt that is not solved, if anything has yet.
fn mistake_in(attempt: &Attempt, tab: &Tab) -> Option<&'static str> {
    let answer = tab.findings.answer.as_ref()?;
    match attempt {
        Attempt::Rings(attempt) if matches!(attempt.verdict(), Verdict::Ok(_)) => {
            Some("opened more rings than it takes")
        }
        Attempt::Dominoes(attempt) if answer.solution.has_chain() && !attempt.can_finish() => {
            Some("stranded some tiles")
        }
        _ => None,
    }
}
