//! A quiz: its questions, and the answers that have been given.

use crate::files::lessons::{Poll, PollChoice, SearchStep};
use crate::puzzle::{Algorithm, Choice, Listing, Puzzle, Question, Scene, round};
use crate::random::Random;
use crate::search::Pick;
use crate::tui::Reply;
use crate::tui::session::Tab;

/// A lesson's question may be about a step this far into a search, at most.
const FURTHEST_POLL: u64 = 1_000_000;

pub struct Quiz {
    /// A lesson's own question belongs to no search.
    algorithm: Option<Algorithm>,
    /// The state that the round was drawn from, so that it can be drawn again in other words.
    drawn_from: Option<Random>,
    questions: Vec<Question>,
    /// The index of the choice that was made for each question so far.
    answers: Vec<usize>,
    /// The question on show. Past the last comes the score.
    index: usize,
}

impl Quiz {
    pub(super) fn new(
        algorithm: Algorithm,
        tab: &mut Tab,
        random: &mut Random,
    ) -> Result<Self, String> {
        let search = algorithm.start(tab.puzzle())?;
        let drawn_from = Some(random.clone());
        let questions = round(search, random);
        if questions.is_empty() {
            return Err("this puzzle is too small to ask anything about".to_owned());
        }
        tab.selected = None;
        Ok(Self {
            algorithm: Some(algorithm),
            drawn_from,
            questions,
            answers: Vec::new(),
            index: 0,
        })
    }

    /// A lesson's own question, about the bare puzzle or else about a step of a search.
    pub fn of_poll(tab: &Tab, poll: Poll, moment: Option<SearchStep>) -> Result<Self, String> {
        let puzzle = tab.puzzle();
        let [before, after] = match moment {
            Some(SearchStep { algorithm, step }) => scenes_from(&algorithm, puzzle, step)?,
            None => [puzzle.question_scene(), puzzle.plain_scene()],
        };

        let mut choices = Vec::new();
        for PollChoice { label, is_right, reason } in poll.choices {
            choices.push(Choice { label, is_right, reason, scene: after.clone(), pick: None });
        }
        let question = Question {
            idea: crate::puzzle::Idea::Fit,
            text: poll.question,
            scene: before,
            choices,
        };
        Ok(Self {
            algorithm: None,
            drawn_from: None,
            questions: vec![question],
            answers: Vec::new(),
            index: 0,
        })
    }

    /// Draws the same round in the tab's words, and keeps the answers so far.
    pub(super) fn reword(&mut self, tab: &mut Tab) -> Result<(), String> {
        let Some(algorithm) = self.algorithm.clone() else { return Ok(()) };
        let Some(mut random) = self.drawn_from.clone() else { return Ok(()) };
        let reworded = Self::new(algorithm, tab, &mut random)?;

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

    pub(super) fn algorithm(&self) -> Option<&Algorithm> {
        self.algorithm.as_ref()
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

    /// A round ends with its score, and a lesson's own question with its answer.
    pub(super) fn is_over(&self) -> bool {
        match self.algorithm {
            Some(_) => self.asked().is_none(),
            None => self.unanswered().is_none(),
        }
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
    pub(super) fn choose(&mut self, index: Option<usize>) -> Reply {
        let Some(question) = self.unanswered() else { return Ok(None) };
        let choices = question.choices.len();
        match index {
            Some(index) if index < choices => self.answers.push(index),
            _ => return Err(format!("Choose from 1 to {choices}.")),
        }
        Ok(None)
    }

    pub(super) fn next_question(&mut self) -> Reply {
        if self.chosen().is_none() {
            return Err("Choose an answer first, with its digit or a click.".to_owned());
        }
        self.index += 1;
        Ok(None)
    }

    /// The questions that were answered wrongly, each with the choice that was made.
    pub(super) fn missed(&self) -> Vec<(&Question, &Choice)> {
        let mut missed = Vec::new();
        for (question, &index) in self.questions.iter().zip(&self.answers) {
            let choice = &question.choices[index];
            if !choice.is_right {
                missed.push((question, choice));
            }
        }
        missed
    }

    /// Such as `Score: 7 of 10`.
    pub(super) fn score(&self) -> String {
        let right = self.answers.len() - self.missed().len();
        format!("Score: {right} of {}", self.questions.len())
    }
}

/// The pictures of this step of a search, and of the step after it.
fn scenes_from(algorithm: &Algorithm, puzzle: &Puzzle, step: u64) -> Result<[Scene; 2], String> {
    let mut search = algorithm.start(puzzle)?;
    for _ in 0..step.min(FURTHEST_POLL) {
        search.step();
    }
    let before = search.describe().scene;
    search.step();
    Ok([before, search.describe().scene])
}

/// Equal tiles are one line of the picture, and so one choice.
fn as_drawn(pick: Pick, listing: &Listing) -> Pick {
    match pick {
        Pick::Tile(index) => Pick::Link(listing.tile_kind.canonical(listing.pairs[index])),
        Pick::Vertex(_) | Pick::Link(_) => pick,
    }
}
