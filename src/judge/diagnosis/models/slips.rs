//! A program that answers like the usual solver with one slip in it, or two.
//!
//! Every solver that fits the whole record is a suspect. The first is put to the test, and a run
//! that refutes it also thins out the rest.

use std::io;

use super::solver::{Habits, ModelSolver, Slip};
use crate::judge::diagnosis::cause::{Cause, Diagnosis};
use crate::judge::diagnosis::confirmation::{
    Confirmation, FRESH_PROBES, Model, Prediction, confirm,
};
use crate::judge::diagnosis::forecast::Forecast;
use crate::judge::diagnosis::probe::Probe;
use crate::judge::diagnosis::record::{Observation, Record};
use crate::judge::diagnosis::survey::{fixed_cases, random_case};
use crate::judge::tester::Trial;
use crate::random::Random;
use crate::sorting::SharedSort;
use crate::words::{count, list};

/// A model solver is slow on an input larger than this.
const QUICK_SIZE: usize = 10;

/// Slips that a program may have together.
type SlipSet<H> = Vec<&'static Slip<<H as Habits>::Switch>>;

/// One slip of a solver, to be confirmed where it makes a difference.
struct SuspectedSlip<'a, H: Habits> {
    solver: &'a ModelSolver<H>,
    cause: Cause,
}

impl<H: Habits> Model for SuspectedSlip<'_, H> {
    fn cause(&self) -> Cause {
        self.cause
    }

    fn grounds(&self, record: &Record) -> String {
        let probes = record.ordinary_observations().count();
        let wrong = record.ordinary_observations().filter(|seen| seen.trial.has_failed()).count();
        format!(
            "On {}, of which it failed {wrong}, it answered like a solver that {}.",
            count(probes, "probe"),
            list(self.solver.causes().into_iter().map(|cause| cause.behaviour(record.exercise())))
        )
    }

    fn predict(&self, record: &Record, random: &mut Random) -> Option<Prediction> {
        let goal = record.exercise().goal;
        let case_count = random.between(1, record.failure.probe.cases.len());
        let cases = (0..case_count).map(|_| random_case(record.exercise(), random));
        let probe = Probe::new(cases.collect(), goal);

        let forecast = self.solver.forecast(&probe, goal);
        let is_telling = match forecast {
            Forecast::Pass => true,
            // Any other mistake would meet this forecast too.
            Forecast::AnyWrongAnswer => false,
            _ => self.solver.shows(self.cause, &probe, goal),
        };
        if is_telling { Some(Prediction { probe, forecast }) } else { None }
    }

    fn always_fails(&self) -> bool {
        self.solver.miswords_everything()
    }
}

pub fn diagnose<H: Habits>(record: &mut Record) -> io::Result<Option<Diagnosis>> {
    record.run_each(fixed_cases(record.exercise()))?;
    if !could_be_slip(record) {
        return Ok(None);
    }

    let slips = H::slips(record.exercise().tile_kind);
    let mut habits = H::all();
    let mut confirmation = try_each(record, single_slips::<H>(slips), &habits)?;
    if matches!(confirmation, Confirmation::Refuted) {
        habits.retain(|habits| habits.is_common());
        confirmation = try_each(record, pairs_of_slips::<H>(slips), &habits)?;
    }
    Ok(confirmation.diagnosis())
}

/// Tests the solvers that fit the record, until one is not refuted or none is left.
fn try_each<H: Habits>(
    record: &mut Record,
    slip_sets: Vec<SlipSet<H>>,
    habits: &[H],
) -> io::Result<Confirmation> {
    let mut suspects = fitting_solvers(record, slip_sets, habits);
    while let Some(first) = suspects.first() {
        let confirmation = confirm_each_slip(record, first)?;
        let evidence = most_telling_first(record);
        suspects.retain(|solver| fits(solver, &evidence, record));
        match confirmation {
            Confirmation::Refuted => {}
            Confirmation::Confirmed(diagnosis) if has_rival(diagnosis.cause, &suspects) => {
                return Ok(Confirmation::Undecided);
            }
            settled => return Ok(settled),
        }
    }
    Ok(Confirmation::Refuted)
}

/// These solvers always end well, and their slips show on small inputs.
fn could_be_slip(record: &Record) -> bool {
    let trials = record.all_evidence().map(|seen| &seen.trial);
    let failures: Vec<&Trial> = trials.filter(|trial| trial.has_failed()).collect();
    let always_ended_well = failures.iter().all(|trial| trial.has_wrong_answer());
    always_ended_well && failures.iter().any(|trial| trial.size() <= QUICK_SIZE)
}

fn single_slips<H: Habits>(slips: &'static [Slip<H::Switch>]) -> Vec<SlipSet<H>> {
    slips.iter().map(|slip| vec![slip]).collect()
}

fn pairs_of_slips<H: Habits>(slips: &'static [Slip<H::Switch>]) -> Vec<SlipSet<H>> {
    let mut pairs = Vec::new();
    for (index, first) in slips.iter().enumerate() {
        for second in &slips[index + 1..] {
            if first.cause != second.cause {
                pairs.push(vec![first, second]);
            }
        }
    }
    pairs
}

fn fitting_solvers<H: Habits>(
    record: &Record,
    slip_sets: Vec<SlipSet<H>>,
    all_habits: &[H],
) -> Vec<ModelSolver<H>> {
    let evidence = most_telling_first(record);
    let mut solvers = Vec::new();
    for slips in slip_sets {
        let mut solver = ModelSolver::new(all_habits[0], slips);
        for &habits in all_habits {
            solver.habits = habits;
            if fits(&solver, &evidence, record) {
                solvers.push(solver.clone());
            }
        }
    }
    solvers
}

/// Small failures rule out most solvers, and at the least cost.
fn most_telling_first<'a>(record: &'a Record) -> Vec<&'a Observation> {
    let mut evidence: Vec<&Observation> = record.all_evidence().collect();
    evidence.order_by_key(|seen| (seen.trial.size() > QUICK_SIZE, !seen.trial.has_failed()));
    evidence
}

fn fits<H: Habits>(solver: &ModelSolver<H>, evidence: &[&Observation], record: &Record) -> bool {
    let goal = record.exercise().goal;
    evidence.iter().all(|seen| solver.forecast(&seen.probe, goal).is_met_by(seen))
}

/// Of two slips, the one that is named is the one that the failure shows.
fn confirm_each_slip<H: Habits>(
    record: &mut Record,
    solver: &ModelSolver<H>,
) -> io::Result<Confirmation> {
    let mut causes = solver.causes();
    causes
        .order_by_key(|&cause| !solver.shows(cause, &record.failure.probe, record.exercise().goal));

    let mut confirmation = confirm(record, &SuspectedSlip { solver, cause: causes[0] })?;
    if let Confirmation::Confirmed(diagnosis) = &mut confirmation
        && let Some(&cause) = causes.get(1)
    {
        let second = confirm(record, &SuspectedSlip { solver, cause })?;
        if !matches!(second, Confirmation::Confirmed(_)) {
            return Ok(second);
        }
        let name = cause.name();
        diagnosis.evidence += &format!(" Another {FRESH_PROBES} confirm its other cause, {name}.");
    }
    Ok(confirmation)
}

/// A cause is not named while a solver without it fits the record just as well.
fn has_rival<H: Habits>(cause: Cause, suspects: &[ModelSolver<H>]) -> bool {
    suspects.iter().any(|solver| !solver.causes().contains(&cause))
}
