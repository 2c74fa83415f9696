//! Rings that play the same part in a position, so that trying one of them stands for all.
//!
//! Colour refinement proposes each automorphism, and it is then checked link by link. One that is
//! missed costs only time.

use super::partial::{Board, Partial};
use crate::rings::bits::Bits;

/// The free rings onto which some automorphism of the live rings, kept ones onto kept, maps `ring`.
pub fn orbit<B: Bits>(board: &Board<B>, partial: &Partial<B>, ring: usize) -> B {
    let graph = Live { links: &board.links, rings: partial.live() };
    let plain = graph.refined((0..board.rings()).map(|at| partial.kept.has(at).into()).collect());
    let marked = graph.marking(&plain, ring);
    let alike = partial.free.members().filter(|&other| plain[other] == plain[ring]);
    alike
        .filter(|&other| {
            other == ring
                || graph.automorphism(marked.clone(), graph.marking(&plain, other)).is_some_and(
                    |image| image[ring] == other && mapped(partial.kept, &image) == partial.kept,
                )
        })
        .fold(B::NONE, |orbit, other| orbit | B::bit(other))
}

/// A hash for each ring, of everything that tells it from the others.
type Colours = Vec<u64>;

struct Live<'a, B> {
    links: &'a [B],
    rings: B,
}

impl<B: Bits> Live<'_, B> {
    /// Mixes the neighbours' colours into each ring's until no more rings are told apart.
    fn refined(&self, mut colours: Colours) -> Colours {
        let mut classes = 0;
        loop {
            let mixed: Colours = colours.iter().map(|&colour| scrambled(colour)).collect();
            for ring in self.rings.members() {
                let around = (self.links[ring] & self.rings).members();
                colours[ring] =
                    around.fold(scrambled(mixed[ring]), |sum, next| sum.wrapping_add(mixed[next]));
            }
            let now = self.by_colour(&colours).chunk_by(|a, b| a.0 == b.0).count();
            if std::mem::replace(&mut classes, now) >= now {
                return colours;
            }
        }
    }

    fn marking(&self, colours: &Colours, ring: usize) -> Colours {
        let mut colours = colours.clone();
        colours[ring] = !colours[ring];
        self.refined(colours)
    }

    fn by_colour(&self, colours: &Colours) -> Vec<(u64, usize)> {
        let mut sorted: Vec<_> = self.rings.members().map(|ring| (colours[ring], ring)).collect();
        sorted.sort_unstable();
        sorted
    }

    /// Pairs off rings of equal colour, marking one more pair each time that this breaks a link.
    fn automorphism(&self, mut from: Colours, mut to: Colours) -> Option<Vec<usize>> {
        let mut image = vec![0; self.links.len()];
        for _ in self.rings.members() {
            let (left, right) = (self.by_colour(&from), self.by_colour(&to));
            for (a, b) in left.iter().zip(&right) {
                image[a.1] = (a.0 == b.0).then_some(b.1)?;
            }
            let around = |ring: usize| self.links[ring] & self.rings;
            if self.rings.members().all(|ring| mapped(around(ring), &image) == around(image[ring]))
            {
                return Some(image);
            }
            let tie = left.windows(2).position(|pair| pair[0].0 == pair[1].0)?;
            (from, to) = (self.marking(&from, left[tie].1), self.marking(&to, right[tie].1));
        }
        None
    }
}

fn mapped<B: Bits>(rings: B, image: &[usize]) -> B {
    rings.members().fold(B::NONE, |set, ring| set | B::bit(image[ring]))
}

fn scrambled(colour: u64) -> u64 {
    let product = (colour ^ colour >> 31).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}
