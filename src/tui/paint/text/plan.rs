//! Where a figure's nodes, links and captions go on a grid of cells.
//!
//! **Idea.** There are a few ways to space the nodes, from boxes down to bare labels that nearly
//! touch. The nodes are lined up in each way. Then, the most promising first, the links are routed
//! and room is kept for the captions. The attempt with the least clutter wins, and straying from the
//! drawing counts as clutter.
//!
//! **Contract.** A plan has a rectangle for every node and a route for every link, and no two nodes
//! touch. There is no plan if the figure is too dense, its nodes do not fit, a link finds no route,
//! or lines cross too often; that is a judgement, and not a proof that it cannot be drawn. A plan
//! depends only on its [`PlanInput`], which holds no role, so stepping through a search reuses it
//! and the picture holds still.
//!
//! **Cost.** Placing and routing share the time. No attempt starts once the input's effort is
//! spent, and a vast grid, such as that of a zoomed picture, is squeezed for routing. A plan still
//! takes up to a few milliseconds, which is too slow for every frame, so [`PlanCache`] keeps the
//! latest plans.

use std::rc::Rc;

use super::caption_space::CaptionSpace;
use super::placement::{NodeToPlace, Placement, Spacing, degrees, placements};
use super::routing::{BEND_COST, CROSSING_COST, CellRect, LinkGrid, Route, SqueezedGrid, Wiring};
use crate::figure::layout::geometry::crossings;
use crate::sorting::SharedSort;

const CACHED_PLANS: usize = 12;

/// A graph with no more linked pairs than this is never too dense. Five nodes can have this many.
const FEW_PAIRS: usize = 10;
/// A graph with this average degree has many crossings however it is drawn, so it needs
/// [`CELLS_PER_DENSE_LINK`] for them to be far enough apart.
const DENSE_DEGREE: usize = 5;
const CELLS_PER_DENSE_LINK: usize = 90;
/// A plan may have this many crossings, and one more for every [`CELLS_PER_CROSSING`] of its grid.
const BASE_CROSSINGS: usize = 5;
const CELLS_PER_CROSSING: usize = 150;
/// With more than this, no line can be followed however large the grid, and a table reads better.
const MOST_CROSSINGS: usize = 100;
/// Routes seldom avoid more than this many of the crossings that straight lines would have.
const MOST_AVOIDED_CROSSINGS: usize = 20;
/// Words need the room that boxes would take, unless the grid has this many rows.
const FEWEST_ROWS_AMPLE_FOR_WORDS: i32 = 20;

/// The effort that all the plans for one picture share. Efforts are counted in the cells that the
/// router sweeps, and a million take about three milliseconds.
pub const EFFORT_PER_PICTURE: usize = 1_500_000;
/// Placing the nodes takes about as long as this much effort for each link.
const PLACING_EFFORT_PER_LINK: usize = 10_000;
/// Once there is a plan, no attempt at a better one starts after this much.
const ENOUGH_EFFORT: usize = 300_000;
/// An attempt may spend this much on tidying its routes.
const MOST_TIDYING_EFFORT: usize = 250_000;
/// A grid is squeezed for routing if its cells times its links come to this much.
const LEAST_LOAD_SQUEEZED: usize = 150_000;

const DRIFT_COST: f64 = 2.5 * BEND_COST as f64;
/// Boxes read better from afar, so each bare label counts as this much clutter.
const BARE_LABEL_COST: u32 = 2 * BEND_COST;
/// A plan is tidy if it has no more clutter than this for each node and each link.
const TIDY_CLUTTER: u32 = 2 * BEND_COST;
const NARROW_CAPTION_COST: u32 = BEND_COST;
const LOST_CAPTION_COST: u32 = 3 * CROSSING_COST;
/// Lines are moved out of a caption's way if that adds less than this to their clutter.
const CAPTION_ALLOWANCE: u32 = 2 * CROSSING_COST;
/// They are moved from at most this many places for one width of caption.
const MOST_PLACES_CLEARED: usize = 3;

/// All that a plan depends on.
#[derive(PartialEq)]
pub struct PlanInput {
    /// The columns and rows of the grid.
    pub size: [i32; 2],
    pub nodes: Vec<NodeToPlace>,
    /// The two nodes of each link, lower first unless it is one-way. Parallel links are next to
    /// each other.
    pub links: Vec<[usize; 2]>,
    /// Whether each link ends in an arrow at its second node.
    pub is_one_way: bool,
    /// The widths of room to keep beside each node for its caption, the best first.
    pub caption_widths: &'static [i32],
    /// Whether each link needs room beside it for a word.
    pub has_words: bool,
    /// No attempt starts once routing has taken this much effort.
    pub most_effort: usize,
}

