//! The ring solver and its explanations, judged by a brute force that shares no code with them.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use super::*;
use crate::goal::Goal;
use crate::random::Random;

pub struct Sample {
    pub rings: Rings,
    pub goal: Goal,
    pub links: Vec<(usize, usize)>,
}

impl Sample {
    pub fn puzzle(&self) -> RingPuzzle {
        RingPuzzle { rings: self.rings.clone(), goal: self.goal }
    }

    /// Whether opening the rings in `mask` works, by counting degrees and merging labels.
    pub fn works(&self, mask: u128) -> bool {
        let count = self.rings.count();
        let closed = |ring: usize| mask >> ring & 1 == 0;
        let mut piece: Vec<usize> = (0..count).collect();
        let (mut degree, mut cycles) = (vec![0; count], 0);
        for &(a, b) in self.links.iter().filter(|&&(a, b)| closed(a) && closed(b)) {
            degree[a] += 1;
            degree[b] += 1;
            let (from, to) = (piece[a], piece[b]);
            cycles += usize::from(from == to);
            piece.iter_mut().filter(|label| **label == from).for_each(|label| *label = to);
        }
        let pieces = (0..count).filter(|&ring| closed(ring) && piece[ring] == ring).count();
        if self.goal == Goal::Closed && pieces == 1 && degree.iter().all(|&links| links == 2) {
            return true;
        }
        let joints = mask.count_ones() as usize + usize::from(self.goal == Goal::Line);
        degree.iter().all(|&links| links <= 2) && cycles == 0 && pieces <= joints
    }

    pub fn working_sets(&self) -> Vec<u128> {
        (0..1 << self.rings.count()).filter(|&mask| self.works(mask)).collect()
    }

    pub fn smallest_sets(&self) -> Vec<RingSet> {
        let sets: Vec<RingSet> = self.working_sets().into_iter().map(RingSet).collect();
        let fewest = sets.iter().map(|set| set.len()).min().unwrap();
        sets.into_iter().filter(|set| set.len() == fewest).collect()
    }

    pub fn fewest(&self) -> usize {
        self.smallest_sets()[0].len()
    }
}

/// Seeded puzzles of 3 to `most` rings, from loose to dense, for both goals in turn.
pub fn samples(cases: u64, most: usize) -> impl Iterator<Item = Sample> {
    (0..cases).map(move |seed| {
        let mut random = Random::new(seed);
        let count = random.between(3, most);
        let tries = random.below(count * [1, 2, 3, count][seed as usize / 2 % 4] + 1);
        let mut links: Vec<_> =
            (0..tries).map(|_| (random.below(count), random.below(count))).collect();
        links =
            links.into_iter().filter(|(a, b)| a != b).map(|(a, b)| (a.min(b), a.max(b))).collect();
        links.sort_unstable();
        links.dedup();
        let rings = Rings::new(count, links.iter().map(|&(a, b)| (a + 1, b + 1))).unwrap();
        Sample { rings, goal: [Goal::Line, Goal::Closed][seed as usize % 2], links }
    })
}

#[test]
fn the_verdict_agrees_with_brute_force_on_every_subset() {
    for sample in samples(300, 8) {
        for mask in 0..1 << sample.rings.count() {
            assert_eq!(sample.puzzle().verdict(RingSet(mask)).works(), sample.works(mask));
        }
    }
}

#[test]
fn the_solver_finds_a_smallest_set_and_a_real_chain() {
    for sample in samples(1200, 11) {
        let Sample { rings, goal, .. } = &sample;
        let proof = sample.puzzle().smallest_set();
        assert!(sample.smallest_sets().contains(&proof.best), "{rings:?} {goal:?}");
        let chain = rings.finished_chain(proof.best);
        assert_eq!((chain.len(), chain.iter().copied().collect()), (rings.count(), rings.all()));
        let joins =
            chain.iter().zip(chain.iter().cycle().skip(1)).take(goal.joints_for(chain.len()));
        for (&a, &b) in joins {
            assert!(
                rings.neighbours(a).with(a).contains(b)
                    || proof.best.contains(a)
                    || proof.best.contains(b)
            );
        }
    }
}

#[test]
fn every_smallest_set_is_counted() {
    for sample in samples(500, 10) {
        let best = sample.puzzle().smallest_set().best;
        let mut found = sample.puzzle().alternatives(best, &AtomicBool::new(false));
        assert_eq!((found.sets[0], found.complete), (best, true));
        found.sets.sort();
        assert_eq!(found.sets, sample.smallest_sets());
    }
}

#[test]
fn counting_admits_when_it_stops() {
    let loose = RingPuzzle { rings: Rings::new(60, []).unwrap(), goal: Goal::Line };
    let found = loose.alternatives(loose.smallest_set().best, &AtomicBool::new(false));
    assert_eq!((found.sets.len(), found.complete), (10_000, false));
}

#[test]
fn every_argument_is_true() {
    let mut kinds = HashSet::new();
    for sample in samples(600, 10) {
        let Sample { rings, goal, .. } = &sample;
        let fewest = sample.fewest();
        let smaller = || (0..1u128 << rings.count()).map(RingSet).filter(|set| set.len() < fewest);
        let argument =
            sample.puzzle().argument(&sample.puzzle().smallest_set(), &AtomicBool::new(false));
        kinds.insert(std::mem::discriminant(&argument));
        match argument {
            Argument::NothingToOpen => assert_eq!(fewest, 0),
            Argument::Obstacles(obstacles) => {
                let covered = obstacles.iter().fold(RingSet::EMPTY, |all, one| all | one.rings());
                assert_eq!(obstacles.len(), fewest);
                assert_eq!(
                    covered.len(),
                    obstacles.iter().map(|one| one.rings().len()).sum::<usize>()
                );
                for mask in sample.working_sets().into_iter().filter(|&mask| mask != 0) {
                    assert!(obstacles.iter().all(|one| one.rings().0 & mask != 0));
                }
            }
            Argument::Joints { left, .. } => {
                assert!(goal.joints_for(left) >= fewest);
                assert!(smaller().all(|set| rings.pieces(rings.all() - set).count() >= left));
            }
            Argument::Tally(tally) => {
                assert_eq!(
                    (tally.total(), tally.of(VerdictKind::Ok)),
                    (smaller().count() as u64, 0)
                );
            }
            Argument::Search { .. } => panic!("small puzzles are tallied"),
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn hints_reach_a_smallest_set_from_any_position() {
    let mut random = Random::new(5);
    for sample in samples(400, 9) {
        let targets = sample.smallest_sets();
        let mut opened = RingSet(random.below(1 << sample.rings.count()) as u128);
        for _ in 0..sample.rings.count() {
            if let Some(hint) = sample.puzzle().hint(opened, &targets) {
                assert!(hint.marked.contains(&hint.action.vertex()));
                opened = opened.toggled(hint.action);
            }
        }
        assert!(targets.contains(&opened));
    }
}

#[test]
fn looking_inside_a_subset_ends_in_its_verdict() {
    use crate::search::Search;
    for sample in samples(80, 6) {
        let mut search =
            searches::Enumeration::new(sample.puzzle().into(), searches::Order::Binary);
        loop {
            let last = search.inside().pop().unwrap();
            assert_eq!(last.scene.verdict, search.describe().scene.verdict);
            assert_eq!(last.claim.ends_with("Accepted."), sample.works(last.scene.opened.0));
            if !search.step() {
                break;
            }
        }
    }
}
