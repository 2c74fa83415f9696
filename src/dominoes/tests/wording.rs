//! The exact words for every kind of claim, query and response.
//!
//! The values here need not be true of any puzzle. Their numbers are chosen to differ, so that a
//! sentence cannot pass by stating one field in the place of another.

use super::sample::{puzzle, set};
use crate::dominoes::claim::{DominoClaim, DominoQuery, DominoResponse};
use crate::dominoes::{Degree, DominoPuzzle, Face, Placed, TileId};
use crate::goal::Goal;
use crate::search::Searchable;
use crate::search::coverage::Coverage;

fn four_tiles(goal: Goal) -> DominoPuzzle {
    puzzle(&set("5|6 7|8 9|9 0|5"), goal)
}

fn tile(number: usize) -> TileId {
    TileId::at(number - 1)
}

fn tiles(numbers: &[usize]) -> Vec<TileId> {
    numbers.iter().map(|&number| tile(number)).collect()
}

fn turned(number: usize) -> Placed {
    Placed::new(tile(number), true)
}

fn odd(faces: &[Face]) -> Vec<(Face, Degree)> {
    faces.iter().map(|&face| (face, Degree::Ordinary(3))).collect()
}

fn sentences_about_degrees() -> Vec<(DominoClaim, &'static str)> {
    vec![
        (DominoClaim::AllBalanced, "Every face has even degree, so the degrees allow a chain."),
        (
            DominoClaim::OnlyEndsUnbalanced { ends: [1, 4] },
            "Only faces 1 and 4 have odd degree, so the degrees allow a chain.",
        ),
        (
            DominoClaim::DegreeRule,
            "Halves touch in equal pairs, so count the halves at each face: its degree. \
             Only the two ends of a line may be odd.",
        ),
        (
            DominoClaim::BalancedFace { face: 3, degree: Degree::Ordinary(4) },
            "Face 3 has degree 4, which is even: its halves can all be paired.",
        ),
        (
            DominoClaim::UnbalancedFace {
                face: 4,
                degree: Degree::Ordinary(5),
                rank: 2,
                has_end: true,
            },
            "Face 4 has degree 5, so one half has no partner. \
             It is the 2nd odd face, so a line would have to start or end there.",
        ),
        (
            DominoClaim::UnbalancedFace {
                face: 4,
                degree: Degree::Ordinary(5),
                rank: 3,
                has_end: false,
            },
            "Face 4 has degree 5, so one half has no partner. \
             It is the 3rd odd face, but a line has only two ends.",
        ),
        (
            DominoClaim::TooUnbalanced { degrees: odd(&[1, 2, 4, 6]) },
            "Faces 1, 2, 4 and 6 have odd degree. Only the two ends of a line can. No solution.",
        ),
    ]
}

fn sentences_before_the_first_tile() -> Vec<(DominoClaim, &'static str)> {
    vec![
        (
            DominoClaim::Connected,
            "Every tile can be reached from every other. \
             The degrees passed too, so a chain exists.",
        ),
        (
            DominoClaim::Disconnected { groups: vec![vec![0, 5, 6], vec![9]] },
            "The faces fall into 2 separate groups, {0, 5, 6} and {9}, and no tile joins them. \
             No solution.",
        ),
        (DominoClaim::SingleTile, "A single tile needs no neighbour, so the search can begin."),
        (
            DominoClaim::NoIsolatedTile,
            "Every tile shares a face with another, so the search can begin.",
        ),
        (
            DominoClaim::IsolatedTile { tile: tile(2) },
            "No other tile shares a face with tile 2 [7|8]. No solution.",
        ),
        (
            DominoClaim::MissedDouble { tile: tile(3) },
            "This quick check ignores doubles, so it misses that tile 3 [9|9] touches no other \
             tile. The search begins anyway.",
        ),
        (
            DominoClaim::StartAnywhere { face: 5, tile: tile(1) },
            "No face is odd, so any start will do. Start at face 5, where tile 1 begins.",
        ),
        (
            DominoClaim::StartAtEnd { face: 6, ends: [0, 6] },
            "Any chain must run between faces 0 and 6. Start at face 6.",
        ),
    ]
}

