//! The rules of a domino log, worked out by keeping every reading that is still possible.

use crate::dominoes::TileKind;
use crate::puzzle::Pair;

#[derive(Clone)]
struct LogReading {
    /// Each tile's index, and its faces the way that it lies.
    stack: Vec<(usize, Pair)>,
    emitted: Vec<(usize, Pair)>,
}

impl LogReading {
    fn face(&self) -> Option<u32> {
        let after_stack = self.stack.last().map(|&(_, [_, right])| right);
        after_stack.or(self.emitted.last().map(|&(_, [left, _])| left))
    }

    /// Each reading that can follow this one with this line.
    fn after(mut self, line: &str, tiles: &[Pair], tile_kind: TileKind) -> Vec<Self> {
        let Some(named) = line.strip_prefix("lay ") else {
            let top = self.stack.pop();
            if line == "emit" {
                self.emitted.extend(top);
            }
            return vec![self];
        };
        let mut readings = Vec::new();
        for (index, &[a, b]) in tiles.iter().enumerate() {
            let is_used = self.stack.iter().chain(&self.emitted).any(|&(used, _)| used == index);
            let ways = if a == b || tile_kind == TileKind::OneWay {
                vec![[a, b]]
            } else {
                vec![[a, b], [b, a]]
            };
            for [left, right] in ways {
                let is_by_faces = named == format!("{left} {right}");
                let is_meant = is_by_faces || named == (index + 1).to_string();
                if is_meant && !is_used && self.face().is_none_or(|face| face == left) {
                    let mut next = self.clone();
                    next.stack.push((index, [left, right]));
                    // Equal tiles are alike, so one reading serves for them all.
                    if is_by_faces {
                        return vec![next];
                    }
                    readings.push(next);
                }
            }
        }
        readings
    }
}

/// The first step after which no reading is left.
pub fn first_wrong_step(tiles: &[Pair], tile_kind: TileKind, log: &[String]) -> Option<usize> {
    let mut readings = vec![LogReading { stack: Vec::new(), emitted: Vec::new() }];
    for (step, line) in (1..).zip(log) {
        readings = readings
            .into_iter()
            .flat_map(|reading| reading.after(line, tiles, tile_kind))
            .collect();
        readings.dedup_by(|a, b| a.stack == b.stack && a.emitted == b.emitted);
        if readings.is_empty() {
            return Some(step);
        }
    }
    None
}

/// Whether all the `unused` tiles can be laid in a line from this face.
pub fn can_lay_from(face: u32, unused: &[Pair], tile_kind: TileKind) -> bool {
    let goes_on_with = |index: usize| {
        let mut rest = unused.to_vec();
        let [a, b] = rest.swap_remove(index);
        let fits = a == face || b == face && tile_kind == TileKind::Ordinary;
        fits && can_lay_from(a + b - face, &rest, tile_kind)
    };
    unused.is_empty() || (0..unused.len()).any(goes_on_with)
}
