//! Puzzles to print, with room to answer, and the key on a page of its own.

use super::html::page;
use super::progress::{ExportProgress, ExportWatcher, Unfinished};
use super::slide::Subject;
use super::svg::{document, escaped};
use super::{LARGEST_EXPORT, MEBIBYTE};
use crate::dominoes::{DominoPuzzle, Dominoes, Placed};
use crate::figure::vector::Drawing;
use crate::figure::{Chain, TileRow};
use crate::puzzle::{Answer, Puzzle, Scene};
use crate::rings::RingPuzzle;
use crate::words::joined;

pub const MOST_PUZZLES: usize = 100;

const WIDTH: f64 = 680.0;
const GRAPH_HEIGHT: f64 = 190.0;
const CHAIN_HEIGHT: f64 = 64.0;

/// An SVG of the graph, with the chain beneath it if there is one and it fits.
fn picture(subject: &Subject, scene: &Scene, chain: Option<Chain>) -> String {
    let (graph, _) = Drawing::fitted(&subject.figure(scene), [WIDTH, GRAPH_HEIGHT]);
    let chain = chain.and_then(|chain| Drawing::of_chain(&chain, [WIDTH, CHAIN_HEIGHT]));
    let height = if chain.is_some() { GRAPH_HEIGHT + CHAIN_HEIGHT } else { GRAPH_HEIGHT };
    let mut drawing = Drawing::new([WIDTH, height]);
    drawing.place(graph, [0.0, 0.0]);
    if let Some(chain) = chain {
        drawing.place(chain, [0.0, GRAPH_HEIGHT]);
    }
    document(&drawing, "The puzzle")
}

fn ring_task(puzzle: &RingPuzzle) -> String {
    let rings = &puzzle.rings;
    let links: Vec<String> =
        rings.links().map(|(a, b)| format!("{}-{}", rings.label(a), rings.label(b))).collect();
    let links = if links.is_empty() { "none".to_owned() } else { links.join(", ") };
    let shape = puzzle.goal.pick("chain", "necklace");
    format!(
        "Open as few rings as you can, so that all can form one {shape}. Which? Links: {links}."
    )
}

fn domino_task(puzzle: &DominoPuzzle) -> String {
    let set = &puzzle.set;
    let tiles = joined(set.tiles().iter().map(|&tile| set.bars(tile)), " ");
    let shape = puzzle.goal.pick("line", "loop");
    format!("Lay every tile in one {shape}, or say why it cannot be done. Tiles: {tiles}.")
}

/// The tiles as they are given, each with its number.
fn numbered_tiles(set: &Dominoes) -> Chain {
    let unturned: Vec<Placed> = set.ids().map(|tile| Placed::new(tile, false)).collect();
    let mut row = TileRow::new(set, &unturned, None);
    for tile in &mut row.tiles {
        tile.caption = tile.id.to_string();
    }
    Chain::Tiles(row)
}

fn question(number: usize, subject: &Subject) -> String {
    let task = match &subject.puzzle {
        Puzzle::Rings(puzzle) => ring_task(puzzle),
        Puzzle::Dominoes(puzzle) => domino_task(puzzle),
    };
    let tiles = match &subject.puzzle {
        Puzzle::Rings(_) => None,
        Puzzle::Dominoes(puzzle) => Some(numbered_tiles(&puzzle.set)),
    };
    let task = escaped(&task);
    let picture = picture(subject, &subject.puzzle.question_scene(), tiles);
    format!(
        "<section class=\"puzzle\">\n<h2>Puzzle {number}</h2>\n<p>{task}</p>\n\
         {picture}<div class=\"room\"></div>\n</section>\n"
    )
}

/// Titles can give answers away, so only the key has them.
fn key_entry(number: usize, subject: &Subject, answer: &Answer) -> String {
    let scene = answer.solution.scene();
    let title = escaped(&subject.title);
    let headline = escaped(&answer.solution.headline());
    let reasons = escaped(&answer.reasons.join(" "));
    let picture = picture(subject, &scene, Chain::of(&scene, None));
    format!(
        "<section class=\"puzzle\">\n<h2>Puzzle {number}. {title}</h2>\n\
         <p><b>{headline}.</b> {reasons}</p>\n{picture}</section>\n"
    )
}

fn check_size(bytes: usize, number: usize) -> Result<(), String> {
    if bytes > LARGEST_EXPORT {
        let limit = LARGEST_EXPORT / MEBIBYTE;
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
    pub fn asking(
        subjects: &'a [Subject],
        watcher: &mut ExportWatcher,
    ) -> Result<Self, Unfinished> {
        let mut questions = String::new();
        for (number, subject) in (1..).zip(subjects) {
            ExportProgress::Puzzle { number, puzzles: subjects.len() }.tell(watcher)?;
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
            "<p>Name: ______________________________</p>\n{questions}\
             <div class=\"key\">\n<h1>Answer key</h1>\n{key}</div>\n"
        );
        Ok(page(title, "sheet", &body))
    }
}
