//! Models of the mistakes in ring programs: the usual enumeration, with a test changed or left out.

use std::io;

use petgraph::unionfind::UnionFind;

use super::wording::ring_readings;
use super::{Cause, Diagnosis, Record};
use crate::goal::Goal;
use crate::puzzle::{Listing, Pair, ordered};
use crate::words::{count, list};

/// Enumerating more rings than this for every model would take seconds.
const LARGEST: usize = 10;

#[derive(Clone, Copy, Default)]
struct Enumeration {
    /// Whether a repeated pair counts again in a ring's links, and as a cycle.
    repeats: [bool; 2],
    skips_forks: bool,
    skips_cycles: bool,
    /// Pieces as rings less links, which is right only where there is no cycle.
    counts_links: bool,
    skips_pieces: bool,
    extra_joints: i32,
}

type Change = fn(&mut Enumeration);

/// The ways to make each mistake.
const MISTAKES: &[(Cause, &[Change])] = &[
    (
        Cause::Repeats,
        &[
            |model| model.repeats = [true, true],
            |model| model.repeats = [true, false],
            |model| model.repeats = [false, true],
        ],
    ),
    (Cause::Forks, &[|model| model.skips_forks = true]),
    (
        Cause::Cycles,
        &[
            |model| model.skips_cycles = true,
            |model| (model.skips_cycles, model.counts_links) = (true, true),
        ],
    ),
    (Cause::Pieces, &[|model| model.skips_pieces = true]),
    (Cause::Joints, &[|model| model.extra_joints = 1, |model| model.extra_joints = -1]),
];

impl Enumeration {
    fn answer(self, case: &Listing, goal: Goal) -> usize {
        let mut links: Vec<Pair> =
            case.pairs.iter().map(|&pair| ordered(pair).map(|ring| ring - 1)).collect();
        links.sort_unstable();
        let works = |opened: &u32| {
            let (mut degrees, mut groups) = ([0; LARGEST], UnionFind::<u32>::new(case.size()));
            let (mut cycles, mut pieces) = (0, case.size() as i32 - opened.count_ones() as i32);
            for (index, &[a, b]) in links
                .iter()
                .enumerate()
                .filter(|(_, link)| link.iter().all(|ring| opened >> ring & 1 == 0))
            {
                let [in_degree, in_cycle] =
                    self.repeats.map(|repeats| repeats || index == 0 || links[index - 1] != [a, b]);
                [a, b].into_iter().for_each(|ring| degrees[ring as usize] += i32::from(in_degree));
                let joins = groups.union(a, b);
                cycles += i32::from(!joins && in_cycle);
                pieces -= i32::from(joins || self.counts_links && in_cycle);
            }
            let is_necklace = goal == Goal::Closed
                && *opened == 0
                && pieces <= 1
                && cycles == 1
                && degrees[..case.size()].iter().all(|&degree| degree == 2);
            is_necklace
                || (self.skips_forks || degrees.iter().all(|&degree| degree <= 2))
                    && (self.skips_cycles || cycles == 0)
                    && (self.skips_pieces
                        || opened.count_ones() as i32
                            >= pieces - goal.joints_saved() as i32 + self.extra_joints)
        };
        (0..1 << case.size())
            .filter(works)
            .map(|opened| opened.count_ones() as usize)
            .min()
            .unwrap_or(case.size())
    }
}

pub fn model(record: &Record) -> io::Result<Option<Diagnosis>> {
    let (goal, small) =
        (record.tester.goal, record.trials.iter().filter(|trial| trial.size() <= LARGEST));
    let answers: Vec<_> = small
        .map(|trial| {
            (&trial.cases[0], ring_readings(&trial.run.output, 1).first().map(|reading| reading[0]))
        })
        .collect();
    let single =
        MISTAKES.iter().flat_map(|&(cause, ways)| ways.iter().map(move |&way| vec![(cause, way)]));
    let pairs = single
        .clone()
        .flat_map(|first| single.clone().map(move |second| [first.clone(), second].concat()));
    let build = |mistakes: &[(Cause, Change)]| {
        let mut model = Enumeration::default();
        mistakes.iter().for_each(|(_, way)| way(&mut model));
        model
    };
    let agrees = |mistakes: &Vec<_>| {
        answers.iter().all(|&(case, answer)| Some(build(mistakes).answer(case, goal)) == answer)
    };
    let Some(mut mistakes) = single.clone().chain(pairs).find(agrees) else { return Ok(None) };
    // Of two mistakes, the one to name is the one that this failure shows.
    let (case, right) = (answers[0].0, Enumeration::default().answer(answers[0].0, goal));
    mistakes.sort_by_key(|&mistake| build(&[mistake]).answer(case, goal) == right);
    let wrong = answers
        .iter()
        .filter(|&&(case, answer)| Some(Enumeration::default().answer(case, goal)) != answer)
        .count();
    let behaviours = list(mistakes.iter().map(|(cause, _)| cause.describe(record.tester.kind).0));
    let evidence = format!(
        "On all {} it gave the answer of a solver that {behaviours}: the same wrong one on {wrong}, and the right one on the other {}.",
        count(answers.len(), "probe"),
        answers.len() - wrong
    );
    Ok(Some(Diagnosis { cause: mistakes[0].0, evidence }))
}

/// The failure has several cases, and each of them is answered rightly on its own.
pub fn state(record: &Record) -> io::Result<Option<Diagnosis>> {
    let cases = &record.failure.cases;
    let is_right_alone =
        cases.len() > 1 && record.trials[..cases.len()].iter().all(|trial| trial.fault.is_none());
    // One that stops after the first case has carried nothing over.
    let is_whole = record.failure.run.output.lines().filter(|line| !line.trim().is_empty()).count()
        >= cases.len();
    let is_state = is_right_alone
        && is_whole
        && record.tester.attempt(cases.clone(), record.tester.timeout)?.run.output
            == record.failure.run.output;
    let evidence = format!(
        "It is right on each of these {} when given one at a time, and wrong when they share an input.",
        count(cases.len(), "case")
    );
    Ok(is_state.then_some(Diagnosis { cause: Cause::State, evidence }))
}
