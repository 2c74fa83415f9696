//! A program that is right until some size: it then fails on puzzles that need no thought at all.
//!
//! Each family of easy puzzles is bisected for the size at which the program starts to fail.

use std::io;

use crate::goal::Goal;
use crate::judge::diagnosis::cause::{Cause, Diagnosis};
use crate::judge::diagnosis::confirmation::{Confirmation, Model, Prediction, confirm};
use crate::judge::diagnosis::forecast::Forecast;
use crate::judge::diagnosis::probe::Probe;
use crate::judge::diagnosis::record::Record;
use crate::judge::exercise::Exercise;
use crate::judge::tester::Tester;
use crate::puzzle::generate::{HIGHEST_FACE, judge_size};
use crate::puzzle::{Kind, Listing, Pair};
use crate::random::Random;

/// A program that fails at this size or below has not run out of room.
const FEWEST_RINGS: u32 = 5;
const FEWEST_TILES: u32 = 7;
const FACES: u32 = HIGHEST_FACE + 1;
/// Every family of tiles makes a loop at each multiple of this size.
const LOOP_PERIOD: u32 = 2 * FACES;

/// Easy puzzles of one pattern, at any size.
struct EasyFamily {
    /// A template for `Vocabulary::fill`.
    name: &'static str,
    pairs: fn(u32) -> Vec<Pair>,
}

const RING_FAMILIES: &[EasyFamily] = &[
    EasyFamily { name: "a finished chain", pairs: chain },
    EasyFamily { name: "one cycle", pairs: |size| [chain(size), vec![[size, 1]]].concat() },
    EasyFamily { name: "loose rings", pairs: |_| Vec::new() },
    EasyFamily { name: "rings that are all linked", pairs: all_links },
    EasyFamily {
        name: "a chain that ends in a triangle",
        pairs: |size| [chain(size), vec![[size - 2, size]]].concat(),
    },
];

const DOMINO_FAMILIES: &[EasyFamily] = &[
    IN_ORDER,
    EasyFamily { name: "equal {edges}", pairs: |size| vec![[1, 2]; size as usize] },
    EQUAL_DOUBLES,
];
const ONE_WAY_FAMILIES: &[EasyFamily] = &[
    IN_ORDER,
    EasyFamily { name: "{edges} that go back and forth", pairs: back_and_forth },
    EQUAL_DOUBLES,
];
const IN_ORDER: EasyFamily =
    EasyFamily { name: "{edges} that are already in order", pairs: tiles_in_order };
const EQUAL_DOUBLES: EasyFamily =
    EasyFamily { name: "equal {doubles}", pairs: |size| vec![[1, 1]; size as usize] };

fn chain(rings: u32) -> Vec<Pair> {
    (1..rings).map(|ring| [ring, ring + 1]).collect()
}

fn all_links(rings: u32) -> Vec<Pair> {
    let mut links = Vec::new();
    for higher in 1..=rings {
        for lower in 1..higher {
            links.push([lower, higher]);
        }
    }
    links
}

fn tiles_in_order(tiles: u32) -> Vec<Pair> {
    (0..tiles).map(|tile| [tile % FACES, (tile + 1) % FACES]).collect()
}

fn back_and_forth(tiles: u32) -> Vec<Pair> {
    [[1, 2], [2, 1]].into_iter().cycle().take(tiles as usize).collect()
}

impl EasyFamily {
    fn case(&self, exercise: Exercise, size: u32) -> Listing {
        let pairs = (self.pairs)(size);
        match exercise.kind {
            Kind::Rings => Listing::of_rings(size as usize, pairs),
            Kind::Dominoes => exercise.case_of_tiles(pairs),
        }
    }
}

/// The program is right on a family up to one size, and runs out of room from the next.
struct SizeLimit<'a> {
    family: &'a EasyFamily,
    passing_sizes: &'a [u32],
    failing_sizes: &'a [u32],
}

