//! Keeping the list of owed ideas in step with the quiz's answers.

use super::state::Quiz;
use crate::files::{IdeaResult, OwedIdeas};
use crate::tui::App;

impl App {
    /// Notes any new answer of the quiz on show, and tells the quiz what is owed, for its review.
    pub(in crate::tui) fn follow_quiz(&mut self) {
        let kind = self.session.kind;
        let Some(quiz) = self.mode_of::<Quiz>(kind) else { return };
        if let Some(result) = quiz.unnoted.take() {
            self.note_idea_result(result);
        }

        let owed = self.owed.clone();
        if let Some(quiz) = self.mode_of::<Quiz>(kind) {
            quiz.owed = owed;
        }
    }

    fn note_idea_result(&mut self, result: IdeaResult) {
        let has_changed = self.owed.note(result);
        if has_changed && let Some(folder) = self.folder.clone() {
            // A complaint would hide the answer's reason, and the idea still comes back in this run.
            _ = self.file_task(move |_| OwedIdeas::note_in_file(&folder, result), |_, _| Ok(None));
        }
    }
}
