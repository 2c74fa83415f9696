//! Every figure in an example's note is worked out here from the puzzle itself.

use std::collections::BTreeSet;
use std::fs;
use std::sync::atomic::AtomicBool;

use crate::dominoes::{Chains, DominoPuzzle, DominoScene, Dominoes, TileId, TileKind};
use crate::files::examples::Example;
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Kind, Puzzle, RunningSearch, Scene};
use crate::rings::{Ring, RingPuzzle, RingSet, Verdict};
use crate::search::Event;

const EXAMPLES_WITHOUT_A_CHAIN: [&str; 3] = ["two-groups", "koenigsberg", "double-five"];

#[test]
fn every_figure_in_a_note_is_true() {
    let files = fs::read_dir("assets/examples").unwrap();
    assert_eq!(Example::all().count(), files.count());

    for example in Example::all() {
        let document = example.document();
        for (index, case) in document.cases.iter().enumerate() {
            let actual = match &document.puzzle(index) {
                Puzzle::Rings(puzzle) => ring_figures(example.name, document.cases.len(), puzzle),
                Puzzle::Dominoes(puzzle) => domino_figures(example.name, puzzle),
            };
            assert_eq!(figures_in(&case.note), actual, "{}", example.name);
            assert!(!case.title.is_empty());
        }
    }
}

/// The numbers in a note, in order. Commas may group their digits.
fn figures_in(note: &str) -> Vec<usize> {
    let ungrouped = note.replace(',', "");
    let digit_runs = ungrouped.split(|letter: char| !letter.is_ascii_digit());
    digit_runs.filter_map(|digits| digits.parse().ok()).collect()
}

/// The numbers that the note of `puzzle` should give. The example `name` has this many `cases`.
fn ring_figures(name: &str, cases: usize, puzzle: &RingPuzzle) -> Vec<usize> {
    let rings = &puzzle.rings;
    let best = puzzle.smallest_set().best;
    let fewest = best.len();
    let smallest_sets = || puzzle.alternatives(best, &AtomicBool::new(false)).sets.len();
    let pieces_without_first = || match puzzle.verdict(RingSet::first(1)) {
        Verdict::Pieces(pieces) => pieces,
        other => panic!("{name}: {other:?}"),
    };
    match name {
        "two-triangles" => vec![smallest_sets()],
        "uva-sample" if rings.count() == 5 => vec![cases, fewest],
        "one-cycle" => {
            let necklace = rings.solve(Goal::Closed).unwrap();
            vec![fewest, necklace.open.len()]
        }
        "fork" => {
            assert_eq!(smallest_sets(), 3);
            assert_eq!(rings.neighbours(Ring::at(0)).len(), 3);
            vec![1, pieces_without_first()]
        }
        "greedy-rings" => vec![opened_by_greedy(puzzle), fewest],
        "hub" => vec![pieces_without_first(), fewest],
        "loose-rings" => vec![fewest, rings.count()],
        "short-pieces" | "jeweller" | "dudeney" => vec![rings.pieces(rings.all()).count(), fewest],
        "bow-tie" => vec![best.lowest().unwrap().number(), fewest],
        "fifteen-rings" => vec![1 << rings.count(), fewest],
        _ => vec![fewest],
    }
}

fn opened_by_greedy(puzzle: &RingPuzzle) -> usize {
    let greedy = Algorithm::named("greedy", Kind::Rings).unwrap();
    let mut search = greedy.start(&puzzle.clone().into()).unwrap();
    while search.step() {}
    // It tries the empty set, and then one set for each ring that it opens.
    search.work() as usize - 1
}

