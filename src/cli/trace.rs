//! `chainwalk trace`.

use std::io::Write;
use std::num::NonZeroUsize;

use serde_json::json;

use super::failure::{Failure, Status};
use super::input::{Input, algorithm, case_index};
use super::solve::signed;
use super::{Out, choice};
use crate::files::Limits;
use crate::puzzle::{RunningSearch, Scene};
use crate::rings::Ring;
use crate::search::Event;

#[derive(clap::Args)]
pub struct Trace {
    #[command(flatten)]
    input: Input,
    /// Which case of the input to trace, counting from 1
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    /// The search to trace [default: subsets or backtrack]
    #[arg(long, value_name = "NAME", value_parser = choice::algorithm())]
    algorithm: Option<&'static str>,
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
        let puzzle = document.puzzle(case_index(&document, self.case)?);
        let mut walk =
            algorithm(self.algorithm, puzzle.kind())?.start(&puzzle).map_err(Failure::bad)?;
        for step in 0..self.limit.unwrap_or(u64::MAX) {
            match self.json {
                true => writeln!(out, "{}", object(step, &walk))?,
                false => writeln!(out, "Step {step}: {}", walk.describe().text)?,
            }
            if !walk.step() {
                break;
            }
        }
        Ok(Status::Done)
    }
}

fn object(step: u64, walk: &RunningSearch) -> serde_json::Value {
    let moment = walk.describe();
    let mut object = json!({ "step": step, "text": moment.text, "work": walk.work() });
    match moment.scene {
        Scene::Rings(_, scene) => {
            object["open"] = scene.opened.iter().map(Ring::number).collect();
            if let Some(verdict) = scene.verdict {
                object["verdict"] = verdict.kind().name().into();
            }
            if let Some(bound) = scene.bound {
                object["bound"] = bound.into();
            }
            if let (Some(ring), Some(Event::Open), Some(_)) =
                (scene.focus, walk.event(), scene.bound)
            {
                object["ring"] = ring.number().into();
                object["evidence"] = scene
                    .evidence
                    .iter()
                    .flat_map(|obstacle| obstacle.rings().iter())
                    .map(Ring::number)
                    .collect();
            }
        }
        Scene::Dominoes(_, scene) => {
            object["chain"] = signed(&scene.line).into();
            if let Some(stack) = scene.stack {
                object["stack"] = signed(&stack).into();
            }
        }
    }
    object
}