fn sentences_about_laying_for_good() -> Vec<(DominoClaim, &'static str)> {
    vec![
        (
            DominoClaim::LayFirstFit { placed: turned(1), face: 3 },
            "Lay tile 1 [6|5], the first unused tile that fits face 3.",
        ),
        (
            DominoClaim::SolvedByLuck,
            "Every tile is laid. Greedy was lucky: it never crossed a bridge too early.",
        ),
        (
            DominoClaim::StrandedFromTheStart { face: 3, stranded: tiles(&[2]) },
            "Stuck at face 3, with [7|8] stranded. \
             The tiles do not all connect, so no order would do. No solution.",
        ),
        (
            DominoClaim::StrandedByBridge {
                face: 3,
                stranded: tiles(&[2, 3]),
                move_number: 4,
                bridge: turned(1),
            },
            "Stuck at face 3, with [7|8] and [9|9] stranded. \
             The 4th move, [6|5], crossed a bridge too early. A chain does exist.",
        ),
    ]
}

fn sentences_about_taking_back() -> Vec<(DominoClaim, &'static str)> {
    vec![
        (
            DominoClaim::LayFirstUntried { placed: turned(1), face: 3 },
            "Lay tile 1 [6|5], the first untried tile that fits face 3.",
        ),
        (
            DominoClaim::DeadEnd { face: 3, unlaid: tiles(&[1, 2, 3, 4]) },
            "Dead end: no unused tile fits face 3, with 4 tiles still to lay.",
        ),
        (
            DominoClaim::TakeBack { placed: turned(1) },
            "Take back tile 1 [6|5]: it leads only to dead ends.",
        ),
        (
            DominoClaim::SolvedByTrying { tries: 1200, dead_ends: 1 },
            "Every tile is laid, after 1,200 tries and 1 dead end.",
        ),
        (
            DominoClaim::Exhausted { face: 3, tries: 7, dead_ends: 2 },
            "Every way on from the start, face 3, has failed, after 7 tries and 2 dead ends. \
             No solution.",
        ),
    ]
}

fn sentences_about_bridges() -> Vec<(DominoClaim, &'static str)> {
    vec![
        (
            DominoClaim::Consider { placed: turned(1), far_face: 3 },
            "Consider tile 1 [6|5]: \
             after laying it, could every unused tile still be reached from face 3?",
        ),
        (
            DominoClaim::SkipBridge { placed: turned(1), face: 3, stranded: tiles(&[2]) },
            "Skip tile 1 [6|5]: it is a bridge. With no way back to face 3, it would strand [7|8].",
        ),
        (
            DominoClaim::LayNonBridge { placed: turned(1) },
            "Lay tile 1 [6|5]: it is no bridge, so nothing is stranded.",
        ),
        (
            DominoClaim::LayForced { placed: turned(1), face: 3 },
            "Lay tile 1 [6|5]: no other tile is left at face 3.",
        ),
        (
            DominoClaim::SolvedBySkipping { bridges: 2 },
            "Every tile is laid, with 2 bridges skipped and none taken back.",
        ),
    ]
}

fn sentences_about_loops() -> Vec<(DominoClaim, &'static str)> {
    vec![
        (
            DominoClaim::Follow { placed: turned(1), far_face: 3 },
            "Follow tile 1 [6|5] to face 3, and push it on the stack.",
        ),
        (
            DominoClaim::Splice { placed: turned(1), face: 3 },
            "Face 3 still has tile 1 [6|5], so push it. \
             The unused tiles had only even degrees, \
             so this walk must return to 3: a loop to splice in.",
        ),
        (
            DominoClaim::StuckAtEnd { face: 3, top: turned(1) },
            "Stuck: face 3 has no unused tile, so nothing more can follow [6|5]. \
             It ends the chain, if there is one.",
        ),
        (
            DominoClaim::StuckAfterLoop { face: 3, top: turned(1), front: turned(2) },
            "Stuck: the walk is back at face 3, which has no unused tile. \
             So [6|5] goes just before [8|7], at the front of the chain.",
        ),
        (
            DominoClaim::MoveToChain { placed: turned(1), face: 3 },
            "Face 3 is used up, so no loop can start there. \
             Move tile 1 [6|5] to the front of the chain.",
        ),
        (
            DominoClaim::SolvedBySplicing { loops: 2 },
            "The stack is empty, and every tile is in the chain, with 2 loops spliced in.",
        ),
        (
            DominoClaim::NeverReached { tiles: tiles(&[2, 3]) },
            "The stack is empty, but [7|8] and [9|9] were never reached: \
             the tiles do not all connect. No solution.",
        ),
    ]
}

