//! Separation: finding constraints of the linear program that a given point breaks.
//!
//! **Idea.** Floors, ceilings, groups and the constraints on links are few, and are simply tested.
//! Of all the forks at a ring, the most broken one can be read off the point. Cycles are looked for
//! greedily, and only when nothing else is broken.
//!
//! **Contract.** Whatever is listed is a valid constraint, with its true shortfall. A broken cycle
//! may be missed, which can only weaken the bound.
//!
//! **Cost.** This runs before every pivot, and takes one pass over the rings, links and groups. The
//! search for cycles adds a sort, and a few graph searches for each ring.

use super::constraints::{Constraint, LinearProgram, UnknownRange};
use crate::rings::bits::{Bits, path_within, reachable};
use crate::rings::solver::partial::Partial;

/// A constraint that falls short by less than this counts as met.
const TOLERANCE: f32 = 2e-3;
/// Cycles are sought only among rings that are opened by less than this, since the values on a
/// broken cycle sum to less than 1.
const NEARLY_CLOSED: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct BrokenConstraint<B> {
    pub constraint: Constraint<B>,
    /// How far the sum of its terms is below the least that it allows.
    pub shortfall: f32,
}

impl<B: Bits> LinearProgram<'_, B> {
    /// Fills `broken` with constraints that `point` breaks at the node `partial`.
    pub fn find_broken(
        &self,
        partial: &Partial<B>,
        point: &[f32],
        broken: &mut Vec<BrokenConstraint<B>>,
    ) {
        broken.clear();
        self.check_ranges(partial, point, broken);
        self.check_forks(partial.live(), point, broken);
        self.check_groups(point, broken);
        if self.counts_joints() {
            self.check_links_and_joints(point, broken);
        }
        if broken.is_empty() {
            self.check_cycles(partial.live(), point, broken);
        }
    }

    fn check_ranges(
        &self,
        partial: &Partial<B>,
        point: &[f32],
        broken: &mut Vec<BrokenConstraint<B>>,
    ) {
        for (ring, &opened) in point[..self.board.ring_count()].iter().enumerate() {
            let UnknownRange { least, most } = UnknownRange::of_ring(partial, ring);
            push_if_broken(
                broken,
                Constraint::Floor { unknown: ring, value: least },
                least - opened,
            );
            push_if_broken(broken, Constraint::Ceiling { ring, value: most }, opened - most);
        }
    }

    /// Tests the most broken fork at each ring. An arm adds `1 - centre - arm` to a fork's
    /// shortfall, so that fork has every arm for which this is not negative.
    fn check_forks(&self, live: B, point: &[f32], broken: &mut Vec<BrokenConstraint<B>>) {
        for centre in live.members() {
            let centre_closed = 1.0 - point[centre];
            let mut arms = B::NONE;
            let mut highest_shortfall = -2.0 * centre_closed;
            // This inner loop has no branch, since the signs cannot be predicted.
            for arm in (self.board.links[centre] & live).members() {
                let both_closed = centre_closed - point[arm];
                arms |= if both_closed > -TOLERANCE { B::bit(arm) } else { B::NONE };
                highest_shortfall += both_closed.max(0.0);
            }
            if centre_closed > 0.0 && highest_shortfall > TOLERANCE {
                // Arms within the tolerance were taken too, so the true shortfall may be lower.
                let excess = arms.count() as f32 - 2.0;
                let shortfall = excess * centre_closed - sum_over(arms, point);
                push_if_broken(broken, Constraint::Fork { centre, arms }, shortfall);
            }
        }
    }

    fn check_groups(&self, point: &[f32], broken: &mut Vec<BrokenConstraint<B>>) {
        for &group in &self.groups {
            let shortfall = group.at_least as f32 - sum_over(group.rings, point);
            push_if_broken(broken, Constraint::Group(group), shortfall);
        }
    }

    fn check_links_and_joints(&self, point: &[f32], broken: &mut Vec<BrokenConstraint<B>>) {
        let board = self.board;
        for (link, &[a, b]) in (board.ring_count()..).zip(&self.link_ends) {
            let stays = point[link];
            push_if_broken(broken, Constraint::Floor { unknown: link, value: 0.0 }, -stays);
            push_if_broken(
                broken,
                Constraint::LinkStays { link },
                1.0 - stays - point[a] - point[b],
            );
            let end = if point[a] > point[b] { a } else { b };
            push_if_broken(broken, Constraint::LinkGoes { link, end }, stays + point[end] - 1.0);
        }
        for (ring, links) in self.links_at.iter().enumerate() {
            let staying: f32 = links.iter().map(|&link| point[link]).sum();
            push_if_broken(
                broken,
                Constraint::TwoLinks { ring },
                staying + 2.0 * point[ring] - 2.0,
            );
        }
        // The constraint on joints counts each link once and each ring twice.
        let sum = point.iter().sum::<f32>() + sum_over(board.all, point);
        let least = (board.ring_count() - board.joints_saved) as f32;
        push_if_broken(broken, Constraint::Joints, least - sum);
    }

    /// Grows a forest from the least opened rings. A ring that would close a cycle is left out of
    /// it, and that cycle is tested.
    fn check_cycles(&self, live: B, point: &[f32], broken: &mut Vec<BrokenConstraint<B>>) {
        let mut rings: Vec<_> =
            live.members().filter(|&ring| point[ring] < NEARLY_CLOSED).collect();
        rings.sort_by(|&a, &b| point[a].total_cmp(&point[b]));
        let mut forest = B::NONE;
        for ring in rings {
            if let Some(cycle) = cycle_closed_by(&self.board.links, ring, forest) {
                push_if_broken(broken, Constraint::Cycle(cycle), 1.0 - sum_over(cycle, point));
            } else {
                forest |= B::bit(ring);
            }
        }
    }
}

#[inline]
fn push_if_broken<B>(
    broken: &mut Vec<BrokenConstraint<B>>,
    constraint: Constraint<B>,
    shortfall: f32,
) {
    if shortfall > TOLERANCE {
        broken.push(BrokenConstraint { constraint, shortfall });
    }
}

#[inline]
fn sum_over<B: Bits>(rings: B, point: &[f32]) -> f32 {
    rings.members().map(|ring| point[ring]).sum()
}

/// A cycle through `ring`, if two of its neighbours are in one tree of `forest`.
fn cycle_closed_by<B: Bits>(links: &[B], ring: usize, forest: B) -> Option<B> {
    let neighbours = links[ring] & forest;
    // One neighbour can be skipped, since a pair is found from either of its members.
    for from in neighbours.without_lowest().members() {
        let in_same_tree = reachable(links, from, forest) & neighbours & !B::bit(from);
        if in_same_tree.any() {
            let path = path_within(links, from, in_same_tree.lowest(), forest);
            return Some(path | B::bit(ring));
        }
    }
    None
}
