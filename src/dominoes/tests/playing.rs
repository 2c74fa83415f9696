//! Laying tiles by hand, and the hints for it.

use super::brute_force::{has_chain, is_chain};
use super::sample::{one_way, puzzle, samples, set};
use crate::dominoes::{Dominoes, End, Move, Table, TileId};
use crate::goal::Goal;
use crate::random::Random;

/// The table after some random moves.
fn random_table(set: &Dominoes, random: &mut Random) -> Table {
    let mut table = Table::default();
    for _ in 0..random.below(30) {
        let tile = TileId::at(random.below(set.count()));
        // A move that is refused leaves the table as it was.
        let _ = match random.below(5) {
            0 => table.take_back(set, tile),
            1 | 3 => table.lay(set, tile, End::Right),
            _ => table.lay(set, tile, End::Left),
        };
    }
    table
}

#[test]
fn hints_finish_from_any_position() {
    let mut random = Random::new(9);
    for (set, goal) in samples(1500, 8) {
        let puzzle = puzzle(&set, goal);
        let mut table = random_table(&set, &mut random);
        let mut has_declared = false;
        // It takes at most one hint to rewind, and then one for each tile.
        for _ in 0..=set.count() {
            let Some(hint) = table.hint(&puzzle) else { break };
            match hint.action {
                Move::Lay(tile, end) => table.lay(&set, tile, end).unwrap(),
                Move::TakeBack(_) => panic!("hints rewind instead"),
                Move::Rewind(kept) => table = table.rewound(kept),
                Move::DeclareImpossible => has_declared = true,
            }
        }

        assert_eq!(has_declared, !has_chain(&set, goal));
        if !has_declared {
            assert!(table.is_solved(&puzzle));
            assert!(is_chain(&set, &table.line(), goal));
        }
    }
}

#[test]
fn the_first_fatal_move_is_found() {
    let set = set("0|1 1|2 2|3 1|1");
    let mut table = Table::default();
    for tile in 0..3 {
        table.lay(&set, TileId::at(tile), End::Right).unwrap();
    }
    assert_eq!(table.before_fatal_move(&puzzle(&set, Goal::Line)), Some(1));

    let refusal = table.lay(&set, TileId::at(3), End::Left).unwrap_err();
    assert_eq!(refusal, "Tile 4 [1|1] does not fit: the left end shows 0, and the tile has no 0.");
}

#[test]
fn a_one_way_tile_is_laid_only_the_way_that_it_points() {
    let set = one_way(&set("1|2 3|2 3|1"));
    let mut table = Table::default();
    table.lay(&set, TileId::at(0), End::Right).unwrap();

    assert_eq!(
        table.lay(&set, TileId::at(1), End::Right).unwrap_err(),
        "Tile 2 [3→2] does not fit: the right end shows 2, and the tile points the other way."
    );
    assert_eq!(
        table.end_for(&set, TileId::at(1)).unwrap_err(),
        "Tile 2 [3→2] does not fit: it must lead out of 2 or into 1."
    );
    assert_eq!(table.end_for(&set, TileId::at(2)), Ok(End::Left));
}
