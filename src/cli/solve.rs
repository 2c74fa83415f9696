//! `chainwalk solve`.

use std::io::Write;
use std::mem;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};

use super::Out;
use super::failure::{Failure, Status};
use super::input::Input;
use super::prover::{Prover, TimeLimit};
use crate::count::Count;
use crate::dominoes::{DominoPuzzle, Dominoes, Placed, TileKind};
use crate::files::output::RingsLine;
use crate::files::{Document, Limits, output};
use crate::puzzle::{Answer, Kind, Listing, Puzzle, quick_proofs};
use crate::rings::{Progress, RingPuzzle, RingSet};
use crate::words::{joined, printable};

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
    /// Give the chain of dominoes whose faces come first: numbers by value, names by code point
    #[arg(long)]
    smallest: bool,
    /// Print one JSON object a case, with the opened set and the chain
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limit: TimeLimit,
}

/// What the flags add to a plain answer.
#[derive(Default)]
struct Extras {
    count: Option<Count>,
    reasons: Option<Vec<String>>,
}

impl Solve {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        let prover = self.limit.start();
        let document = self.input.read_solvable(Limits::COMMANDS)?;
        if self.smallest && document.kind() == Some(Kind::Rings) {
            return Err(Failure::bad("--smallest chooses among chains of dominoes, not rings"));
        }
        let Document { goal, vocabulary, mut cases } = document;
        let wants_only_the_answer = !(self.explain || self.json || self.count);

        let mut number = 0;
        for batch in cases.chunks_mut(BATCH) {
            let listings: Vec<&Listing> = batch.iter().map(|case| &case.listing).collect();
            let proofs = quick_proofs(&listings, goal);
            for (case, proof) in batch.iter_mut().zip(proofs) {
                number += 1;
                if wants_only_the_answer && let Some(proof) = proof {
                    writeln!(out, "{}", RingsLine { case: number, opened: proof.best.len() })?;
                    continue;
                }
                // A large set of tiles is moved into its puzzle, and not copied.
                let emptied = Listing::empty(case.listing.kind);
                let listing = mem::replace(&mut case.listing, emptied);
                match listing.into_puzzle(goal).in_words(vocabulary) {
                    Puzzle::Rings(puzzle) => {
                        self.solve_rings(number, &puzzle, proof, prover, out)?
                    }
                    Puzzle::Dominoes(puzzle) => {
                        self.solve_dominoes(number, &puzzle, prover, out)?
                    }
                }
            }
        }

