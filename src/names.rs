//! The names of rings and faces. Whatever mentions one goes through [`Names::label`].

use std::sync::Arc;

use crate::words::both_ends;

/// A ring's number, or a face.
pub type Vertex = u32;

/// Only a puzzle small enough to be edited mixes names with numbers, so only its names are
/// searched.
const MOST_NAMES_COMPARED: usize = 128;

/// The names that vertices were given, sorted by vertex. A vertex without a name takes no memory.
/// Most puzzles have no names at all, and then this is a single word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(Option<Arc<Vec<(Vertex, String)>>>);

impl Names {
    /// Each vertex may be given once. An empty name counts as none.
    pub fn new(names: impl IntoIterator<Item = (Vertex, String)>) -> Self {
        Self::from_list(Vec::from_iter(names))
    }

    /// This is not generic, so that its sort is compiled only once.
    fn from_list(mut names: Vec<(Vertex, String)>) -> Self {
        names.retain(|(_, name)| !name.is_empty());
        if names.is_empty() {
            return Self(None);
        }
        names.sort_unstable_by_key(|&(vertex, _)| vertex);
        Self(Some(Arc::new(names)))
    }

    fn all(&self) -> &[(Vertex, String)] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn get(&self, vertex: Vertex) -> Option<&str> {
        // A file's names are numbered from 1 with no gaps, so a million of them need no search.
        let usual_place = (vertex as usize).wrapping_sub(1);
        if let Some((named, name)) = self.all().get(usual_place)
            && *named == vertex
        {
            return Some(name);
        }
        let place = self.all().binary_search_by_key(&vertex, |&(named, _)| named).ok()?;
        let (_, name) = &self.all()[place];
        Some(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Vertex, &str)> {
        self.all().iter().map(|(vertex, name)| (*vertex, name.as_str()))
    }

    /// The lowest vertex that has this name.
    pub fn find(&self, name: &str) -> Option<Vertex> {
        self.iter().find(|&(_, other)| other == name).map(|(vertex, _)| vertex)
    }

    /// The name exactly as it was given, or else the number.
    pub fn full_name(&self, vertex: Vertex) -> String {
        self.get(vertex).map_or_else(|| vertex.to_string(), str::to_owned)
    }

    /// As [`Self::full_name`], but safe and short enough for a sentence or a drawing.
    pub fn label(&self, vertex: Vertex) -> String {
        match self.get(vertex) {
            Some(name) => both_ends(name),
            None => self.number_label(vertex),
        }
    }

    /// The number of a vertex that has no name. It gets a prime if another has it for a name.
    fn number_label(&self, vertex: Vertex) -> String {
        let number = vertex.to_string();
        let is_taken = self.all().len() <= MOST_NAMES_COMPARED && self.find(&number).is_some();
        if is_taken { number + "'" } else { number }
    }

    /// Names a vertex, or takes its name away if `name` is empty.
    pub fn set(&mut self, vertex: Vertex, name: &str) {
        let mut names = self.all().to_vec();
        names.retain(|&(other, _)| other != vertex);
        names.push((vertex, name.to_owned()));
        *self = Self::new(names);
    }

    /// Drops a vertex. Those above it are renumbered one lower, and keep their names.
    pub fn remove(&mut self, vertex: Vertex) {
        let mut names = self.all().to_vec();
        names.retain(|&(other, _)| other != vertex);
        for (other, _) in &mut names {
            if *other > vertex {
                *other -= 1;
            }
        }
        *self = Self::new(names);
    }
}

#[test]
fn a_number_never_looks_like_another_vertexs_name() {
    let names = Names::new([(1, "9".to_owned())]);
    assert_eq!([1, 8, 9].map(|vertex| names.label(vertex)), ["9", "8", "9'"]);
}
