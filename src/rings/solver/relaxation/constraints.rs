//! Linear inequalities that every working set meets, and the search for broken ones.
//!
//! There is an unknown for each ring, 1 if it is opened. Where joints are scarce there is one for
//! each link too, 1 if both of its rings stay closed.

use super::simplex::Term;
use crate::rings::bits::{Bits, clique_within, path_within, reach};
use crate::rings::solver::partial::{Board, Partial};
use crate::rings::solver::split::Share;

/// A constraint that falls short by less than this counts as met.
const NEAR: f32 = 2e-3;

#[derive(Clone, Copy, Debug)]
pub enum Constraint<B> {
    /// An unknown is at least this.
    Floor(usize, f32),
    /// A ring's unknown is at most this.
    Ceiling(usize, f32),
    /// Unless the centre is opened, all but two of these neighbours must be.
    Fork { centre: usize, arms: B },
    /// A cycle must lose a ring.
    Cycle(B),
    /// A group must lose this many: all but two of rings that are all linked to each other, or
    /// what was proved for a separate piece.
    Group(B, usize),
    /// A link goes when this end of it is opened.
    Cut { link: usize, end: usize },
    /// A link stays unless an end is opened.
    Stays(usize),
    /// A closed ring keeps two links at most, and an opened one none.
    TwoLinks(usize),
    /// Paths have one link fewer than rings, which counts the pieces. Each needs a joint.
    Joints,
}

pub struct Model<'a, B: Bits> {
    pub board: &'a Board<B>,
    /// The links that have an unknown, numbered on from the rings.
    links: Vec<[usize; 2]>,
    links_at: Vec<Vec<usize>>,
    groups: Vec<(B, usize)>,
}

impl<'a, B: Bits> Model<'a, B> {
    pub fn new(board: &'a Board<B>, shares: &[Share<B>]) -> Self {
        let mut groups: Vec<_> = shares.iter().map(|share| (share.piece, share.at_least)).collect();
        groups.retain(|&(_, least)| least > 0);
        for [a, b] in board.pairs() {
            let others = clique_within(&board.links, board.links[a] & board.links[b]);
            let clique = (others | B::bit(a) | B::bit(b), others.count());
            if others.any() && !groups.contains(&clique) {
                groups.push(clique);
            }
        }
        Self { board, links: Vec::new(), links_at: Vec::new(), groups }
    }

    pub fn with_joints(self) -> Self {
        let board = self.board;
        let links: Vec<_> = board.pairs().collect();
        let mut links_at = vec![Vec::new(); board.rings()];
        for (link, ends) in links.iter().enumerate() {
            ends.iter().for_each(|&end| links_at[end].push(board.rings() + link));
        }
        Self { links, links_at, ..self }
    }

    pub fn unknowns(&self) -> usize {
        self.board.rings() + self.links.len()
    }

    /// Writes out a constraint as `terms ≥ least`, and returns `least`.
    pub fn write_row(&self, constraint: Constraint<B>, terms: &mut Vec<Term>) -> f32 {
        let each = |rings: B, factor| rings.members().map(move |ring| (ring, factor));
        let rings = self.board.rings();
        terms.clear();
        match constraint {
            Constraint::Floor(unknown, least) => {
                terms.push((unknown, 1.0));
                least
            }
            Constraint::Ceiling(ring, most) => {
                terms.push((ring, -1.0));
                -most
            }
            Constraint::Fork { centre, arms } => {
                let excess = arms.count() as f32 - 2.0;
                terms.extend(each(arms, 1.0).chain([(centre, excess)]));
                excess
            }
            Constraint::Cycle(cycle) => {
                terms.extend(each(cycle, 1.0));
                1.0
            }
            Constraint::Group(group, least) => {
                terms.extend(each(group, 1.0));
                least as f32
            }
            Constraint::Cut { link, end } => {
                terms.extend([(link, -1.0), (end, -1.0)]);
                -1.0
            }
            Constraint::Stays(link) => {
                let [a, b] = self.links[link - rings];
                terms.extend([(link, 1.0), (a, 1.0), (b, 1.0)]);
                1.0
            }
            Constraint::TwoLinks(ring) => {
                terms.extend(self.links_at[ring].iter().map(|&link| (link, -1.0)));
                terms.push((ring, -2.0));
                -2.0
            }
            Constraint::Joints => {
                terms.extend(each(self.board.all, 2.0));
                terms.extend((rings..self.unknowns()).map(|link| (link, 1.0)));
                (rings - self.board.joints_saved) as f32
            }
        }
    }

