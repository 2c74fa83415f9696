//! Models of the mistakes in domino programs. A right program may print any chain, so a model
//! says which sets must fail, and how.

use std::convert::Infallible;
use std::io;

use super::{Cause, Diagnosis, Record};
use crate::dominoes::{DominoPuzzle, Dominoes, Face, Obstruction, Placed, TileId};
use crate::judge::stress::{Fault, Trial, first_mistake};
use crate::judge::{Claim, check};
use crate::puzzle::Pair;
use crate::words::{count, joined};

struct Probe {
    set: Dominoes,
    odd: Vec<Face>,
    obstruction: Option<Obstruction>,
    claim: Claim,
    fault: Option<Fault>,
}

/// Which probes a mistake accounts for, and a sentence that says so, if the program makes it.
type Account = Option<(Vec<bool>, String)>;

type Mistake = (Cause, fn(&[Probe]) -> Account);
type StartRule = (&'static str, fn(&[Pair]) -> Vec<Face>);

const MISTAKES: &[Mistake] = &[
    (Cause::Connectivity, connectivity),
    (Cause::Start, start),
    (Cause::Splice, splice),
    (Cause::Zero, |probes| ingredient(probes, "face 0", |tile| tile.contains(&0))),
    (Cause::Doubles, |probes| ingredient(probes, "a double", |[a, b]| a == b)),
];

/// The faces that programs start from when they do not look for an odd one.
const STARTS: &[StartRule] = &[
    ("the first tile's first face", |tiles| vec![tiles[0][0]]),
    ("the lowest face", |tiles| Vec::from_iter(tiles.as_flattened().iter().copied().min())),
    ("the highest face", |tiles| Vec::from_iter(tiles.as_flattened().iter().copied().max())),
    ("the first tile's second face", |tiles| vec![tiles[0][1]]),
    ("the last tile's first face", |tiles| vec![tiles[tiles.len() - 1][0]]),
    ("the last tile's second face", |tiles| vec![tiles[tiles.len() - 1][1]]),
    ("face 0", |_| vec![0]),
    ("face 1", |_| vec![1]),
    ("either face of the first tile", |tiles| tiles[0].to_vec()),
];

impl Probe {
    fn new(record: &Record, trial: &Trial) -> Self {
        let set = Dominoes::from_tiles(trial.cases[0].pairs.clone());
        let puzzle = DominoPuzzle { set: set.clone(), goal: record.tester.goal };
        let mut checks = check([puzzle.clone().into()], &trial.run.output, |_, _| {
            Ok::<_, Infallible>(Default::default())
        });
        let (claim, faces) = (
            checks.next().map_or(Claim::Unreadable, |Ok(checked)| checked.claim),
            puzzle.face_graph(),
        );
        Self {
            odd: faces.balance.odd_faces().to_vec(),
            obstruction: faces.obstruction(),
            claim,
            fault: trial.fault.clone(),
            set,
        }
    }

    fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    /// With no double and no face 0, whose mistakes can look like any other.
    fn is_plain(&self) -> bool {
        self.set.tiles().iter().all(|&[a, b]| a != b && a.min(b) > 0)
    }

    fn can_start_at(&self, face: Face) -> bool {
        if self.odd.is_empty() {
            self.set.tiles().as_flattened().contains(&face)
        } else {
            self.odd.contains(&face)
        }
    }

    /// Whether it printed a walk from a good start that ran out of tiles too soon.
    fn got_stuck(&self) -> bool {
        let (set, Claim::Chain(chain)) = (&self.set, &self.claim) else { return false };
        let fits = |&end: &usize| {
            set.right(chain[end - 1]) == set.left(chain[end])
                && chain[..end].iter().all(|laid| laid.tile() != chain[end].tile())
        };
        let walk = &chain[..1 + (1..chain.len()).take_while(fits).count()];
        let is_spent = |tile: TileId| {
            walk.iter().any(|laid| laid.tile() == tile)
                || !set.tile(tile).contains(&set.right(walk[walk.len() - 1]))
        };
        self.obstruction.is_none()
            && walk.len() < set.count()
            && self.can_start_at(set.left(walk[0]))
            && set.ids().all(is_spent)
    }

    /// Whether a walk from `face` that never turns back lays every tile, taking the one that `rank` puts first.
    fn is_walked(&self, mut face: Face, rank: fn(&Dominoes, Placed) -> i64) -> bool {
        let (set, mut left): (_, Vec<TileId>) = (&self.set, self.set.ids().collect());
        while let Some(placed) = left
            .iter()
            .filter_map(|&tile| set.starting_with(tile, face))
            .min_by_key(|&placed| rank(set, placed))
        {
            left.retain(|&tile| tile != placed.tile());
            face = set.right(placed);
        }
        left.is_empty()
    }
}

fn failing(probes: &[Probe], is_affected: impl Fn(&Probe) -> bool) -> (Vec<bool>, [usize; 2]) {
    let affected: Vec<bool> = probes.iter().map(&is_affected).collect();
    let failed = probes.iter().filter(|probe| is_affected(probe) && probe.has_failed()).count();
    let all = affected.iter().filter(|&&is| is).count();
    (affected, [failed, all])
}

fn connectivity(probes: &[Probe]) -> Account {
    let is_apart = |probe: &Probe| {
        probe.obstruction.as_ref().is_some_and(|obstruction| obstruction.odd.is_empty())
    };
    let (affected, [failed, all]) = failing(probes, is_apart);
    // One that searches for ever has not failed to check, but to finish.
    let hangs = probes
        .iter()
        .any(|probe| is_apart(probe) && matches!(probe.fault, Some(Fault::TimeOut(_))));
    let plain = failing(probes, |probe| is_apart(probe) && probe.is_plain()).1;
    let lead = if failed == all { "all".to_owned() } else { format!("{failed} of") };
    (plain[0] == plain[1] && !hangs).then(|| (affected, format!("On {lead} {all} sets with good degrees but separate groups it did not say \"No solution\"")))
}

fn start(probes: &[Probe]) -> Account {
    let is_line = |probe: &Probe| probe.odd.len() == 2 && probe.obstruction.is_none();
    probes.iter().any(|probe| is_line(probe) && !probe.has_failed()).then_some(())?;
    let by_rule = STARTS.iter().filter_map(|(name, rule)| {
        let is_misled = |probe: &Probe| {
            probe.obstruction.is_none()
                && !rule(probe.set.tiles()).into_iter().any(|face| probe.can_start_at(face))
        };
        let (affected, [failed, all]) = failing(probes, is_misled);
        (failed == all && all >= 3).then(|| {
            (affected, format!("It failed all {all} sets whose chain cannot start at {name}"))
        })
    });
    // Whatever its rule, a program that prints its attempt shows where it began.
    let began_even = |probe: &Probe| match &probe.claim {
        Claim::Chain(chain) => is_line(probe) && !probe.can_start_at(probe.set.left(chain[0])),
        _ => false,
    };
    let (affected, [failed, _]) = failing(probes, began_even);
    let plain = probes.iter().filter(|probe| probe.is_plain() && began_even(probe)).count();
    let seen = (plain >= 3).then(|| {
        (affected, format!("On {failed} sets with two odd faces its chain began at an even one"))
    });
    by_rule.chain(seen).min_by_key(|(affected, _)| affected.iter().filter(|&&is| !is).count())
}

fn splice(probes: &[Probe]) -> Account {
    let is_plain = |probe: &&Probe| probe.is_plain();
    if probes.iter().filter(is_plain).filter(|probe| probe.got_stuck()).count() >= 2 {
        let (affected, [failed, _]) = failing(probes, Probe::got_stuck);
        return Some((
            affected,
            format!(
                "On {failed} sets it printed a good walk that got stuck with a loop still unused"
            ),
        ));
    }
    // One that checks its walk says only "No solution", so the walk has to be guessed.
    let ranks: [fn(&Dominoes, Placed) -> i64; 4] = [
        |_, placed| placed.number() as i64,
        |_, placed| -(placed.number() as i64),
        |set, placed| set.right(placed).into(),
        |set, placed| -i64::from(set.right(placed)),
    ];
    let odd_starts: [fn(&Probe) -> Option<Face>; 3] = [
        |probe| probe.odd.first().copied(),
        |probe| probe.odd.last().copied(),
        |probe| {
            probe.set.tiles().as_flattened().iter().copied().find(|face| probe.odd.contains(face))
        },
    ];
    let walks = ranks.into_iter().flat_map(|rank| {
        odd_starts
            .into_iter()
            .flat_map(move |odd| STARTS[..6].iter().map(move |even| (rank, odd, even.1)))
    });
    walks.into_iter().find_map(|(rank, odd, even)| {
        let strands = |probe: &Probe| probe.obstruction.is_none() && !probe.is_walked(odd(probe).unwrap_or(even(probe.set.tiles())[0]), rank);
        let agrees = |probe: &Probe| probe.obstruction.is_some() || strands(probe) == (probe.claim == Claim::NoSolution);
        let (affected, [failed, all]) = failing(probes, strands);
        let fits = failed == all && all >= 3 && probes.iter().filter(is_plain).all(agrees);
        fits.then(|| (affected, format!("It said \"No solution\" on the {all} sets where a walk that never turns back strands a loop")))
    })
}

fn ingredient(probes: &[Probe], name: &str, is_it: fn(&Pair) -> bool) -> Account {
    let (affected, [failed, all]) = failing(probes, |probe| probe.set.tiles().iter().any(is_it));
    (failed >= 3).then(|| (affected, format!("It failed {failed} of the {all} sets with {name}")))
}

/// The one mistake, or else the two, that account for every failure.
pub fn model(record: &Record) -> io::Result<Option<Diagnosis>> {
    let probes: Vec<Probe> = record.trials.iter().map(|trial| Probe::new(record, trial)).collect();
    let made: Vec<_> =
        MISTAKES.iter().filter_map(|(cause, model)| Some((*cause, model(&probes)?))).collect();
    let pairs = made
        .iter()
        .enumerate()
        .flat_map(|(index, first)| made[index + 1..].iter().map(move |second| vec![first, second]));
    let covers = |mistakes: &Vec<&(Cause, (Vec<bool>, String))>| {
        (0..probes.len()).all(|index| {
            !probes[index].has_failed() || mistakes.iter().any(|(_, (affected, _))| affected[index])
        })
    };
    let found = made
        .iter()
        .map(|only| vec![only])
        .chain(pairs)
        .find(covers)
        .filter(|_| probes[0].has_failed());
    Ok(found.map(|mut mistakes| {
        // Of two, the one to name is the one that the shrunk failure shows.
        mistakes.sort_by_key(|(_, (affected, _))| !affected[0]);
        let others = (0..probes.len())
            .filter(|&index| mistakes.iter().all(|(_, (affected, _))| !affected[index]))
            .count();
        let second = mistakes.get(1).map(|(cause, (_, evidence))| {
            format!(". {evidence}, so it probably also {}", cause.describe(record.tester.kind).0)
        });
        let evidence = format!(
            "{}{}; it was right on the other {others}.",
            mistakes[0].1.1,
            second.unwrap_or_default()
        );
        Diagnosis { cause: mistakes[0].0, evidence }
    }))
}

/// Its chains are right once every sign is changed, and never right only as they stand.
pub fn signs(record: &Record) -> io::Result<Option<Diagnosis>> {
    let is_right_flipped = |trial: &Trial| {
        let Claim::Chain(chain) = Probe::new(record, trial).claim else {
            return trial.fault.is_none();
        };
        first_mistake(
            &trial.cases,
            record.tester.goal,
            &joined(chain.into_iter().map(Placed::flipped), "\n"),
        )
        .is_none()
    };
    let mended = record.failures().filter(|trial| is_right_flipped(trial)).count();
    let is_spoilt = |trial: &Trial| trial.fault.is_none() && !is_right_flipped(trial);
    let evidence = format!(
        "On {} its chain is right once every sign is changed; on none is it right only as it stands.",
        count(mended, "set")
    );
    Ok((mended >= 3 && !record.trials.iter().any(is_spoilt))
        .then_some(Diagnosis { cause: Cause::Signs, evidence }))
}
