//! Every choice of every question, judged again from the puzzle and the question's own words.

use super::domino_claims::{cut_off, degree, numbers, unused};
use crate::dominoes::tests::has_chain;
use crate::dominoes::{self, DegreesShown, DominoScene, Dominoes, Face};
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Choice, Kind, Puzzle, Question, Scene, round};
use crate::random::Random;
use crate::search::Pick;

fn questions(puzzle: Puzzle) -> impl Iterator<Item = Question> {
    Algorithm::all(puzzle.kind()).flat_map(move |algorithm| {
        let asked = round(algorithm.start(&puzzle).unwrap(), &mut Random::new(16));
        assert!((1..=10).contains(&asked.len()), "{algorithm} {puzzle:?}");
        asked
    })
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
    choice: &Choice,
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
    for (set, goal) in dominoes::tests::samples(260, 5).filter(|(set, _)| {
        set.count() != 3 || dominoes::tests::puzzle(set, Goal::Line).balance().odd_faces().len() < 6
    }) {
        for Question { text, scene, choices } in
            questions(dominoes::tests::puzzle(&set, goal).into())
        {
            let Scene::Dominoes(_, scene) = scene else { panic!("not dominoes") };
            assert!(choices.len() <= 9 && choices.iter().any(|choice| choice.is_right), "{text}");
            assert!(
                scene.stranded.is_empty()
                    && scene.bad_faces.is_empty()
                    && (scene.degrees == DegreesShown::Hidden || text.contains("is stuck"))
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
    let puzzle = dominoes::tests::puzzle(
        &dominoes::tests::set(&format!("0|1 1|2 {}1|1", "2|2 ".repeat(14))),
        Goal::Line,
    )
    .into();
    let walk = Algorithm::default_for(Kind::Dominoes).start(&puzzle).unwrap();
    assert_eq!(round(walk, &mut Random::new(1)).len(), 10);
}
