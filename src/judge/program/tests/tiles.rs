//! Domino programs, with and without slips, against an oracle of their own.

use std::collections::HashSet;
use std::mem::discriminant;

use super::tile_models::{Style, TileModel, TileSlip};
use super::tile_oracle::{can_lay_from, first_wrong_step};
use super::{first_fault, recording, sentences};
use crate::dominoes::TileKind;
use crate::dominoes::{Dominoes, Placed};
use crate::goal::Goal;
use crate::puzzle::replay::{Blame, Recording, TileBlame};
use crate::puzzle::{Listing, Pair, Scene};
use crate::random::Random;

const STYLES: [Style; 4] = [Style::Backtracking, Style::Pruning, Style::Recursive, Style::Stack];
const ROUNDS: usize = 120;

fn random_tiles(random: &mut Random) -> Vec<Pair> {
    let highest = random.between(1, 4);
    let count = random.between(1, 6);
    (0..count).map(|_| [(); 2].map(|()| random.between(0, highest) as u32)).collect()
}

fn models(slip: TileSlip) -> Vec<TileModel> {
    let both_ways = |style| [false, true].map(|logs_faces| TileModel { style, slip, logs_faces });
    STYLES.into_iter().flat_map(both_ways).collect()
}

fn run_of(tiles: &[Pair], log: &[String], output: &str) -> Recording {
    recording(&Listing::of_tiles(tiles.to_vec()), Goal::Line, &log.join("\n"), output)
}

#[test]
fn a_right_program_has_no_fault_in_any_style() {
    let mut random = Random::new(1);
    for model in models(TileSlip::None) {
        for _ in 0..ROUNDS {
            let tiles = random_tiles(&mut random);
            let (log, output) = model.run(&tiles);
            assert_eq!(first_fault(&run_of(&tiles, &log, &output)), None, "{model:?} on {tiles:?}");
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
            let recording = run_of(&tiles, &log, &output);
            let expected = first_wrong_step(&tiles, &log);
            assert_eq!(recording.first_wrong_move, expected, "{log:?} on {tiles:?}");
            faults
                .extend(expected.and_then(|step| recording.fault(step)).map(|fault| fault.name()));
            sentences(recording);
        }
    }
    for kind in ["absent", "used", "misfit"] {
        assert!(faults.contains(&kind), "{kind}");
    }
}

/// Whether the rest of the set can follow this line.
fn can_finish(set: &Dominoes, line: &[Placed]) -> bool {
    let is_used = set.which_used(line.iter().copied());
    let unused: Vec<Pair> =
        set.ids().filter(|tile| !is_used[tile.index()]).map(|tile| set.tile(tile)).collect();
    match line.last() {
        Some(&last) => can_lay_from(set.right(last), &unused),
        None => (0..7).any(|face| can_lay_from(face, &unused)),
    }
}

fn assert_blame_is_true(blame: &TileBlame, recording: &Recording, tiles: &[Pair], output: &str) {
    let set = Dominoes::from_tiles(tiles.to_vec(), TileKind::Ordinary);
    let used_at = |step| -> Vec<Placed> {
        let Scene::Dominoes(_, marks) = recording.scene(step) else { panic!("not dominoes") };
        marks.used().collect()
    };
    match *blame {
        TileBlame::WrongStart { face, ends, .. } => {
            assert!(!can_lay_from(face, tiles));
            assert!(ends.iter().all(|&end| can_lay_from(end, tiles)));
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
            let difference = difference.unwrap();
            let printed = output.lines().nth(difference.place).unwrap();
            assert_eq!(printed, difference.printed.to_string());
            assert_ne!(set.faces(difference.printed), set.faces(difference.laid));
        }
        TileBlame::FirstTileTurned { assumed, step } => {
            assert_eq!((used_at(step)[0], used_at(step).len()), (assumed, tiles.len()));
            assert!(output.starts_with(&assumed.flipped().to_string()));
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
    let slips = [TileSlip::AnyStart, TileSlip::OneTry, TileSlip::NeverTurns, TileSlip::SwapsSigns];
    for model in slips.into_iter().flat_map(models) {
        for _ in 0..ROUNDS {
            let tiles = random_tiles(&mut random);
            let (log, output) = model.run(&tiles);
            let recording = run_of(&tiles, &log, &output);
            println!("{model:?} on {tiles:?}: {log:?}");
            assert_eq!(recording.first_wrong_move, None);
            let has_laid_a_tile = recording.work(recording.last_step()) > 0;
            if first_fault(&recording).is_none() || !has_laid_a_tile {
                continue;
            }
            let Some(Blame::Tiles(blame)) = recording.blame.clone() else { panic!("no blame") };
            assert_blame_is_true(&blame, &recording, &tiles, &output);
            kinds.insert(discriminant(&blame));
            sentences(recording);
        }
    }
    assert!(kinds.len() >= 6, "{kinds:?}");
}

#[test]
fn wrong_steps_and_wrong_answers_are_told_with_their_evidence() {
    let tiles = [[1, 2], [2, 3], [2, 4], [4, 2]];
    let told = |log: &str, output: &str, step: usize| {
        let log: Vec<String> = log.split(", ").map(str::to_owned).collect();
        sentences(run_of(&tiles, &log, output)).swap_remove(step)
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
fn the_right_answer_in_the_wrong_words_is_blamed_on_no_move() {
    let recording = run_of(&[[1, 2], [3, 4]], &["lay 1".to_owned()], "No Solution");
    assert_eq!((first_fault(&recording), recording.blame), (Some(2), None));
}
