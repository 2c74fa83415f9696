//! Names cut to the room that they have, so that they can still be told apart.
//!
//! **Idea.** A name keeps its start if no other name has that start. Otherwise it keeps the part in
//! which it differs from those that do: `junction_a0_north` becomes `junc…a0…`, or just `a0`. Where
//! that fails too, its number stands in.
//!
//! **Contract.** A name that fits stays whole, and no two results are the same. Only a number may be
//! wider than its room.
//!
//! **Cost.** Each name that is cut is compared with every other.

use std::collections::HashMap;

use unicode_width::UnicodeWidthStr;

use super::node::Node;
use crate::names::Vertex;

const ELLIPSIS: &str = "…";

/// A name, and how wide it may be.
#[derive(Clone, Copy)]
pub struct NameToFit<'a> {
    pub vertex: Vertex,
    pub name: &'a str,
    pub room: f64,
}

impl<'a> NameToFit<'a> {
    pub fn of(node: &'a Node, room: f64) -> Self {
        Self { vertex: node.vertex, name: &node.label, room }
    }
}

/// The width of a text in a terminal.
pub fn width_in_columns(text: &str) -> f64 {
    text.width() as f64
}

/// What to show for each name. `width` measures a text in the units of their room.
pub fn short_names(names: &[NameToFit], width: impl Fn(&str) -> f64) -> Vec<String> {
    let cutter = NameCutter { names, width };
    let cuts: Vec<Option<String>> = names.iter().map(|&name| cutter.fit(name)).collect();
    let mut uses: HashMap<&str, usize> = HashMap::new();
    for cut in cuts.iter().flatten() {
        *uses.entry(cut).or_default() += 1;
    }

    let mut shown = Vec::with_capacity(names.len());
    for (name, cut) in names.iter().zip(&cuts) {
        match cut {
            Some(cut) if uses[cut.as_str()] == 1 => shown.push(cut.clone()),
            Some(cut) if cut == name.name && cutter.is_unique(cut) => shown.push(cut.clone()),
            _ => shown.push(stand_in(name.vertex, &uses)),
        }
    }
    shown
}

/// The vertex's number, with a prime if that could be taken for a name.
fn stand_in(vertex: Vertex, taken: &HashMap<&str, usize>) -> String {
    let mut number = vertex.to_string();
    while taken.contains_key(number.as_str()) {
        number.push('\'');
    }
    number
}

/// Whether what is `shown` for a node is only its [`stand_in`].
pub fn is_stand_in(shown: &str, node: &Node) -> bool {
    shown != node.label && shown.trim_end_matches('\'') == node.vertex.to_string()
}

struct NameCutter<'a, Width> {
    names: &'a [NameToFit<'a>],
    width: Width,
}

impl<Width: Fn(&str) -> f64> NameCutter<'_, Width> {
    fn is_unique(&self, name: &str) -> bool {
        self.starting_with(name).filter(|&other| other == name).count() == 1
    }

    fn starting_with(&self, start: &str) -> impl Iterator<Item = &str> {
        self.names.iter().map(|other| other.name).filter(move |name| name.starts_with(start))
    }

    /// `None` if no part of the name that fits would tell it from the others.
    fn fit(&self, NameToFit { vertex, name, room }: NameToFit) -> Option<String> {
        if (self.width)(name) <= room || name == vertex.to_string() {
            return Some(name.to_owned());
        }
        let start = self.start_within(name, room - (self.width)(ELLIPSIS));
        if !start.is_empty() && self.starting_with(start).count() == 1 {
            return Some(format!("{start}{ELLIPSIS}"));
        }

        // With no room for a letter and an ellipsis, the first letter still says what it is like.
        let first_letter = &name[..name.chars().next()?.len_utf8()];
        let shared = if start.is_empty() { first_letter } else { start };
        let family: Vec<&str> = self.starting_with(shared).collect();
        let differing = NameParts::of(name, &family);
        let cuts = [differing.in_whole_words(name), differing, differing.last_word(name)];
        let whole_core = cuts.into_iter().find_map(|parts| self.around_core(parts, room));
        whole_core.or_else(|| self.start_of_core(first_letter, cuts[0], room))
    }

    /// The first letter and the start of a core that is itself too long, as in `S…Int`.
    fn start_of_core(&self, first_letter: &str, parts: NameParts, room: f64) -> Option<String> {
        let lead = format!("{first_letter}{ELLIPSIS}");
        let start = self.start_within(parts.core, room - (self.width)(&lead));
        if parts.head.is_empty() || start.is_empty() { None } else { Some(lead + start) }
    }

    /// The core, with as much of the head as fits, and with ellipses if they fit.
    fn around_core(&self, NameParts { head, core, tail }: NameParts, room: f64) -> Option<String> {
        if core.is_empty() || (self.width)(core) > room {
            return None;
        }
        let before = if head.is_empty() { "" } else { ELLIPSIS };
        let after = if tail.is_empty() { "" } else { ELLIPSIS };
        let marked = format!("{before}{core}{after}");
        let room_for_head = room - (self.width)(&marked);
        if room_for_head < 0.0 {
            return Some(core.to_owned());
        }
        Some(format!("{}{marked}", self.start_within(head, room_for_head)))
    }

    fn start_within<'t>(&self, text: &'t str, room: f64) -> &'t str {
        let mut used = 0.0;
        for (at, letter) in text.char_indices() {
            used += (self.width)(&text[at..at + letter.len_utf8()]);
            if used > room {
                return &text[..at];
            }
        }
        text
    }
}

