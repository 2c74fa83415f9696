//! The parts of a player that are words, as markup.

use crate::export::slide::Slide;
use crate::export::svg::{escaped, hex};
use crate::figure::tree::{ShownTree, legend, standing_mark};
use crate::figure::{Palette, Role, Symbol};
use crate::puzzle::{Algorithm, Puzzle};
use crate::search::{Standing, Tree};
use crate::vocabulary::Vocabulary;
use crate::words::{count, grouped, joined};

/// A learner's source is longer, and is shown only around the step's line.
const MOST_CODE_ROWS: usize = 14;
/// Finished subtrees are unfolded while an outline has no more rows than this.
const MOST_OUTLINE_ROWS: usize = 20;

/// What the puzzle asks for, and which search goes about it.
pub fn introduction(puzzle: &Puzzle, algorithm: Option<&Algorithm>) -> String {
    let mut markup = format!("<p class=\"about\"><b>Goal:</b> {}.", goal(puzzle));
    if let Some(algorithm) = algorithm {
        let name = escaped(&algorithm.name);
        let summary = escaped(&puzzle.vocabulary().fill(&algorithm.summary));
        markup += &format!(" <span><b>Algorithm:</b> {name} ({summary}).</span>");
    }
    markup + "</p>\n"
}

fn goal(puzzle: &Puzzle) -> String {
    let Puzzle::Dominoes(dominoes) = puzzle else {
        let shape = puzzle.goal().pick("chain", "necklace");
        return format!("open the fewest rings so that all can form one {shape}");
    };
    match puzzle.vocabulary() {
        Vocabulary::Puzzle => {
            let shape = puzzle.goal().pick("line", "loop");
            let rule = puzzle.tile_kind().pick("", " and no tile turned");
            format!("lay every tile in one {shape}, with touching halves equal{rule}")
        }
        Vocabulary::Graph => {
            let rule = puzzle.tile_kind().pick("", ", along its arrow");
            format!("find {}, which walks every edge once{rule}", dominoes.a_solution())
        }
    }
}

/// `Step 9 of 16`, and the step's sentence.
pub fn sentence(slide: &Slide, last_step: Option<u128>) -> String {
    let place = match (slide.step, last_step) {
        (Some(step), Some(last)) => format!("Step {} of {}", grouped(step), grouped(last)),
        (Some(step), None) => format!("Step {}", grouped(step)),
        (None, _) => "Answer".to_owned(),
    };
    let class = if slide.moment.fault.is_some() { "sentence fault" } else { "sentence" };
    let text = escaped(&slide.moment.text_with_notes());
    format!("<p class=\"{class}\"><b>{place}.</b> {text}</p>\n")
}

/// The search's code with the current line marked, and then its variables.
pub fn code(slide: &Slide) -> String {
    let mut lines = Vec::new();
    for row in slide.moment.code.rows(MOST_CODE_ROWS) {
        let text = escaped(&row.text);
        if row.is_current {
            lines.push(format!("<mark>▶ {text}</mark>"));
        } else {
            lines.push(format!("  {text}"));
        }
    }
    lines.push(String::new());
    for (name, value) in &slide.moment.variables {
        lines.push(format!("  {name}: <b>{}</b>", escaped(value)));
    }
    format!("<pre>{}</pre>\n", joined(lines, "\n"))
}

/// A search tree as an indented list, which wraps where a drawing would shrink.
pub fn outline(tree: &Tree) -> String {
    let mut items = Vec::new();
    let shown = ShownTree::fitted(tree, 0, |shown| shown.nodes.len() <= MOST_OUTLINE_ROWS);
    for node in &shown.nodes {
        let depth = node.depth;
        let standing = node.standing;
        let colour = hex(Palette::WHITE.of(Role::of_standing(standing)));
        let sign = sign(standing);
        let choice = escaped(node.choice);
        let note =
            if node.note.is_empty() { String::new() } else { format!(": {}", escaped(node.note)) };
        items.push(format!(
            "<li style=\"--depth:{depth};color:{colour}\">{sign} <b>{choice}</b>{note}"
        ));
        if depth == 0 && tree.hidden > 0 {
            items.push(format!("<li>⋮ {}", count(tree.hidden, "more level")));
        }
    }
    let items = items.concat();
    let key = outline_key(&shown);
    format!("<div class=\"narrow tree\"><h2>Search tree</h2><ul>{items}</ul><p>{key}</p></div>\n")
}

/// Says what the signs in an outline mean.
fn outline_key(shown: &ShownTree) -> String {
    let mut entries = Vec::new();
    for (sample, meaning) in legend(&shown.nodes).samples() {
        if let Symbol::TreeNode(standing) = sample.symbol {
            let colour = hex(Palette::WHITE.of(sample.role));
            entries
                .push(format!("<b style=\"color:{colour}\">{}</b>&nbsp;{meaning}", sign(standing)));
        }
    }
    joined(entries, ", ")
}

/// A phone would draw the current node's usual mark as an emoji.
fn sign(standing: Standing) -> char {
    if standing == Standing::Current { '►' } else { standing_mark(standing) }
}
