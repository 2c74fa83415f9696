//! What a search asks a learner, before it is put into words.

use std::collections::BTreeSet;

use super::searchable::Searchable;
use crate::names::Vertex;

/// A long list of choices is cut down to this many.
const MOST_CHOICES: usize = 5;
/// At most this many of those are right.
const MOST_RIGHT: usize = 2;

/// Something in a picture that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    Vertex(Vertex),
    Link([Vertex; 2]),
    /// A tile, by its index.
    Tile(usize),
}

#[derive(Clone, Debug)]
pub struct Problem<P: Searchable> {
    pub query: P::Query,
    /// The position, with nothing marked that would give the answer away.
    pub scene: P::Scene,
    /// There are at most nine, so that a digit picks each. A round shuffles them.
    pub choices: Vec<Candidate<P>>,
}

/// One of the choices that a problem offers.
#[derive(Clone, Debug)]
pub struct Candidate<P: Searchable> {
    pub response: P::Response,
    pub is_right: bool,
    pub reason: String,
    /// The picture that goes with the reason.
    pub scene: P::Scene,
    /// What a click chooses it by, if it is in the picture.
    pub pick: Option<Pick>,
}

impl<P: Searchable> Candidate<P> {
    /// A choice that is not in the picture.
    pub fn plain(response: P::Response, is_right: bool, reason: &str, scene: &P::Scene) -> Self {
        Self { response, is_right, reason: reason.to_owned(), scene: scene.clone(), pick: None }
    }

    /// Two choices with one reason, of which the first is right if `is_first`.
    pub fn either(
        [first, second]: [P::Response; 2],
        is_first: bool,
        reason: &str,
        scene: &P::Scene,
    ) -> Vec<Self> {
        vec![
            Self::plain(first, is_first, reason, scene),
            Self::plain(second, !is_first, reason, scene),
        ]
    }
}

impl<P: Searchable> Problem<P> {
    /// Keeps the first few right choices and the first few wrong ones, so the most tempting should
    /// come first. A guess is then right at most half the time.
    pub fn trimmed(self) -> Self {
        let right = self.choices.iter().filter(|choice| choice.is_right).count();
        let wrong = self.choices.len() - right;
        let mut room_for_right = right.min(wrong.clamp(1, MOST_RIGHT));
        let mut room_for_wrong = MOST_CHOICES - room_for_right;

        let mut choices = Vec::new();
        for choice in self.choices {
            let room = if choice.is_right { &mut room_for_right } else { &mut room_for_wrong };
            if *room > 0 {
                *room -= 1;
                choices.push(choice);
            }
        }
        Self { choices, ..self }
    }
}

/// Keeps only the first of the items that have the same `key`, so that no choice is offered twice.
pub fn first_of_each<T, K: Ord>(items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut seen = BTreeSet::new();
    let mut firsts = Vec::new();
    for item in items {
        let is_new = seen.insert(key(&item));
        if is_new {
            firsts.push(item);
        }
    }
    firsts
}