/// A name in three parts. Only the core is its own.
#[derive(Clone, Copy)]
struct NameParts<'a> {
    head: &'a str,
    core: &'a str,
    tail: &'a str,
}

impl<'a> NameParts<'a> {
    /// The head and the tail are what all of the `family` share.
    fn of(name: &'a str, family: &[&str]) -> Self {
        let shared_start = |other: &&str| shared_bytes(name.chars(), other.chars());
        let start = family.iter().map(shared_start).min().unwrap_or(0);
        let backwards = name[start..].chars().rev();
        let shared_end =
            |other: &&str| shared_bytes(backwards.clone(), other[start..].chars().rev());
        let end = name.len() - family.iter().map(shared_end).min().unwrap_or(0);
        Self::split(name, start, end)
    }

    fn split(name: &'a str, start: usize, end: usize) -> Self {
        Self { head: &name[..start], core: &name[start..end], tail: &name[end..] }
    }

    /// With the core widened so that it splits no word.
    fn in_whole_words(self, name: &'a str) -> Self {
        let head = self.head.trim_end_matches(char::is_alphanumeric);
        let tail = self.tail.trim_start_matches(char::is_alphanumeric);
        Self::split(name, head.len(), name.len() - tail.len())
    }

    /// With the core narrowed to its last word.
    fn last_word(self, name: &'a str) -> Self {
        let start = self.head.len() + self.core.trim_end_matches(char::is_alphanumeric).len();
        Self::split(name, start, name.len() - self.tail.len())
    }
}

/// The length of the run of letters with which both start.
fn shared_bytes(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).map(|(letter, _)| letter.len_utf8()).sum()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::random::Random;

    fn within(names: &[&str], room: f64) -> Vec<String> {
        let to_fit = |(vertex, &name)| NameToFit { vertex, name, room };
        short_names(&Vec::from_iter((1..).zip(names).map(to_fit)), width_in_columns)
    }

    #[test]
    fn a_cut_name_keeps_what_tells_it_from_the_others() {
        let names = ["junction_a0_north", "junction_a1_north", "trailhead", "Bonn"];
        assert_eq!(within(&names, 17.0), names);
        assert_eq!(within(&names, 12.0), ["junction_a0…", "junction_a1…", "trailhead", "Bonn"]);
        assert_eq!(within(&names, 8.0), ["junc…a0…", "junc…a1…", "trailhe…", "Bonn"]);
        assert_eq!(within(&names, 3.0), ["a0", "a1", "tr…", "Bo…"]);
    }

    #[test]
    fn a_number_stands_in_where_no_part_would_do_and_never_looks_like_a_name() {
        assert_eq!(within(&["aaaxaaax", "aaayaaay", "2"], 3.0), ["1", "2'", "2"]);
    }

    #[test]
    fn seeded_names_stay_distinct_and_within_their_room() {
        let syllables = ["ab", "a", "_", "1", "2", "環", "é", "north "];
        let mut random = Random::new(26);
        for _ in 0..500 {
            let mut names = BTreeSet::new();
            for _ in 0..random.between(1, 30) {
                let length = random.between(1, 8);
                let name = (0..length).map(|_| syllables[random.below(syllables.len())]);
                names.insert(String::from_iter(name));
            }
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            let room = random.between(1, 14) as f64;
            let shown = within(&names, room);

            assert_eq!(BTreeSet::from_iter(&shown).len(), names.len(), "{shown:?}");
            for ((vertex, name), shown) in (1..).zip(names).zip(&shown) {
                let is_number = shown.trim_end_matches('\'') == format!("{vertex}");
                assert!(width_in_columns(shown) <= room || is_number, "{shown}");
                assert!(width_in_columns(name) > room || shown == name, "{name} {shown}");
            }
        }
    }

    #[test]
    fn names_that_differ_in_a_long_word_keep_its_start() {
        let names = [(1, "San Francisco International"), (2, "San Francisco Downtown")];
        let names = names.map(|(vertex, name)| NameToFit { vertex, name, room: 5.0 });
        assert_eq!(short_names(&names, width_in_columns), ["S…Int", "S…Dow"]);
    }
}
