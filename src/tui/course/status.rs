//! What is said of how the page's task, puzzle or quiz stands.

use super::Course;
use super::commands::NEXT_PAGE;
use super::progress::PageOfLesson;
use crate::figure::Role;
use crate::files::lessons::{Activity, EditTask, TaskVerdict};
use crate::puzzle::Solution;
use crate::tui::App;
use crate::tui::commands::general::{BACK, TOGGLE_GOAL};
use crate::tui::commands::puzzle::UNDO;
use crate::tui::modes::quiz::{FRESH, Quiz};
use crate::words::count;

pub struct PageStatus {
    pub text: String,
    pub role: Role,
}

impl App {
    /// How the lesson's page stands, if there is anything to say.
    pub fn page_status(&self) -> Option<PageStatus> {
        let course = self.course()?;
        match course.page().activity {
            Activity::Edit(Some(task)) => self.task_status(course, task),
            Activity::Play if self.pages_game()?.is_solved(self.tab()) => {
                Some(self.solved_status(course))
            }
            Activity::Quiz(_) if self.mode_as::<Quiz>()?.is_over() => {
                Some(self.quiz_status(course))
            }
            _ => None,
        }
    }

    fn has_passed_page(&self, course: &Course) -> bool {
        self.progress.has_passed(PageOfLesson::new(&course.lesson, course.index))
    }

    fn task_status(&self, course: &Course, task: EditTask) -> Option<PageStatus> {
        let tab = self.tab();
        let undo = UNDO.key();
        let text = match self.task_verdict()? {
            TaskVerdict::Solved => return Some(self.solved_status(course)),
            _ if !self.has_pages_goal() => {
                format!("The task is for the other goal. Press {} to go back.", TOGGLE_GOAL.key())
            }
            TaskVerdict::Underway => {
                format!("Your task: {}.", task.wording(tab.kind(), tab.goal(), tab.vocabulary()))
            }
            TaskVerdict::Overdone => {
                let allowed = task.allowed_edits(tab.kind(), tab.vocabulary());
                format!("That changes too much: you may only {allowed}. Press {undo} to undo.")
            }
            TaskVerdict::Missed => {
                format!(
                    "Not yet: {}. Press {undo} to undo, and try again.",
                    self.outcome_of_edits()?
                )
            }
        };
        Some(PageStatus { text, role: Role::Accent })
    }

    /// What the learner's edits have led to, as a clause that gives no solution away.
    fn outcome_of_edits(&self) -> Option<String> {
        let tab = self.tab();
        let whole = tab.goal().pick("{an_euler_path}", "{an_euler_circuit}");
        Some(match &tab.findings.answer.as_ref()?.solution {
            Solution::Open(_, set) => format!("the answer now opens {}", count(set.len(), "ring")),
            Solution::Chain(..) => tab.fill(&format!("{whole} still exists")),
            Solution::NoChain(_) => tab.fill(&format!("{whole} is still impossible")),
        })
    }

    fn solved_status(&self, course: &Course) -> PageStatus {
        let turn = NEXT_PAGE.key();
        if self.has_passed_page(course) {
            return PageStatus {
                text: format!("Solved. Press {turn} to go on."),
                role: Role::Good,
            };
        }
        let text = format!("Solved with help, so it comes back at the end. Press {turn} to go on.");
        PageStatus { text, role: Role::Opened }
    }

    fn quiz_status(&self, course: &Course) -> PageStatus {
        if self.has_passed_page(course) {
            let text = format!("This quiz is passed. Press {} to go on.", NEXT_PAGE.key());
            return PageStatus { text, role: Role::Good };
        }
        let text = if self.has_left_pages_mode() {
            format!("This page is about another search. {} goes back to it.", BACK.key())
        } else {
            format!(
                "To pass, get each missed idea right twice: {} asks it on a fresh puzzle.",
                FRESH.key()
            )
        };
        PageStatus { text, role: Role::Opened }
    }
}
