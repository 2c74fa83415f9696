//! Models of the mistakes in ring programs: the usual enumeration, with a test changed or left out.
//!
//! A ring case has one right answer, so a model must give the program's very answer on every probe.

use std::io;

use petgraph::unionfind::UnionFind;

use super::cause::{Cause, Diagnosis, singles_then_pairs};
use super::record::Record;
use super::wording::ring_readings;
use crate::goal::Goal;
use crate::puzzle::{Listing, Pair, ordered};
use crate::words::{count, list};

/// Enumerating more rings than this for every model would take seconds.
const LARGEST: usize = 10;

/// One way to write the enumeration wrongly.
#[derive(Clone, Copy)]
enum Slip {
    RepeatsEverywhere,
    RepeatsInDegrees,
    RepeatsAsCycles,
    NoForkTest,
    NoCycleTest,
    /// No test for cycles, and pieces counted as rings less links, which is wrong on a cycle.
    RingsLessLinks,
    NoPieceTest,
    JointTooMany,
    JointTooFew,
}

impl Slip {
    const ALL: [Self; 9] = [
        Self::RepeatsEverywhere,
        Self::RepeatsInDegrees,
        Self::RepeatsAsCycles,
        Self::NoForkTest,
        Self::NoCycleTest,
        Self::RingsLessLinks,
        Self::NoPieceTest,
        Self::JointTooMany,
        Self::JointTooFew,
    ];

    fn cause(self) -> Cause {
        match self {
            Self::RepeatsEverywhere | Self::RepeatsInDegrees | Self::RepeatsAsCycles => {
                Cause::Repeats
            }
            Self::NoForkTest => Cause::Forks,
            Self::NoCycleTest | Self::RingsLessLinks => Cause::Cycles,
            Self::NoPieceTest => Cause::Pieces,
            Self::JointTooMany | Self::JointTooFew => Cause::Joints,
        }
    }
}

/// A solver that tries every subset. The default one is right.
#[derive(Clone, Copy, Default)]
struct ModelSolver {
    counts_repeats_in_degrees: bool,
    counts_repeats_as_cycles: bool,
    skips_forks: bool,
    skips_cycles: bool,
    counts_rings_less_links: bool,
    skips_pieces: bool,
    extra_joints: i32,
}

/// What a model counts among the rings that stay closed.
struct ClosedCounts {
    degrees: [u32; LARGEST],
    cycles: u32,
    pieces: i32,
}

impl ModelSolver {
    fn with(slips: &[&Slip]) -> Self {
        let mut model = Self::default();
        for slip in slips {
            match slip {
                Slip::RepeatsEverywhere => {
                    model.counts_repeats_in_degrees = true;
                    model.counts_repeats_as_cycles = true;
                }
                Slip::RepeatsInDegrees => model.counts_repeats_in_degrees = true,
                Slip::RepeatsAsCycles => model.counts_repeats_as_cycles = true,
                Slip::NoForkTest => model.skips_forks = true,
                Slip::NoCycleTest => model.skips_cycles = true,
                Slip::RingsLessLinks => {
                    model.skips_cycles = true;
                    model.counts_rings_less_links = true;
                }
                Slip::NoPieceTest => model.skips_pieces = true,
                Slip::JointTooMany => model.extra_joints = 1,
                Slip::JointTooFew => model.extra_joints = -1,
            }
        }
        model
    }

    fn answer(self, case: &Listing, goal: Goal) -> usize {
        let rings = case.size();
        // Rings count from 0 here, and sorting puts a repeated link next to its twin.
        let mut links: Vec<Pair> =
            case.pairs.iter().map(|&[a, b]| ordered([a - 1, b - 1])).collect();
        links.sort_unstable();
        let accepted = (0..1 << rings).filter(|&opened| self.accepts(rings, &links, opened, goal));
        accepted.map(|opened| opened.count_ones() as usize).min().unwrap_or(rings)
    }

    /// `opened` has a bit for each ring.
    fn accepts(self, rings: usize, links: &[Pair], opened: u32, goal: Goal) -> bool {
        let ClosedCounts { degrees, cycles, pieces } = self.count_closed(rings, links, opened);
        let degrees = &degrees[..rings];
        let is_one_cycle = pieces <= 1 && cycles == 1 && degrees.iter().all(|&degree| degree == 2);
        if goal == Goal::Closed && opened == 0 && is_one_cycle {
            return true;
        }

        let joints_needed = pieces - goal.joints_saved() as i32 + self.extra_joints;
        let passes_forks = self.skips_forks || degrees.iter().all(|&degree| degree <= 2);
        let passes_cycles = self.skips_cycles || cycles == 0;
        let passes_pieces = self.skips_pieces || opened.count_ones() as i32 >= joints_needed;
        passes_forks && passes_cycles && passes_pieces
    }

