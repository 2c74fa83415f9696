//! Quiz mode: the steps of a search that matter, each asked about before it is shown.

mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use super::{Gesture, Mode, ModeRow, Start, View};
use crate::files::lessons::Poll;
use crate::puzzle::{Algorithm, Choice, Question, ordered, round};
use crate::random::Random;
use crate::search::{Direction, Pick};
use crate::tui::commands::key::*;
use crate::tui::commands::looking::ask_digits;
use crate::tui::commands::{commands, puzzle, row};
use crate::tui::dialogs::random;
use crate::tui::paint::Painter;
use crate::tui::session::Tab;
use crate::tui::{App, Reply};

/// A lesson's question may be about a step this far into a search, at most.
const FURTHEST_POLL: u64 = 1_000_000;

pub static ROW: ModeRow = ModeRow {
    name: "quiz",
    entrance: &ENTRANCE,
    groups: &[&ANSWERING, &puzzle::RANDOM_PUZZLE],
    is_offered: |_| true,
    start: |app, start| {
        let algorithm = start.algorithm_for(app.tab())?;
        let tab = &mut app.session.tabs[app.session.kind as usize];
        Ok(Box::new(Quiz::new(algorithm, tab, &mut app.random)?))
    },
};

commands! { ENTRANCE "Modes":
    row("a quiz on this puzzle").footer_if("quiz", |app| app.mode_as::<super::step::Stepper>().is_some() && app.course().is_none()) => {
        ENTER_MODE "quiz mode" [key('Q')] |app| app.enter(&ROW);
    }
}

commands! { ANSWERING "The quiz":
    row("pick the choice with that number").footer_if("answer", |app| holds(app, |quiz| quiz.asked().is_some() && quiz.chosen().is_none())) => {
        ANSWER "answer" [Key::Digit] ask_digits;
    }
    row("go on").footer_if("go on", |app| holds(app, |quiz| quiz.chosen().is_some())) => {
        GO_ON "next question" [ENTER, SPACE, RIGHT] go_on;
    }
    row("a quiz on a fresh puzzle").footer_if("fresh puzzle", |app| holds(app, |quiz| quiz.asked().is_none()) && app.course().is_none()) => {
        FRESH "fresh puzzle" [key('n')] random::next;
    }
    row("a new round on this puzzle") => {
        AGAIN "new round" [key('c')] |app| restart(app, Algorithm::clone);
    }
    row("ask about the next algorithm").footer_if("algorithm", |app| app.course().is_none()) => {
        NEXT_ALGORITHM "next algorithm" [key('a')] |app| restart(app, Algorithm::next);
    }
}

pub struct Quiz {
    /// A lesson's own question belongs to no search.
    algorithm: Option<Algorithm>,
    questions: Vec<Question>,
    /// The choice made for each question so far.
    answers: Vec<usize>,
    /// The question on show. Past the last comes the score.
    index: usize,
}

fn holds(app: &App, test: fn(&Quiz) -> bool) -> bool {
    app.mode_as().is_some_and(test)
}

fn restart(app: &mut App, change: fn(&Algorithm) -> Algorithm) -> Reply {
    let algorithm = app.mode().standing().algorithm.as_ref().map(change);
    app.start(&ROW, Start { algorithm, ..Start::default() }).map(|()| None)
}

fn go_on(app: &mut App) -> Reply {
    let is_over = holds(app, |quiz| {
        quiz.asked().is_none() || quiz.algorithm.is_none() && quiz.chosen().is_some()
    });
    match (is_over, app.course()) {
        (true, Some(_)) => app.turn_page(Direction::Forward),
        (true, None) => random::next(app),
        (false, _) => app.with(|quiz: &mut Quiz, _| {
            quiz.chosen().ok_or("Choose an answer first, with its digit or a click.")?;
            quiz.index += 1;
            Ok(None)
        }),
    }
}

impl Quiz {
    fn new(algorithm: Algorithm, tab: &mut Tab, random: &mut Random) -> Result<Self, String> {
        let questions = round(algorithm.start(tab.puzzle())?, random);
        if questions.is_empty() {
            return Err("this puzzle is too small to ask anything about".to_owned());
        }
        tab.selected = None;
        Ok(Self { algorithm: Some(algorithm), questions, answers: Vec::new(), index: 0 })
    }

    pub fn of_poll(
        tab: &Tab,
        poll: Poll,
        moment: Option<(Algorithm, u64)>,
    ) -> Result<Self, String> {
        let mut scene = tab.puzzle().question_scene();
        let mut after = tab.puzzle().plain_scene();
        if let Some((algorithm, step)) = moment {
            let mut walk = algorithm.start(tab.puzzle())?;
            (0..step.min(FURTHEST_POLL)).for_each(|_| _ = walk.step());
            scene = walk.describe().scene;
            walk.step();
            after = walk.describe().scene;
        }
        let choices = poll
            .choices
            .iter()
            .map(|(label, is_right, why)| Choice {
                label: label.clone(),
                is_right: *is_right,
                reason: why.clone(),
                scene: after.clone(),
                pick: None,
            })
            .collect();
        Ok(Self {
            algorithm: None,
            questions: vec![Question { text: poll.question, scene, choices }],
            answers: Vec::new(),
            index: 0,
        })
    }

    pub fn asked(&self) -> Option<&Question> {
        self.questions.get(self.index)
    }

    fn chosen(&self) -> Option<&Choice> {
        Some(&self.asked()?.choices[*self.answers.get(self.index)?])
    }

    fn choose(&mut self, index: Option<usize>) -> Reply {
        let Some(question) = self.asked().filter(|_| self.chosen().is_none()) else {
            return Ok(None);
        };
        let choices = question.choices.len();
        self.answers.push(
            index.filter(|&index| index < choices).ok_or(format!("Choose from 1 to {choices}."))?,
        );
        Ok(None)
    }
}

impl Mode for Quiz {
    fn row(&self) -> &'static ModeRow {
        &ROW
    }

    fn view(&self, tab: &Tab) -> View {
        view::view(self, tab)
    }

    fn draw(&self, painter: &mut Painter, area: Rect, tab: &Tab, view: &View) -> Rect {
        view::draw(painter, area, tab, self, view)
    }

    fn puzzle_changed(&mut self, tab: &mut Tab, random: &mut Random) -> Result<(), String> {
        Self::new(
            self.algorithm.clone().ok_or("the question was about another puzzle")?,
            tab,
            random,
        )
        .map(|quiz| *self = quiz)
    }

    fn gesture(&mut self, tab: &mut Tab, gesture: Gesture, _: Duration) -> Reply {
        // Equal tiles are one line of the picture, and one choice.
        let faces = |pick: Pick| {
            if let Pick::Tile(index) = pick {
                Pick::Link(ordered(tab.listing().pairs[index]))
            } else {
                pick
            }
        };
        match gesture {
            Gesture::Choose(index) => self.choose(Some(index)),
            Gesture::Click(pick) => {
                let choices = self.asked().map_or(&[][..], |question| &question.choices);
                let exact = choices.iter().position(|choice| choice.pick == Some(pick));
                self.choose(exact.or(
                    choices.iter().position(|choice| choice.pick.map(faces) == Some(faces(pick))),
                ))
            }
            _ => Ok(None),
        }
    }

    fn digit(&mut self, _: &mut Tab, digit: u8) -> Reply {
        self.choose(usize::from(digit).checked_sub(1))
    }

    fn standing(&self) -> Start {
        Start { algorithm: self.algorithm.clone(), ..Start::default() }
    }
}
