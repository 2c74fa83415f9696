//! `chainwalk solve`.

use std::io::Write;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use serde_json::json;

use super::Out;
use super::failure::{Failure, Status, tell};
use super::input::Input;
use super::meter::Meter;
use crate::dominoes::{Dominoes, Placed, repair_text};
use crate::files::judge;
use crate::goal::Goal;
use crate::puzzle::Puzzle;
use crate::rings::{Progress, Rings};
use crate::words::{count, grouped, joined};

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    /// Say in words why each answer is right
    #[arg(long)]
    explain: bool,
    /// Print one JSON object a case, with the opened set and the chain
    #[arg(long)]
    json: bool,
    /// Give up on an unproved answer after this long in all, with exit code 3
    #[arg(long, value_name = "SECONDS", value_parser = super::seconds)]
    time_limit: Option<Duration>,
}

/// Tile numbers, negative when turned.
pub fn signed(chain: &[Placed]) -> Vec<i64> {
    chain
        .iter()
        .map(|placed| placed.number() as i64 * if placed.is_turned() { -1 } else { 1 })
        .collect()
}

impl Solve {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        let deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        let document = self.input.options.read_solvable(self.input.file.as_deref())?;
        let mut meter = Meter::new();
        for (number, case) in (1..).zip(&document.cases) {
            match &case.puzzle {
                Puzzle::Dominoes(set) => self.print_dominoes(set, document.goal, out)?,
                Puzzle::Rings(rings) => {
                    let progress = rings.solve_watched(document.goal, &mut |progress| {
                        // Earlier answers should not wait for a slow case.
                        let _ = out.flush();
                        meter.show(|| {
                            let (done, branches) =
                                (100.0 * progress.explored, grouped(progress.branches));
                            format!(
                                "Set {number}: {}; {done:.0}% of this size searched, {branches} branches",
                                bounds(progress)
                            )
                        });
                        match deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                            true => ControlFlow::Break(()),
                            false => ControlFlow::Continue(()),
                        }
                    });
                    meter.clear();
                    if !progress.is_proved() {
                        let best = joined(progress.best.iter(), ", ");
                        tell(format!(
                            "Set {number}: the time limit passed before a proof: {}. The best set found opens {best}.",
                            bounds(&progress)
                        ));
                        return Ok(Status::OutOfTime);
                    }
                    self.print_rings(number, rings, document.goal, &progress, out)?;
                }
            }
        }
        Ok(Status::Done)
    }

    fn print_rings(
        &self,
        number: usize,
        rings: &Rings,
        goal: Goal,
        proof: &Progress,
        out: &mut Out,
    ) -> Result<(), Failure> {
        let best = proof.best;
        let explanation = self.explain.then(|| {
            let answer = rings.answer_for(best);
            let opened =
                if best.is_empty() { "none".to_owned() } else { joined(&answer.open, ", ") };
            vec![
                format!("Open {}: {opened}.", count(best.len(), "ring")),
                format!("That works: {}.", rings.verdict(best, goal).reason(rings, best, goal)),
                rings.argument(proof, goal, &AtomicBool::new(false)).text(best.len(), goal),
                format!(
                    "The finished {}: {}.",
                    goal.pick("chain", "necklace"),
                    joined(&answer.chain, " ")
                ),
            ]
        });
        if self.json {
            let answer = rings.answer_for(best);
            return print_json(
                json!({ "open": answer.open, "chain": answer.chain }),
                explanation,
                out,
            );
        }
        writeln!(out, "{}", judge::rings_answer(number, best.len()))?;
        print_explanation(explanation, out)
    }

    fn print_dominoes(&self, set: &Dominoes, goal: Goal, out: &mut Out) -> Result<(), Failure> {
        let chain = set.solve(goal);
        let explanation = self.explain.then(|| {
            let faces = set.face_graph();
            let repair = chain.is_none().then(|| repair_text(&faces.repair(goal), goal));
            [faces.reason(goal)].into_iter().chain(repair).collect()
        });
        if self.json {
            return print_json(json!({ "chain": chain.as_deref().map(signed) }), explanation, out);
        }
        judge::write_chain(out, chain.as_deref())?;
        print_explanation(explanation, out)
    }
}

fn bounds(progress: &Progress) -> String {
    format!("at least {} and at most {}", progress.at_least, count(progress.best.len(), "ring"))
}

fn print_json(
    mut object: serde_json::Value,
    explanation: Option<Vec<String>>,
    out: &mut Out,
) -> Result<(), Failure> {
    if let Some(sentences) = explanation {
        object["why"] = sentences.join(" ").into();
    }
    Ok(writeln!(out, "{object}")?)
}

fn print_explanation(explanation: Option<Vec<String>>, out: &mut Out) -> Result<(), Failure> {
    Ok(explanation.iter().flatten().try_for_each(|sentence| writeln!(out, "  {sentence}"))?)
}