    fn count_closed(self, rings: usize, links: &[Pair], opened: u32) -> ClosedCounts {
        let closed_rings = rings as i32 - opened.count_ones() as i32;
        let mut counts = ClosedCounts { degrees: [0; LARGEST], cycles: 0, pieces: closed_rings };
        let mut groups = UnionFind::<u32>::new(rings);
        for (index, &[a, b]) in links.iter().enumerate() {
            let has_open_end = opened & (1 << a | 1 << b) != 0;
            if has_open_end {
                continue;
            }
            let is_repeat = index > 0 && links[index - 1] == [a, b];
            if !is_repeat || self.counts_repeats_in_degrees {
                counts.degrees[a as usize] += 1;
                counts.degrees[b as usize] += 1;
            }
            let joins_two_pieces = groups.union(a, b);
            if joins_two_pieces {
                counts.pieces -= 1;
            } else if !is_repeat || self.counts_repeats_as_cycles {
                counts.cycles += 1;
                if self.counts_rings_less_links {
                    counts.pieces -= 1;
                }
            }
        }
        counts
    }
}

/// A probe, and the number that the program gave for it if one can be read.
struct AnsweredProbe<'a> {
    case: &'a Listing,
    answer: Option<usize>,
}

/// The one slip, or else the two, with which a solver gives every answer that the program gave.
pub fn diagnose(record: &Record) -> io::Result<Option<Diagnosis>> {
    let goal = record.tester.goal;
    let probes = answered_probes(record);
    let agrees = |model: ModelSolver, probe: &AnsweredProbe| {
        probe.answer == Some(model.answer(probe.case, goal))
    };
    let fits =
        |slips: &Vec<&Slip>| probes.iter().all(|probe| agrees(ModelSolver::with(slips), probe));
    let Some(mut slips) = singles_then_pairs(&Slip::ALL).into_iter().find(fits) else {
        return Ok(None);
    };

    // Of two slips, the one to name is the one that this failure shows.
    let right = ModelSolver::default();
    let failure = probes[0].case;
    let is_harmless =
        |slip| ModelSolver::with(&[slip]).answer(failure, goal) == right.answer(failure, goal);
    slips.sort_by_key(|&slip| is_harmless(slip));

    let wrong = probes.iter().filter(|probe| !agrees(right, probe)).count();
    let evidence = format!(
        "On all {} it gave the answer of a solver that {}: the same wrong one on {wrong}, \
         and the right one on the other {}.",
        count(probes.len(), "probe"),
        list(slips.iter().map(|slip| slip.cause().behaviour())),
        probes.len() - wrong
    );
    Ok(Some(Diagnosis { cause: slips[0].cause(), evidence }))
}

fn answered_probes<'a>(record: &'a Record) -> Vec<AnsweredProbe<'a>> {
    let mut probes = Vec::new();
    for trial in record.trials.iter().filter(|trial| trial.size() <= LARGEST) {
        let readings = ring_readings(&trial.run.output, 1);
        let answer = readings.first().map(|reading| reading[0]);
        probes.push(AnsweredProbe { case: &trial.cases[0], answer });
    }
    probes
}

/// The failure has several cases, and each of them is answered rightly on its own.
pub fn diagnose_state(record: &Record) -> io::Result<Option<Diagnosis>> {
    let cases = &record.failure.cases;
    let output = &record.failure.run.output;
    if cases.len() < 2 || record.trials[..cases.len()].iter().any(|alone| alone.has_failed()) {
        return Ok(None);
    }
    // One that stops after the first case has carried nothing over.
    let answer_lines = output.lines().filter(|line| !line.trim().is_empty()).count();
    if answer_lines < cases.len() {
        return Ok(None);
    }
    // Nor has one whose output changes from run to run.
    let again = record.tester.attempt(cases.clone(), record.tester.timeout)?;
    if again.run.output != *output {
        return Ok(None);
    }
    let evidence = format!(
        "It is right on each of these {} when given one at a time, \
         and wrong when they share an input.",
        count(cases.len(), "case")
    );
    Ok(Some(Diagnosis { cause: Cause::State, evidence }))
}
