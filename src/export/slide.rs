//! One moment of a puzzle, set out for a slide.

use crate::figure::vector::Drawing;
use crate::figure::{Chain, Figure, Role, font};
use crate::files::{Case, Point};
use crate::goal::Goal;
use crate::puzzle::{Kind, Listing, Moment, Puzzle, RunningSearch, Scene};
use crate::search::Tree;

const WIDTH: f64 = 960.0;
const HEIGHT: f64 = 540.0;
const LEGEND: f64 = 34.0;
const NARRATION: f64 = 96.0;
const TREE_LEVELS: usize = 8;

/// What all the slides of an export share.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub title: String,
    pub listing: Listing,
    pub puzzle: Puzzle,
    pub places: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    /// Its number, if it is a step of a search.
    pub step: Option<u64>,
    pub moment: Moment,
    pub tree: Option<Tree>,
}

impl Slide {
    pub fn of_step(walk: &RunningSearch, step: u64) -> Self {
        Self { step: Some(step), moment: walk.describe(), tree: walk.tree(TREE_LEVELS) }
    }

    pub fn of_scene(scene: Scene, text: String) -> Self {
        Self { step: None, moment: Moment::still(scene, text), tree: None }
    }

    /// `Step 9. ` and its sentence.
    pub fn narration(&self) -> String {
        self.step.map(|step| format!("Step {step}. ")).unwrap_or_default() + &self.moment.text
    }
}

impl Subject {
    /// The size of a slide that has its sentence beneath it.
    pub const NARRATED_SIZE: [f64; 2] = [WIDTH, HEIGHT + NARRATION];

    pub fn new(case: &Case, goal: Goal, places: Vec<Point>) -> Self {
        let title = if case.title.is_empty() { case.listing.summary() } else { case.title.clone() };
        Self { title, listing: case.listing.clone(), puzzle: case.listing.puzzle(goal), places }
    }

    /// Whether the built-in font has letters for all its names.
    pub fn has_printable_names(&self) -> bool {
        self.listing.names.iter().all(|(_, name)| font::covers(name))
    }

    pub fn figure(&self, scene: &Scene) -> Figure {
        Figure::new(scene, &self.places, None)
    }

    /// Draws for the built-in font, with numbers in place of names that it has no letters for.
    pub fn draw_for_raster(&self, slide: &Slide, is_narrated: bool) -> Drawing {
        let mut slide = slide.clone();
        if !self.has_printable_names() {
            slide.moment.scene.drop_names();
        }
        self.draw(&slide, is_narrated)
    }

    pub fn draw(&self, slide: &Slide, is_narrated: bool) -> Drawing {
        let puzzle = &self.puzzle;
        let figure = self.figure(&slide.moment.scene);
        let chain = Chain::of(&slide.moment.scene, None);
        // Every step of a search keeps room for its row, so that the picture holds still.
        let row = match (puzzle.size(), &chain) {
            (_, None) if slide.step.is_none() => 0.0,
            (..=14, _) if puzzle.goal() == Goal::Line || puzzle.kind() == Kind::Dominoes => 110.0,
            _ => 170.0,
        };
        let mut drawing =
            Drawing::new(if is_narrated { Self::NARRATED_SIZE } else { [WIDTH, HEIGHT] });
        let top = HEIGHT - row - LEGEND;
        let tree =
            slide.tree.as_ref().and_then(|tree| Drawing::of_tree(tree, [0.48 * WIDTH, top - 12.0]));
        let width = if tree.is_some() { 0.5 * WIDTH } else { WIDTH };
        let graph = Drawing::fitted(&figure, [width, top]).0;
        let keys = graph.keys(&figure);
        drawing.place(graph, [0.0; 2]);
        drawing.legend(&keys, [WIDTH / 2.0, top + LEGEND / 2.0], 15.0);
        tree.into_iter().for_each(|tree| drawing.place(tree, [width, 12.0]));
        let chain = chain.and_then(|chain| Drawing::of_chain(&chain, [WIDTH - 30.0, row - 8.0]));
        chain.into_iter().for_each(|chain| drawing.place(chain, [15.0, top + LEGEND]));
        let lines = font::wrapped(&slide.narration(), 21.0, WIDTH - 50.0);
        for (index, line) in (0..3).zip(lines).filter(|_| is_narrated) {
            drawing.text(
                line,
                [WIDTH / 2.0, HEIGHT + 18.0 + 28.0 * f64::from(index)],
                21.0,
                Role::Strong,
            );
        }
        drawing
    }
}