/// The numbers that the note of the example `name` should give.
fn domino_figures(name: &str, puzzle: &DominoPuzzle) -> Vec<usize> {
    assert_eq!(puzzle.solve().is_none(), EXAMPLES_WITHOUT_A_CHAIN.contains(&name));

    let set = &puzzle.set;
    let faces = puzzle.face_graph();
    let odd_faces = faces.balance.unbalanced_faces();
    let odd_numbers: Vec<usize> = odd_faces.iter().map(|&face| face as usize).collect();
    match name {
        "sgu-sample" => odd_numbers,
        "single-tile" => vec![puzzle.solve().unwrap().len()],
        "doubles" => {
            let first_tile =
                Dominoes::from_tiles(vec![set.tile(TileId::at(0))], TileKind::Ordinary);
            vec![common_degree(&DominoPuzzle { set: first_tile, goal: Goal::Line })]
        }
        "early-bridge" => {
            let search = run_until(puzzle, "fleury", Event::Bridge);
            assert!(search.describe().text.starts_with("Skip tile 1 "));
            vec![1]
        }
        "two-groups" => {
            let groups = faces.obstruction().unwrap().groups.len();
            [odd_numbers, vec![groups]].concat()
        }
        "koenigsberg" => vec![set.count(), odd_faces.len()],
        "envelope" => {
            let odd_labels: Vec<_> = odd_faces.iter().map(|&face| set.label(face)).collect();
            assert_eq!(odd_labels, ["SW", "SE"]);
            vec![set.count()]
        }
        "greedy-tiles" => vec![scene_at(puzzle, "greedy", Event::Stuck).stranded.len()],
        "splice" => {
            // The note speaks of a splice, so there must be one.
            run_until(puzzle, "hierholzer", Event::Splice);
            vec![scene_at(puzzle, "hierholzer", Event::Stuck).used().count()]
        }
        "backtracking-trap" => vec![scene_at(puzzle, "backtrack", Event::DeadEnd).line.len() - 2],
        "double-six" => vec![set.count(), common_degree(puzzle)],
        "double-five" => vec![odd_faces.len(), faces.repair().len()],
        "double-twelve" => vec![set.count(), faces.balance.faces().count(), common_degree(puzzle)],
        "itinerary" => {
            let [start, end] = faces.balance.ends().unwrap().map(|face| set.label(face));
            assert_eq!([start, end], ["Lisbon", "Cairo"]);
            vec![set.count(), scene_at(puzzle, "greedy", Event::Stuck).stranded.len()]
        }
        "word-chain" => vec![set.count(), readings(puzzle).len()],
        "de-bruijn" => {
            let readings = readings(puzzle);
            vec![set.count(), word_length(set), readings.first().unwrap().len(), readings.len()]
        }
        "genome" => {
            let readings = readings(puzzle);
            let repeats = readings.first().unwrap().matches("AT").count();
            vec![set.count(), word_length(set), repeats, readings.len()]
        }
        _ => panic!("{name} needs its figures checked"),
    }
}

/// The different texts that the chains of a labelled set read as.
fn readings(puzzle: &DominoPuzzle) -> BTreeSet<String> {
    let first = puzzle.solve().unwrap();
    let chains = Chains::new(puzzle, &first).chain([first]);
    chains.map(|chain| puzzle.set.reading(&chain).unwrap()).collect()
}

fn word_length(set: &Dominoes) -> usize {
    set.word(TileId::at(0)).unwrap().len()
}

/// The degree of the faces, which must all have the same.
fn common_degree(puzzle: &DominoPuzzle) -> usize {
    let balance = puzzle.balance();
    let degrees: Vec<usize> = balance.degrees().iter().map(|(_, degree)| degree.halves()).collect();
    assert!(degrees.iter().all(|&degree| degree == degrees[0]));
    degrees[0]
}

/// Runs a search up to its first step with this `event`, which it must have.
fn run_until(puzzle: &DominoPuzzle, algorithm: &str, event: Event) -> RunningSearch {
    let named = Algorithm::named(algorithm, Kind::Dominoes).unwrap();
    let mut search = named.start(&puzzle.clone().into()).unwrap();
    while search.event() != Some(event) {
        let has_stepped = search.step();
        assert!(has_stepped, "{algorithm} has no {event:?}");
    }
    search
}

fn scene_at(puzzle: &DominoPuzzle, algorithm: &str, event: Event) -> DominoScene {
    let search = run_until(puzzle, algorithm, event);
    let Scene::Dominoes(_, scene) = search.describe().scene else {
        panic!("{algorithm} shows no dominoes")
    };
    scene
}
