//! Keeping a page's answer from the learner, until they have given their own or given up.

use super::Course;
use super::commands::{NEXT_PAGE, REVEAL};
use crate::files::lessons::{Activity, Panel, Panels};
use crate::puzzle::Kind;
use crate::tui::{App, Reply, modes};

/// The panels that would give a task's answer away.
const ANSWER_PANELS: &[Panel] = &[Panel::Answer, Panel::Chain, Panel::Sets];

/// Why a page allows no other mode, and no command that shows the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PageLock {
    NoPuzzle,
    Unanswered,
    Unsolved,
    MidRound,
}

impl Course {
    fn lock(&self) -> Option<PageLock> {
        match self.page().activity {
            Activity::Read(_) => Some(PageLock::NoPuzzle),
            _ if self.visit.has_seen_answer() => None,
            Activity::Ask(..) => Some(PageLock::Unanswered),
            Activity::Edit(Some(_)) | Activity::Play => Some(PageLock::Unsolved),
            Activity::Quiz(_) => Some(PageLock::MidRound),
            Activity::Edit(None) | Activity::Step(_) => None,
        }
    }
}

impl App {
    fn page_lock(&self) -> Option<PageLock> {
        self.course()?.lock()
    }

    /// Whether the page on show has a puzzle whose answer the learner is still to find.
    pub fn hides_answer(&self) -> bool {
        self.page_lock() == Some(PageLock::Unsolved)
    }

    /// Refuses a command that could show the answer to a lesson's page, or change its question.
    pub fn require_unlocked(&self) -> Result<(), String> {
        let Some(lock) = self.page_lock() else { return Ok(()) };
        let turn = NEXT_PAGE.key();
        Err(match lock {
            PageLock::NoPuzzle => format!("This page has no puzzle. {turn} turns the page."),
            PageLock::Unanswered => {
                format!("Answer first, or skip this question with {turn}.")
            }
            PageLock::MidRound => format!("Finish this round first, or skip it with {turn}."),
            PageLock::Unsolved => format!(
                "Not until this is solved. {} reveals the answer, and is recorded as help.",
                REVEAL.key()
            ),
        })
    }

    /// The panels that the page asks for, unless the learner has gone on to another mode.
    pub fn panels(&self) -> Panels {
        let Some(course) = self.course() else { return Panels::ALL };
        let asked = course.page().panels;
        if self.tab().hides_answer && modes::is_editing(self) {
            asked.without(ANSWER_PANELS)
        } else if !self.has_left_pages_mode() && !course.visit.is_revealed() {
            asked
        } else {
            Panels::ALL
        }
    }

    pub(super) fn reveal_answer(&mut self) -> Reply {
        self.record_reveal();
        self.set_mode(modes::home());
        Ok(Some("This page now counts as helped. It comes back at the end.".to_owned()))
    }

    /// Tells edit mode what to hide, and undoes any change of mode that no command refused.
    pub(super) fn keep_page_locked(&mut self) {
        for kind in Kind::ALL {
            let hides_answer = kind == self.session.kind && self.hides_answer();
            self.session.tab_mut(kind).hides_answer = hides_answer;
        }
        if self.page_lock().is_some() {
            // If the mode cannot start, edit mode stays on show, and has been told what to hide.
            _ = self.return_to_page();
        }
    }
}