impl PlanInput {
    fn cell_count(&self) -> usize {
        (self.size[0] * self.size[1]) as usize
    }

    fn most_crossings(&self) -> usize {
        (BASE_CROSSINGS + self.cell_count() / CELLS_PER_CROSSING).min(MOST_CROSSINGS)
    }

    /// The stride at which the grid is squeezed for routing. It is 1 unless the grid is vast.
    fn stride(&self) -> i32 {
        let load = self.cell_count() * self.links.len() / LEAST_LOAD_SQUEEZED;
        1 + load.isqrt() as i32
    }

    /// Each pair of different nodes that a link joins, once.
    fn linked_pairs(&self) -> Vec<[usize; 2]> {
        let mut pairs: Vec<_> = self.links.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
        pairs.dedup();
        pairs.retain(|[a, b]| a != b);
        pairs
    }

    /// Whether the figure is too dense or too tangled to be worth trying.
    fn is_hopeless(&self) -> bool {
        let pairs = self.linked_pairs();
        let degree_sum = 2 * pairs.len();
        let is_dense = pairs.len() > FEW_PAIRS && degree_sum >= DENSE_DEGREE * self.nodes.len();
        if is_dense && self.cell_count() < CELLS_PER_DENSE_LINK * pairs.len() {
            return true;
        }
        // Routes that bend can avoid some of the crossings of straight lines, but not most.
        let middles: Vec<_> = self.nodes.iter().map(|node| node.middle.map(f64::from)).collect();
        let avoidable = (self.most_crossings() / 2).min(MOST_AVOIDED_CROSSINGS);
        crossings(&middles, &pairs) > self.most_crossings() + avoidable
    }

    fn spacings(&self) -> &'static [Spacing] {
        let is_tight_for_words = self.has_words && self.size[1] < FEWEST_ROWS_AMPLE_FOR_WORDS;
        if is_tight_for_words {
            &[Spacing::AIRY, Spacing::CLOSE]
        } else {
            &[Spacing::BOXED, Spacing::AIRY, Spacing::CLOSE]
        }
    }
}

/// Its lists are in the order of the input's nodes and links.
pub struct Plan {
    pub nodes: Vec<CellRect>,
    pub routes: Vec<Route>,
    /// The cells that are kept for each node's caption, if any could be.
    pub caption_rooms: Vec<Option<CellRect>>,
    pub grid: LinkGrid,
    /// A score for how hard it is to read. Lower is better.
    clutter: u32,
}

impl Plan {
    pub fn is_tidy(&self) -> bool {
        self.clutter <= TIDY_CLUTTER * (self.nodes.len() + self.routes.len()) as u32
    }

    pub fn is_much_tidier_than(&self, other: &Self) -> bool {
        3 * self.clutter < 2 * other.clutter
    }
}

/// A plan if there is one, and what it took to find that out.
#[derive(Clone, Default)]
pub struct PlanOutcome {
    pub plan: Option<Rc<Plan>>,
    pub effort: usize,
}

/// The plans that were used last, the latest first.
#[derive(Default)]
pub struct PlanCache(Vec<CachedPlan>);

struct CachedPlan {
    input: PlanInput,
    /// A failure is kept too, since it can take as long to find.
    outcome: PlanOutcome,
}

impl PlanCache {
    /// The outcome for `input`, which is planned now unless it is kept.
    pub fn get(&mut self, input: PlanInput) -> PlanOutcome {
        let outcome = match self.0.iter().position(|cached| cached.input == input) {
            Some(index) => self.0.remove(index).outcome,
            None => make_plan(&input),
        };
        self.0.insert(0, CachedPlan { input, outcome: outcome.clone() });
        self.0.truncate(CACHED_PLANS);
        outcome
    }
}

fn make_plan(input: &PlanInput) -> PlanOutcome {
    if input.is_hopeless() {
        return PlanOutcome::default();
    }
    let mut planner = GridPlanner { input, best: None, effort: 0 };
    for candidate in candidates(input, input.spacings()) {
        planner.attempt(&candidate);
    }
    if planner.best.is_none() && planner.effort < input.most_effort {
        for candidate in candidates(input, &[Spacing::TIGHT]) {
            planner.attempt(&candidate);
        }
    }

    // Nodes that fit no lattice are neither placed nor routed.
    let was_placed = planner.effort > 0;
    let placing_effort = if was_placed { PLACING_EFFORT_PER_LINK * input.links.len() } else { 0 };
    PlanOutcome { plan: planner.best.map(Rc::new), effort: placing_effort + planner.effort }
}

/// A way to place the nodes, whose links are yet to be routed.
struct PlanCandidate {
    nodes: Vec<CellRect>,
    /// The clutter that it has already.
    placing_cost: u32,
    /// The same, with a guess at what its links will add.
    forecast: u32,
}

