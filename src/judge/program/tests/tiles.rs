//! Domino programs, with and without slips, against an oracle of their own.

use std::collections::HashSet;
use std::mem::discriminant;

use super::tile_models::{Style, TileModel, TileSlip};
use super::tile_oracle::{can_lay_from, first_wrong_step};
use super::{first_fault, recording, sentences, sentences_in};
use crate::dominoes::{Dominoes, Placed, TileKind};
use crate::goal::Goal;
use crate::puzzle::replay::{Blame, Recording, TileBlame};
use crate::puzzle::{Listing, Pair, Scene};
use crate::random::Random;
use crate::vocabulary::Vocabulary;

const STYLES: [Style; 4] = [Style::Backtracking, Style::Pruning, Style::Recursive, Style::Stack];
const ROUNDS: usize = 120;

fn random_tiles(random: &mut Random) -> Vec<Pair> {
    let highest = random.between(1, 4);
    let count = random.between(1, 6);
    (0..count).map(|_| [(); 2].map(|()| random.between(0, highest) as u32)).collect()
}

fn models(slip: TileSlip) -> Vec<TileModel> {
    let mut models = Vec::new();
    for tile_kind in [TileKind::Ordinary, TileKind::OneWay] {
        for style in STYLES {
            models.extend([false, true].map(|logs_faces| TileModel {
                tile_kind,
                style,
                slip,
                logs_faces,
            }));
        }
    }
    models
}

fn run_of(tiles: &[Pair], tile_kind: TileKind, log: &[String], output: &str) -> Recording {
    let listing = Listing { tile_kind, ..Listing::of_tiles(tiles.to_vec()) };
    recording(&listing, Goal::Line, &log.join("\n"), output)
}

/// The run is recorded in the puzzle's words, as the explorer's is before a switch.
fn assert_can_be_told_in_graph_words(recording: Recording) {
    for sentence in sentences_in(Vocabulary::Graph, recording) {
        let puzzle_words = ["tile", "face", "half", "halves", "domino", "chain", "lays", "laid"];
        let lower_case = sentence.to_lowercase();
        assert!(!puzzle_words.iter().any(|word| lower_case.contains(word)), "{sentence}");
    }
}

#[test]
fn a_right_program_has_no_fault_in_any_style() {
    let mut random = Random::new(1);
    for model in models(TileSlip::None) {
        for _ in 0..ROUNDS {
            let tiles = random_tiles(&mut random);
            let (log, output) = model.run(&tiles);
            assert_eq!(
                first_fault(&run_of(&tiles, model.tile_kind, &log, &output)),
                None,
                "{model:?} on {tiles:?}"
            );
        }
    }
}

/// Drops, repeats or replaces one line.
fn spoil(log: &mut Vec<String>, logs_faces: bool, random: &mut Random) {
    let place = random.between(0, log.len() - 1);
    let mut number = || random.between(0, 7);
    match number() % 4 {
        0 => _ = log.remove(place),
        1 => log.insert(place, log[place].clone()),
        _ if logs_faces => log[place] = format!("lay {} {}", number() / 2, number() / 2),
        _ => log[place] = format!("lay {}", number()),
    }
}

#[test]
fn the_first_wrong_step_of_a_spoilt_log_is_the_oracles() {
    let mut random = Random::new(2);
    let mut faults = Vec::new();
    for model in models(TileSlip::None) {
        for _ in 0..ROUNDS {
            let tiles = random_tiles(&mut random);
            let (mut log, output) = model.run(&tiles);
            log.truncate(60);
            if log.is_empty() {
                continue;
            }
            spoil(&mut log, model.logs_faces, &mut random);
            let recording = run_of(&tiles, model.tile_kind, &log, &output);
            let expected = first_wrong_step(&tiles, model.tile_kind, &log);
            assert_eq!(recording.first_wrong_move, expected, "{log:?} on {tiles:?}");
            faults
                .extend(expected.and_then(|step| recording.fault(step)).map(|fault| fault.name()));
            assert_can_be_told_in_graph_words(recording);
        }
    }
    for kind in ["absent", "used", "misfit", "turned"] {
        assert!(faults.contains(&kind), "{kind}");
    }
}

