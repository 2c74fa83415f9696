//! A quiz: its questions, and the answers that have been given.

use crate::files::{IdeaResult, OwedIdeas};
use crate::puzzle::{Algorithm, Choice, Listing, Question, round};
use crate::random::Random;
use crate::search::Pick;
use crate::tui::Reply;
use crate::tui::session::Tab;

pub struct Quiz {
    algorithm: Algorithm,
    /// The state that the round was drawn from, so that it can be drawn again in other words.
    drawn_from: Random,
    questions: Vec<Question>,
    /// The index of the choice that was made for each question so far.
    answers: Vec<usize>,
    /// The question on show. Past the last comes the score.
    index: usize,
    /// The latest answer, until the explorer has noted it.
    pub(super) unnoted: Option<IdeaResult>,
    /// A copy of the explorer's, for the review.
    pub(super) owed: OwedIdeas,
}

impl Quiz {
    pub(super) fn new(
        algorithm: Algorithm,
        tab: &mut Tab,
        random: &mut Random,
    ) -> Result<Self, String> {
        let search = algorithm.start(tab.puzzle())?;
        let drawn_from = random.clone();
        let questions = round(search, random);
        if questions.is_empty() {
            return Err("this puzzle is too small to ask anything about".to_owned());
        }
        tab.selected = None;
        Ok(Self {
            algorithm,
            drawn_from,
            questions,
            answers: Vec::new(),
            index: 0,
            unnoted: None,
            owed: OwedIdeas::default(),
        })
    }

    /// Draws the same round in the tab's words, and keeps the answers so far.
    pub(super) fn reword(&mut self, tab: &mut Tab) -> Result<(), String> {
        let reworded = Self::new(self.algorithm.clone(), tab, &mut self.drawn_from.clone())?;

        // A round leaves out questions that read alike, so other words could make another round.
        if reworded.answer_key() == self.answer_key() {
            self.questions = reworded.questions;
        } else {
            *self = reworded;
        }
        Ok(())
    }

    /// For each question, which of its choices are right.
    fn answer_key(&self) -> Vec<Vec<bool>> {
        let mut key = Vec::new();
        for question in &self.questions {
            key.push(question.choices.iter().map(|choice| choice.is_right).collect());
        }
        key
    }

    pub fn algorithm(&self) -> &Algorithm {
        &self.algorithm
    }

    /// The question on show, unless the score is.
    pub fn asked(&self) -> Option<&Question> {
        self.questions.get(self.index)
    }

    /// Such as `3 of 10`.
    pub(super) fn place_in_round(&self) -> String {
        format!("{} of {}", self.index + 1, self.questions.len())
    }

    /// The index of the choice that was made for the question on show, once one has been.
    pub(super) fn chosen_index(&self) -> Option<usize> {
        self.answers.get(self.index).copied()
    }

    pub(super) fn chosen(&self) -> Option<&Choice> {
        self.asked()?.choices.get(self.chosen_index()?)
    }

    /// The question on show, as long as it has no answer.
    pub(super) fn unanswered(&self) -> Option<&Question> {
        if self.chosen().is_some() { None } else { self.asked() }
    }

    /// Whether the score is on show.
    pub fn is_over(&self) -> bool {
        self.asked().is_none()
    }

    /// The index of the choice that a click on this part of the picture stands for.
    pub(super) fn choice_at(&self, pick: Pick, listing: &Listing) -> Option<usize> {
        let choices = &self.asked()?.choices;
        if let Some(exact) = choices.iter().position(|choice| choice.pick == Some(pick)) {
            return Some(exact);
        }
        let clicked = as_drawn(pick, listing);
        choices
            .iter()
            .position(|choice| choice.pick.is_some_and(|pick| as_drawn(pick, listing) == clicked))
    }

    /// Answers the question on show. An `index` of `None` is a key or click that matched no choice.
    pub(super) fn choose(&mut self, index: Option<usize>, tab: &Tab) -> Reply {
        let Some(question) = self.unanswered() else { return Ok(None) };
        let choices = &question.choices;
        let Some(index) = index.filter(|&index| index < choices.len()) else {
            return Err(format!("Choose from 1 to {}.", choices.len()));
        };
        self.unnoted = Some(IdeaResult::new(question.idea, choices[index].is_right, tab.listing()));
        self.answers.push(index);
        Ok(None)
    }

    pub(super) fn next_question(&mut self, tab: &mut Tab) -> Reply {
        if self.chosen().is_none() {
            return Err("Choose an answer first, with its digit or a click.".to_owned());
        }
        self.index += 1;
        tab.scroll = None;
        Ok(None)
    }

    /// Each question that has been answered so far, with the choice that was made.
    pub fn answered(&self) -> impl Iterator<Item = (&Question, &Choice)> {
        let answers = self.questions.iter().zip(&self.answers);
        answers.map(|(question, &index)| (question, &question.choices[index]))
    }

    pub(super) fn missed(&self) -> Vec<(&Question, &Choice)> {
        self.answered().filter(|(_, choice)| !choice.is_right).collect()
    }

    /// Such as `Score: 7 of 10`.
    pub(super) fn score(&self) -> String {
        let right = self.answers.len() - self.missed().len();
        format!("Score: {right} of {}", self.questions.len())
    }
}

/// Equal tiles are one line of the picture, and so one choice.
fn as_drawn(pick: Pick, listing: &Listing) -> Pick {
    match pick {
        Pick::Tile(index) => Pick::Link(listing.tile_kind.canonical(listing.pairs[index])),
        Pick::Vertex(_) | Pick::Link(_) => pick,
    }
}
