//! `chainwalk trace`.

use std::io::Write;
use std::num::NonZeroUsize;

use serde_json::json;

use super::Out;
use super::failure::{Failure, Status};
use super::input::{Input, case_index};
use super::solve::signed;
use crate::files::Limits;
use crate::puzzle::{Algorithm, Scene, Walk};
use crate::rings::Ring;
use crate::search::Search;

#[derive(clap::Args)]
pub struct Trace {
    #[command(flatten)]
    input: Input,
    /// Which case of the input to trace, counting from 1
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    /// The search to trace [default: subsets or backtrack]
    #[arg(long, value_name = "NAME")]
    algorithm: Option<Algorithm>,
    /// Print at most this many steps
    #[arg(long, value_name = "STEPS")]
    limit: Option<u64>,
    /// Print one JSON object a step
    #[arg(long)]
    json: bool,
}

impl Trace {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        let document = self.input.read(Limits::COMMANDS)?;
        let puzzle = &document.cases[case_index(&document, self.case)?].puzzle;
        let algorithm = self.algorithm.unwrap_or(Algorithm::all(puzzle.kind())[0]);
        let mut walk = Walk::new(algorithm, puzzle, document.goal).map_err(Failure::bad)?;
        for step in 0..self.limit.unwrap_or(u64::MAX) {
            let text = walk.describe().text;
            match self.json {
                true => writeln!(out, "{}", object(step, text, walk.scene()))?,
                false => writeln!(out, "Step {step}: {text}")?,
            }
            if !walk.step() {
                break;
            }
        }
        Ok(Status::Done)
    }
}

fn object(step: u64, text: String, scene: Scene) -> serde_json::Value {
    let mut object = json!({ "step": step, "text": text });
    match scene {
        Scene::Rings(scene) => {
            object["open"] = scene.opened.iter().map(Ring::number).collect();
            if let Some(verdict) = scene.verdict.filter(|_| scene.undecided.is_empty()) {
                object["verdict"] = verdict.kind().name().into();
            }
        }
        Scene::Dominoes(scene) => {
            object["chain"] = signed(&scene.line).into();
            if let Some(stack) = scene.stack {
                object["stack"] = signed(&stack).into();
            }
        }
    }
    object
}
