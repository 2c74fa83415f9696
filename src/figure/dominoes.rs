//! A scene of dominoes as a figure: faces are nodes, and tiles are edges.

use super::edge::{Copies, Edge, Stroke};
use super::graph::Figure;
use super::legend::{Glossary, Symbol};
use super::node::{Mark, Node, group_tag, hint_tag};
use super::pips::{Pips, has_pips};
use super::role::Role;
use super::tile_row::{BAD_TILE_MEANING, accent_meaning};
use crate::dominoes::{
    Balance, Degree, DegreesShown, DominoPuzzle, DominoScene, Dominoes, Face, Placed, TileId,
    TileKind,
};
use crate::files::Point;
use crate::goal::Goal;
use crate::puzzle::Kind;
use crate::search::Pick;
use crate::vocabulary::Terms;
use crate::words::excerpt;

/// If more tiles than this join two faces, the equal ones share an edge.
const MOST_LANES: usize = 3;
/// Equal doubles always share one edge, since their loops would lie on top of each other.
const MOST_LOOPS: usize = 1;
/// A shared edge is labelled with up to this many different words.
const MOST_SHARED_WORDS: usize = 3;

pub fn figure(
    puzzle: &DominoPuzzle,
    places: &[Point],
    scene: &DominoScene,
    selected: Option<Pick>,
) -> Figure {
    let builder = DominoFigureBuilder {
        set: &puzzle.set,
        scene,
        selected,
        balance: puzzle.balance(),
        tile_states: tile_states(&puzzle.set, scene),
        has_pips: has_pips(&puzzle.set),
    };
    let nodes = builder.nodes(places);
    let edges = builder.edges();
    Figure {
        kind: Kind::Dominoes,
        tile_kind: puzzle.set.tile_kind,
        vocabulary: puzzle.set.vocabulary,
        glossary: glossary(&puzzle.set, scene),
        nodes,
        edges,
        tether: None,
        may_interlock: false,
    }
}

/// Where a tile lies in a scene.
#[derive(Clone, Copy)]
enum TileState {
    Unused,
    /// Unused, and out of reach.
    Stranded,
    /// On Hierholzer's stack.
    Stacked(Placed),
    /// In the line, at this place in the chain, counting from 1.
    Laid {
        placed: Placed,
        order: usize,
    },
}

impl TileState {
    /// Which way round the tile lies, if it is used.
    fn placed(self) -> Option<Placed> {
        match self {
            Self::Unused | Self::Stranded => None,
            Self::Stacked(placed) | Self::Laid { placed, .. } => Some(placed),
        }
    }

    fn order(self) -> Option<usize> {
        match self {
            Self::Laid { order, .. } => Some(order),
            Self::Unused | Self::Stranded | Self::Stacked(_) => None,
        }
    }
}

/// The state of each tile of the set, by its index.
fn tile_states(set: &Dominoes, scene: &DominoScene) -> Vec<TileState> {
    let mut states = vec![TileState::Unused; set.count()];
    for tile in &scene.stranded {
        states[tile.index()] = TileState::Stranded;
    }
    for &placed in scene.stack.iter().flatten() {
        states[placed.tile().index()] = TileState::Stacked(placed);
    }
    // Hierholzer's chain grows from the right-hand end.
    let first_order = if scene.stack.is_some() { set.count() - scene.line.len() + 1 } else { 1 };
    for (order, &placed) in (first_order..).zip(&scene.line) {
        states[placed.tile().index()] = TileState::Laid { placed, order };
    }
    states
}

/// Decides how each face and tile of a scene looks.
struct DominoFigureBuilder<'a> {
    set: &'a Dominoes,
    scene: &'a DominoScene,
    selected: Option<Pick>,
    /// Its faces are in the order of the figure's nodes.
    balance: Balance,
    tile_states: Vec<TileState>,
    has_pips: bool,
}

