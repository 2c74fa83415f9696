//! The mistakes that a domino program may be making, each with the probes that it would explain.

use super::habits::{GreedyProgram, StartRule};
use super::probe::DominoProbe;
use crate::judge::check::PrintedAnswer;
use crate::judge::diagnosis::cause::Cause;
use crate::judge::diagnosis::record::FailureRate;
use crate::puzzle::Pair;

/// Fewer failures than this could be chance.
pub const ENOUGH_FAILURES: usize = 3;
/// A printed walk that gets stuck is stronger evidence, so this many will do.
const ENOUGH_STUCK_WALKS: usize = 2;

/// A mistake that the probes give evidence of.
pub struct Suspect {
    pub cause: Cause,
    /// For each probe, whether this mistake could make it fail.
    pub affects: Vec<bool>,
    /// A sentence without its full stop.
    pub evidence: String,
}

impl Suspect {
    fn new(
        cause: Cause,
        probes: &[DominoProbe],
        is_affected: impl Fn(&DominoProbe) -> bool,
        evidence: String,
    ) -> Self {
        Self { cause, affects: probes.iter().map(is_affected).collect(), evidence }
    }

    fn unaffected_count(&self) -> usize {
        self.affects.iter().filter(|&&is_affected| !is_affected).count()
    }
}

/// Every mistake that the probes give evidence of, in the order in which they are preferred.
pub fn suspects(probes: &[DominoProbe]) -> Vec<Suspect> {
    let suspects = [
        connectivity(probes),
        start(probes),
        printed_stuck_walk(probes).or_else(|| silent_stuck_walk(probes)),
        kind_of_tile(probes, Cause::Zero, "face 0", |tile| tile.contains(&0)),
        kind_of_tile(probes, Cause::Doubles, "a double", |[a, b]| a == b),
    ];
    suspects.into_iter().flatten().collect()
}

fn failure_rate(probes: &[DominoProbe], is_counted: impl Fn(&DominoProbe) -> bool) -> FailureRate {
    let counted = probes.iter().filter(|probe| is_counted(probe));
    FailureRate::of(counted.map(|probe| probe.has_failed))
}

fn connectivity(probes: &[DominoProbe]) -> Option<Suspect> {
    let is_apart = DominoProbe::is_only_disconnected;
    let on_plain = failure_rate(probes, |probe| is_apart(probe) && probe.is_plain());
    // One that searches for ever has not failed to check, but to finish.
    let hangs = probes.iter().any(|probe| is_apart(probe) && probe.has_timed_out);
    if !on_plain.is_total() || hangs {
        return None;
    }
    let rate = failure_rate(probes, is_apart);
    let share = if rate.is_total() { "all".to_owned() } else { format!("{} of", rate.failed) };
    let evidence = format!(
        "On {share} {} sets with good degrees but separate groups it did not say \"No solution\"",
        rate.tried
    );
    Some(Suspect::new(Cause::Connectivity, probes, is_apart, evidence))
}

/// Of the accounts of a wrong start that fit, the one that affects the most probes.
fn start(probes: &[DominoProbe]) -> Option<Suspect> {
    // A wrong start is sometimes right by luck. One that never is has some other fault.
    if !probes.iter().any(|probe| probe.has_fixed_ends() && !probe.has_failed) {
        return None;
    }
    let mut suspects: Vec<Suspect> =
        StartRule::all().filter_map(|rule| start_by_rule(probes, rule)).collect();
    suspects.extend(printed_even_start(probes));
    suspects.into_iter().min_by_key(Suspect::unaffected_count)
}

fn start_by_rule(probes: &[DominoProbe], rule: StartRule) -> Option<Suspect> {
    let is_misled = |probe: &DominoProbe| rule.misleads(probe);
    let rate = failure_rate(probes, is_misled);
    if !rate.is_total() || rate.failed < ENOUGH_FAILURES {
        return None;
    }
    let evidence =
        format!("It failed all {} sets whose chain cannot start at {}", rate.tried, rule.name);
    Some(Suspect::new(Cause::Start, probes, is_misled, evidence))
}

/// Whatever its rule, a program that prints its attempt shows where it began.
fn printed_even_start(probes: &[DominoProbe]) -> Option<Suspect> {
    let began_even = DominoProbe::began_at_even_face;
    let on_plain = probes.iter().filter(|probe| probe.is_plain() && began_even(probe)).count();
    if on_plain < ENOUGH_FAILURES {
        return None;
    }
    let failed = failure_rate(probes, began_even).failed;
    let evidence = format!("On {failed} sets with two odd faces its chain began at an even one");
    Some(Suspect::new(Cause::Start, probes, began_even, evidence))
}

fn printed_stuck_walk(probes: &[DominoProbe]) -> Option<Suspect> {
    let on_plain = probes.iter().filter(|probe| probe.is_plain() && probe.got_stuck()).count();
    if on_plain < ENOUGH_STUCK_WALKS {
        return None;
    }
    let failed = failure_rate(probes, DominoProbe::got_stuck).failed;
    let evidence =
        format!("On {failed} sets it printed a good walk that got stuck with a loop still unused");
    Some(Suspect::new(Cause::Splice, probes, DominoProbe::got_stuck, evidence))
}

/// A program that checks its walk says only "No solution", so the walk has to be guessed.
fn silent_stuck_walk(probes: &[DominoProbe]) -> Option<Suspect> {
    for program in GreedyProgram::all() {
        let strands = |probe: &DominoProbe| program.strands_tiles(probe);
        let rate = failure_rate(probes, strands);
        let mut telling = probes.iter().filter(|probe| probe.is_plain() && probe.has_chain());
        let gives_up_alike =
            telling.all(|probe| strands(probe) == (probe.printed == PrintedAnswer::NoSolution));
        if rate.is_total() && rate.failed >= ENOUGH_FAILURES && gives_up_alike {
            let evidence = format!(
                "It said \"No solution\" on the {} sets where a walk that never turns back \
                 strands a loop",
                rate.tried
            );
            return Some(Suspect::new(Cause::Splice, probes, strands, evidence));
        }
    }
    None
}

/// A program may fail on sets that have a tile of one kind.
fn kind_of_tile(
    probes: &[DominoProbe],
    cause: Cause,
    name: &str,
    is_of_kind: fn(&Pair) -> bool,
) -> Option<Suspect> {
    let has_one = |probe: &DominoProbe| probe.set.tiles().iter().any(is_of_kind);
    let FailureRate { failed, tried } = failure_rate(probes, has_one);
    if failed < ENOUGH_FAILURES {
        return None;
    }
    let evidence = format!("It failed {failed} of the {tried} sets with {name}");
    Some(Suspect::new(cause, probes, has_one, evidence))
}