#[test]
fn every_kind_of_claim_has_its_sentence() {
    let sentences = [
        sentences_about_degrees(),
        sentences_before_the_first_tile(),
        sentences_about_laying_for_good(),
        sentences_about_taking_back(),
        sentences_about_bridges(),
        sentences_about_loops(),
    ];

    let mut coverage = Coverage::default();
    for (claim, sentence) in sentences.concat() {
        assert_eq!(four_tiles(Goal::Line).sentence(&claim), sentence);
        coverage.note(&claim);
    }
    coverage.assert_complete();
}

#[test]
fn every_kind_of_query_has_its_text() {
    let texts = [
        (DominoQuery::ChainExists, "Can all these tiles be laid in one line?"),
        (DominoQuery::StartFace, "From which face can a chain of all the tiles start?"),
        (DominoQuery::DegreeOf { face: 3 }, "What is the degree of face 3?"),
        (DominoQuery::FewestToAdd, "How few tiles must be added to make a chain possible?"),
        (
            DominoQuery::CanFinish { face: 3 },
            "Going on from face 3, can every remaining tile still be laid?",
        ),
        (
            DominoQuery::FittingTile { searcher: "Greedy", face: 3 },
            "Greedy stands at face 3. Which tile may it lay?",
        ),
        (
            DominoQuery::SafeTile { searcher: "Fleury", face: 3 },
            "Fleury stands at face 3. Which tile may it lay?",
        ),
        (
            DominoQuery::NextToChain { searcher: "Hierholzer", face: 3 },
            "Hierholzer is stuck at face 3. Which tile goes to the chain next?",
        ),
        (
            DominoQuery::NextLoop { searcher: "Hierholzer", face: 3 },
            "Hierholzer is stuck at face 3, and backs up. Where will its next loop start?",
        ),
        (
            DominoQuery::WalkEnd { searcher: "Greedy", face: 3 },
            "Greedy goes on from face 3 until it is stuck. Where will that be?",
        ),
        (
            DominoQuery::FatalTile { searcher: "Greedy", face: 3 },
            "Greedy is stuck at face 3. Which tile first put others out of reach?",
        ),
        (
            DominoQuery::FewestToTakeBack { face: 3 },
            "The search is stuck at face 3. How few tiles must it take back to be able to finish?",
        ),
        (
            DominoQuery::IsBridge { face: 7, tile: tile(2) },
            "Going on from face 7, is [7|8] a bridge among the unused tiles?",
        ),
    ];

    let mut coverage = Coverage::default();
    for (query, text) in texts {
        assert_eq!(four_tiles(Goal::Line).question_text(&query), text);
        coverage.note(&query);
    }
    coverage.assert_complete();
}

#[test]
fn every_kind_of_response_has_its_label() {
    let labels = [
        (DominoResponse::Yes, "yes"),
        (DominoResponse::No, "no"),
        (DominoResponse::TooUnbalanced, "no: too many odd faces"),
        (DominoResponse::SeparateGroups, "no: separate groups"),
        (DominoResponse::Face(3), "face 3"),
        (DominoResponse::Degree(Degree::Ordinary(4)), "degree 4"),
        (DominoResponse::TileCount(2), "2 tiles"),
        (DominoResponse::Tile(Placed::new(tile(2), true)), "[8|7]"),
        (DominoResponse::NoTile, "none of them"),
    ];

    let mut coverage = Coverage::default();
    for (response, label) in labels {
        assert_eq!(four_tiles(Goal::Line).response_label(&response), label);
        coverage.note(&response);
    }
    coverage.assert_complete();
}

#[test]
fn the_words_follow_the_goal() {
    let closed = four_tiles(Goal::Closed);
    assert_eq!(
        closed.sentence(&DominoClaim::DegreeRule),
        "Halves touch in equal pairs, so count the halves at each face: its degree. \
         In a loop none may be odd."
    );
    assert_eq!(
        closed.sentence(&DominoClaim::TooUnbalanced { degrees: odd(&[1, 4]) }),
        "Faces 1 and 4 have odd degree. A loop has no ends, so none may. No solution."
    );
    assert_eq!(
        closed.question_text(&DominoQuery::ChainExists),
        "Can all these tiles be laid in one loop?"
    );
    assert_eq!(
        closed.question_text(&DominoQuery::FewestToAdd),
        "How few tiles must be added to make a loop possible?"
    );
}