impl DominoFigureBuilder<'_> {
    fn node_of(&self, face: Face) -> usize {
        self.balance.degrees().partition_point(|&(lower, _)| lower < face)
    }

    fn group_of(&self, face: Face) -> Option<usize> {
        self.scene.groups.iter().position(|group| group.contains(&face))
    }

    fn nodes(&self, places: &[Point]) -> Vec<Node> {
        let degrees = self.shown_degrees();
        let mut nodes = Vec::with_capacity(places.len());
        for (index, (face, &at)) in self.balance.faces().zip(places).enumerate() {
            let degree = degrees.as_ref().map(|degrees| degrees[index]);
            nodes.push(self.node(face, at, degree));
        }
        nodes
    }

    /// The degree to write beside each node, or `None` if the scene shows none.
    fn shown_degrees(&self) -> Option<Vec<Degree>> {
        let counted = match self.scene.degrees {
            DegreesShown::Hidden => return None,
            // Once every tile is laid, they would all be 0.
            DegreesShown::Unused if self.end_face().is_some() => return None,
            DegreesShown::Unused => &self.unused_balance(),
            DegreesShown::Whole => &self.balance,
        };
        Some(self.balance.faces().map(|face| counted.degree(face)).collect())
    }

    fn unused_balance(&self) -> Balance {
        let is_unused = |tile: &TileId| self.tile_states[tile.index()].placed().is_none();
        let unused = self.set.ids().filter(is_unused).map(|tile| self.set.tile(tile));
        Balance::new(unused, self.set.tile_kind, Goal::Line)
    }

    fn node(&self, face: Face, at: Point, degree: Option<Degree>) -> Node {
        let is_at_fault = self.scene.bad_faces.contains(&face);
        let is_current = self.scene.at == Some(face);
        let role = if is_at_fault {
            Role::Bad
        } else if is_current {
            Role::Accent
        } else {
            self.group_of(face).map_or(Role::Strong, Role::Group)
        };
        Node {
            vertex: face,
            at,
            label: self.set.label(face),
            pips: Pips::of(face, self.has_pips),
            mark: if is_at_fault { Mark::Fault } else { Mark::Plain },
            role,
            is_selected: is_current || self.selected == Some(Pick::Vertex(face)),
            tag: self.tag(face),
            degree,
        }
    }

    fn tag(&self, face: Face) -> Option<(String, Role)> {
        if self.scene.hinted.contains(&face) {
            return Some(hint_tag());
        }
        if let Some(group) = self.group_of(face) {
            return Some(group_tag(group));
        }
        let is_start = self.start_face() == Some(face);
        let is_end = self.end_face() == Some(face);
        let word = if is_start && is_end {
            "ends"
        } else if is_start {
            "start"
        } else if is_end {
            "end"
        } else {
            return None;
        };
        Some((word.to_owned(), Role::Good))
    }

    /// The face at which the chain starts, if the tiles in use show it.
    fn start_face(&self) -> Option<Face> {
        // While Hierholzer's search goes on with an empty stack, only the chain's end is in use.
        let is_stack_empty = self.scene.stack.as_ref().is_some_and(Vec::is_empty);
        if is_stack_empty && self.scene.at.is_some() {
            return None;
        }
        let first = self.scene.used().next()?;
        Some(self.set.left(first))
    }

    /// The face at which the chain ends, once it has every tile.
    fn end_face(&self) -> Option<Face> {
        if self.scene.line.len() != self.set.count() {
            return None;
        }
        let last = *self.scene.line.last()?;
        Some(self.set.right(last))
    }

    /// The tiles between two faces get an edge each if there are few enough.
    fn edges(&self) -> Vec<Edge> {
        let tile_kind = self.set.tile_kind;
        let mut one_per_tile: Vec<Edge> = self.set.ids().map(|tile| self.edge(tile)).collect();
        one_per_tile.sort_by_key(|edge| (edge.span(), edge.canonical(tile_kind)));

        let mut edges = Vec::new();
        for bundle in one_per_tile.chunk_by(Edge::is_parallel_to) {
            let [from, to] = bundle[0].ends;
            let most_apart = if from == to { MOST_LOOPS } else { MOST_LANES };
            if bundle.len() <= most_apart {
                edges.extend_from_slice(bundle);
                continue;
            }
            for equal in bundle.chunk_by(|a, b| a.canonical(tile_kind) == b.canonical(tile_kind)) {
                edges.push(shared_edge(equal, tile_kind));
            }
        }
        edges
    }

    fn edge(&self, tile: TileId) -> Edge {
        let state = self.tile_states[tile.index()];
        let is_one_way = self.set.tile_kind == TileKind::OneWay;
        let faces = match state.placed() {
            Some(placed) if !is_one_way => self.set.faces(placed),
            _ => self.set.tile(tile),
        };
        let is_used = state.placed().is_some();
        let used_count = if is_used { 1 } else { 0 };

        let pick = Pick::Tile(tile.index());
        let is_focus = self.scene.focus == Some(tile) || self.selected == Some(pick);
        let (stroke, usual_role) = self.tile_style(tile);
        let role = if is_focus { usual_role.when_selected() } else { usual_role };
        Edge {
            ends: faces.map(|face| self.node_of(face)),
            pick,
            stroke,
            role,
            is_directed: is_one_way || is_used,
            is_selected: is_focus || self.scene.bad_tile == Some(tile),
            order: state.order(),
            copies: Copies { all: 1, used: used_count },
            word: self.set.word(tile).map(|word| excerpt(&word)),
        }
    }

    /// How a tile looks when it is not in focus.
    fn tile_style(&self, tile: TileId) -> (Stroke, Role) {
        if self.scene.bad_tile == Some(tile) {
            return (Stroke::Double, Role::Bad);
        }
        match self.tile_states[tile.index()] {
            TileState::Unused => {
                let [face, _] = self.set.tile(tile);
                (Stroke::Plain, self.group_of(face).map_or(Role::Text, Role::Group))
            }
            TileState::Stranded => (Stroke::Dashed, Role::Bad),
            TileState::Stacked(_) if self.scene.spliced.contains(&tile) => {
                (Stroke::Double, Role::Opened)
            }
            TileState::Stacked(_) => (Stroke::Double, Role::STACKED),
            TileState::Laid { .. } => (Stroke::Bold, Role::Good),
        }
    }
}

