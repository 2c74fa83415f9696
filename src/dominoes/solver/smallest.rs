//! The chain whose sequence of faces comes first.
//!
//! **Idea.** Run Hierholzer's algorithm with a stack, from the first face that may start a chain,
//! and always leave by the tile to the first face. Where that choice would strand other tiles, the
//! walk gets stuck, and the stack puts the choice off to the last visit. So no choice comes later
//! than it must.
//!
//! **Contract.** Numbers compare by value and come before names, which compare by code point.
//!
//! **Cost.** It sorts the tiles at each face, and the names if there are any. The rest is linear.

use std::ops::Range;

use crate::dominoes::puzzle::{DominoPuzzle, Dominoes, Face, Placed, TileKind};

/// A face's place in the order that chains are compared by.
type Rank = u32;

/// One way to leave a face. Exits sort by where they lead, and then by their tiles' numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Exit {
    to: Rank,
    half: u32,
}

/// The exits of every face, in the order to take them.
struct SortedExits {
    exits: Vec<Exit>,
    /// For each rank, the part of `exits` that has not been tried.
    untried: Vec<Range<u32>>,
    /// An ordinary tile is an exit at both its faces, and may be used only once.
    is_used: Vec<bool>,
}

impl DominoPuzzle {
    pub fn smallest_chain(&self) -> Option<Vec<Placed>> {
        let any_chain = self.solve()?;
        let ranks = self.set.ranks();
        let Some(start) = self.set.first_start(&any_chain, &ranks) else { return Some(any_chain) };
        Some(SortedExits::new(&self.set, &ranks).walk_from(start))
    }
}

impl Dominoes {
    /// The rank of each face below [`Self::face_range`].
    fn ranks(&self) -> Vec<Rank> {
        let range = self.face_range() as Face;
        let mut named: Vec<(Face, &str)> = self.names.iter().collect();
        named.retain(|&(face, _)| face < range);
        // Numbers that are too high to be faces are held as names.
        if named.iter().all(|&(_, name)| is_plain_number(name)) {
            named.sort_by_key(|&(_, name)| (name.len(), name));
        } else {
            named.sort_by_key(|&(_, name)| name);
        }

        let mut ranks: Vec<Rank> = (0..range).collect();
        for (rank, (face, _)) in (range..).zip(named) {
            ranks[face as usize] = rank;
        }
        ranks
    }

    /// The first face at which a chain can start, unless there are no tiles. Any one `chain` shows
    /// where the ends of all are.
    fn first_start(&self, chain: &[Placed], ranks: &[Rank]) -> Option<Rank> {
        let rank = |face: Face| ranks[face as usize];
        let start = rank(self.left(*chain.first()?));
        let end = rank(self.right(*chain.last()?));
        if start == end {
            return self.tiles().as_flattened().iter().map(|&face| rank(face)).min();
        }
        match self.tile_kind {
            TileKind::Ordinary => Some(start.min(end)),
            TileKind::OneWay => Some(start),
        }
    }
}

fn is_plain_number(name: &str) -> bool {
    let has_leading_zero = name.len() > 1 && name.starts_with('0');
    !has_leading_zero && name.bytes().all(|byte| byte.is_ascii_digit())
}

impl SortedExits {
    fn new(set: &Dominoes, ranks: &[Rank]) -> Self {
        let rank = |face: Face| ranks[face as usize];
        let placings = || set.ids().flat_map(|tile| set.placings(tile));
        let rank_count = ranks.iter().max().map_or(0, |&highest| highest as usize + 1);

        // Count the exits of each face, give each face that much room, and then fill it.
        let mut untried = vec![0..0; rank_count];
        for placed in placings() {
            untried[rank(set.left(placed)) as usize].end += 1;
        }
        let mut total = 0;
        for part in &mut untried {
            let count = part.end;
            *part = total..total;
            total += count;
        }
        let mut exits = vec![Exit::default(); total as usize];
        for placed in placings() {
            let part = &mut untried[rank(set.left(placed)) as usize];
            exits[part.end as usize] = Exit { to: rank(set.right(placed)), half: placed.0 };
            part.end += 1;
        }

        for part in &untried {
            exits[part.start as usize..part.end as usize].sort_unstable();
        }
        Self { exits, untried, is_used: vec![false; set.count()] }
    }

    /// Uses up the first unused tile that leaves a face.
    fn take(&mut self, from: Rank) -> Option<Exit> {
        for place in &mut self.untried[from as usize] {
            let exit = self.exits[place as usize];
            let is_used = &mut self.is_used[Placed(exit.half).tile().index()];
            if !*is_used {
                *is_used = true;
                return Some(exit);
            }
        }
        None
    }

    fn walk_from(mut self, start: Rank) -> Vec<Placed> {
        let mut stack: Vec<Exit> = Vec::new();
        let mut chain = Vec::with_capacity(self.is_used.len());
        loop {
            let face = stack.last().map_or(start, |top| top.to);
            if let Some(exit) = self.take(face) {
                stack.push(exit);
                continue;
            }
            let Some(top) = stack.pop() else { break };
            chain.push(Placed(top.half));
        }
        chain.reverse();
        chain
    }
}
