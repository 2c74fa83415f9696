//! Puzzles to print, with room to answer, and the key on a page of its own.

use super::Subject;
use super::html::page;
use super::svg::{document, escaped};
use crate::dominoes::{Degrees, DominoScene, Placed};
use crate::figure::vector::Drawing;
use crate::figure::{Chain, TileRow};
use crate::puzzle::{Answer, Puzzle, Scene};
use crate::words::joined;

pub const MOST_PUZZLES: usize = 100;

const GRAPH: [f64; 2] = [680.0, 190.0];
const ROW: f64 = 64.0;

fn picture(subject: &Subject, puzzle: &Puzzle, scene: &Scene, chain: Option<Chain>) -> String {
    let chain = chain.and_then(|chain| Drawing::of_chain(&chain, [GRAPH[0], ROW]));
    let mut drawing = Drawing::new([GRAPH[0], GRAPH[1] + chain.as_ref().map_or(0.0, |_| ROW)]);
    drawing.place(Drawing::fitted(&subject.figure(puzzle, scene), GRAPH).0, [0.0; 2]);
    chain.into_iter().for_each(|chain| drawing.place(chain, [0.0, GRAPH[1]]));
    document(&drawing, "The puzzle")
}

fn question(number: usize, subject: &Subject, puzzle: &Puzzle) -> String {
    let goal = subject.goal;
    let (task, scene, row) = match puzzle {
        Puzzle::Rings(rings) => {
            let links = joined(
                rings.links().map(|(a, b)| format!("{}-{}", rings.label(a), rings.label(b))),
                ", ",
            );
            let links = if links.is_empty() { "none".to_owned() } else { links };
            let shape = goal.pick("chain", "necklace");
            (
                format!(
                    "Open as few rings as you can, so that all can form one {shape}. Which? Links: {links}."
                ),
                Scene::plain(puzzle.kind()),
                None,
            )
        }
        Puzzle::Dominoes(set) => {
            let mut row = TileRow::new(
                set,
                &set.ids().map(|tile| Placed::new(tile, false)).collect::<Vec<_>>(),
                None,
            );
            row.tiles.iter_mut().for_each(|tile| tile.caption = tile.id.to_string());
            let tiles = joined(set.tiles().iter().map(|&tile| set.bars(tile)), " ");
            let task = format!(
                "Lay every tile in one {}, or say why it cannot be done. Tiles: {tiles}.",
                goal.pick("line", "loop")
            );
            (
                task,
                DominoScene { degrees: Degrees::Hidden, ..DominoScene::default() }.into(),
                Some(Chain::Tiles(row)),
            )
        }
    };
    format!(
        "<section class=\"puzzle\">\n<h2>Puzzle {number}</h2>\n<p>{}</p>\n{}<div class=\"room\"></div>\n</section>\n",
        escaped(&task),
        picture(subject, puzzle, &scene, row)
    )
}

/// Each subject comes with its answer. Titles can give answers away, so only the key has them.
pub fn worksheet(title: &str, puzzles: &[(Subject, Answer)]) -> String {
    let (mut questions, mut key) = (String::new(), String::new());
    for (number, (subject, answer)) in (1..).zip(puzzles) {
        let (puzzle, goal) = (subject.listing.puzzle(), subject.goal);
        questions += &question(number, subject, &puzzle);
        let scene = answer.scene(&puzzle, goal);
        key += &format!(
            "<section class=\"puzzle\">\n<h2>Puzzle {number}. {}</h2>\n<p><b>{}.</b> {}</p>\n{}</section>\n",
            escaped(&subject.title),
            escaped(&answer.headline(&puzzle)),
            escaped(&answer.reasons.join(" ")),
            picture(subject, &puzzle, &scene, Chain::of(&puzzle, goal, &scene, None))
        );
    }
    page(
        title,
        "sheet",
        &format!(
            "<p>Name: ______________________________</p>\n{questions}<div class=\"key\">\n<h1>Answer key</h1>\n{key}</div>\n"
        ),
    )
}
