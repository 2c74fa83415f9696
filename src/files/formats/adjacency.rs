//! Adjacency lists: each row is a vertex and its neighbours, as `1: 2 3`, `1 -> 2,3` or `1 2 3`.

use std::collections::{HashMap, HashSet};

use super::builder::{ListingBuilder, WordId};
use super::cells::words;
use super::lines::{ContentLine, lines};
use super::shape::TextShape;
use super::word::Word;
use crate::files::error::Fault;
use crate::puzzle::Kind;

const ARROWS: [&str; 2] = ["->", "→"];
/// A colon with a space after it comes first, so that a name such as `db:Bonn` stays whole.
const COLONS: [&str; 2] = [": ", ":"];
const WEIGHT: &str = "this looks like a neighbour with a weight; remove the weights, or if it is a name put it in double quotes";

/// What stands between a vertex and its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NeighbourMark {
    Arrow,
    Colon,
    Space,
}

pub struct AdjacencyRow<'a> {
    vertex: ContentLine<'a>,
    pub mark: NeighbourMark,
    pub neighbours: ContentLine<'a>,
}

impl<'a> AdjacencyRow<'a> {
    pub fn of(line: ContentLine<'a>) -> Self {
        let split_at = |marks: [&str; 2]| marks.iter().find_map(|mark| line.text.split_once(mark));
        let (mark, (vertex, rest)) = if let Some(sides) = split_at(ARROWS) {
            (NeighbourMark::Arrow, sides)
        } else if let Some(sides) = split_at(COLONS) {
            (NeighbourMark::Colon, sides)
        } else {
            let second = words(line).nth(1).map_or(line.end(), |cell| cell.at);
            (NeighbourMark::Space, line.text.split_at(second - line.at))
        };
        let neighbours = rest.trim().trim_start_matches(['[', '{']).trim_end_matches([']', '}']);
        Self { vertex: line.part(vertex), mark, neighbours: line.part(neighbours) }
    }

    /// The vertex, unless several words stand in its place.
    pub fn vertex_word(&self) -> Option<Word<'a>> {
        let mut words = words(self.vertex);
        let vertex = words.next()?;
        if words.next().is_none() { Some(vertex) } else { None }
    }

    fn has_only_numbers(&self) -> bool {
        words(self.vertex).chain(words(self.neighbours)).all(|word| word.is_number())
    }
}

pub fn read<'a>(shape: &TextShape<'a>, builder: &mut ListingBuilder<'a>) -> Result<(), Fault> {
    let mark = AdjacencyRow::of(shape.last).mark;
    let has_numeric_ends =
        shape.lines_from_top().all(|row| AdjacencyRow::of(row).has_only_numbers());
    shape.skip_titles(builder, has_numeric_ends, |line| {
        let row = AdjacencyRow::of(line);
        // Above numbers, a line such as "Edges:" or "Date: today" is a title.
        row.mark == mark
            && (!has_numeric_ends || words(row.neighbours).any(|word| word.is_number()))
    });
    builder.lists_vertices = true;
    if mark == NeighbourMark::Arrow && builder.kind == Some(Kind::Dominoes) {
        builder.set_one_way();
    }

    let mut edges = ListedEdges::default();
    for line in lines(shape.text, builder.start) {
        let row = AdjacencyRow::of(line);
        if row.mark != mark {
            let cause =
                "the rows must all have a colon after their vertex, or an arrow, or neither";
            return Err(Fault::at(line.at, cause));
        }
        let Some(vertex) = row.vertex_word() else {
            let cause = "expected one vertex here; a name with spaces needs double quotes";
            return Err(Fault::at(line.at, cause));
        };
        let may_have_brackets = vertex.text.contains('(');
        let vertex = builder.add_word(vertex)?;
        edges.vertices_with_rows.insert(vertex);
        for neighbour in words(row.neighbours) {
            if neighbour.text.contains('(') && !neighbour.is_quoted && !may_have_brackets {
                return Err(Fault::at(neighbour.at, WEIGHT));
            }
            let at = neighbour.at;
            let ends = [vertex, builder.add_word(neighbour)?];
            if builder.is_one_way() {
                builder.link(at, ends)?;
            } else {
                edges.add(at, ends, builder)?;
            }
        }
    }
    edges.doubt_one_sided(builder);
    Ok(())
}

/// Makes one edge of the two listings that it has, one from each end.
#[derive(Default)]
struct ListedEdges {
    /// For each pair in its written order, the offsets of the listings that await their reverse.
    unmatched: HashMap<[WordId; 2], Vec<usize>>,
    vertices_with_rows: HashSet<WordId>,
    /// Whether some row names the vertex of an earlier row. A list that gives each edge just once
    /// on purpose does not.
    looks_back: bool,
}

impl ListedEdges {
    fn add(
        &mut self,
        at: usize,
        [a, b]: [WordId; 2],
        builder: &mut ListingBuilder,
    ) -> Result<(), Fault> {
        if a != b && self.vertices_with_rows.contains(&b) {
            self.looks_back = true;
        }
        let reverse = self.unmatched.get_mut(&[b, a]).and_then(Vec::pop);
        if reverse.is_some() {
            return Ok(());
        }
        self.unmatched.entry([a, b]).or_default().push(at);
        builder.link(at, [a, b])
    }

    /// A list that looks back, but lacks some edges at one end, may be of a directed graph.
    fn doubt_one_sided(&self, builder: &mut ListingBuilder) {
        let between_two = self.unmatched.iter().filter(|([a, b], _)| a != b);
        let first = between_two.flat_map(|(_, offsets)| offsets).min();
        if let Some(&at) = first
            && self.looks_back
            && builder.kind == Some(Kind::Dominoes)
        {
            let cause =
                "this edge is listed from one end only; if the edges are one-way, add --directed";
            builder.doubt(at, cause);
        }
    }
}
