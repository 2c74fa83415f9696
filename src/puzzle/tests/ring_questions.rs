//! Every choice of every question, judged again from the puzzle and the question's own words.

use super::ring_claims::{closed, links_at, members, numbers};
use crate::puzzle::{Algorithm, Choice, Puzzle, Question, Scene, round};
use crate::random::Random;
use crate::rings::tests::Sample;
use crate::rings::{self, RingScene};

fn questions(puzzle: Puzzle) -> impl Iterator<Item = Question> {
    Algorithm::all(puzzle.kind()).flat_map(move |algorithm| {
        let asked = round(algorithm.start(&puzzle).unwrap(), &mut Random::new(16));
        assert!((1..=10).contains(&asked.len()), "{algorithm} {puzzle:?}");
        asked
    })
}

fn judge_rings(sample: &Sample, text: &str, scene: &RingScene, choice: &Choice) -> bool {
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
        for Question { text, scene, choices } in questions(sample.puzzle().into()) {
            let Scene::Rings(_, scene) = scene else { panic!("not rings") };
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
