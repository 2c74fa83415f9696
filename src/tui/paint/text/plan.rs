//! Where a figure's nodes and links go on a grid of cells.
//!
//! **Idea.** Nodes are tried in boxes, and then as bare labels unless the boxes came out tidy. For
//! each of these the links are routed one at a time, under one or two limits on how flat a slant
//! may be. No route is ever taken back. The attempt with the least clutter wins.
//!
//! **Contract.** A plan has a rectangle for every node and a route for every link, and no two nodes
//! touch. There is no plan if the figure is too dense, its nodes do not fit, a link finds no route,
//! or lines cross too often; that is a judgement, and not a proof that it cannot be drawn. A plan
//! depends only on its [`PlanInput`], which holds no role, so stepping through a search reuses it
//! and the picture holds still.
//!
//! **Cost.** Counting crossings and placing nodes compare every pair. Then come at most four
//! attempts, each with at most two A* searches a link. That is too slow for every frame, so
//! [`PlanCache`] keeps the latest plans.

use std::rc::Rc;

use super::placement::{NodeToPlace, place_bare, place_boxed};
use super::routing::{ArchSide, CellRect, CellUse, LinePiece, LinkGrid, Route, arch, slant, wire};
use crate::figure::layout::geometry::crossings;

const CACHED_PLANS: usize = 6;

/// With more links than this, no grid is worth trying.
const MOST_LINKS: usize = 200;
/// A graph with no more linked pairs than this is never too dense. Five nodes can have this many.
const FEW_PAIRS: usize = 10;
/// A graph with this average degree has many crossings however it is drawn.
const DENSE_DEGREE: usize = 5;
/// A plan may have this many crossings, and one more for every [`ROWS_PER_CROSSING`] of its grid.
const BASE_CROSSINGS: usize = 6;
const ROWS_PER_CROSSING: usize = 6;
const FEWEST_ROWS_AMPLE_FOR_WORDS: i32 = 20;

// These are the limits that are tried on how many columns a slant may move in a row.
const NO_SLANT: i32 = 0;
const DIAGONAL_SLANT: i32 = 1;
const SHALLOW_SLANT: i32 = 5;
/// This replaces [`SHALLOW_SLANT`] where straight lines between the nodes would cross.
const CROSSING_SLANT: i32 = 9;
/// This is the only limit tried for a figure with more than [`MANY_LINKS`].
const MANY_LINKS_SLANT: i32 = 2;
const MANY_LINKS: usize = 40;

// These are the weights in a plan's clutter.
const CROSSING_CLUTTER: usize = 40;
const CORNER_CLUTTER: usize = 6;
const TREADS_PER_CLUTTER: usize = 2;
/// Treads count for less where straight lines would cross, as they keep those lines straight.
const CROSSING_TREADS_PER_CLUTTER: usize = 20;
/// Boxes read better from afar, and may add this much clutter.
const BOXES_ARE_WORTH: usize = 12;

/// All that a plan depends on.
#[derive(PartialEq)]
pub struct PlanInput {
    /// The columns and rows of the grid.
    pub size: [i32; 2],
    pub nodes: Vec<NodeToPlace>,
    /// The two nodes of each link, lower first unless it is one-way. Parallel links are next to
    /// each other.
    pub links: Vec<[usize; 2]>,
    /// Whether each link ends in an arrow at its second node, which no line may cross.
    pub is_one_way: bool,
    /// Whether each link needs room beside it for a word.
    pub has_words: bool,
}

impl PlanInput {
    /// Whether boxes and shallow slants would take the room that words need.
    fn is_tight_for_words(&self) -> bool {
        self.has_words && self.size[1] < FEWEST_ROWS_AMPLE_FOR_WORDS
    }

    /// The two nodes of a link, lower first.
    fn span(&self, link: usize) -> [usize; 2] {
        let [from, to] = self.links[link];
        [from.min(to), from.max(to)]
    }
}

/// Its nodes and routes are in the order of the input's nodes and links.
pub struct Plan {
    pub nodes: Vec<CellRect>,
    pub routes: Vec<Route>,
    pub grid: LinkGrid,
    /// How often straight lines between the nodes would cross.
    pub straight_crossings: usize,
}

