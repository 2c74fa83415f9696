//! What edit mode shows: the answer, with any edit in progress drawn over it.

use super::commands::JOIN;
use super::editor::{AnswerAnimation, Editor, InProgress};
use super::loose_faces::LooseFace;
use crate::dominoes::{Face, TileKind};
use crate::figure::{Figure, Framing, Mark, Node, Role, Stroke, Symbol, assembly};
use crate::files::Point;
use crate::names::Vertex;
use crate::puzzle::{Kind, Moment};
use crate::tui::panels::View;
use crate::tui::session::Tab;
use crate::vocabulary::Vocabulary;

pub fn view(editor: &Editor, tab: &Tab) -> View {
    let mut view = answer_view(editor, tab);
    let figure = &mut view.figure;
    for &loose in editor.loose_faces.all() {
        figure.insert_node(loose_node(loose, tab));
    }
    if !editor.loose_faces.all().is_empty() {
        let meaning = tab.vocabulary().pick("no tile yet", "no edge yet");
        figure.glossary.define_first(Symbol::Mark(Mark::Plain), Role::Accent, meaning);
    }
    match editor.in_progress {
        InProgress::Nothing | InProgress::HalfTile(_) => {}
        InProgress::Joining(from) => {
            if let Some(to) = tab.selected_place() {
                tether(figure, from, to);
            }
        }
        InProgress::Dragging(from, to) => tether(figure, from, to),
        InProgress::Carrying(vertex, at) => {
            if let Some(node) = figure.node_of(vertex) {
                figure.nodes[node].at = at;
            }
        }
        InProgress::Showing(animation) => return animated(view, tab, animation),
    }

    let is_drawing = figure.tether.is_some() || editor.drawing_until.is_some();
    if is_drawing && tab.kind() == Kind::Rings {
        show_links_whole(figure);
    }
    view
}

fn loose_node(LooseFace { face, at }: LooseFace, tab: &Tab) -> Node {
    Node::plain(face, at, tab.listing().names.label(face), Role::Accent)
}

/// The answer, over the instruction for an edit in progress or else the puzzle's note.
fn answer_view(editor: &Editor, tab: &Tab) -> View {
    let scene =
        if tab.hides_answer { tab.puzzle().plain_scene() } else { tab.findings.scene.clone() };
    let mut view = match instruction(editor.in_progress, tab) {
        Some(text) => View::new(tab, Moment::still(scene, text), Role::Accent),
        None => {
            let moment = Moment::still(scene, tab.work().note());
            View { is_idle: true, ..View::new(tab, moment, Role::Text) }
        }
    };
    view.framing = Framing::Canvas;
    view
}

/// How to finish the edit that is in progress, if one is.
fn instruction(in_progress: InProgress, tab: &Tab) -> Option<String> {
    let name = |vertex| format!("{} {}", tab.vertex_noun(), tab.listing().names.label(vertex));
    let text = match in_progress {
        InProgress::Nothing | InProgress::Showing(_) => return None,
        InProgress::Joining(from) => {
            format!("Joining from {}. Select the other end, then press {}.", name(from), JOIN.key())
        }
        InProgress::Dragging(from, _) => {
            format!("Drop {} on another to join them, or on empty space to move it.", name(from))
        }
        InProgress::Carrying(vertex, _) => format!("Moving {}.", name(vertex)),
        InProgress::HalfTile(face) => how_to_finish_tile(face, tab),
    };
    Some(text)
}

fn how_to_finish_tile(face: Face, tab: &Tab) -> String {
    match (tab.vocabulary(), tab.listing().tile_kind) {
        (Vocabulary::Puzzle, TileKind::Ordinary) => {
            format!("New tile [{face}|_]. Type its other half.")
        }
        (Vocabulary::Puzzle, TileKind::OneWay) => {
            format!("New tile [{face}→_]. Type the face that it leads to.")
        }
        (Vocabulary::Graph, TileKind::Ordinary) => {
            format!("New edge {face}–_. Type its other end.")
        }
        (Vocabulary::Graph, TileKind::OneWay) => {
            format!("New edge {face}→_. Type the vertex that it leads to.")
        }
    }
}

/// Adds the edge that is being drawn.
fn tether(figure: &mut Figure, from: Vertex, to: Point) {
    figure.tether = figure.node_of(from).map(|node| (node, to));
}

/// The frame of the answer being acted out.
fn animated(mut view: View, tab: &Tab, animation: AnswerAnimation) -> View {
    let stage = assembly::stage(&tab.findings.scene, tab.work().places(), animation.progress());
    view.moment.text = stage.sentence.to_owned();
    view.role = Role::Strong;
    view.figure = stage.figure;
    view.chain = stage.chain;
    view.is_idle = false;
    view
}

/// Draws the links that the answer cuts like any others.
fn show_links_whole(figure: &mut Figure) {
    for edge in &mut figure.edges {
        if edge.stroke == Stroke::Dashed {
            edge.stroke = Stroke::Plain;
            edge.role = Role::Text;
        }
    }
}
