//! The animation of an answer: a figure for each moment from the puzzle to its chain.
//!
//! Opened rings come out, the pieces line up, and the rings close again through their ends. Tiles
//! leave the graph for the line, one by one.

use super::layout::geometry::along;
use super::layout::row_places;
use super::{Chain, Edge, Figure, Mark, Role, Stroke, Symbol};
use crate::dominoes::{DegreesShown, DominoScene, Placed};
use crate::files::Point;
use crate::goal::Goal;
use crate::puzzle::{Scene, ordered};
use crate::rings::{Ring, RingPuzzle, RingSet};
use crate::search::Pick;

// The timetable of the rings. One move of an opened ring takes one unit of time.
/// The opened rings lose their links, and start for the top of the canvas.
const COME_OUT_TIME: f64 = 0.4;
/// The closed rings start for their places in the chain.
const LINE_UP_TIME: f64 = 1.5;
const LINE_UP_DURATION: f64 = 1.2;
/// The opened rings start for their places in the chain.
const CLOSE_TIME: f64 = 2.8;
const END_TIME: f64 = 4.0;

/// What the animation shows at one moment.
pub struct Stage {
    pub figure: Figure,
    pub chain: Option<Chain>,
    /// A sentence that says what is happening.
    pub sentence: &'static str,
}

/// `answer` must be a scene of a whole chain, and `progress` runs from 0 to 1.
pub fn stage(answer: &Scene, places: &[Point], progress: f64) -> Stage {
    match answer {
        Scene::Rings(puzzle, marks) => ring_stage(answer, puzzle, marks.opened, places, progress),
        Scene::Dominoes(puzzle, marks) => {
            let so_far = Scene::Dominoes(puzzle.clone(), laid_so_far(&marks.line, progress));
            domino_stage(&so_far, places, progress)
        }
    }
}

/// The start of a line, with its newest tile in focus until the line is whole.
fn laid_so_far(whole_line: &[Placed], progress: f64) -> DominoScene {
    let laid_count = (progress.min(1.0) * whole_line.len() as f64) as usize;
    let line = whole_line[..laid_count].to_vec();
    let focus = if progress < 1.0 { line.last().map(|newest| newest.tile()) } else { None };
    DominoScene { line, focus, degrees: DegreesShown::Unused, ..DominoScene::default() }
}

fn domino_stage(so_far: &Scene, places: &[Point], progress: f64) -> Stage {
    let mut figure = Figure::new(so_far, places, None);
    for edge in &mut figure.edges {
        if edge.copies.used == edge.copies.all && !edge.is_selected {
            edge.stroke = Stroke::Dashed;
            edge.role = Role::Muted;
        }
    }
    let vocabulary = figure.vocabulary;
    let meaning = vocabulary.pick("gone to the line", "gone to the path");
    figure.glossary.define_first(Symbol::Stroke(Stroke::Dashed), Role::Muted, meaning);

    let sentence = if progress < 1.0 {
        vocabulary.pick(
            "The tiles leave the graph one by one, each starting where the last one ended.",
            "The edges join the path one by one, each starting where the last one ended.",
        )
    } else {
        vocabulary.pick(
            "Every tile has left the graph, and lies in the line.",
            "Every edge has been walked once, and lies on the path.",
        )
    };
    Stage { figure, chain: Chain::of(so_far, None), sentence }
}

fn ring_stage(
    answer: &Scene,
    puzzle: &RingPuzzle,
    opened: RingSet,
    places: &[Point],
    progress: f64,
) -> Stage {
    let time = END_TIME * progress;
    let is_finished = time >= END_TIME;
    let order = puzzle.rings.finished_chain(opened);

    let mut figure = Figure::new(answer, places, None);
    // Rings on the move would keep changing their shape.
    figure.may_interlock = is_finished;
    move_rings(&mut figure, &order, opened, puzzle.goal, time);
    if time >= COME_OUT_TIME {
        figure.edges.retain(|edge| edge.stroke != Stroke::Dashed);
    }
    if is_finished {
        close_joints(&mut figure, &order, opened, puzzle.goal);
    }

    let chain = if is_finished { Chain::of(answer, None) } else { None };
    Stage { figure, chain, sentence: ring_sentence(puzzle.goal, time) }
}

/// Puts each ring where it is at this time, on the way to its place in the chain's `order`.
fn move_rings(figure: &mut Figure, order: &[Ring], opened: RingSet, goal: Goal, time: f64) {
    let targets = row_places(order.len(), goal);
    // The opened rings wait along the top, evenly spaced, while the pieces line up.
    let gap_count = (opened.len() + 1) as f64;
    let mut waiting_count = 0.0;
    for (&ring, target) in order.iter().zip(targets) {
        let node = &mut figure.nodes[ring.index()];
        if opened.contains(ring) {
            waiting_count += 1.0;
            let waiting_place = Point::at_share(waiting_count / gap_count, 0.0);
            let taken_out = eased_between(node.at, waiting_place, time - COME_OUT_TIME);
            node.at = eased_between(taken_out, target, time - CLOSE_TIME);
        } else {
            node.at = eased_between(node.at, target, (time - LINE_UP_TIME) / LINE_UP_DURATION);
        }
    }
}

/// Where a move that starts and stops gently has got to, after this share of its time.
fn eased_between(from: Point, to: Point, share: f64) -> Point {
    let share = share.clamp(0.0, 1.0);
    let smoothstep = share * share * (3.0 - 2.0 * share);
    let [x, y] = along(from.share(), to.share(), smoothstep);
    Point::at_share(x, y)
}

/// Closes the opened rings, and links each to its neighbours in the chain.
fn close_joints(figure: &mut Figure, order: &[Ring], opened: RingSet, goal: Goal) {
    for ring in order {
        figure.nodes[ring.index()].mark = Mark::Plain;
    }
    let link_count = order.len() - goal.joints_saved();
    for place in 0..link_count {
        let ring = order[place];
        let next = order[(place + 1) % order.len()];
        if opened.contains(ring) || opened.contains(next) {
            let ends = [ring.index(), next.index()];
            let pick = Pick::Link(ordered([ring.vertex(), next.vertex()]));
            figure.edges.push(Edge::new(ends, pick, Stroke::Bold, Role::Opened));
        }
    }
    figure.glossary.define_first(Symbol::Stroke(Stroke::Bold), Role::Opened, "new joint");
    figure.glossary.define_first(Symbol::Mark(Mark::Plain), Role::Opened, "new joint");
}

fn ring_sentence(goal: Goal, time: f64) -> &'static str {
    match time {
        ..LINE_UP_TIME => "The opened rings come out, and their links go with them.",
        ..CLOSE_TIME => "What is left are plain pieces, which line up.",
        ..END_TIME => "Each opened ring closes again, through the ends of the pieces.",
        _ => goal.pick("All the rings now form one chain.", "All the rings now form one necklace."),
    }
}
