//! What each step says and shows, checked against the puzzle by oracles that share no code with it.

use regex::Regex;

use super::record;
use crate::dominoes::{self, DominoScene, Dominoes, Face, Placed};
use crate::puzzle::{Algorithm, Kind, Scene};
use crate::search::Event;

pub fn numbers(text: &str) -> Vec<usize> {
    text.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
}

pub fn unused(set: &Dominoes, scene: &DominoScene) -> Vec<usize> {
    (0..set.count())
        .filter(|&tile| scene.used().all(|placed| placed.number() != tile + 1))
        .collect()
}

/// Those of `tiles` that no walk over them can reach from `face`.
pub fn cut_off(set: &Dominoes, mut tiles: Vec<usize>, face: Face) -> Vec<usize> {
    let mut reached = vec![face];
    while let Some(at) =
        tiles.iter().position(|&tile| set.tiles()[tile].iter().any(|face| reached.contains(face)))
    {
        reached.extend(set.tiles()[tiles.remove(at)]);
    }
    tiles
}

pub fn degree(set: &Dominoes, face: Face) -> usize {
    set.tiles().as_flattened().iter().filter(|&&other| other == face).count()
}

fn check_tile_step(
    set: &Dominoes,
    text: &str,
    scene: &DominoScene,
    code: &str,
    event: Option<Event>,
) {
    let (left, tiles, said) = (unused(set, scene), set.tiles(), numbers(text));
    let is_line = |line: &[Placed]| {
        line.windows(2).all(|pair| set.faces(pair[0])[1] == set.faces(pair[1])[0])
    };
    assert!(is_line(&scene.line) && scene.stack.as_deref().is_none_or(is_line));
    assert_eq!(left.len() + scene.used().count(), set.count());
    let fitting = |face: Face| left.iter().filter(|&&tile| tiles[tile].contains(&face)).count();
    let stranded: Vec<usize> = scene.stranded.iter().map(|tile| tile.index()).collect();
    let is_alone = |tile: usize| {
        (0..tiles.len()).all(|other| {
            other == tile || !tiles[other].iter().any(|face| tiles[tile].contains(face))
        })
    };
    match (event, scene.at) {
        (Some(Event::DeadEnd | Event::Stuck), Some(face)) => assert_eq!(fitting(face), 0),
        (Some(Event::Bridge), Some(face)) => {
            let bridge = scene.bad_tile.map_or(0, |tile| tile.index());
            let (far, others) = (
                tiles[bridge][0] + tiles[bridge][1] - face,
                left.iter().copied().filter(|&tile| tile != bridge),
            );
            assert!(!stranded.is_empty() && stranded == cut_off(set, others.collect(), far));
        }
        (Some(Event::Splice), Some(_)) => assert!(code.contains("push")),
        (_, Some(face)) if text.contains("is no bridge") => {
            assert!(cut_off(set, left.clone(), face).is_empty())
        }
        _ if text.contains("no other tile is left at") => assert_eq!(fitting(said[3] as Face), 0),
        _ if text.contains("is used up") => {
            assert!(fitting(said[0] as Face) == 0 && code.contains("pop"))
        }
        _ if text.starts_with("Face") && text.contains("has degree") => {
            assert_eq!(degree(set, said[0] as Face), said[1])
        }
        _ if text.contains("Every tile shares a face") => assert!(!(0..tiles.len()).any(is_alone)),
        _ if text.contains("touches no other") || text.starts_with("No other tile shares") => {
            assert!(is_alone(said[0] - 1))
        }
        _ if text.contains("have odd degree") => {
            assert!(said.iter().all(|&face| degree(set, face as Face) % 2 == 1))
        }
        _ => {}
    }
}

#[test]
fn every_step_of_every_domino_search_is_true() {
    let (tile, known) =
        (Regex::new(r"tile (\d+) \[(\d+)\|(\d+)\]").unwrap(), ["1|2 2|3 5|5", "1|2 1|1 2|3"]);
    for (set, goal) in dominoes::tests::samples(500, 7)
        .chain(known.map(|text| (dominoes::tests::set(text), Default::default())))
    {
        for algorithm in Algorithm::all(Kind::Dominoes) {
            for walk in
                record(algorithm, &dominoes::tests::puzzle(&set, goal).into()).into_iter().take(150)
            {
                let moment = walk.describe();
                let Scene::Dominoes(_, scene) = &moment.scene else { panic!("not dominoes") };
                println!("{algorithm} {goal:?} {:?}: {}", set.tiles(), moment.text);
                check_tile_step(&set, &moment.text, scene, moment.code[moment.line], walk.event());
                for named in tile.find_iter(&moment.text).map(|found| numbers(found.as_str())) {
                    assert!(
                        [[named[1], named[2]], [named[2], named[1]]]
                            .contains(&set.tiles()[named[0] - 1].map(|face| face as usize))
                    );
                }
                let exists = dominoes::tests::has_chain(set.tiles(), goal);
                assert!(
                    !moment.text.contains(if exists { "No solution" } else { "chain exists" })
                        && (exists || !moment.text.contains("does exist"))
                );
            }
        }
    }
}
