//! What the failing inputs have in common, for when no cause fits.

use std::collections::BTreeSet;

use super::Record;
use crate::dominoes::{DominoPuzzle, Dominoes, FaceGraph};
use crate::goal::Goal;
use crate::judge::stress::{Fault, Trial};
use crate::puzzle::{Listing, Puzzle, ordered};
use crate::words::{count, joined, list};

type Feature = (&'static str, fn(&Listing) -> bool);

fn faces(case: &Listing) -> FaceGraph {
    DominoPuzzle { set: Dominoes::from_tiles(case.pairs.clone()), goal: Goal::Line }.face_graph()
}

fn degrees(case: &Listing) -> Vec<usize> {
    let Puzzle::Rings(puzzle) = case.puzzle(Goal::Line) else { return Vec::new() };
    let rings = &puzzle.rings;
    rings.all().iter().map(|ring| rings.neighbours(ring).len()).collect()
}

fn pieces(case: &Listing) -> usize {
    if let Puzzle::Rings(puzzle) = case.puzzle(Goal::Line) {
        puzzle.rings.pieces(puzzle.rings.all()).count()
    } else {
        0
    }
}

const RINGS: &[Feature] = &[
    ("one ring", |case| case.size() == 1),
    ("no links", |case| case.pairs.is_empty()),
    ("a loose ring", |case| degrees(case).contains(&0)),
    ("a fork", |case| degrees(case).iter().any(|&degree| degree > 2)),
    ("a cycle", |case| degrees(case).iter().sum::<usize>() / 2 + pieces(case) > case.size()),
    ("several pieces", |case| pieces(case) > 1),
    ("only one piece", |case| pieces(case) == 1),
    ("a repeated pair", |case| !case.repeated_links().is_empty()),
    ("a pair with its higher ring first", |case| case.pairs.iter().any(|[a, b]| a > b)),
];

const DOMINOES: &[Feature] = &[
    ("only one tile", |case| case.size() == 1),
    ("a double", |case| case.pairs.iter().any(|[a, b]| a == b)),
    ("two equal tiles", |case| {
        case.pairs.iter().map(|&tile| ordered(tile)).collect::<BTreeSet<_>>().len() < case.size()
    }),
    ("face 0", |case| case.pairs.as_flattened().contains(&0)),
    ("face 6", |case| case.pairs.as_flattened().contains(&6)),
    ("no odd face", |case| faces(case).balance.odd_faces().is_empty()),
    ("two odd faces", |case| faces(case).balance.odd_faces().len() == 2),
    ("more than two odd faces", |case| faces(case).balance.odd_faces().len() > 2),
    ("separate groups", |case| {
        faces(case).obstruction().is_some_and(|obstruction| !obstruction.groups.is_empty())
    }),
    ("a face on three halves or more", |case| {
        faces(case).balance.degrees().iter().any(|(_, degree)| degree.0 > 2)
    }),
    ("an odd face with a choice of first tile", |case| {
        faces(case).balance.degrees().iter().any(|(_, degree)| degree.0 > 1 && degree.is_odd())
    }),
];

fn symptom(trial: &Trial) -> &'static str {
    let says = |words: &str| matches!(&trial.fault, Some(Fault::WrongAnswer(mistake)) if mistake.contains(words));
    match &trial.fault {
        _ if says("is too high") => "its answer was too high",
        _ if says("is too low") => "its answer was too low",
        _ if says("a chain exists") => "it said \"No solution\" though a chain exists",
        Some(Fault::Crash(_)) => "it crashed",
        Some(Fault::TimeOut(_)) => "it did not finish",
        _ => "",
    }
}

pub fn ground(record: &Record) -> String {
    let (failures, features) =
        (record.failures().collect::<Vec<_>>(), record.tester.kind.pick(RINGS, DOMINOES));
    let lead = match (failures.len(), record.passes()) {
        (0, passes) => {
            return format!(
                "It passed all {} of one case each, so this needs several cases, or differs from run to run.",
                count(passes, "probe")
            );
        }
        (failed, 0) => format!("It failed all {}", count(failed, "probe")),
        (failed, passes) => format!("It failed {failed} of {}", count(failed + passes, "probe")),
    };
    let alike = Some(symptom(failures[0]))
        .filter(|&first| !first.is_empty() && failures.iter().all(|trial| symptom(trial) == first));
    let tally = |has: fn(&Listing) -> bool| {
        let with = record.trials.iter().filter(|trial| has(&trial.cases[0]));
        [with.clone().filter(|trial| trial.fault.is_some()).count(), with.count()]
    };
    // The features that go with failing most often, until they cover the failures.
    let mut telling: Vec<_> = features.iter().map(|&(name, has)| (name, has, tally(has))).collect();
    telling.retain(|&(_, _, [failed, all])| failed * record.trials.len() > all * failures.len());
    telling.sort_by_key(|&(_, _, [failed, all])| std::cmp::Reverse((100 * failed / all, failed)));
    let (mut left, mut named) = (failures.clone(), Vec::new());
    for (name, has, [failed, all]) in telling {
        if named.len() < 3 && left.iter().any(|trial| has(&trial.cases[0])) {
            left.retain(|trial| !has(&trial.cases[0]));
            named.push(format!("{failed} of the {all} with {name}"));
        }
    }
    let smallest = failures
        .iter()
        .min_by_key(|trial| trial.size())
        .map(|trial| trial.summary())
        .unwrap_or_default();
    let clauses = [
        Some(lead + &alike.map(|symptom| format!(", and each time {symptom}")).unwrap_or_default()),
        (!named.is_empty()).then(|| format!("Those include {}", list(named))),
        Some(format!("The smallest has {smallest}")),
    ];
    joined(clauses.into_iter().flatten(), ". ") + "."
}
