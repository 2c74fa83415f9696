//! Puzzles to print, with room to answer, and the key on a page of its own.

use super::html::page;
use super::progress::{ExportProgress, ExportWatcher, Unfinished};
use super::slide::Subject;
use super::svg::{document, escaped};
use super::{LARGEST_EXPORT, MEBIBYTE};
use crate::dominoes::{DominoPuzzle, Dominoes, TileKind};
use crate::figure::vector::Drawing;
use crate::figure::{Chain, RowStyle, TileRow};
use crate::puzzle::{Answer, Puzzle, Scene};
use crate::rings::RingPuzzle;
use crate::vocabulary::{Terms, Vocabulary};
use crate::words::joined;

pub const MOST_PUZZLES: usize = 100;

const STYLE: &str = include_str!("../../assets/export/page.css");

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
    let Terms { edges, .. } = set.terms();
    let aim = match set.vocabulary {
        Vocabulary::Puzzle => {
            let shape = puzzle.goal.pick("line", "loop");
            format!("Lay every tile in one {shape}, or say why it cannot be done.")
        }
        Vocabulary::Graph => format!("Find {}, or say why there is none.", puzzle.a_solution()),
    };
    let rule = set.vocabulary.fill(rule(set));
    let tile = |tile| set.word(tile).unwrap_or_else(|| set.bars_as_given(tile));
    let separator = if RowStyle::of(set) == RowStyle::Dominoes { " " } else { ", " };
    let tiles = joined(set.ids().map(tile), separator);
    format!("{aim}{rule} {edges:#}: {tiles}.")
}

/// What must be said of tiles that are not ordinary ones, with the space before it.
fn rule(set: &Dominoes) -> &'static str {
    match (set.tile_kind, RowStyle::of(set)) {
        (TileKind::Ordinary, _) => "",
        (TileKind::OneWay, RowStyle::Dominoes) => " No tile may be turned.",
        (TileKind::OneWay, RowStyle::Path) => " Follow the arrows.",
        (TileKind::OneWay, RowStyle::Words) => " Each {edge} starts where the one before it ends.",
        (TileKind::OneWay, RowStyle::Spelling) => {
            " Each {edge} overlaps the one before it in all but one letter. What do they spell?"
        }
    }
}

fn question(number: usize, subject: &Subject) -> String {
    let task = match &subject.puzzle {
        Puzzle::Rings(puzzle) => ring_task(puzzle),
        Puzzle::Dominoes(puzzle) => domino_task(puzzle),
    };
    let tiles = match &subject.puzzle {
        Puzzle::Dominoes(puzzle) if RowStyle::of(&puzzle.set) == RowStyle::Dominoes => {
            Some(Chain::Tiles(TileRow::as_given(&puzzle.set, None)))
        }
        // Edges and words are all in the graph, and a row of them would look like an answer.
        Puzzle::Dominoes(_) | Puzzle::Rings(_) => None,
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
        Ok(page(title, STYLE, &body))
    }
}
