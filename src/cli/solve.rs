//! `chainwalk solve`.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::json;

use super::Out;
use super::failure::{Failure, Status};
use super::input::Input;
use super::meter::Meter;
use super::prover::{Prover, TimeLimit};
use crate::count::Count;
use crate::dominoes::{DominoPuzzle, Placed};
use crate::files::{Limits, output};
use crate::puzzle::{Answer, Kind, Puzzle, quick_proofs};
use crate::rings::{Progress, RingPuzzle};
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
            for (number, puzzle) in (1..).zip(document.into_puzzles()) {
                if let Puzzle::Dominoes(puzzle) = puzzle {
                    self.print_dominoes(number, &puzzle, prover, out)?;
                }
            }
            return Ok(Status::Done);
        }
        let proofs = document.cases.chunks(BATCH).flat_map(|cases| {
            let listings: Vec<_> = cases.iter().map(|case| &case.listing).collect();
            cases.iter().zip(quick_proofs(&listings, goal))
        });
        for (number, (case, proof)) in (1..).zip(proofs) {
            match proof {
                Some(proof) if !(self.explain || self.json || self.count) => {
                    writeln!(out, "{}", output::rings_answer(number, proof.best.len()))?
                }
                _ => {
                    let Puzzle::Rings(puzzle) = case.listing.puzzle(goal) else { continue };
                    // Earlier answers should not wait for a slow case.
                    let proof = proof.map_or_else(
                        || {
                            out.flush()
                                .map_err(Failure::from)
                                .and_then(|()| prover.prove(number, &puzzle))
                        },
                        Ok,
                    )?;
                    self.print_rings(number, &puzzle, &proof, prover, out)?;
                }
            }
        }
        Ok(Status::Done)
    }

    fn print_rings(
        &self,
        number: usize,
        puzzle: &Arc<RingPuzzle>,
        proof: &Progress,
        prover: Prover,
        out: &mut Out,
    ) -> Result<(), Failure> {
        let rings = &puzzle.rings;
        let (best, chain) = (proof.best, rings.finished_chain(proof.best));
        let total = self
            .count
            .then(|| counted(prover, |stop| puzzle.alternatives(best, stop).count()))
            .transpose()?;
        let reasons = self.explain.then(|| {
            let finished = format!(
                "The finished {}: {}.",
                puzzle.goal.pick("chain", "necklace"),
                joined(chain.iter().map(|&ring| rings.label(ring)), " ")
            );
            [
                vec![puzzle.headline(best, usize::MAX) + "."],
                Answer::of_proof(puzzle, proof).reasons,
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
        puzzle: &DominoPuzzle,
        prover: Prover,
        out: &mut Out,
    ) -> Result<(), Failure> {
        let set = &puzzle.set;
        let chain = puzzle.solve();
        let total =
            self.count.then(|| counted(prover, |stop| puzzle.count_chains(stop))).transpose()?;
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
        let reasons = self.explain.then(|| puzzle.explain().into_iter().chain(course).collect());
        if self.json {
            let mut object = json!({ "chain": chain.as_deref().map(signed) });
            if !set.names.is_empty() {
                object["names"] =
                    puzzle.balance().faces().map(|face| set.names.whole(face)).collect();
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
