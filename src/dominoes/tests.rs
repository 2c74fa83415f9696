//! The domino solver and its helpers, judged by trying every order.

use std::collections::HashSet;

use super::*;
use crate::goal::Goal;
use crate::random::Random;

pub fn set(text: &str) -> Dominoes {
    let tile =
        |word: &str| word.split_once('|').map(|(a, b)| (a.parse().unwrap(), b.parse().unwrap()));
    Dominoes::new(text.split_whitespace().filter_map(tile)).unwrap()
}

pub fn puzzle(set: &Dominoes, goal: Goal) -> DominoPuzzle {
    DominoPuzzle { set: set.clone(), goal }
}

/// Seeded sets of 1 to `most` tiles, for both goals in turn.
pub fn samples(cases: u64, most: usize) -> impl Iterator<Item = (Dominoes, Goal)> {
    (0..cases).map(move |seed| {
        let mut random = Random::new(seed);
        let (tiles, faces) = (random.between(1, most), random.between(1, 6));
        let mut face = || random.below(faces) as Face;
        let set = Dominoes::new((0..tiles).map(|_| (face(), face()))).unwrap();
        (set, [Goal::Line, Goal::Closed][seed as usize % 2])
    })
}

/// How many chains there are, up to `most`, with doubles laid one way only.
pub fn count_chains(
    tiles: &[[Face; 2]],
    ends: Option<[Face; 2]>,
    goal: Goal,
    most: usize,
) -> usize {
    if tiles.is_empty() {
        return usize::from(goal == Goal::Line || ends.is_some_and(|[first, last]| first == last));
    }
    let mut total = 0;
    for (index, &[a, b]) in tiles.iter().enumerate() {
        for [left, right] in [[a, b], [b, a]].into_iter().take(if a == b { 1 } else { 2 }) {
            if total < most && ends.is_none_or(|[_, last]| last == left) {
                let rest = [&tiles[..index], &tiles[index + 1..]].concat();
                total += count_chains(
                    &rest,
                    Some([ends.map_or(left, |ends| ends[0]), right]),
                    goal,
                    most - total,
                );
            }
        }
    }
    total
}

pub fn has_chain(tiles: &[[Face; 2]], goal: Goal) -> bool {
    count_chains(tiles, None, goal, 1) > 0
}

pub fn is_chain(set: &Dominoes, chain: &[Placed], goal: Goal) -> bool {
    let laid = |placed: &Placed| match set.tiles()[placed.number() - 1] {
        [a, b] if placed.is_turned() => [b, a],
        tile => tile,
    };
    let faces: Vec<_> = chain.iter().map(laid).collect();
    let mut numbers: Vec<_> = chain.iter().map(|placed| placed.number()).collect();
    numbers.sort_unstable();
    numbers.into_iter().eq(1..=set.count())
        && faces.windows(2).all(|pair| pair[0][1] == pair[1][0])
        && (goal == Goal::Line || faces[0][0] == faces[faces.len() - 1][1])
}

#[test]
fn chains_are_valid_and_no_solution_is_true() {
    for (set, goal) in samples(4000, 8) {
        let chain = set.solve(goal);
        assert_eq!(chain.is_some(), has_chain(set.tiles(), goal), "{set:?} {goal:?}");
        assert_eq!(chain.is_some(), puzzle(&set, goal).obstruction().is_none());
        assert!(chain.is_none_or(|chain| is_chain(&set, &chain, goal)), "{set:?} {goal:?}");
    }
}

#[test]
fn long_shuffled_walks_are_laid() {
    for seed in 0..200 {
        let (mut random, goal) = (Random::new(seed), [Goal::Line, Goal::Closed][seed as usize % 2]);
        // Spreading few faces over a wide range brings in the shortcuts, with many short trails.
        let (faces, gap) =
            [(2, 1), (4, 1), (7, 1), (7, 9000), (500, 1), (500, 100), (1_000_000, 1)]
                [random.below(7)];
        let mut walk: Vec<Face> =
            (0..random.between(2, 5000)).map(|_| (random.below(faces) * gap) as Face).collect();
        walk.extend((goal == Goal::Closed).then_some(walk[0]));
        let mut tiles: Vec<_> = walk.windows(2).map(|pair| (pair[0], pair[1])).collect();
        random.shuffle(&mut tiles);
        let set = Dominoes::new(tiles.clone()).unwrap();
        assert!(is_chain(&set, &set.solve(goal).unwrap(), goal), "{seed}");
        let stranger = (0..).find(|face| !walk.contains(face)).unwrap();
        tiles.insert(random.below(tiles.len() + 1), (stranger, stranger));
        assert_eq!(Dominoes::new(tiles).unwrap().solve(goal), None, "{seed}");
    }
}

