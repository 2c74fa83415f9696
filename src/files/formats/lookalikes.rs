//! The doubt about two names that are probably one vertex, written in two ways.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::word::Word;
use crate::files::error::Fault;
use crate::words::excerpt;

/// More names than this were written by a program, and comparing them would slow a large file.
const MOST_NAMES: usize = 10_000;
/// Shorter names often differ by case on purpose, as `a` and `A` do in a bipartite graph.
const SHORTEST_NAME_IN_ANY_CASE: usize = 3;

/// Doubts the first of the different `words` that looks like an earlier one.
pub fn doubt<'a>(words: impl ExactSizeIterator<Item = Word<'a>>) -> Option<Fault> {
    if words.len() > MOST_NAMES {
        return None;
    }
    let mut by_look = HashMap::new();
    for word in words {
        let earlier = by_look.insert(look_of(&word.text), word.text.clone());
        if let Some(earlier) = earlier {
            let [name, earlier] = [&word.text, &earlier].map(|text| excerpt(text));
            let cause = format!(
                "\"{name}\" and \"{earlier}\" are written differently, so they were read as two \
                 vertices; if they are one, copy one spelling over the other"
            );
            return Some(Fault::at(word.at, cause));
        }
    }
    None
}

/// A name without what a reader overlooks: how its accents are encoded, the width and case of its
/// letters, and a final full stop.
fn look_of(name: &str) -> String {
    let plain: String = name.trim_end_matches('.').nfkc().collect();
    if plain.chars().count() < SHORTEST_NAME_IN_ANY_CASE { plain } else { plain.to_lowercase() }
}
