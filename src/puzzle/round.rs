//! Which of a search's questions make a round of the quiz.
//!
//! A round asks about every idea that its sample of steps offers, and about none more than three
//! times. No two choices of a question read alike, and their order is random.

use std::collections::BTreeMap;

use super::running::RunningSearch;
use super::worded::{Choice, Question};
use crate::random::Random;
use crate::search::{Event, Idea, first_of_each};
use crate::sorting::SharedSort;

const QUESTIONS: usize = 10;
const MOST_OF_AN_IDEA: usize = 3;
/// Of an idea's questions, at most this many have the same answer.
const MOST_WITH_ONE_ANSWER: usize = 2;
/// A round draws on this many batches of steps from the start of a search. A key waits for them.
const BATCHES: u64 = 12;
/// This many steps of each kind are kept to ask about.
const SAMPLE_SIZE: usize = 2 * QUESTIONS;
/// Questions take time to make, so only this many of the kept steps are asked for theirs.
const MOST_STEPS_ASKED: usize = 48;

struct StepQuestion {
    step: u64,
    question: Question,
}

struct SampledStep {
    step: u64,
    search: RunningSearch,
}

/// A fair sample, in random order, of steps that are too many to keep.
#[derive(Default)]
struct Reservoir {
    seen: usize,
    kept: Vec<SampledStep>,
}

impl Reservoir {
    fn offer(&mut self, step: u64, search: &RunningSearch, random: &mut Random) {
        self.seen += 1;
        if self.kept.len() < SAMPLE_SIZE {
            let place = random.below(self.kept.len() + 1);
            self.kept.insert(place, SampledStep { step, search: search.clone() });
            return;
        }
        let place = random.below(self.seen);
        if place < SAMPLE_SIZE {
            self.kept[place] = SampledStep { step, search: search.clone() };
        }
    }
}

/// Up to ten questions, in the order of their steps. They are taken from each idea in turn.
pub fn round(search: RunningSearch, random: &mut Random) -> Vec<Question> {
    let mut piles = questions_by_idea(search, random);
    let mut asked = Vec::new();
    for _ in 0..MOST_OF_AN_IDEA {
        for pile in piles.values_mut() {
            if let Some(freshest) = take_freshest(pile, &asked) {
                asked.push(freshest);
            }
        }
    }
    asked.truncate(QUESTIONS);
    asked.order_by_key(|asked| (asked.step, asked.question.idea));

    let mut questions: Vec<Question> = asked.into_iter().map(|asked| asked.question).collect();
    for question in &mut questions {
        random.shuffle(&mut question.choices);
    }
    questions
}

/// The fair questions of step 0 and of a sample of the later steps, each idea's in random order.
fn questions_by_idea(
    search: RunningSearch,
    random: &mut Random,
) -> BTreeMap<Idea, Vec<StepQuestion>> {
    let opening = SampledStep { step: 0, search: search.clone() };
    let samples = sample_by_event(search, random);
    let mut steps = interleaved(&samples);
    steps.truncate(MOST_STEPS_ASKED);
    steps.push(&opening);
    random.shuffle(&mut steps);

    let mut piles = BTreeMap::<Idea, Vec<StepQuestion>>::new();
    for sampled in steps {
        for mut question in sampled.search.questions() {
            question.choices = without_lookalikes(question.choices);
            if is_fair(&question) {
                let pile = piles.entry(question.idea).or_default();
                pile.push(StepQuestion { step: sampled.step, question });
            }
        }
    }
    piles
}

/// Takes the question that those already `asked` give away the least: one with a new answer and,
/// if it can be, about a new step.
fn take_freshest(pile: &mut Vec<StepQuestion>, asked: &[StepQuestion]) -> Option<StepQuestion> {
    let same_answers = |new: &StepQuestion| {
        asked.iter().filter(|old| has_same_answer(&old.question, &new.question)).count()
    };
    let is_step_taken = |new: &StepQuestion| asked.iter().any(|old| old.step == new.step);

    pile.retain(|new| !asked.iter().any(|old| is_repeat(&old.question, &new.question)));
    pile.retain(|new| same_answers(new) < MOST_WITH_ONE_ANSWER);
    let staleness = |&place: &usize| (same_answers(&pile[place]), is_step_taken(&pile[place]));
    let freshest = (0..pile.len()).min_by_key(staleness)?;
    Some(pile.remove(freshest))
}

/// A sample of the early steps for each key event, and one of the steps that are none.
fn sample_by_event(mut search: RunningSearch, random: &mut Random) -> Vec<Reservoir> {
    let mut samples = BTreeMap::<Option<Event>, Reservoir>::new();
    for step in 1..=BATCHES * search.batch().max(1) {
        let has_moved = search.step();
        if !has_moved {
            break;
        }
        samples.entry(search.event()).or_default().offer(step, &search, random);
    }
    samples.into_values().collect()
}

/// The first step of each sample, then the second of each, and so on.
fn interleaved(samples: &[Reservoir]) -> Vec<&SampledStep> {
    let mut turns = Vec::new();
    for place in 0..SAMPLE_SIZE {
        turns.extend(samples.iter().filter_map(|sample| sample.kept.get(place)));
    }
    turns
}

/// Long words and names are cut short, so different choices can read alike. A right one is kept.
fn without_lookalikes(mut choices: Vec<Choice>) -> Vec<Choice> {
    choices.order_by_key(|choice| !choice.is_right);
    first_of_each(choices, |choice| choice.label.clone())
}

/// Whether there is anything to get right, and anything to get wrong.
fn is_fair(question: &Question) -> bool {
    let right = question.choices.iter().filter(|choice| choice.is_right).count();
    0 < right && right < question.choices.len()
}

fn is_repeat(old: &Question, new: &Question) -> bool {
    old.text == new.text && old.scene == new.scene
}

fn has_same_answer(old: &Question, new: &Question) -> bool {
    old.idea == new.idea && old.right_labels().eq(new.right_labels())
}
