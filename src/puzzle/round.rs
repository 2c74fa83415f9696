//! Which of a search's questions make a round of the quiz.

use std::collections::BTreeMap;

use super::running::RunningSearch;
use super::worded::Question;
use crate::random::Random;
use crate::search::Event;

const QUESTIONS: usize = 10;
/// A round draws on this many batches of steps from the start of a search.
const BATCHES: u64 = 40;
/// This many steps of each kind are kept to ask about.
const SAMPLE_SIZE: usize = 2 * QUESTIONS;
/// One step gives at most this many questions.
const PASSES: usize = 3;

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

/// About ten questions, in the order of their steps. All of step 0's are asked. The rest are taken
/// from each kind of step in turn, so that rare kinds are asked about too.
pub fn round(search: RunningSearch, random: &mut Random) -> Vec<Question> {
    let opening = search.questions().into_iter().filter(is_fair);
    let mut asked: Vec<(u64, Question)> = opening.map(|question| (0, question)).collect();
    let samples = sample_by_event(search, random);
    let turns = interleaved(&samples);
    // A step gives a second question only once every step has had its turn.
    for sampled in turns.repeat(PASSES) {
        if asked.len() >= QUESTIONS {
            break;
        }
        let mut fresh = sampled.search.questions();
        fresh.retain(|new| is_fair(new) && !asked.iter().any(|(_, old)| is_repeat(old, new)));
        if !fresh.is_empty() {
            let chosen = random.below(fresh.len());
            asked.push((sampled.step, fresh.swap_remove(chosen)));
        }
    }
    asked.sort_by_key(|&(step, _)| step);
    asked.into_iter().map(|(_, question)| question).collect()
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

/// Whether there is anything to get right, and anything to get wrong.
fn is_fair(question: &Question) -> bool {
    let right = question.choices.iter().filter(|choice| choice.is_right).count();
    0 < right && right < question.choices.len()
}

fn is_repeat(old: &Question, new: &Question) -> bool {
    old.text == new.text && old.scene == new.scene
}
