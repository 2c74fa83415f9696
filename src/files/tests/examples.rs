//! Every figure in an example's note is worked out here from the puzzle itself.

use std::sync::atomic::AtomicBool;

use crate::dominoes::{DominoPuzzle, Dominoes, Face, TileId};
use crate::files::examples::Example;
use crate::goal::Goal;
use crate::puzzle::{Algorithm, Kind, Puzzle, RunningSearch, Scene};
use crate::rings::{Ring, RingPuzzle, RingSet, Verdict};
use crate::search::Event;

fn ring_figures(name: &str, cases: usize, puzzle: &RingPuzzle) -> Vec<usize> {
    let rings = &puzzle.rings;
    let best = puzzle.smallest_set().best;
    let (fewest, pieces) = (best.len(), rings.pieces(rings.all()).count());
    let sets = || puzzle.alternatives(best, &AtomicBool::new(false)).sets;
    let without_first = || match puzzle.verdict(RingSet::first(1)) {
        Verdict::Pieces(pieces) => pieces,
        other => panic!("{name}: {other:?}"),
    };
    match name {
        "two-triangles" => vec![sets().len()],
        "uva-sample" if rings.count() == 5 => vec![cases, fewest],
        "one-cycle" => vec![fewest, rings.solve(Goal::Closed).unwrap().open.len()],
        "fork" => {
            assert_eq!((sets().len(), rings.neighbours(Ring::at(0)).len()), (3, 3));
            vec![1, without_first()]
        }
        "greedy-rings" => {
            let mut walk = Algorithm::named("greedy", Kind::Rings)
                .unwrap()
                .start(&puzzle.clone().into())
                .unwrap();
            while walk.step() {}
            vec![walk.work() as usize - 1, fewest]
        }
        "hub" => vec![without_first(), fewest],
        "loose-rings" => vec![fewest, rings.count()],
        "short-pieces" | "jeweller" | "dudeney" => vec![pieces, fewest],
        "bow-tie" => vec![best.lowest().unwrap().number(), fewest],
        "fifteen-rings" => vec![1 << rings.count(), fewest],
        _ => vec![fewest],
    }
}

fn domino_figures(name: &str, puzzle: &DominoPuzzle) -> Vec<usize> {
    let set = &puzzle.set;
    let faces = puzzle.face_graph();
    let odd: Vec<usize> = faces.balance.odd_faces().iter().map(|&face| face as usize).collect();
    let degree = || {
        let degrees: Vec<usize> =
            faces.balance.degrees().iter().map(|(_, degree)| degree.0).collect();
        assert!(degrees.iter().all(|&degree| degree == degrees[0]));
        degrees[0]
    };
    let at_first = |algorithm, event| {
        let mut walk = Algorithm::named(algorithm, Kind::Dominoes)
            .unwrap()
            .start(&puzzle.clone().into())
            .unwrap();
        while walk.event() != Some(event) {
            assert!(walk.step(), "{name} has no {event:?}");
        }
        walk
    };
    let scene = |walk: RunningSearch| {
        if let Scene::Dominoes(_, scene) = walk.describe().scene { scene } else { panic!("{name}") }
    };
    assert_eq!(
        puzzle.solve().is_none(),
        ["two-groups", "koenigsberg", "double-five"].contains(&name)
    );
    match name {
        "sgu-sample" => odd,
        "single-tile" => vec![puzzle.solve().unwrap().len()],
        "doubles" => vec![
            DominoPuzzle {
                set: Dominoes::from_tiles(vec![set.tile(TileId::at(0))]),
                goal: Goal::Line,
            }
            .balance()
            .degrees()[0]
                .1
                .0,
        ],
        "early-bridge" => {
            assert!(at_first("fleury", Event::Bridge).describe().text.starts_with("Skip tile 1 "));
            vec![1]
        }
        "two-groups" => [odd, vec![faces.obstruction().unwrap().groups.len()]].concat(),
        "koenigsberg" => vec![set.count(), odd.len()],
        "envelope" => {
            assert_eq!(
                odd.iter().map(|&face| set.label(face as Face)).collect::<Vec<_>>(),
                ["SW", "SE"]
            );
            vec![set.count()]
        }
        "greedy-tiles" => vec![scene(at_first("greedy", Event::Stuck)).stranded.len()],
        "splice" => {
            at_first("hierholzer", Event::Splice);
            vec![scene(at_first("hierholzer", Event::Stuck)).used().count()]
        }
        "backtracking-trap" => vec![scene(at_first("backtrack", Event::DeadEnd)).line.len() - 2],
        "double-six" => vec![set.count(), degree()],
        "double-five" => vec![odd.len(), faces.repair().len()],
        "double-twelve" => vec![set.count(), faces.balance.faces().count(), degree()],
        _ => panic!("{name} needs its figures checked"),
    }
}

#[test]
fn every_figure_in_a_note_is_true() {
    assert_eq!(Example::all().count(), std::fs::read_dir("assets/examples").unwrap().count());
    for (example, document) in Example::all().map(|example| (example, example.document())) {
        for case in &document.cases {
            let note = case.note.replace(',', "");
            let claimed: Vec<usize> =
                note.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect();
            let actual = match &case.listing.puzzle(document.goal) {
                Puzzle::Rings(puzzle) => ring_figures(example.name, document.cases.len(), puzzle),
                Puzzle::Dominoes(puzzle) => domino_figures(example.name, puzzle),
            };
            assert_eq!(claimed, actual, "{}", example.name);
            assert!(!case.title.is_empty());
        }
    }
}
