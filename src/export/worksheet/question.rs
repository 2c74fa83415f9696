//! One puzzle as a worksheet asks it: the task, the links or tiles, a picture and room to answer.
//! Titles and notes can give answers away, so they are left out.

use super::block::{Block, PAGE_WIDTH};
use super::pictures;
use super::prose::{self, ListItem};
use crate::dominoes::{DominoPuzzle, Dominoes, Placed, TileKind};
use crate::export::slide::Subject;
use crate::figure::{Chain, RowStyle, TileRow};
use crate::puzzle::Puzzle;
use crate::rings::RingPuzzle;
use crate::vocabulary::Vocabulary;

const RULED_LINE_HEIGHT: f64 = 32.0;
/// Every answer gets a line and a line for its reason, and none gets more than about two pages.
const FEWEST_RULED_LINES: usize = 2;
const MOST_RULED_LINES: usize = 54;
const RINGS_PER_RULED_LINE: usize = 6;
/// Handwriting is about this many times as wide as print.
const HANDWRITING_WIDTH: f64 = 2.0;

pub fn blocks(subject: &Subject) -> Vec<Block> {
    let graph = pictures::graph(subject, &subject.puzzle.question_scene(), "The puzzle");
    match &subject.puzzle {
        Puzzle::Rings(puzzle) => ring_blocks(puzzle, graph),
        Puzzle::Dominoes(puzzle) => domino_blocks(puzzle, graph),
    }
}

fn ring_blocks(puzzle: &RingPuzzle, graph: Block) -> Vec<Block> {
    let rings = &puzzle.rings;
    let shape = puzzle.goal.pick("chain", "necklace");
    let task = format!("Open as few rings as you can, so that all can form one {shape}. Which?");

    // A name may have a hyphen of its own.
    let dash = if rings.names.is_empty() { '-' } else { '–' };
    let mut links = Vec::new();
    for (a, b) in rings.links() {
        let ends = [rings.label(a), rings.label(b)];
        links.push(ListItem::pair(ends, |left, right| format!("{left}{dash}{right}")));
    }

    let mut blocks = vec![prose::paragraph(&task)];
    blocks.extend(prose::list("Links", &links, ","));
    blocks.push(graph);
    blocks.extend(room(rings.all().len() / RINGS_PER_RULED_LINE));
    blocks
}

fn domino_blocks(puzzle: &DominoPuzzle, graph: Block) -> Vec<Block> {
    let set = &puzzle.set;
    let as_given: Vec<Placed> = set.ids().map(|tile| Placed::new(tile, false)).collect();
    let label = format!("{:#}", set.terms().edges);

    let mut blocks = vec![prose::paragraph(&domino_task(puzzle))];
    blocks.extend(tile_list(&label, set, &as_given));
    blocks.push(graph);
    // Edges and words are all in the graph, and a row of them would look like an answer.
    if RowStyle::of(set) == RowStyle::Dominoes
        && set.count() > 0
        && let Some(row) = pictures::chain(&Chain::Tiles(TileRow::as_given(set, None)), &label)
    {
        blocks.push(row);
    }

    // The room must not depend on whether there is a chain to write in it.
    let printed_width: f64 = as_given.iter().map(|&placed| tile_item(set, placed).width).sum();
    let written_lines = HANDWRITING_WIDTH * printed_width / PAGE_WIDTH;
    blocks.extend(room(written_lines as usize));
    blocks
}

fn domino_task(puzzle: &DominoPuzzle) -> String {
    let set = &puzzle.set;
    let aim = match set.vocabulary {
        Vocabulary::Puzzle => {
            let shape = puzzle.goal.pick("line", "loop");
            format!("Lay every tile in one {shape}, or say why it cannot be done.")
        }
        Vocabulary::Graph => format!("Find {}, or say why there is none.", puzzle.a_solution()),
    };
    aim + &set.vocabulary.fill(rule(set))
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

/// These tiles in writing, each the way round that it lies.
pub fn tile_list(label: &str, set: &Dominoes, tiles: &[Placed]) -> Vec<Block> {
    let items: Vec<ListItem> = tiles.iter().map(|&placed| tile_item(set, placed)).collect();
    let comma = if RowStyle::of(set) == RowStyle::Dominoes { "" } else { "," };
    prose::list(label, &items, comma)
}

fn tile_item(set: &Dominoes, placed: Placed) -> ListItem {
    if let Some(word) = set.word(placed.tile()) {
        return ListItem::word(&word);
    }
    let faces = set.faces(placed).map(|face| set.label(face));
    ListItem::pair(faces, |left, right| set.bars_around(left, right))
}

/// Ruled lines to answer on: the fewest, and this many more.
fn room(more_lines: usize) -> Vec<Block> {
    let markup = "<div class=\"rule\"></div>\n".to_owned();
    let line_count = (FEWEST_RULED_LINES + more_lines).min(MOST_RULED_LINES);
    vec![Block { markup, height: RULED_LINE_HEIGHT }; line_count]
}