        // The program is about to end, and freeing many cases takes longer than printing them did.
        mem::forget(cases);
        Ok(Status::Done)
    }

    fn solve_rings(
        &self,
        number: usize,
        puzzle: &Arc<RingPuzzle>,
        quick_proof: Option<Progress>,
        prover: Prover,
        out: &mut Out,
    ) -> Result<(), Failure> {
        let proof = match quick_proof {
            Some(proof) => proof,
            None => {
                // Earlier answers should not wait for a slow case.
                out.flush()?;
                prover.prove(number, puzzle)?
            }
        };
        let mut extras = Extras::default();
        if self.count {
            let count_sets = |stop: &AtomicBool| puzzle.alternatives(proof.best, stop).count();
            extras.count = Some(prover.count(count_sets)?);
        }
        if self.explain {
            extras.reasons = Some(ring_reasons(puzzle, &proof));
        }

        if self.json {
            return extras.print_in(rings_json(puzzle, proof.best), out);
        }
        match &extras.count {
            Some(count) => writeln!(out, "{count}")?,
            None => writeln!(out, "{}", RingsLine { case: number, opened: proof.best.len() })?,
        }
        extras.print_reasons(out)
    }

    fn solve_dominoes(
        &self,
        number: usize,
        puzzle: &DominoPuzzle,
        prover: Prover,
        out: &mut Out,
    ) -> Result<(), Failure> {
        let chain = if self.smallest { puzzle.smallest_chain() } else { puzzle.solve() };
        let chain = chain.as_deref();
        let mut extras = Extras::default();
        if self.count {
            extras.count = Some(prover.count(|stop| puzzle.count_chains(stop))?);
        }
        if self.explain {
            let mut reasons = puzzle.explain();
            if let Some(reading) = self.chain_in_words(&puzzle.set, chain.unwrap_or_default()) {
                reasons.push(reading);
            }
            extras.reasons = Some(reasons);
        }

        if self.json {
            return extras.print_in(self.dominoes_json(puzzle, chain), out);
        }
        if self.explain {
            writeln!(out, "Case {number}: {}", puzzle.set.tile_count(puzzle.set.count()))?;
        }
        match &extras.count {
            Some(count) => writeln!(out, "{count}")?,
            None => output::write_chain(out, chain)?,
        }
        extras.print_reasons(out)
    }

    /// A sentence that reads a chain out, where its tiles' numbers say too little.
    fn chain_in_words(&self, set: &Dominoes, chain: &[Placed]) -> Option<String> {
        if let Some(reading) = set.reading(chain) {
            return Some(format!("It reads: {}.", printable(&reading)));
        }
        if chain.is_empty() || !self.shows_faces(set) {
            return None;
        }
        let labels = set.faces_along(chain).into_iter().map(|face| set.label(face));
        Some(format!("Its {}: {}.", set.terms().vertices, joined(labels, ", ")))
    }

    fn shows_faces(&self, set: &Dominoes) -> bool {
        self.smallest || set.tile_kind == TileKind::OneWay || !set.names.is_empty()
    }

    fn dominoes_json(&self, puzzle: &DominoPuzzle, chain: Option<&[Placed]>) -> Value {
        let set = &puzzle.set;
        let mut object = json!({ "chain": chain.map(signed_numbers) });
        let chain = chain.unwrap_or_default();
        if !set.names.is_empty() {
            let name = |face| set.names.full_name(face);
            object["names"] = puzzle.balance().faces().map(name).collect();
            object["faces"] = set.faces_along(chain).into_iter().map(name).collect();
        } else if self.shows_faces(set) {
            object["faces"] = set.faces_along(chain).into();
        }
        if let Some(text) = set.spelled(chain) {
            object["text"] = text.into();
        }
        object
    }
}

impl Extras {
    /// Prints an answer's JSON object, with these added to it.
    fn print_in(self, mut object: Value, out: &mut Out) -> Result<(), Failure> {
        if let Some(count) = self.count {
            // A count is text, since it can be too large for a JSON number.
            object["count"] = count.to_string().into();
        }
        if let Some(reasons) = self.reasons {
            object["why"] = reasons.join(" ").into();
        }
        writeln!(out, "{object}")?;
        Ok(())
    }

    fn print_reasons(self, out: &mut Out) -> Result<(), Failure> {
        for sentence in self.reasons.unwrap_or_default() {
            writeln!(out, "  {sentence}")?;
        }
        Ok(())
    }
}

fn ring_reasons(puzzle: &Arc<RingPuzzle>, proof: &Progress) -> Vec<String> {
    let rings = &puzzle.rings;
    let headline = puzzle.headline(proof.best, usize::MAX);
    let shape = puzzle.goal.pick("chain", "necklace");
    let labels = rings.finished_chain(proof.best).into_iter().map(|ring| rings.label(ring));

    let mut reasons = vec![format!("{headline}.")];
    reasons.extend(Answer::of_proof(puzzle, proof).reasons);
    reasons.push(format!("The finished {shape}: {}.", joined(labels, " ")));
    reasons
}

fn rings_json(puzzle: &RingPuzzle, best: RingSet) -> Value {
    let rings = &puzzle.rings;
    let answer = rings.answer_for(best);
    let mut object = json!({ "open": answer.open, "chain": answer.chain });
    if !rings.names.is_empty() {
        object["names"] =
            rings.all().iter().map(|ring| rings.names.full_name(ring.vertex())).collect();
    }
    object
}

/// The number of each tile, made negative if the tile is turned.
pub fn signed_numbers(chain: &[Placed]) -> Vec<i64> {
    let mut numbers = Vec::with_capacity(chain.len());
    for placed in chain {
        let number = placed.number() as i64;
        numbers.push(if placed.is_turned() { -number } else { number });
    }
    numbers
}