/// One edge for the edges of several equal tiles. It looks like the first of the most important of
/// them, but a click on it picks an unused tile if there is one.
fn shared_edge(equal: &[Edge], tile_kind: TileKind) -> Edge {
    let importance = |edge: &Edge| (edge.is_selected, edge.role == Role::Bad, edge.stroke);
    let mut most_important = &equal[0];
    for edge in equal {
        if importance(edge) > importance(most_important) {
            most_important = edge;
        }
    }

    let used_count = equal.iter().map(|edge| edge.copies.used).sum();
    let first_unused = equal.iter().find(|edge| edge.copies.used == 0);
    // Ordinary tiles may be walked both ways, so only a selected one shows its own.
    let shows_walk = most_important.is_directed && most_important.is_selected;
    Edge {
        pick: first_unused.unwrap_or(most_important).pick,
        is_directed: tile_kind == TileKind::OneWay || shows_walk,
        copies: Copies { all: equal.len(), used: used_count },
        word: shared_words(equal),
        ..most_important.clone()
    }
}

/// The first few different words of equal tiles, if they have any.
fn shared_words(equal: &[Edge]) -> Option<String> {
    let mut words = Vec::new();
    for word in equal.iter().filter_map(|edge| edge.word.as_deref()) {
        if words.contains(&word) {
            continue;
        }
        if words.len() == MOST_SHARED_WORDS {
            words.push("…");
            break;
        }
        words.push(word);
    }
    if words.is_empty() { None } else { Some(words.join(", ")) }
}

fn glossary(set: &Dominoes, scene: &DominoScene) -> Glossary {
    let Terms { vertex, an_edge, circuit, laid, .. } = set.terms();
    let mut glossary = Glossary::default();
    glossary.define(Symbol::HINT, Role::Accent, "look here");
    define_trouble(&mut glossary, set, scene);
    // `1:2` cannot be guessed as `deg 3` can, so it must not be what a narrow legend loses.
    if let Some(meaning) = degree_meaning(set, scene.degrees) {
        glossary.define(Symbol::IN_AND_OUT, Role::Muted, meaning);
    }

    glossary.define(Symbol::Stroke(Stroke::Double), Role::Opened, circuit.as_str());
    glossary.define(Symbol::Stroke(Stroke::Double), Role::STACKED, "stack");
    glossary.define(Symbol::Stroke(Stroke::Bold), Role::Good, laid.as_str());
    let used = set.vocabulary.pick("tiles used", "edges used");
    glossary.define(Symbol::COPIES_USED, Role::Text, used);

    if let Some(meaning) = degree_meaning(set, scene.degrees) {
        glossary.define(Symbol::DEGREE, Role::Muted, meaning);
    }
    for stroke in [Stroke::Bold, Stroke::Double, Stroke::Plain] {
        glossary.define(Symbol::Stroke(stroke), Role::Accent, accent_meaning(scene));
    }
    glossary.define(Symbol::DEGREE, Role::Opened, "odd");
    glossary.define(Symbol::IN_AND_OUT, Role::Opened, "unequal");
    glossary.define(Symbol::Mark(Mark::Plain), Role::Accent, "here");
    glossary.define(Symbol::COPIES, Role::Text, set.vocabulary.pick("equal tiles", "equal edges"));
    glossary.define(Symbol::Stroke(Stroke::Plain), Role::Text, an_edge.as_str());
    glossary.define(Symbol::Mark(Mark::Plain), Role::Strong, vertex.as_str());
    glossary
}

/// Defines the marks that say why there is no chain, or why a move is bad.
fn define_trouble(glossary: &mut Glossary, set: &Dominoes, scene: &DominoScene) {
    let is_stuck = scene.at.is_some() && scene.degrees != DegreesShown::Whole;
    let bad_face = if is_stuck { "stuck" } else { set.tile_kind.pick("odd", "unbalanced") };
    glossary.define(Symbol::Mark(Mark::Fault), Role::Bad, bad_face);
    glossary.define(Symbol::Stroke(Stroke::Double), Role::Bad, BAD_TILE_MEANING);
    for (group, faces) in scene.groups.iter().enumerate() {
        let has_letter = faces.iter().any(|face| !scene.hinted.contains(face));
        glossary.define_group(group, has_letter, set.vocabulary.pick("groups", "components"));
    }
    glossary.define(Symbol::Stroke(Stroke::Dashed), Role::Bad, "stranded");
}

/// What the numbers beside the faces count, if there are any.
fn degree_meaning(set: &Dominoes, shown: DegreesShown) -> Option<&'static str> {
    let vocabulary = set.vocabulary;
    let meaning = match (shown, set.tile_kind) {
        (DegreesShown::Hidden, _) => return None,
        (DegreesShown::Whole, TileKind::Ordinary) => {
            vocabulary.pick("halves with that face", "degree")
        }
        (DegreesShown::Unused, TileKind::Ordinary) => vocabulary.pick("halves left", "degree left"),
        (DegreesShown::Whole, TileKind::OneWay) => "degrees",
        (DegreesShown::Unused, TileKind::OneWay) => "unused",
    };
    Some(meaning)
}
