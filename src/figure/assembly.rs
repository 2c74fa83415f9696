//! The answer, happening: a figure for each moment from the puzzle to its chain.

use super::layout::row_places;
use super::{Chain, Edge, Figure, Mark, Role, Stroke};
use crate::dominoes::{Degrees, DominoScene};
use crate::files::Point;
use crate::puzzle::{Scene, ordered};
use crate::rings::{RingPuzzle, RingSet};
use crate::search::Pick;

pub struct Stage {
    pub figure: Figure,
    pub chain: Option<Chain>,
    pub words: &'static str,
}

/// `answer` must be a scene of a whole chain, and `progress` runs from 0 to 1.
pub fn stage(answer: &Scene, places: &[Point], progress: f64) -> Stage {
    match answer {
        Scene::Rings(puzzle, scene) => {
            let mut figure = Figure::new(answer, places, None);
            // Rings on the move would keep changing their shape.
            figure.may_interlock = progress >= 1.0;
            let words = rejoin(&mut figure, puzzle, scene.opened, progress);
            Stage { figure, chain: Chain::of(answer, None).filter(|_| progress >= 1.0), words }
        }
        Scene::Dominoes(puzzle, scene) => {
            let line =
                scene.line[..(progress.min(1.0) * scene.line.len() as f64) as usize].to_vec();
            let focus = line.last().map(|last| last.tile()).filter(|_| progress < 1.0);
            let marks =
                DominoScene { line, focus, degrees: Degrees::Unused, ..DominoScene::default() };
            let scene = Scene::Dominoes(puzzle.clone(), marks);
            let mut figure = Figure::new(&scene, places, None);
            for edge in figure
                .edges
                .iter_mut()
                .filter(|edge| edge.copies[0] == edge.copies[1] && !edge.is_selected)
            {
                (edge.stroke, edge.role) = (Stroke::Dashed, Role::Muted);
            }
            figure.legend =
                vec![(super::Sample::Stroke(Stroke::Dashed), Role::Muted, "gone to the line")];
            let words = if progress < 1.0 {
                "The tiles leave the graph one by one, each starting where the last one ended."
            } else {
                "Every tile has left the graph, and lies in the line."
            };
            Stage { figure, chain: Chain::of(&scene, None), words }
        }
    }
}

fn between(from: Point, to: Point, share: f64) -> Point {
    let share = share.clamp(0.0, 1.0);
    let eased = share * share * (3.0 - 2.0 * share);
    let [x, y] =
        [0, 1].map(|axis| from.share()[axis] + (to.share()[axis] - from.share()[axis]) * eased);
    Point::at_share(x, y)
}

/// The opened rings come out, the pieces line up, and the rings close again through them.
fn rejoin(
    figure: &mut Figure,
    puzzle: &RingPuzzle,
    opened: RingSet,
    progress: f64,
) -> &'static str {
    let goal = puzzle.goal;
    let (order, time) = (puzzle.rings.finished_chain(opened), 4.0 * progress);
    let (mut waiting, targets) = (0.0, row_places(order.len(), goal));
    for (ring, &target) in order.iter().zip(&targets) {
        let node = &mut figure.nodes[ring.index()];
        node.at = if opened.contains(*ring) {
            waiting += 1.0;
            let aside = Point::at_share(waiting / (opened.len() + 1) as f64, 0.0);
            between(between(node.at, aside, time - 0.4), target, time - 2.8)
        } else {
            between(node.at, target, (time - 1.5) / 1.2)
        };
        node.mark = if progress < 1.0 { node.mark } else { Mark::Plain };
    }
    figure.edges.retain(|edge| edge.stroke != Stroke::Dashed || time < 0.4);
    if progress >= 1.0 {
        let next = order.iter().cycle().skip(1).take(order.len() - goal.joints_saved());
        let joints =
            order.iter().zip(next).filter(|(a, b)| opened.contains(**a) || opened.contains(**b));
        figure.edges.extend(joints.map(|(a, b)| {
            Edge::new(
                [a.index(), b.index()],
                Pick::Link(ordered([a.vertex(), b.vertex()])),
                Stroke::Bold,
                Role::Opened,
            )
        }));
        figure.legend = vec![(super::Sample::Stroke(Stroke::Bold), Role::Opened, "new joint")];
    }
    match time {
        ..1.5 => "The opened rings come out, and their links go with them.",
        ..2.8 => "What is left are plain pieces, which line up.",
        ..4.0 => "Each opened ring closes again, through the ends of the pieces.",
        _ => goal.pick("All the rings now form one chain.", "All the rings now form one necklace."),
    }
}
