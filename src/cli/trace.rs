//! `chainwalk trace`.

use std::io::Write;

use serde_json::{Value, json};

use super::Out;
use super::failure::{Failure, Status};
use super::input::{Input, SearchChoice, case_index};
use super::solve::signed_numbers;
use crate::dominoes::DominoScene;
use crate::files::Limits;
use crate::puzzle::{Code, Moment, RunningSearch, Scene};
use crate::rings::{Ring, RingScene, RingSet};
use crate::search::Event;

#[derive(clap::Args)]
pub struct Trace {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    search: SearchChoice,
    /// Print at most this many steps
    #[arg(long, value_name = "STEPS")]
    limit: Option<u64>,
    /// Print one JSON object a step
    #[arg(long)]
    json: bool,
}

impl Trace {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        let limits =
            if self.search.program.is_some() { Limits::EXPLORER } else { Limits::COMMANDS };
        let document = self.input.read(limits)?;
        let index = case_index(&document, self.search.case)?;
        let puzzle = document.puzzle(index);
        let algorithm = self.search.algorithm_for(&document, index)?;
        let mut search = algorithm.start(&puzzle).map_err(Failure::bad)?;
        for step in 0..self.limit.unwrap_or(u64::MAX) {
            if self.json {
                writeln!(out, "{}", step_json(step, &search))?;
            } else {
                writeln!(out, "Step {step}: {}", search.describe().text_with_notes())?;
            }
            let has_moved = search.step();
            if !has_moved {
                break;
            }
        }
        Ok(Status::Done)
    }
}

fn step_json(step: u64, search: &RunningSearch) -> Value {
    let moment = search.describe();
    let text = moment.text_with_notes();
    let mut object = json!({ "step": step, "text": text, "work": search.work() });
    add_program_fields(&mut object, &moment);
    match &moment.scene {
        Scene::Rings(_, scene) => add_ring_fields(&mut object, scene, search.event()),
        Scene::Dominoes(_, scene) => add_domino_fields(&mut object, scene),
    }
    object
}

fn add_program_fields(object: &mut Value, moment: &Moment) {
    if let Some(fault) = moment.fault {
        object["fault"] = fault.name().into();
    }
    if let Code::Source { line: Some(index), .. } = moment.code {
        object["line"] = (index + 1).into();
    }
    if !moment.notes.is_empty() {
        object["notes"] = moment.notes.as_slice().into();
    }
}

fn add_ring_fields(object: &mut Value, scene: &RingScene, event: Option<Event>) {
    object["open"] = ring_numbers(scene.opened);
    if let Some(verdict) = scene.verdict {
        object["verdict"] = verdict.kind().name().into();
    }
    // Only a search that has a bound says which ring it opens, and why.
    let Some(bound) = scene.bound else { return };
    object["bound"] = bound.into();
    if event == Some(Event::Open)
        && let Some(ring) = scene.focus
    {
        let evidence = scene.evidence.map(|obstacle| obstacle.rings()).unwrap_or_default();
        object["ring"] = ring.number().into();
        object["evidence"] = ring_numbers(evidence);
    }
}

fn add_domino_fields(object: &mut Value, scene: &DominoScene) {
    object["chain"] = signed_numbers(&scene.line).into();
    if let Some(stack) = &scene.stack {
        object["stack"] = signed_numbers(stack).into();
    }
}

fn ring_numbers(set: RingSet) -> Value {
    set.iter().map(Ring::number).collect()
}
