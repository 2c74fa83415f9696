//! Orbits: rings that play the same part at a node, so that trying one of them stands for all.
//!
//! **Idea.** An *automorphism* renumbers the live rings so that links map onto links, and here also
//! kept rings onto kept ones. A ring's *orbit* is where automorphisms can take it. They are found
//! by colour refinement: each ring's colour is hashed with its neighbours' until no more rings are
//! told apart, and rings of equal colour are then paired off.
//!
//! **Contract.** Every proposed automorphism is checked link by link, so each ring returned really
//! is in the orbit. The pairing never backtracks, so some may be missed, which costs only time.
//!
//! **Cost.** A refinement takes up to one round for each ring, and a round is a pass over the links
//! and a sort. Each ring of the right colour costs one refinement, and two more for each tie that
//! must be broken.

use super::partial::{Board, Partial};
use crate::rings::bits::Bits;

/// The free ring `ring`, and the free rings onto which an automorphism was found to map it.
pub fn orbit<B: Bits>(board: &Board<B>, partial: &Partial<B>, ring: usize) -> B {
    let graph = LiveGraph { links: &board.links, rings: partial.live() };
    let kept_or_not = (0..board.ring_count()).map(|ring| partial.kept.has(ring).into()).collect();
    let colours = graph.refine(kept_or_not);
    let ring_marked = graph.mark(&colours, ring);

    let mut orbit = B::bit(ring);
    for other in partial.free.members() {
        if other == ring || colours[other] != colours[ring] {
            continue;
        }
        let other_marked = graph.mark(&colours, other);
        let Some(image) = graph.find_automorphism(ring_marked.clone(), other_marked) else {
            continue;
        };
        // Colours are only hashes, so what they promise is checked.
        if image[ring] == other && image_of(partial.kept, &image) == partial.kept {
            orbit |= B::bit(other);
        }
    }
    orbit
}

/// The free ring `ring` and its *twins*, the free rings that have the same live neighbours apart
/// from each other. They are in its orbit, and take only one pass over the rings to find.
pub fn twins<B: Bits>(board: &Board<B>, partial: &Partial<B>, ring: usize) -> B {
    let others = partial.live() & !B::bit(ring);
    let mut twins = B::NONE;
    for other in partial.free.members() {
        let differences = (board.links[ring] ^ board.links[other]) & others & !B::bit(other);
        if !differences.any() {
            twins |= B::bit(other);
        }
    }
    twins
}

/// For each ring, a hash of everything that tells it from the others.
type RingColours = Vec<u64>;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ColouredRing {
    colour: u64,
    ring: usize,
}

/// The live rings and the links among them.
struct LiveGraph<'a, B> {
    links: &'a [B],
    rings: B,
}

impl<B: Bits> LiveGraph<'_, B> {
    fn neighbours(&self, ring: usize) -> B {
        self.links[ring] & self.rings
    }

    /// Mixes the neighbours' colours into each ring's until no more rings are told apart.
    fn refine(&self, mut colours: RingColours) -> RingColours {
        let mut classes_before = 0;
        loop {
            let hashes: RingColours = colours.iter().map(|&colour| scramble(colour)).collect();
            for ring in self.rings.members() {
                // A sum does not depend on the order of the neighbours.
                let mut colour = scramble(hashes[ring]);
                for neighbour in self.neighbours(ring).members() {
                    colour = colour.wrapping_add(hashes[neighbour]);
                }
                colours[ring] = colour;
            }
            let sorted = self.sorted_by_colour(&colours);
            let classes = sorted.chunk_by(|a, b| a.colour == b.colour).count();
            if classes <= classes_before {
                return colours;
            }
            classes_before = classes;
        }
    }

    /// Gives `ring` a colour of its own, and refines the result.
    fn mark(&self, colours: &RingColours, ring: usize) -> RingColours {
        let mut colours = colours.clone();
        colours[ring] = !colours[ring];
        self.refine(colours)
    }

    fn sorted_by_colour(&self, colours: &RingColours) -> Vec<ColouredRing> {
        let coloured = |ring: usize| ColouredRing { colour: colours[ring], ring };
        let mut sorted: Vec<_> = self.rings.members().map(coloured).collect();
        sorted.sort_unstable();
        sorted
    }

    /// Looks for an automorphism that takes each ring to one whose colour in `to` is its own colour
    /// in `from`, and returns each ring's image.
    ///
    /// Rings of equal colour are paired off in order. If that breaks a link, one pair whose colour
    /// is shared by others is marked, which tells more rings apart for the next try.
    fn find_automorphism(&self, mut from: RingColours, mut to: RingColours) -> Option<Vec<usize>> {
        let mut image = vec![0; self.links.len()];
        for _ in 0..self.rings.count() {
            let sources = self.sorted_by_colour(&from);
            let targets = self.sorted_by_colour(&to);
            for (source, target) in sources.iter().zip(&targets) {
                if source.colour != target.colour {
                    return None;
                }
                image[source.ring] = target.ring;
            }
            if self.preserves_links(&image) {
                return Some(image);
            }
            let tie = sources.windows(2).position(|pair| pair[0].colour == pair[1].colour)?;
            from = self.mark(&from, sources[tie].ring);
            to = self.mark(&to, targets[tie].ring);
        }
        None
    }

    fn preserves_links(&self, image: &[usize]) -> bool {
        self.rings
            .members()
            .all(|ring| image_of(self.neighbours(ring), image) == self.neighbours(image[ring]))
    }
}

fn image_of<B: Bits>(rings: B, image: &[usize]) -> B {
    B::from_members(rings.members().map(|ring| image[ring]))
}

/// A quick hash, so that sums of different colours are unlikely to be equal.
fn scramble(colour: u64) -> u64 {
    /// This is 2⁶⁴ over the golden ratio, the usual multiplier for such a hash.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

    let folded = colour ^ (colour >> 31);
    let product = folded.wrapping_add(1).wrapping_mul(MULTIPLIER);
    product ^ (product >> 29)
}
