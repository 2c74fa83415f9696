//! One moment of a puzzle, set out for a slide.
//!
//! From the top, a slide has the graph (beside the search tree, if there is one), the legend and the
//! chain. A slide of an animation has its sentence beneath those. Sizes are in pixels.

use super::raster::StandIns;
use crate::dominoes::TileLabels;
use crate::figure::vector::Drawing;
use crate::figure::{Chain, Figure, Role, font};
use crate::files::{Case, Point};
use crate::goal::Goal;
use crate::puzzle::{Kind, Listing, Moment, Puzzle, RunningSearch, Scene};
use crate::search::Tree;

const WIDTH: f64 = 960.0;
const HEIGHT: f64 = 540.0;

const LEGEND_HEIGHT: f64 = 34.0;
const LEGEND_FONT: f64 = 15.0;

const TREE_LEVELS: usize = 8;
const TREE_WIDTH: f64 = 0.48 * WIDTH;
const ABOVE_TREE: f64 = 12.0;

/// A chain of up to this many rings or tiles fits in one row, unless it is a necklace.
const SHORT_CHAIN: usize = 14;
const SHORT_CHAIN_HEIGHT: f64 = 110.0;
const LONG_CHAIN_HEIGHT: f64 = 170.0;
const BESIDE_CHAIN: f64 = 15.0;
const BELOW_CHAIN: f64 = 8.0;

const NARRATION_HEIGHT: f64 = 96.0;
const NARRATION_WIDTH: f64 = WIDTH - 50.0;
const NARRATION_FONT: f64 = 21.0;
const NARRATION_LINES: usize = 3;
/// The middle of the first line is this far down the slide.
const FIRST_LINE: f64 = HEIGHT + 18.0;
const LINE_SPACING: f64 = 28.0;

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
    pub fn of_step(search: &RunningSearch, step: u64) -> Self {
        Self { step: Some(step), moment: search.describe(), tree: search.tree(TREE_LEVELS) }
    }

    pub fn of_scene(scene: Scene, text: String) -> Self {
        Self { step: None, moment: Moment::still(scene, text), tree: None }
    }

    /// A learner's wrong step cannot be understood without its sentence.
    pub fn needs_narration(&self) -> bool {
        self.moment.fault.is_some()
    }

    /// `Step 9. ` and its sentence.
    pub fn narration(&self) -> String {
        match self.step {
            Some(step) => format!("Step {step}. {}", self.moment.text_with_notes()),
            None => self.moment.text.clone(),
        }
    }
}

impl Subject {
    /// The size of a slide that has its sentence beneath it.
    pub const NARRATED_SIZE: [f64; 2] = [WIDTH, HEIGHT + NARRATION_HEIGHT];

    /// `puzzle` is the case's own, with its rules and in the vocabulary to export it in.
    pub fn new(case: &Case, puzzle: Puzzle, places: Vec<Point>) -> Self {
        let summary = case.listing.summary_in(puzzle.vocabulary());
        let title = if case.title.is_empty() { summary } else { case.title.clone() };
        Self { title, listing: case.listing.clone(), puzzle, places }
    }

    /// The same, called only by its size, since a title can give the answer away.
    pub fn untitled(self) -> Self {
        Self { title: self.listing.summary_in(self.puzzle.vocabulary()), ..self }
    }

    /// Whether the built-in font has letters for all its names and words.
    pub fn has_printable_names(&self) -> bool {
        let has_printable_words = match &self.listing.labels {
            TileLabels::Words(words) => words.iter().all(|word| font::covers(word)),
            TileLabels::None | TileLabels::Kmers => true,
        };
        has_printable_words && self.listing.names.iter().all(|(_, name)| font::covers(name))
    }

    pub fn figure(&self, scene: &Scene) -> Figure {
        Figure::new(scene, &self.places, None)
    }

    /// The slide, with numbers in place of names if the built-in font has no letters for them.
    pub fn for_built_in_font(&self, slide: &Slide) -> Slide {
        let mut slide = slide.clone();
        if !self.has_printable_names() {
            let stand_ins = StandIns::new(&self.listing);
            stand_ins.put_into(&mut slide.moment.text);
            if let Some(tree) = &mut slide.tree {
                stand_ins.put_into_tree(tree);
            }
            slide.moment.scene.rename(stand_ins.names);
        }
        slide
    }

    pub fn draw(&self, slide: &Slide) -> Drawing {
        let mut drawing = Drawing::new([WIDTH, HEIGHT]);
        self.draw_on(&mut drawing, slide);
        drawing
    }

    /// Draws a slide with its sentence beneath it.
    pub fn draw_narrated(&self, slide: &Slide) -> Drawing {
        let mut drawing = Drawing::new(Self::NARRATED_SIZE);
        self.draw_on(&mut drawing, slide);
        let lines = font::wrapped(&slide.narration(), NARRATION_FONT, NARRATION_WIDTH);
        for (index, line) in lines.into_iter().take(NARRATION_LINES).enumerate() {
            let middle = [WIDTH / 2.0, FIRST_LINE + LINE_SPACING * index as f64];
            drawing.text(line, middle, NARRATION_FONT, Role::Strong);
        }
        drawing
    }

    fn draw_on(&self, drawing: &mut Drawing, slide: &Slide) {
        let figure = self.figure(&slide.moment.scene);
        let chain = Chain::of(&slide.moment.scene, None);
        // Every step of a search keeps room for a chain, so that the picture holds still.
        let needs_chain_room = chain.is_some() || slide.step.is_some();
        let chain_height = if needs_chain_room { self.chain_height() } else { 0.0 };
        let graph_height = HEIGHT - chain_height - LEGEND_HEIGHT;

        let tree_size = [TREE_WIDTH, graph_height - ABOVE_TREE];
        let tree = slide.tree.as_ref().and_then(|tree| Drawing::of_tree(tree, tree_size));
        let graph_width = if tree.is_some() { WIDTH / 2.0 } else { WIDTH };
        let (graph, _) = Drawing::fitted(&figure, [graph_width, graph_height]);
        let legend = graph.legend_of(&figure);
        drawing.place(graph, [0.0, 0.0]);
        if let Some(tree) = tree {
            drawing.place(tree, [graph_width, ABOVE_TREE]);
        }

        let chain_size = [WIDTH - 2.0 * BESIDE_CHAIN, chain_height - BELOW_CHAIN];
        if let Some(chain) = chain.and_then(|chain| Drawing::of_chain(&chain, chain_size)) {
            drawing.place(chain, [BESIDE_CHAIN, graph_height + LEGEND_HEIGHT]);
        }
        let legend_centre = [WIDTH / 2.0, graph_height + LEGEND_HEIGHT / 2.0];
        drawing.write_legend(&figure, legend, legend_centre, LEGEND_FONT);
    }

    fn chain_height(&self) -> f64 {
        let is_necklace = self.puzzle.kind() == Kind::Rings && self.puzzle.goal() == Goal::Closed;
        if self.puzzle.size() <= SHORT_CHAIN && !is_necklace {
            SHORT_CHAIN_HEIGHT
        } else {
            LONG_CHAIN_HEIGHT
        }
    }
}