    /// The unknowns' values when exactly these rings are opened.
    #[cfg(test)]
    pub fn point_of(&self, opened: B) -> Vec<f32> {
        let links = self.links.iter().map(|ends| !ends.iter().any(|&end| opened.has(end)));
        (0..self.board.rings()).map(|ring| opened.has(ring)).chain(links).map(f32::from).collect()
    }

    /// Lists constraints that the point `at` breaks, each with how far it falls short.
    pub fn broken(&self, partial: &Partial<B>, at: &[f32], found: &mut Vec<(Constraint<B>, f32)>) {
        let board = self.board;
        let sum = |rings: B| rings.members().map(|ring| at[ring]).sum::<f32>();
        found.clear();
        let mut report = |constraint, short: f32| {
            if short > NEAR {
                found.push((constraint, short));
            }
        };
        for (ring, &opened) in at[..board.rings()].iter().enumerate() {
            let [least, most] = partial.range(ring);
            report(Constraint::Floor(ring, least), least - opened);
            report(Constraint::Ceiling(ring, most), opened - most);
        }
        let live = partial.live();
        for centre in live.members() {
            let closed = 1.0 - at[centre];
            let (mut arms, mut short) = (B::NONE, -2.0 * closed);
            for arm in (board.links[centre] & live).members() {
                let both_closed = closed - at[arm];
                arms |= if both_closed > -NEAR { B::bit(arm) } else { B::NONE };
                short += both_closed.max(0.0);
            }
            if closed > 0.0 && short > NEAR {
                let short = (arms.count() as f32 - 2.0) * closed - sum(arms);
                report(Constraint::Fork { centre, arms }, short);
            }
        }
        for &(group, least) in &self.groups {
            report(Constraint::Group(group, least), least as f32 - sum(group));
        }
        for (link, &[a, b]) in (board.rings()..).zip(&self.links) {
            report(Constraint::Floor(link, 0.0), -at[link]);
            report(Constraint::Stays(link), 1.0 - at[link] - at[a] - at[b]);
            let end = if at[a] > at[b] { a } else { b };
            report(Constraint::Cut { link, end }, at[link] + at[end] - 1.0);
        }
        for (ring, links) in self.links_at.iter().enumerate() {
            let kept: f32 = links.iter().map(|&link| at[link]).sum();
            report(Constraint::TwoLinks(ring), kept + 2.0 * at[ring] - 2.0);
        }
        if !self.links_at.is_empty() {
            let given = at.iter().sum::<f32>() + sum(board.all);
            report(Constraint::Joints, (board.rings() - board.joints_saved) as f32 - given);
        }
        if found.is_empty() {
            let cycles = self.light_cycles(live, at).into_iter();
            let constraints = cycles.map(|cycle| (Constraint::Cycle(cycle), 1.0 - sum(cycle)));
            found.extend(constraints.filter(|&(_, short)| short > NEAR));
        }
    }

    /// Grows a forest from the least opened rings, and notes the cycles that others would close.
    fn light_cycles(&self, live: B, at: &[f32]) -> Vec<B> {
        let links = &self.board.links;
        let mut light: Vec<usize> = live.members().filter(|&ring| at[ring] < 0.3).collect();
        light.sort_by(|&a, &b| at[a].total_cmp(&at[b]));
        let (mut forest, mut cycles) = (B::NONE, Vec::new());
        for ring in light {
            let beside = links[ring] & forest;
            let cycle = beside.without_lowest().members().find_map(|from| {
                let to = reach(links, from, forest) & beside & !B::bit(from);
                to.any().then(|| path_within(links, from, to.lowest(), forest))
            });
            match cycle {
                Some(path) => cycles.push(path | B::bit(ring)),
                None => forest |= B::bit(ring),
            }
        }
        cycles
    }
}
