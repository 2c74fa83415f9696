//! Numbers in place of the names and words that the built-in font cannot letter.

use std::cmp::Reverse;

use crate::dominoes::TileLabels;
use crate::figure::font;
use crate::names::Names;
use crate::puzzle::Listing;
use crate::search::{Tree, TreeNode};
use crate::sorting::SharedSort;
use crate::words::excerpt;

pub struct StandIns {
    /// The names that can be lettered.
    pub names: Names,
    /// Each of the others as a sentence gives it, and what stands in for it. The longest come
    /// first, since one may be a part of another.
    replacements: Vec<(String, String)>,
}

impl StandIns {
    pub fn new(listing: &Listing) -> Self {
        let lettered = listing.names.iter().filter(|(_, name)| font::covers(name));
        let names = Names::new(lettered.map(|(vertex, name)| (vertex, name.to_owned())));

        let mut replacements = Vec::new();
        for (vertex, _) in listing.names.iter() {
            replacements.push((listing.names.label(vertex), names.label(vertex)));
        }
        if let TileLabels::Words(words) = &listing.labels {
            for (word, pair) in words.iter().zip(&listing.pairs) {
                let [first, last] = pair.map(|face| names.label(face));
                replacements.push((excerpt(word), format!("{first}…{last}")));
            }
        }
        // What is left has letters that no sentence has of its own, so nothing else is replaced.
        replacements.retain(|(written, _)| !font::covers(written));
        replacements.order_by_key(|(written, _)| Reverse(written.len()));
        Self { names, replacements }
    }

    pub fn put_into(&self, text: &mut String) {
        for (written, stand_in) in &self.replacements {
            if text.contains(written) {
                *text = text.replace(written, stand_in);
            }
        }
    }

    pub fn put_into_tree(&self, tree: &mut Tree) {
        self.put_into(&mut tree.summary);
        self.put_into_node(&mut tree.root);
        for node in tree.levels.iter_mut().flat_map(|level| &mut level.nodes) {
            self.put_into_node(node);
        }
    }

    fn put_into_node(&self, node: &mut TreeNode) {
        self.put_into(&mut node.choice);
        self.put_into(&mut node.note);
        if let Some(inside) = &mut node.inside {
            self.put_into(&mut inside.note);
            for child in &mut inside.children.nodes {
                self.put_into_node(child);
            }
        }
    }
}

#[test]
fn a_search_tree_has_those_numbers_too() {
    let listing = crate::figure::samples::named(&[["Bonn", "東京"], ["東京", "Bonn"]]);
    let puzzle = listing.puzzle(crate::goal::Goal::Line);
    let mut search = crate::puzzle::Algorithm::default_for(listing.kind).start(&puzzle).unwrap();
    search.run_to_end();
    let mut tree = search.tree(10).unwrap();
    assert!(format!("{tree:?}").contains("東京"));

    StandIns::new(&listing).put_into_tree(&mut tree);
    assert!(!format!("{tree:?}").contains("東京"));
}

#[test]
fn a_sentence_has_the_numbers_that_the_picture_has() {
    let listing = crate::figure::samples::named(&[["Bonn", "東京"], ["東京", "東京都"]]);
    let stand_ins = StandIns::new(&listing);
    let mut sentence = "Walk Bonn→東京, and 東京→東京都.".to_owned();
    stand_ins.put_into(&mut sentence);
    assert_eq!(sentence, "Walk Bonn→2, and 2→3.");
    assert_eq!([1, 2, 3].map(|vertex| stand_ins.names.label(vertex)), ["Bonn", "2", "3"]);
}