impl Model for SizeLimit<'_> {
    fn cause(&self) -> Cause {
        Cause::Size
    }

    fn grounds(&self, record: &Record) -> String {
        let last_pass = self.passing_sizes[self.passing_sizes.len() - 1];
        format!(
            "Given {}, it is right at {} and fails at {}.",
            record.exercise().vocabulary.fill(self.family.name),
            record.exercise().size_text(last_pass as usize),
            self.failing_sizes[0]
        )
    }

    fn predict(&self, record: &Record, random: &mut Random) -> Option<Prediction> {
        let is_large = random.one_in(2);
        let sizes = if is_large { self.failing_sizes } else { self.passing_sizes };
        let size = sizes[random.below(sizes.len())];
        let case = varied(self.family.case(record.exercise(), size), random);
        let forecast = if is_large { Forecast::WrongAnswerOrCrash } else { Forecast::Pass };
        Some(Prediction { probe: Probe::new(vec![case], record.exercise().goal), forecast })
    }
}

/// The same puzzle in another input, since few sizes may lie on one side of the limit.
fn varied(mut case: Listing, random: &mut Random) -> Listing {
    match case.kind {
        Kind::Rings => random.shuffle(&mut case.pairs),
        Kind::Dominoes => {
            let shift = random.below(FACES as usize) as u32;
            for face in case.pairs.as_flattened_mut() {
                *face = (*face + shift) % FACES;
            }
        }
    }
    case
}

pub fn diagnose(record: &mut Record) -> io::Result<Option<Diagnosis>> {
    let Exercise { kind, tile_kind, .. } = record.exercise();
    let sizes = sizes_to_try(record.tester);
    // One that does not finish may be running out of time, not out of room.
    if !Forecast::WrongAnswerOrCrash.is_met_by(&record.failure) || fails_when_small(record) {
        return Ok(None);
    }

    for family in kind.pick(RING_FAMILIES, tile_kind.pick(DOMINO_FAMILIES, ONE_WAY_FAMILIES)) {
        let Some(first_failure) = bisect(record, family, &sizes)? else { continue };
        let (passing_sizes, failing_sizes) = sizes.split_at(first_failure);
        let limit = SizeLimit { family, passing_sizes, failing_sizes };
        let confirmation = confirm(record, &limit)?;
        if let Confirmation::Confirmed(diagnosis) = confirmation {
            return Ok(Some(diagnosis));
        }
    }
    Ok(None)
}

fn fewest(kind: Kind) -> u32 {
    kind.pick(FEWEST_RINGS, FEWEST_TILES)
}

fn fails_when_small(record: &Record) -> bool {
    let small = fewest(record.exercise().kind) as usize;
    let mut trials = record.all_evidence().map(|seen| &seen.trial);
    trials.any(|trial| trial.has_failed() && trial.cases.iter().all(|case| case.size() <= small))
}

fn sizes_to_try(tester: &Tester) -> Vec<u32> {
    let mut sizes: Vec<u32> =
        (fewest(tester.exercise.kind)..=judge_size(tester.exercise.kind) as u32).collect();
    // Under `--closed` most lines fail at once and rightly, so only whole loops show anything.
    if tester.exercise.kind == Kind::Dominoes && tester.exercise.goal == Goal::Closed {
        sizes.retain(|size| size.is_multiple_of(LOOP_PERIOD));
    }
    sizes
}

/// The place in `sizes` of a failure that follows a pass. There is none unless the program passes
/// the smallest size and fails the largest.
fn bisect(record: &mut Record, family: &EasyFamily, sizes: &[u32]) -> io::Result<Option<usize>> {
    let mut low = 0;
    let mut high = sizes.len() - 1;
    let at_largest = has_room(record, family, sizes[high])?;
    if at_largest != Some(false) {
        return Ok(None);
    }
    let at_smallest = has_room(record, family, sizes[low])?;
    if at_smallest != Some(true) {
        return Ok(None);
    }

    while high - low > 1 {
        let middle = (low + high) / 2;
        let Some(has_room) = has_room(record, family, sizes[middle])? else { return Ok(None) };
        if has_room {
            low = middle;
        } else {
            high = middle;
        }
    }
    Ok(Some(high))
}

/// A run that does not finish, or cannot be afforded, says nothing either way.
fn has_room(record: &mut Record, family: &EasyFamily, size: u32) -> io::Result<Option<bool>> {
    let case = family.case(record.exercise(), size);
    let probe = Probe::new(vec![case], record.exercise().goal);
    let Some(seen) = record.run(probe)? else { return Ok(None) };
    Ok(if seen.has_hung() { None } else { Some(!seen.trial.has_failed()) })
}
