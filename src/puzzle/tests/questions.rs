//! Every choice of every question, judged again from the puzzle and the question's own words.

use super::claims::{closed, cut_off, degree, links_at, members, numbers, unused};
use crate::dominoes::tests::has_chain;
use crate::dominoes::{self, Degrees, DominoScene, Dominoes, Face};
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Kind, Puzzle, Scene};
use crate::random::Random;
use crate::rings::tests::Sample;
use crate::rings::{self, RingScene};
use crate::search::{Choice, Pick, Question, round};

fn questions(puzzle: Puzzle, goal: Goal) -> impl Iterator<Item = Question<Scene>> {
    Algorithm::all(puzzle.kind()).flat_map(move |algorithm| {
        let asked = round(algorithm.start(&puzzle, goal).unwrap(), &mut Random::new(16));
        assert!((1..=10).contains(&asked.len()), "{algorithm} {puzzle:?}");
        asked.into_iter().map(|(_, question)| question)
    })
}

fn judge_rings(sample: &Sample, text: &str, scene: &RingScene, choice: &Choice<Scene>) -> bool {
    let (closed, said, label) =
        (closed(sample, scene.opened), numbers(text), choice.label.as_str());
    let links = |ring: usize| links_at(sample, ring, &closed);
    match text {
        _ if text.contains("first to fail") => {
            let mut core = closed.clone();
            while let Some(end) = core.iter().position(|&ring| links_at(sample, ring, &core) < 2) {
                core.remove(end);
            }
            let tests = [
                ("none", sample.works(scene.opened.0)),
                ("fork", closed.iter().any(|&ring| links(ring) > 2)),
                ("cycle", !core.is_empty()),
            ];
            label.starts_with(tests.iter().find(|test| test.1).map_or("too few", |test| test.0))
        }
        _ if text.contains("tests subset") => {
            numbers(label).iter().map(|ring| 1 << (ring - 1)).sum::<usize>() == said[0]
        }
        _ if text.contains("be pruned") => {
            let below = sample
                .working_sets()
                .into_iter()
                .filter(|set| set & scene.opened.0 == scene.opened.0);
            let can_beat = below.map(|set| set.count_ones() as usize).min() < Some(said[0]);
            let is_counted_out = scene.opened.len() + scene.obstacles.len() >= said[0];
            // A bound from the joints may or may not see that the branch is hopeless, but never prunes a good one.
            let must_prune = if scene.obstacles.is_empty() && !can_beat {
                choice.is_right == label.starts_with("yes")
            } else {
                is_counted_out && !can_beat
            };
            must_prune == label.starts_with("yes")
        }
        _ if text.contains("branches on") => {
            said.contains(&numbers(label)[0])
                && !members(scene.settled).contains(&(numbers(label)[0] - 1))
        }
        _ if text.contains("greedy open") => {
            closed.iter().all(|&other| links(other) <= links(numbers(label)[0] - 1))
        }
        _ if text.contains("fewer rings") => {
            (sample.fewest() < scene.opened.len()) == (label == "yes")
        }
        _ => panic!("no oracle for {text}"),
    }
}

#[test]
fn an_oracle_agrees_on_every_choice_about_rings() {
    for sample in rings::tests::samples(100, 7) {
        for Question { text, scene, choices } in
            questions(Puzzle::Rings(sample.rings.clone()), sample.goal)
        {
            let Scene::Rings(scene) = scene else { panic!("not rings") };
            assert!(
                scene.verdict.is_none()
                    && choices.len() <= 9
                    && choices.iter().any(|choice| choice.is_right),
                "{text}"
            );
            for choice in &choices {
                assert_eq!(
                    choice.is_right,
                    judge_rings(&sample, &text, &scene, choice),
                    "{:?} {text} {}",
                    sample.links,
                    choice.label
                );
            }
        }
    }
}

/// The fewest tiles to add, by trying them.
fn repairs(tiles: &[[Face; 2]], more: usize, goal: Goal) -> bool {
    let mut additions = (0..6).flat_map(|a| (a..6).map(move |b| [a, b]));
    has_chain(tiles, goal)
        || more > 0 && additions.any(|tile| repairs(&[tiles, &[tile]].concat(), more - 1, goal))
}

fn judge_tiles(
    set: &Dominoes,
    goal: Goal,
    text: &str,
    scene: &DominoScene,
    choice: &Choice<Scene>,
) -> bool {
    let (tiles, left, at, label) =
        (set.tiles(), unused(set, scene), scene.at.unwrap_or(0), choice.label.as_str());
    let is_legal = |&tile: &usize| {
        let others = left.iter().copied().filter(|&other| other != tile).collect();
        tiles[tile].contains(&at)
            && (!text.starts_with("Fleury")
                || cut_off(set, others, tiles[tile][0] + tiles[tile][1] - at).is_empty())
    };
    match (text, choice.pick) {
        _ if text.starts_with("Can all") && label.contains("odd") => {
            (0..6).filter(|&face| degree(set, face) % 2 == 1).count() > goal.pick(2, 0)
        }
        _ if text.starts_with("Can all") && label.contains("groups") => {
            !cut_off(set, left.clone(), tiles[0][0]).is_empty()
        }
        _ if text.starts_with("Can all") => has_chain(tiles, goal),
        (_, Some(Pick::Vertex(face))) => {
            has_chain(&[tiles, &[[99, face]]].concat(), goal) && degree(set, face) % 2 == 1
        }
        _ if text.contains("the degree of") => numbers(label)[0] == degree(set, at),
        _ if text.starts_with("How few") => {
            let added = numbers(label)[0];
            added <= 3 && repairs(tiles, added, goal) && !repairs(tiles, added - 1, goal)
        }
        _ if text.starts_with("Going on") => {
            cut_off(set, left.clone(), at).is_empty() == (label == "yes")
        }
        (_, Some(Pick::Tile(tile))) if text.contains("is stuck") => {
            scene.stack.iter().flatten().last().is_some_and(|top| top.number() == tile + 1)
        }
        (_, Some(Pick::Tile(tile))) => left.contains(&tile) && is_legal(&tile),
        _ if label == "none of them" => !left.iter().any(is_legal),
        _ => panic!("no oracle for {text}"),
    }
}

#[test]
fn an_oracle_agrees_on_every_choice_about_tiles() {
    for (set, goal) in dominoes::tests::samples(260, 5)
        .filter(|(set, _)| set.count() != 3 || set.face_graph().odd_faces().len() < 6)
    {
        for Question { text, scene, choices } in questions(Puzzle::Dominoes(set.clone()), goal) {
            let Scene::Dominoes(scene) = scene else { panic!("not dominoes") };
            assert!(choices.len() <= 9 && choices.iter().any(|choice| choice.is_right), "{text}");
            assert!(
                scene.stranded.is_empty()
                    && scene.bad_faces.is_empty()
                    && (scene.degrees == Degrees::Hidden || text.contains("is stuck"))
            );
            for choice in &choices {
                assert_eq!(
                    choice.is_right,
                    judge_tiles(&set, goal, &text, &scene, choice),
                    "{:?} {text} {}",
                    set.tiles(),
                    choice.label
                );
            }
        }
    }
}

#[test]
fn a_round_of_an_endless_search_has_ten_questions() {
    let puzzle =
        Puzzle::Dominoes(dominoes::tests::set(&format!("0|1 1|2 {}1|1", "2|2 ".repeat(14))));
    let walk = Algorithm::default_for(Kind::Dominoes).start(&puzzle, Goal::Line).unwrap();
    assert_eq!(round(walk, &mut Random::new(1)).len(), 10);
}