/// Whether the rest of the set can follow this line.
fn can_finish(set: &Dominoes, line: &[Placed]) -> bool {
    let is_used = set.which_used(line.iter().copied());
    let unused: Vec<Pair> =
        set.ids().filter(|tile| !is_used[tile.index()]).map(|tile| set.tile(tile)).collect();
    match line.last() {
        Some(&last) => can_lay_from(set.right(last), &unused, set.tile_kind),
        None => (0..7).any(|face| can_lay_from(face, &unused, set.tile_kind)),
    }
}

fn assert_blame_is_true(blame: &TileBlame, recording: &Recording, tiles: &[Pair], output: &str) {
    let tile_kind = recording.puzzle.tile_kind();
    let set = Dominoes::from_tiles(tiles.to_vec(), tile_kind);
    let used_at = |step| -> Vec<Placed> {
        let Scene::Dominoes(_, marks) = recording.scene(step) else { panic!("not dominoes") };
        marks.used().collect()
    };
    match *blame {
        TileBlame::WrongStart { face, ends, .. } => {
            assert!(!can_lay_from(face, tiles, tile_kind));
            assert!(can_lay_from(ends[0], tiles, tile_kind));
            assert_eq!(can_lay_from(ends[1], tiles, tile_kind), tile_kind == TileKind::Ordinary);
        }
        TileBlame::Stranded { placed, step, .. } => {
            assert_eq!(used_at(step).last(), Some(&placed));
            assert!(can_finish(&set, &used_at(step - 1)) && !can_finish(&set, &used_at(step)));
        }
        TileBlame::MissedTile { missed, step } => {
            let line = [used_at(step), vec![missed]].concat();
            assert!(can_finish(&set, &line));
            assert!((1..=recording.move_count()).all(|other| used_at(other) != line));
        }
        TileBlame::LeftBehind { missed, .. } => {
            assert!(
                used_at(recording.move_count()).iter().all(|used| used.tile() != missed.tile())
            );
        }
        TileBlame::Misprinted { step, difference } => {
            let chain = used_at(step);
            assert_eq!(chain.len(), tiles.len());
            assert!(chain.windows(2).all(|pair| set.right(pair[0]) == set.left(pair[1])));
            let Some(difference) = difference else {
                // Only a turned one-way double is wrong and yet has the faces that were laid.
                assert!(tile_kind == TileKind::OneWay && tiles.iter().all(|[a, b]| a == b));
                return;
            };
            let printed = output.lines().nth(difference.place).unwrap();
            assert_eq!(printed, difference.printed.to_string());
            assert_ne!(set.faces(difference.printed), set.faces(difference.laid));
        }
        TileBlame::FirstTileTurned { assumed, step } => {
            assert_eq!((used_at(step)[0], used_at(step).len()), (assumed, tiles.len()));
            assert!(output.starts_with(&assumed.flipped().to_string()));
        }
        TileBlame::PrintedBackwards { step } => {
            let tile_on = |line: &str| tiles[line[..1].parse::<usize>().unwrap() - 1];
            let laid = used_at(step).into_iter().map(|placed| set.faces(placed));
            assert!(output.lines().rev().map(tile_on).eq(laid));
        }
        TileBlame::BrokenAnswer { placed, front, .. } => {
            assert_ne!(set.right(placed), set.left(front))
        }
        TileBlame::NoChain(_) => assert!(!can_finish(&set, &[])),
    }
}

