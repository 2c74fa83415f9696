//! `chainwalk generate`.

use std::num::NonZeroUsize;

use super::Out;
use super::failure::{Failure, Status};
use crate::files::Limits;
use crate::files::judge::write_input;
use crate::puzzle::Kind;
use crate::puzzle::generate::{Shape, generate, judge_size};
use crate::random::Random;
use crate::words::{grouped, joined};

#[derive(clap::Args)]
pub struct Generate {
    /// Which puzzle to make
    puzzle: Kind,
    /// Rings or tiles in each case [default: any size that the judge allows]
    #[arg(long, value_name = "N")]
    size: Option<NonZeroUsize>,
    /// The same seed gives the same cases everywhere
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The shape of each case [default: any]
    #[arg(long, value_name = "NAME")]
    shape: Option<Shape>,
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
        let case = |_| {
            let shape = self.shape.unwrap_or_else(|| Shape::any(kind, &mut random));
            let size =
                self.size.map_or_else(|| random.between(4, judge_size(kind)), NonZeroUsize::get);
            generate(kind, shape, size, &mut random)
        };
        write_input(out, (0..self.cases.get()).map(case))?;
        Ok(Status::Done)
    }
}