#[test]
fn adding_many_pairs_of_equal_tiles_changes_no_verdict() {
    for (set, goal) in samples(600, 6) {
        let crowd = Dominoes::from_tiles(set.tiles().repeat(1201));
        let chain = crowd.solve(goal);
        assert_eq!(chain.is_some(), has_chain(set.tiles(), goal), "{set:?} {goal:?}");
        assert!(chain.is_none_or(|chain| is_chain(&crowd, &chain, goal)), "{set:?} {goal:?}");
    }
}

#[test]
fn the_repair_works_and_no_smaller_one_does() {
    fn repairable(tiles: &[[Face; 2]], more: usize, goal: Goal) -> bool {
        let mut additions = (0..6).flat_map(|a| (a..6).map(move |b| [a, b]));
        has_chain(tiles, goal)
            || more > 0
                && additions.any(|tile| repairable(&[tiles, &[tile]].concat(), more - 1, goal))
    }
    for (set, goal) in samples(400, 4) {
        let added = puzzle(&set, goal).face_graph().repair();
        assert!(has_chain(&[set.tiles(), &added].concat(), goal), "{set:?} {goal:?}");
        assert!(
            added.is_empty() || !repairable(set.tiles(), added.len() - 1, goal),
            "{set:?} {goal:?}"
        );
    }
}

#[test]
fn paging_visits_every_chain_once() {
    for (set, goal) in samples(400, 5) {
        let Some(first) = set.solve(goal) else { continue };
        let chains: Vec<_> =
            [first.clone()].into_iter().chain(Chains::new(&puzzle(&set, goal), &first)).collect();
        assert!(chains.iter().all(|chain| is_chain(&set, chain, goal)));
        let distinct: HashSet<_> = chains.iter().map(|chain| format!("{chain:?}")).collect();
        assert_eq!(
            [chains.len(), distinct.len()],
            [count_chains(set.tiles(), None, goal, usize::MAX); 2]
        );
    }
}

#[test]
fn hints_finish_from_any_position() {
    let mut random = Random::new(9);
    for (set, goal) in samples(1500, 8) {
        let mut table = Table::default();
        for _ in 0..random.below(30) {
            let tile = TileId::at(random.below(set.count()));
            let _ = match random.below(5) {
                0 => table.take_back(tile),
                roll => table.lay(&set, tile, [End::Left, End::Right][roll % 2]),
            };
        }
        let mut declared = false;
        for _ in 0..=set.count() {
            match table.hint(&puzzle(&set, goal)).map(|hint| hint.action) {
                Some(Move::Lay(tile, end)) => table.lay(&set, tile, end).unwrap(),
                Some(Move::TakeBack(_)) => panic!("hints rewind instead"),
                Some(Move::Rewind(kept)) => table = table.rewound(kept),
                Some(Move::DeclareImpossible) => declared = true,
                None => break,
            }
        }
        assert_eq!(declared, !has_chain(set.tiles(), goal));
        assert!(
            declared || table.is_solved(&puzzle(&set, goal)) && is_chain(&set, &table.line(), goal)
        );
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
fn counts_agree_with_brute_force() {
    for (set, goal) in samples(1500, 7) {
        let expected = count_chains(set.tiles(), None, goal, usize::MAX);
        assert_eq!(
            puzzle(&set, goal).count_chains(&Default::default()).to_string(),
            expected.to_string(),
            "{set:?} {goal:?}"
        );
    }
}

#[test]
fn full_sets_have_their_known_counts() {
    for (highest, expected) in [(2, "12"), (4, "126720"), (5, "0"), (6, "7959229931520")] {
        let set = Dominoes::new((0..=highest).flat_map(|b| (0..=b).map(move |a| (a, b)))).unwrap();
        assert_eq!(
            puzzle(&set, Goal::Line).count_chains(&Default::default()).to_string(),
            expected
        );
    }
}