#[test]
fn a_wrong_answer_after_legal_moves_is_blamed_truly() {
    let mut random = Random::new(3);
    let mut kinds = HashSet::new();
    let slips = [
        TileSlip::AnyStart,
        TileSlip::OneTry,
        TileSlip::NeverTurns,
        TileSlip::SwapsSigns,
        TileSlip::PrintsBackwards,
    ];
    for model in slips.into_iter().flat_map(models) {
        for _ in 0..ROUNDS {
            let tiles = random_tiles(&mut random);
            let (log, output) = model.run(&tiles);
            let recording = run_of(&tiles, model.tile_kind, &log, &output);
            println!("{model:?} on {tiles:?}: {log:?}");
            assert_eq!(recording.first_wrong_move, None);
            let has_laid_a_tile = recording.work(recording.last_step()) > 0;
            if first_fault(&recording).is_none() || !has_laid_a_tile {
                continue;
            }
            let Some(Blame::Tiles(blame)) = recording.blame.clone() else { panic!("no blame") };
            assert_blame_is_true(&blame, &recording, &tiles, &output);
            kinds.insert(discriminant(&blame));
            assert_can_be_told_in_graph_words(recording);
        }
    }
    assert!(kinds.len() >= 7, "{kinds:?}");
}

#[test]
fn wrong_steps_and_wrong_answers_are_told_with_their_evidence() {
    let tiles = [[1, 2], [2, 3], [2, 4], [4, 2]];
    let told = |log: &str, output: &str, step: usize| {
        let log: Vec<String> = log.split(", ").map(str::to_owned).collect();
        sentences(run_of(&tiles, TileKind::Ordinary, &log, output)).swap_remove(step)
    };
    let none = "No solution";
    insta::assert_snapshot!(
        [
            told("lay 1, lay 2, lay 2", none, 3),
            told("lay 1, lay 2, lay 3", none, 3),
            told("lay 1 2, lay 3 2, undo", none, 2),
            told("lay 1 3", none, 1),
            told("lay 0", none, 1),
            told("lay 1, lay 2", none, 3),
            told("lay 2 4, lay 4 2, lay 2 1", none, 4),
            told("lay 1, lay 2, undo, undo", none, 5),
            told("lay 1, lay 2, emit, emit", none, 5),
            told("lay 1, lay 3, lay 4, lay 2", "1 +\n3 +\n4 -\n2 +", 5),
            told("lay 1, lay 3, lay 4, lay 2", "1 -\n3 +\n4 +\n2 +", 5),
            told("lay 1, lay 3, lay 4, lay 2", none, 5),
        ]
        .join("\n")
    );
}

#[test]
fn one_way_slips_are_told_in_both_vocabularies() {
    let tiles = [[1, 2], [2, 3], [2, 4], [4, 2]];
    let none = "No solution";
    let mut told = Vec::new();
    for (log, output, step) in [
        ("lay 1, lay 4", none, 2),
        ("lay 3 2", none, 1),
        ("lay 1 2, lay 4 2, undo", none, 2),
        ("lay 2, lay 3, undo", none, 2),
        ("lay 1 3", none, 1),
        ("lay 1, lay 2", none, 2),
        ("lay 1, lay 2", none, 3),
        ("lay 3, lay 4, lay 2", none, 4),
        ("lay 1, lay 2, emit, emit", none, 5),
        ("lay 1, lay 3, lay 4, lay 2", "2 +\n4 +\n3 +\n1 +", 5),
        ("lay 1, lay 3, lay 4, lay 2", "1 -\n3 +\n4 +\n2 +", 5),
        ("lay 1, lay 3, lay 4, lay 2", "1 +\n3 +", 5),
    ] {
        let log: Vec<String> = log.split(", ").map(str::to_owned).collect();
        let recording = run_of(&tiles, TileKind::OneWay, &log, output);
        for vocabulary in Vocabulary::ALL {
            told.push(sentences_in(vocabulary, recording.clone()).swap_remove(step));
        }
    }
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn the_right_answer_in_the_wrong_words_is_blamed_on_no_move() {
    let recording =
        run_of(&[[1, 2], [3, 4]], TileKind::Ordinary, &["lay 1".to_owned()], "No Solution");
    assert_eq!((first_fault(&recording), recording.blame), (Some(2), None));
}
