//! What each step says and shows, checked against the puzzle by oracles that share no code with it.

use super::record;
use crate::puzzle::{Algorithm, Kind, Scene};
use crate::rings::tests::Sample;
use crate::rings::{self, Obstacle, RingScene, RingSet, Verdict};
use crate::search::Event;

pub fn numbers(text: &str) -> Vec<usize> {
    text.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
}

pub fn members(set: RingSet) -> Vec<usize> {
    (0..128).filter(|ring| set.0 >> ring & 1 == 1).collect()
}

pub fn links_at(sample: &Sample, ring: usize, among: &[usize]) -> usize {
    sample
        .links
        .iter()
        .filter(|&&(a, b)| a == ring && among.contains(&b) || b == ring && among.contains(&a))
        .count()
}

pub fn closed(sample: &Sample, opened: RingSet) -> Vec<usize> {
    members(sample.rings.all() - opened)
}

fn is_obstacle(sample: &Sample, obstacle: Obstacle, opened: RingSet) -> bool {
    let rings = members(obstacle.rings());
    let holds = match obstacle {
        Obstacle::Fork { centre, .. } => links_at(sample, centre.index(), &rings) >= 3,
        Obstacle::Cycle(_) => {
            rings.len() >= 3 && rings.iter().all(|&ring| links_at(sample, ring, &rings) == 2)
        }
    };
    holds && obstacle.rings().0 & opened.0 == 0
}

fn check_ring_step(
    sample: &Sample,
    working: &[u128],
    text: &str,
    scene: &RingScene,
    event: Option<Event>,
) {
    let closed = closed(sample, scene.opened);
    match scene.verdict {
        Some(Verdict::Fork(ring)) => {
            assert!(links_at(sample, ring.index(), &closed) > 2 && closed.contains(&ring.index()))
        }
        Some(Verdict::Cycle(cycle)) => {
            assert!(is_obstacle(sample, Obstacle::Cycle(cycle), scene.opened))
        }
        _ => {}
    }
    assert!(
        scene.verdict.is_none_or(|verdict| verdict.works() == working.contains(&scene.opened.0))
    );
    assert!(scene.obstacles.iter().all(|&obstacle| is_obstacle(sample, obstacle, scene.opened)));
    let covered = scene.obstacles.iter().fold(0, |all, obstacle| all | obstacle.rings().0);
    assert_eq!(
        covered.count_ones() as usize,
        scene.obstacles.iter().map(|obstacle| obstacle.rings().len()).sum::<usize>()
    );
    let best_below = working
        .iter()
        .filter(|&&set| set & scene.opened.0 == scene.opened.0)
        .map(|set| set.count_ones() as usize)
        .min();
    assert!(scene.bound <= best_below);
    match (event, scene.focus, scene.evidence) {
        (Some(Event::Open), Some(ring), Some(obstacle)) => {
            assert!(
                is_obstacle(sample, obstacle, scene.opened.without(ring))
                    && obstacle.rings().contains(ring)
            );
            let mut named = numbers(text.split('.').next().unwrap_or_default());
            assert_eq!(named.remove(0), ring.number());
            named.sort_unstable();
            assert_eq!(
                named,
                members(obstacle.rings()).iter().map(|ring| ring + 1).collect::<Vec<_>>()
            );
        }
        (_, Some(ring), None) if text.contains("none has more") => {
            let before = [closed, vec![ring.index()]].concat();
            let most = before.iter().map(|&other| links_at(sample, other, &before)).max();
            assert_eq!(
                [Some(links_at(sample, ring.index(), &before)), Some(numbers(text)[1])],
                [most; 2]
            );
        }
        (Some(Event::Prune), _, Some(obstacle)) => assert!(
            is_obstacle(sample, obstacle, scene.opened)
                && (obstacle.rings() - scene.settled).is_empty()
        ),
        (Some(Event::Prune), ..) => assert!(scene.bound >= numbers(text).pop()),
        _ => {}
    }
}

#[test]
fn every_step_of_every_ring_search_is_true() {
    for sample in rings::tests::samples(160, 8) {
        let working = sample.working_sets();
        for algorithm in Algorithm::all(Kind::Rings) {
            for walk in record(algorithm, &sample.puzzle().into()) {
                let moment = walk.describe();
                let Scene::Rings(_, scene) = &moment.scene else { panic!("not rings") };
                println!("{algorithm} {:?} {:?}: {}", sample.goal, sample.links, moment.text);
                check_ring_step(&sample, &working, &moment.text, scene, walk.event());
            }
        }
    }
}
