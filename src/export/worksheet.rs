//! Puzzles to print, with room to answer, and the key on a page of its own.

use super::html::page;
use super::svg::{document, escaped};
use super::{LARGEST_EXPORT, Progress, Subject, Unfinished, Watcher};
use crate::dominoes::Placed;
use crate::figure::vector::Drawing;
use crate::figure::{Chain, TileRow};
use crate::puzzle::{Answer, Puzzle, Scene};
use crate::words::joined;

pub const MOST_PUZZLES: usize = 100;

const GRAPH: [f64; 2] = [680.0, 190.0];
const ROW: f64 = 64.0;

fn picture(subject: &Subject, scene: &Scene, chain: Option<Chain>) -> String {
    let chain = chain.and_then(|chain| Drawing::of_chain(&chain, [GRAPH[0], ROW]));
    let mut drawing = Drawing::new([GRAPH[0], GRAPH[1] + chain.as_ref().map_or(0.0, |_| ROW)]);
    drawing.place(Drawing::fitted(&subject.figure(scene), GRAPH).0, [0.0; 2]);
    chain.into_iter().for_each(|chain| drawing.place(chain, [0.0, GRAPH[1]]));
    document(&drawing, "The puzzle")
}

fn question(number: usize, subject: &Subject) -> String {
    let goal = subject.puzzle.goal();
    let (task, row) = match &subject.puzzle {
        Puzzle::Rings(puzzle) => {
            let rings = &puzzle.rings;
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
                None,
            )
        }
        Puzzle::Dominoes(puzzle) => {
            let set = &puzzle.set;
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
            (task, Some(Chain::Tiles(row)))
        }
    };
    format!(
        "<section class=\"puzzle\">\n<h2>Puzzle {number}</h2>\n<p>{}</p>\n{}<div class=\"room\"></div>\n</section>\n",
        escaped(&task),
        picture(subject, &subject.puzzle.question_scene(), row)
    )
}

/// Titles can give answers away, so only the key has them.
fn key_entry(number: usize, subject: &Subject, answer: &Answer) -> String {
    let scene = answer.solution.scene();
    format!(
        "<section class=\"puzzle\">\n<h2>Puzzle {number}. {}</h2>\n<p><b>{}.</b> {}</p>\n{}</section>\n",
        escaped(&subject.title),
        escaped(&answer.solution.headline()),
        escaped(&answer.reasons.join(" ")),
        picture(subject, &scene, Chain::of(&scene, None))
    )
}

fn check_size(bytes: usize, number: usize) -> Result<(), String> {
    if bytes > LARGEST_EXPORT {
        let limit = LARGEST_EXPORT >> 20;
        return Err(format!(
            "this worksheet passes the limit for an export, {limit} MiB, at puzzle {number}"
        ));
    }
    Ok(())
}

/// A worksheet that still lacks its key. The questions come first, so that one that is too large
/// is refused before any puzzle is solved.
pub struct Worksheet<'a> {
    subjects: &'a [Subject],
    questions: String,
}

impl<'a> Worksheet<'a> {
    pub fn asking(subjects: &'a [Subject], watcher: &mut Watcher) -> Result<Self, Unfinished> {
        let mut questions = String::new();
        for (number, subject) in (1..).zip(subjects) {
            Progress::Puzzle { number, puzzles: subjects.len() }.tell(watcher)?;
            questions += &question(number, subject);
            // The key draws each puzzle a second time.
            check_size(2 * questions.len(), number)?;
        }
        Ok(Self { subjects, questions })
    }

    /// The whole page, given an answer for each puzzle.
    pub fn with_key(self, title: &str, answers: &[Answer]) -> Result<String, Unfinished> {
        let Self { subjects, questions } = self;
        let mut key = String::new();
        for (number, (subject, answer)) in (1..).zip(subjects.iter().zip(answers)) {
            key += &key_entry(number, subject, answer);
            check_size(questions.len() + key.len(), number)?;
        }
        let body = format!(
            "<p>Name: ______________________________</p>\n{questions}<div class=\"key\">\n<h1>Answer key</h1>\n{key}</div>\n"
        );
        Ok(page(title, "sheet", &body))
    }
}
