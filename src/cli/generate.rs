//! `chainwalk generate`.

use std::num::NonZeroUsize;

use super::failure::{Failure, Status};
use super::{Out, choice};
use crate::dominoes::TileKind;
use crate::files::Limits;
use crate::files::output::write_input;
use crate::goal::Goal;
use crate::puzzle::generate::{Shape, generate, judge_size};
use crate::puzzle::{Difficulty, Kind, Listing};
use crate::random::Random;
use crate::rings::{RingsError, SMALLEST_NECKLACE};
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
    /// Make cases for a necklace or a loop, which --level is then graded for
    #[arg(long)]
    closed: bool,
    /// Make one-way tiles, each written in its direction; read them with --directed too
    #[arg(long)]
    directed: bool,
    /// How many cases to print
    #[arg(long, value_name = "N", default_value = "1")]
    cases: NonZeroUsize,
}

impl Generate {
    pub fn run(&self, out: &mut Out) -> Result<Status, Failure> {
        self.check_arguments()?;
        let tile_kind = choice::tile_kind(self.puzzle, self.directed)?;
        let mut random = Random::new(self.seed);
        // Each case is written as it is made. A failure ends the input, and is reported after it.
        let mut failure = None;
        let cases = (0..self.cases.get()).map_while(|_| match self.case(tile_kind, &mut random) {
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
        let is_too_small = self.shape == Some(Shape::Single)
            || self.size.is_some_and(|size| size.get() < SMALLEST_NECKLACE);
        if self.closed && kind == Kind::Rings && is_too_small {
            return Err(Failure::bad(RingsError::TooFewForNecklace));
        }
        Ok(())
    }

    fn case(&self, tile_kind: TileKind, random: &mut Random) -> Result<Listing, String> {
        let kind = self.puzzle;
        let size = self.size.map(NonZeroUsize::get);
        if let Some(level) = self.level {
            let goal = if self.closed { Goal::Closed } else { Goal::Line };
            return level.generate(kind, tile_kind, goal, self.shape, size, random);
        }
        let shape = self.shape.unwrap_or_else(|| self.any_shape(random));
        let size = size.unwrap_or_else(|| random.between(SMALLEST_USUAL, judge_size(kind)));
        Ok(generate(kind, tile_kind, shape, size, random))
    }

    /// Only one shape of tiles is sure to make a loop, so `--closed` draws it half of the time.
    fn any_shape(&self, random: &mut Random) -> Shape {
        if self.closed && self.puzzle == Kind::Dominoes {
            let is_loop = random.one_in(2);
            if is_loop {
                return Shape::Loop;
            }
        }
        Shape::any(self.puzzle, random)
    }
}