impl PlanCandidate {
    fn new(placement: Placement, style_cost: u32) -> Self {
        let placing_cost = style_cost + (placement.drift * DRIFT_COST) as u32;
        let forecast = placing_cost + (placement.link_cost * f64::from(BEND_COST)) as u32;
        Self { nodes: placement.nodes, placing_cost, forecast }
    }
}

/// The placements with these spacings, the most promising first.
fn candidates(input: &PlanInput, spacings: &[Spacing]) -> Vec<PlanCandidate> {
    let mut candidates = Vec::new();
    for &spacing in spacings {
        let bare_labels = if spacing.is_boxed { 0 } else { input.nodes.len() as u32 };
        for placement in placements(&input.nodes, &input.links, input.size, spacing) {
            let is_new = |other: &PlanCandidate| other.nodes != placement.nodes;
            if candidates.iter().all(is_new) {
                candidates.push(PlanCandidate::new(placement, BARE_LABEL_COST * bare_labels));
            }
        }
    }
    candidates.order_by_key(|candidate| candidate.forecast);
    candidates
}

/// Makes attempts at a plan, and keeps the best.
struct GridPlanner<'a> {
    input: &'a PlanInput,
    best: Option<Plan>,
    /// The effort of all the attempts so far.
    effort: usize,
}

impl GridPlanner<'_> {
    fn attempt(&mut self, candidate: &PlanCandidate) {
        let &PlanCandidate { ref nodes, placing_cost, forecast } = candidate;
        let to_beat = self.best.as_ref().map_or(u32::MAX, |best| best.clutter);
        let most_effort = if self.best.is_some() { ENOUGH_EFFORT } else { self.input.most_effort };
        if forecast >= to_beat || self.effort >= most_effort {
            return;
        }

        let input = self.input;
        let squeezed = SqueezedGrid::new(input.size, nodes, input.stride());
        let squeezed_nodes = squeezed.squeezed_nodes(nodes);
        let mut wiring =
            Wiring::new(squeezed.size(), &squeezed_nodes, &input.links, input.is_one_way);
        // Tidying seldom removes more than a third of the crossings, or a quarter of the detours.
        let most_detours = (to_beat - placing_cost).saturating_mul(4) / 3;
        let is_laid = wiring.lay_all(input.most_crossings() * 3 / 2, most_detours);
        if !is_laid {
            self.effort += wiring.effort;
            return;
        }
        wiring.tidy(wiring.effort + MOST_TIDYING_EFFORT);
        if wiring.grid.crossings > input.most_crossings() {
            self.effort += wiring.effort;
            return;
        }
        let caption_rooms = self.reserve_caption_rooms(&mut wiring, &squeezed_nodes);
        self.effort += wiring.effort;

        let caption_cost: u32 = caption_rooms.iter().map(|&room| self.caption_cost(room)).sum();
        let clutter = placing_cost + caption_cost + wiring.detours();
        if clutter < to_beat && wiring.grid.crossings <= input.most_crossings() {
            let routes = squeezed.stretched_routes(&wiring.routes);
            let caption_rooms = squeezed.stretched_rooms(&caption_rooms);
            let grid = LinkGrid::with_routes(input.size, nodes, &routes);
            self.best = Some(Plan { nodes: nodes.clone(), routes, caption_rooms, grid, clutter });
        }
    }

    fn caption_cost(&self, room: Option<CellRect>) -> u32 {
        match room {
            Some(room) if room.size[0] == self.input.caption_widths[0] => 0,
            Some(_) => NARROW_CAPTION_COST,
            None => LOST_CAPTION_COST,
        }
    }

    /// The busiest nodes choose first, as they have the fewest places.
    fn reserve_caption_rooms(
        &self,
        wiring: &mut Wiring,
        nodes: &[CellRect],
    ) -> Vec<Option<CellRect>> {
        let degrees = degrees(nodes.len(), &self.input.links);
        let mut busiest_first: Vec<usize> = (0..nodes.len()).collect();
        busiest_first.order_by_key(|&node| -degrees[node]);

        let mut space = CaptionSpace::new(nodes, vec![None; nodes.len()]);
        for node in busiest_first {
            space.rooms[node] = self.reserve_caption_room(wiring, &space, node);
        }
        space.rooms
    }

    fn reserve_caption_room(
        &self,
        wiring: &mut Wiring,
        space: &CaptionSpace,
        node: usize,
    ) -> Option<CellRect> {
        for &width in self.input.caption_widths {
            let places = space.places_beside_node(&wiring.grid, node, width);
            for place in places.into_iter().take(MOST_PLACES_CLEARED) {
                let is_reserved = wiring.reserve(place, CAPTION_ALLOWANCE);
                if is_reserved {
                    return Some(place);
                }
            }
        }
        None
    }
}
