//! `chainwalk generate`.

use std::num::NonZeroUsize;

use super::failure::{Failure, Status};
use super::{Out, choice};
use crate::files::Limits;
use crate::files::output::write_input;
use crate::goal::Goal;
use crate::puzzle::generate::{Shape, generate, judge_size};
use crate::puzzle::{Difficulty, Kind, Listing};
use crate::random::Random;
use crate::words::{grouped, joined};

/// With no `--size`, a case has at least this many rings or tiles.
const SMALLEST_USUAL: usize = 4;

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
        self.check_arguments()?;
        let mut random = Random::new(self.seed);
        // Each case is written as it is made. A failure ends the input, and is reported after it.
        let mut failure = None;
        let cases = (0..self.cases.get()).map_while(|_| match self.case(&mut random) {
            Ok(case) => Some(case),
            Err(cause) => {
                failure = Some(cause);
                None
            }
        });
        write_input(out, cases)?;
        match failure {
            Some(cause) => Err(Failure::bad(cause)),
            None => Ok(Status::Done),
        }
    }

    fn check_arguments(&self) -> Result<(), Failure> {
        let kind = self.puzzle;
        let limit = Limits::COMMANDS.size(kind);
        if self.size.is_some_and(|size| size.get() > limit) {
            return Err(Failure::bad(format!("too many {kind}: the limit is {}", grouped(limit))));
        }
        if let Some(shape) = self.shape
            && !Shape::all(kind).contains(&shape)
        {
            let shapes = joined(Shape::all(kind), ", ");
            return Err(Failure::bad(format!(
                "{kind} have no shape \"{shape}\"; choose from {shapes}"
            )));
        }
        Ok(())
    }

    fn case(&self, random: &mut Random) -> Result<Listing, String> {
        let kind = self.puzzle;
        let size = self.size.map(NonZeroUsize::get);
        if let Some(level) = self.level {
            return level.generate(kind, Goal::Line, self.shape, size, random);
        }
        let shape = self.shape.unwrap_or_else(|| Shape::any(kind, random));
        let size = size.unwrap_or_else(|| random.between(SMALLEST_USUAL, judge_size(kind)));
        Ok(generate(kind, shape, size, random))
    }
}
