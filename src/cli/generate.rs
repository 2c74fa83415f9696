//! `chainwalk generate`.

use std::num::NonZeroUsize;

use super::failure::{Failure, Status};
use super::{Out, choice};
use crate::files::Limits;
use crate::files::output::write_input;
use crate::goal::Goal;
use crate::puzzle::generate::{Shape, generate, judge_size};
use crate::puzzle::{Difficulty, Kind};
use crate::random::Random;
use crate::words::{grouped, joined};

#[derive(clap::Args)]
pub struct Generate {
    /// Which puzzle to make
    #[arg(value_parser = choice::puzzle())]
    puzzle: Kind,
    /// Rings or tiles in each case [default: any size that the judge allows]
    #[arg(long, value_name = "N")]
    size: Option<NonZeroUsize>,
    /// The same seed gives the same cases everywhere
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The shape of each case [default: any]
    #[arg(long, value_name = "NAME", value_parser = choice::shape())]
    shape: Option<Shape>,
    /// How much a person must notice; a hard one defeats greedy [default: any]
    #[arg(long, value_name = "NAME", value_parser = choice::level())]
    level: Option<Difficulty>,
    /// How many cases to print
    #[arg(long, value_name = "N", default_value = "1")]
    cases: NonZeroUsize,
}

impl Generate {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        let kind = self.puzzle;
        let limit = Limits::COMMANDS.size(kind);
        if self.size.is_some_and(|size| size.get() > limit) {
            return Err(Failure::bad(format!("too many {kind}: the limit is {}", grouped(limit))));
        }
        if let Some(shape) = self.shape.filter(|shape| !Shape::all(kind).contains(shape)) {
            let shapes = joined(Shape::all(kind), ", ");
            return Err(Failure::bad(format!(
                "{kind} have no shape \"{shape}\"; choose from {shapes}"
            )));
        }
        let mut random = Random::new(self.seed);
        let mut failure = None;
        let case = |_| {
            if let Some(level) = self.level {
                let made = level.generate(
                    kind,
                    Goal::Line,
                    self.shape,
                    self.size.map(NonZeroUsize::get),
                    &mut random,
                );
                return made.map_err(|cause| failure = Some(cause)).ok();
            }
            let shape = self.shape.unwrap_or_else(|| Shape::any(kind, &mut random));
            let size =
                self.size.map_or_else(|| random.between(4, judge_size(kind)), NonZeroUsize::get);
            Some(generate(kind, shape, size, &mut random))
        };
        write_input(out, (0..self.cases.get()).map_while(case))?;
        failure.map_or(Ok(Status::Done), |cause| Err(Failure::bad(cause)))
    }
}