impl Plan {
    /// A score for how hard the plan is to read. Lower is better.
    fn clutter(&self) -> usize {
        let pieces = || self.routes.iter().flatten().map(|step| step.piece);
        let corners = pieces().filter(|piece| piece.is_corner()).count();
        let treads = pieces().filter(|&piece| piece == LinePiece::Tread).count();
        let added_crossings = self.grid.crossings.saturating_sub(self.straight_crossings);
        let treads_per_clutter = if self.straight_crossings > 0 {
            CROSSING_TREADS_PER_CLUTTER
        } else {
            TREADS_PER_CLUTTER
        };
        CROSSING_CLUTTER * added_crossings + CORNER_CLUTTER * corners + treads / treads_per_clutter
    }
}

/// The plans that were used last, the latest first.
#[derive(Default)]
pub struct PlanCache(Vec<CachedPlan>);

struct CachedPlan {
    input: PlanInput,
    /// A failure is kept too, since it can take as long to find.
    plan: Option<Rc<Plan>>,
}

impl PlanCache {
    /// The plan for `input`, which is made now unless it is kept. `None` means that there is none.
    pub fn get(&mut self, input: PlanInput) -> Option<Rc<Plan>> {
        let plan = match self.0.iter().position(|cached| cached.input == input) {
            Some(index) => self.0.remove(index).plan,
            None => make_plan(&input).map(Rc::new),
        };
        self.0.insert(0, CachedPlan { input, plan: plan.clone() });
        self.0.truncate(CACHED_PLANS);
        plan
    }
}

fn make_plan(input: &PlanInput) -> Option<Plan> {
    let planner = LinkPlanner::new(input)?;
    let boxes =
        if input.is_tight_for_words() { None } else { place_boxed(&input.nodes, input.size) };
    let boxed = boxes.and_then(|nodes| planner.best_plan(&nodes));
    if boxed.as_ref().is_some_and(|plan| plan.clutter() <= BOXES_ARE_WORTH) {
        return boxed;
    }
    let bare = place_bare(&input.nodes, input.size).and_then(|nodes| planner.best_plan(&nodes));
    match (boxed, bare) {
        (Some(boxed), Some(bare)) if bare.clutter() + BOXES_ARE_WORTH < boxed.clutter() => {
            Some(bare)
        }
        (boxed, bare) => boxed.or(bare),
    }
}

/// Routes all the links of a figure, once its nodes are placed.
struct LinkPlanner<'a> {
    input: &'a PlanInput,
    straight_crossings: usize,
    most_crossings: usize,
}

impl<'a> LinkPlanner<'a> {
    /// Returns `None` if the figure is too dense or too tangled to be worth trying.
    fn new(input: &'a PlanInput) -> Option<Self> {
        let mut pairs: Vec<_> = (0..input.links.len()).map(|link| input.span(link)).collect();
        pairs.dedup();
        pairs.retain(|[a, b]| a != b);
        let degree_sum = 2 * pairs.len();
        let is_dense = pairs.len() > FEW_PAIRS && degree_sum >= DENSE_DEGREE * input.nodes.len();
        if input.links.len() > MOST_LINKS || is_dense {
            return None;
        }
        let middles: Vec<_> = input.nodes.iter().map(|node| node.middle.map(f64::from)).collect();
        let straight_crossings = crossings(&middles, &pairs);
        let most_crossings = BASE_CROSSINGS + input.size[1] as usize / ROWS_PER_CROSSING;
        if straight_crossings > most_crossings {
            return None;
        }
        Some(Self { input, straight_crossings, most_crossings })
    }

    fn best_plan(&self, nodes: &[CellRect]) -> Option<Plan> {
        if self.input.links.len() > MANY_LINKS {
            return self.route_links(nodes, MANY_LINKS_SLANT);
        }
        if self.straight_crossings > 0 {
            // Lines that cross where they were placed are meant to, as in the envelope. So the
            // plan that keeps more of them straight wins, whatever its clutter.
            let shallow = self.route_links(nodes, CROSSING_SLANT);
            return shallow.or_else(|| self.route_links(nodes, DIAGONAL_SLANT));
        }
        let diagonal = self.route_links(nodes, DIAGONAL_SLANT);
        let other_limit = if self.input.is_tight_for_words() { NO_SLANT } else { SHALLOW_SLANT };
        let other = self.route_links(nodes, other_limit);
        [diagonal, other].into_iter().flatten().min_by_key(Plan::clutter)
    }

