//! The names of rings and faces. Whatever mentions one goes through [`Names::label`].

use std::sync::Arc;

use crate::words::excerpt;

/// A ring's number, or a face.
pub type Vertex = u32;

/// Names by vertex, where an empty one is no name. Most puzzles have none, and pay one word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(Option<Arc<Vec<String>>>);

impl Names {
    /// The first name is vertex 0's.
    pub fn new(mut names: Vec<String>) -> Self {
        names.truncate(names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1));
        Self((!names.is_empty()).then(|| Arc::new(names)))
    }

    fn all(&self) -> &[String] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn get(&self, vertex: Vertex) -> Option<&str> {
        self.all().get(vertex as usize).map(String::as_str).filter(|name| !name.is_empty())
    }

    pub fn iter(&self) -> impl Iterator<Item = (Vertex, &str)> {
        (0..).zip(self.all().iter().map(String::as_str)).filter(|(_, name)| !name.is_empty())
    }

    pub fn find(&self, name: &str) -> Option<Vertex> {
        self.iter().find(|&(_, other)| other == name).map(|(vertex, _)| vertex)
    }

    /// The name exactly as it was given, or else the number.
    pub fn whole(&self, vertex: Vertex) -> String {
        self.get(vertex).map_or_else(|| vertex.to_string(), str::to_owned)
    }

    /// As [`Self::whole`], but safe and short enough for a sentence or a drawing.
    pub fn label(&self, vertex: Vertex) -> String {
        self.get(vertex).map_or_else(|| vertex.to_string(), excerpt)
    }

    pub fn set(&mut self, vertex: Vertex, name: &str) {
        let mut names = self.all().to_vec();
        names.resize(names.len().max(vertex as usize + 1), String::new());
        name.clone_into(&mut names[vertex as usize]);
        *self = Self::new(names);
    }

    /// The vertices above it move down by one.
    pub fn remove(&mut self, vertex: Vertex) {
        let kept = (0..).zip(self.all()).filter(|&(other, _)| other != vertex);
        *self = Self::new(kept.map(|(_, name)| name.clone()).collect());
    }
}
