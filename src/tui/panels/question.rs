//! A question with its numbered choices, over the room for the reason.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::tui::paint::frame::{FRAME_COLUMNS, FRAME_ROWS};
use crate::tui::paint::{Line, Painter, Target, flowed, ink, padded, split_top, wrapped};
use crate::words::joined;

/// A question and its choices get this many rows at least, so that the picture mostly holds still.
const FEWEST_QUESTION_ROWS: u16 = 3;
/// In a panel narrower than this, the reason gets a third row.
const WIDE_PANEL_COLUMNS: u16 = 110;
/// The columns that a choice takes for its number and its mark.
const CHOICE_MARGINS: usize = 6;

pub struct QuestionPanel<'a> {
    pub text: &'a str,
    pub choices: Vec<ChoiceButton>,
}

pub struct ChoiceButton {
    pub label: String,
    pub mark: ChoiceMark,
    pub is_chosen: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChoiceMark {
    /// The question has no answer yet.
    Waiting,
    Right,
    Wrong,
    /// It is wrong, and was not chosen.
    Avoided,
}

impl ChoiceMark {
    /// The mark of a choice, once its question has been answered.
    pub fn after_answer(is_right: bool, is_chosen: bool) -> Self {
        if is_right {
            Self::Right
        } else if is_chosen {
            Self::Wrong
        } else {
            Self::Avoided
        }
    }
}

impl QuestionPanel<'_> {
    pub fn height(&self, panel_width: u16) -> u16 {
        let width = panel_width.saturating_sub(FRAME_COLUMNS);
        let question_rows = self.lines(width).len() as u16;
        let reason_rows = if width < WIDE_PANEL_COLUMNS { 3 } else { 2 };
        question_rows.max(FEWEST_QUESTION_ROWS) + reason_rows + FRAME_ROWS
    }

    /// Returns the place for the reason.
    pub fn draw(&self, painter: &mut Painter, panel: Rect, title: &str) -> Rect {
        let lines = self.lines(panel.width.saturating_sub(FRAME_COLUMNS));
        let inside = painter.panel(panel, title);
        let [asked, reason] = split_top(inside, lines.len() as u16);
        painter.lines(padded(asked), &lines);
        reason
    }

    /// The question with its choices, for the focus view, which has no panel for them.
    pub fn in_a_line(&self) -> String {
        let mut choices = Vec::new();
        for (number, choice) in (1..).zip(&self.choices) {
            choices.push(format!("{number}: {}.", choice.label));
        }
        format!("{} {}", self.text, joined(choices, " "))
    }

    fn lines(&self, width: u16) -> Vec<Line> {
        let mut buttons = Vec::new();
        for (index, choice) in self.choices.iter().enumerate() {
            buttons.push(choice.line(index, width));
        }
        let mut lines = wrapped(self.text, Role::Strong, width);
        lines.extend(flowed(buttons, width));
        lines
    }
}

impl ChoiceButton {
    fn line(&self, index: usize, width: u16) -> Line {
        let (mark, role) = match self.mark {
            ChoiceMark::Waiting => (' ', Role::Text),
            ChoiceMark::Right => ('✓', Role::Good),
            ChoiceMark::Wrong => ('✗', Role::Bad),
            ChoiceMark::Avoided => (' ', Role::Muted),
        };

        // Every number looks like a key until the answer, and then only the chosen ones do.
        let is_waiting = self.mark == ChoiceMark::Waiting;
        let number_role = if is_waiting { Role::Accent } else { role };
        let number =
            ink(format!(" {} ", index + 1), number_role).reversed_if(is_waiting || self.is_chosen);
        let label_columns = usize::from(width).saturating_sub(CHOICE_MARGINS);
        let label = ink(format!(" {}", self.label), role).within(label_columns);

        let target = Target::Choose(index);
        vec![
            number.hits(target),
            label.hits(target),
            ink(format!(" {mark}"), role).hits(target),
            ink(' ', Role::Text),
        ]
    }
}
