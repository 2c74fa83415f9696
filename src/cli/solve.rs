//! `chainwalk solve`.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::json;

use super::Out;
use super::failure::{Failure, Status};
use super::input::Input;
use super::meter::Meter;
use super::prover::{Prover, TimeLimit};
use crate::count::Count;
use crate::dominoes::{Dominoes, Placed};
use crate::files::{Limits, output};
use crate::goal::Goal;
use crate::puzzle::{Answer, Kind, Puzzle, quick_proofs};
use crate::rings::{Progress, Rings};
use crate::words::{count, joined};

/// Cases are solved this many at a time, so that a long file's first answers come at once.
const BATCH: usize = 4096;

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    /// Say in words why each answer is right
    #[arg(long)]
    explain: bool,
    /// Print instead how many chains, or how many smallest sets, there are
    #[arg(long)]
    count: bool,
    /// Print one JSON object a case, with the opened set and the chain
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limit: TimeLimit,
}

/// Tile numbers, negative when turned.
pub fn signed(chain: &[Placed]) -> Vec<i64> {
    chain
        .iter()
        .map(|placed| placed.number() as i64 * if placed.is_turned() { -1 } else { 1 })
        .collect()
}

/// Counts on another thread, so that this one can show progress and call time.
fn counted(
    prover: Prover,
    count: impl FnOnce(&AtomicBool) -> Count + Send,
) -> Result<Count, Failure> {
    let (stop, meter, (sender, result)) =
        (&AtomicBool::new(false), Meter::new(), std::sync::mpsc::channel());
    std::thread::scope(|scope| {
        scope.spawn(move || sender.send(count(stop)));
        loop {
            match result.recv_timeout(Duration::from_millis(10)) {
                Err(std::sync::mpsc::RecvTimeoutError::Timeout) => {
                    stop.store(prover.is_late(), Ordering::Relaxed)
                }
                result => return result.map_err(Failure::bad),
            }
            meter.show(|| "Counting".to_owned());
        }
    })
}

impl Solve {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        let prover = self.limit.start();
        let document =
            self.input.options.read_solvable(self.input.file.as_deref(), Limits::COMMANDS)?;
        let goal = document.goal;
        if document.kind() == Some(Kind::Dominoes) {
            for (number, case) in (1..).zip(document.cases) {
                if let Puzzle::Dominoes(set) = case.listing.into_puzzle() {
                    self.print_dominoes(number, &set, goal, prover, out)?;
                }
            }
            return Ok(Status::Done);
        }
        let proofs = document
            .cases
            .chunks(BATCH)
            .flat_map(|cases| cases.iter().zip(quick_proofs(cases, |case| &case.listing, goal)));
        for (number, (case, proof)) in (1..).zip(proofs) {
            match proof {
                Some(proof) if !(self.explain || self.json || self.count) => {
                    writeln!(out, "{}", output::rings_answer(number, proof.best.len()))?
                }
                _ => {
                    let Puzzle::Rings(rings) = case.listing.puzzle() else { continue };
                    // Earlier answers should not wait for a slow case.
                    let proof = proof.map_or_else(
                        || {
                            out.flush()
                                .map_err(Failure::from)
                                .and_then(|()| prover.prove(number, &rings, goal))
                        },
                        Ok,
                    )?;
                    self.print_rings(number, &rings, goal, &proof, prover, out)?;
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
        prover: Prover,
        out: &mut Out,
    ) -> Result<(), Failure> {
        let (best, chain) = (proof.best, rings.finished_chain(proof.best));
        let total = self
            .count
            .then(|| counted(prover, |stop| rings.alternatives(best, goal, stop).count()))
            .transpose()?;
        let reasons = self.explain.then(|| {
            let finished = format!(
                "The finished {}: {}.",
                goal.pick("chain", "necklace"),
                joined(chain.iter().map(|&ring| rings.label(ring)), " ")
            );
            [
                vec![rings.headline(best, usize::MAX) + "."],
                Answer::of_proof(rings, goal, proof).reasons,
                vec![finished],
            ]
            .concat()
        });
        if self.json {
            let answer = rings.answer_for(best);
            let mut object = json!({ "open": answer.open, "chain": answer.chain });
            if !rings.names.is_empty() {
                object["names"] =
                    rings.all().iter().map(|ring| rings.names.whole(ring.vertex())).collect();
            }
            return print_json(object, total, reasons, out);
        }
        writeln!(
            out,
            "{}",
            total.map_or_else(
                || output::rings_answer(number, best.len()),
                |total| total.to_string()
            )
        )?;
        print_reasons(reasons, out)
    }

    fn print_dominoes(
        &self,
        number: usize,
        set: &Dominoes,
        goal: Goal,
        prover: Prover,
        out: &mut Out,
    ) -> Result<(), Failure> {
        let chain = set.solve(goal);
        let total =
            self.count.then(|| counted(prover, |stop| set.count_chains(goal, stop))).transpose()?;
        let faces = || {
            let chain = chain.as_deref().unwrap_or_default();
            chain
                .first()
                .map(|&first| set.left(first))
                .into_iter()
                .chain(chain.iter().map(|&placed| set.right(placed)))
        };
        let course = (!set.names.is_empty() && chain.is_some())
            .then(|| format!("Its faces: {}.", joined(faces().map(|face| set.label(face)), ", ")));
        let reasons = self.explain.then(|| set.explain(goal).into_iter().chain(course).collect());
        if self.json {
            let mut object = json!({ "chain": chain.as_deref().map(signed) });
            if !set.names.is_empty() {
                object["names"] =
                    set.face_graph().degrees().map(|(face, _)| set.names.whole(face)).collect();
                object["faces"] = faces().map(|face| set.names.whole(face)).collect();
            }
            return print_json(object, total, reasons, out);
        }
        if self.explain {
            writeln!(out, "Case {number}: {}", count(set.count(), "tile"))?;
        }
        match total {
            Some(total) => writeln!(out, "{total}")?,
            None => output::write_chain(out, chain.as_deref())?,
        }
        print_reasons(reasons, out)
    }
}

fn print_json(
    mut object: serde_json::Value,
    total: Option<Count>,
    reasons: Option<Vec<String>>,
    out: &mut Out,
) -> Result<(), Failure> {
    // A count is text, since it can be too large for a JSON number.
    for (key, text) in [
        ("count", total.map(|total| total.to_string())),
        ("why", reasons.map(|reasons| reasons.join(" "))),
    ] {
        text.into_iter().for_each(|text| object[key] = text.into());
    }
    Ok(writeln!(out, "{object}")?)
}

fn print_reasons(reasons: Option<Vec<String>>, out: &mut Out) -> Result<(), Failure> {
    Ok(reasons.iter().flatten().try_for_each(|sentence| writeln!(out, "  {sentence}"))?)
}