    /// Makes one attempt, in which no slant moves more than `slant_limit` columns a row.
    fn route_links(&self, nodes: &[CellRect], slant_limit: i32) -> Option<Plan> {
        let mut plan = Plan {
            nodes: nodes.to_vec(),
            routes: vec![Route::new(); self.input.links.len()],
            grid: LinkGrid::new(self.input.size, nodes),
            straight_crossings: self.straight_crossings,
        };
        let order = self.routing_order(nodes);

        // Arches, straight lines and slants have no way round anything, so they go first.
        for &link in &order {
            let ends = self.ends(link, nodes);
            let route = if self.is_double(link) {
                // A double has no other shape, so the attempt fails if its arch does not fit.
                Some(arch(&plan.grid, ends[0], self.arch_side(link))?)
            } else if self.is_repeat(link) {
                None
            } else if are_aligned(ends) {
                wire(&plan.grid, ends, self.input.is_one_way).filter(is_straight)
            } else {
                slant(&plan.grid, ends, slant_limit, self.input.is_one_way)
            };
            let Some(route) = route else { continue };
            self.add_route(&mut plan, link, route);
            if plan.grid.crossings > self.most_crossings {
                return None;
            }
        }

        // The links that are left bend round whatever is in their way.
        for &link in &order {
            if !plan.routes[link].is_empty() {
                continue;
            }
            let route = wire(&plan.grid, self.ends(link, nodes), self.input.is_one_way)?;
            self.add_route(&mut plan, link, route);
            if plan.grid.crossings > self.most_crossings {
                return None;
            }
        }
        Some(plan)
    }

    fn add_route(&self, plan: &mut Plan, link: usize, route: Route) {
        plan.grid.lay(&route);
        // An arch has its arrow in the middle, which its corners already keep clear.
        if self.input.is_one_way
            && !self.is_double(link)
            && let Some(arrow) = route.last()
        {
            plan.grid.set(arrow.cell, CellUse::Arrow);
        }
        plan.routes[link] = route;
    }

    /// Doubles go first and repeats go last. Within that, links between aligned nodes go before the
    /// others, and short links before long ones.
    fn routing_order(&self, nodes: &[CellRect]) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.input.links.len()).collect();
        order.sort_by_key(|&link| {
            let ends = self.ends(link, nodes);
            let length = ends[0].distance(ends[1]);
            (!self.is_double(link), self.is_repeat(link), !are_aligned(ends), length)
        });
        order
    }

    fn ends(&self, link: usize, nodes: &[CellRect]) -> [CellRect; 2] {
        self.input.links[link].map(|node| nodes[node])
    }

    fn is_double(&self, link: usize) -> bool {
        let [first, second] = self.input.links[link];
        first == second
    }

    /// Whether an earlier link joins the same two nodes.
    fn is_repeat(&self, link: usize) -> bool {
        link > 0 && self.input.span(link - 1) == self.input.span(link)
    }

    /// A double goes on the side of its node from which fewer links leave, or over it on a tie.
    fn arch_side(&self, double: usize) -> ArchSide {
        let [node, _] = self.input.links[double];
        let row_of = |node: usize| self.input.nodes[node].middle[1];
        let mut more_below = 0;
        for &[a, b] in self.input.links.iter().filter(|link| link.contains(&node)) {
            let neighbour = if a == node { b } else { a };
            more_below += (row_of(neighbour) - row_of(node)).signum();
        }
        if more_below >= 0 { ArchSide::Over } else { ArchSide::Under }
    }
}

/// Whether two nodes share a row or at least two columns, so that a straight line may join them.
fn are_aligned([a, b]: [CellRect; 2]) -> bool {
    let [across, down] = a.gaps(b);
    across <= -2 || down <= -1
}

fn is_straight(route: &Route) -> bool {
    route.iter().all(|step| step.piece == route[0].piece)
}
