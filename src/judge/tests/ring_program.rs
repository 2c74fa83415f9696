//! A ring program as students write it, with switches for its bugs. It runs in this process, and
//! shares no code with the models that diagnose it.

use RingQuirk::*;

const MOST_RINGS: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RingQuirk {
    // These are styles and rules, which leave the program right.
    MakesNecklace,
    NeverOpensAll,
    AssumesAllButOne,
    // These are bugs.
    ListsRepeats,
    NoForkTest,
    AllowsThreeLinks,
    NoCycleTest,
    CountsRingsLessLinks,
    NoPieceTest,
    IgnoresLooseRings,
    NeedsJointTooMany,
    NeedsJointTooFew,
    ExcusesOnePiece,
    NeedsExactJoints,
    ReadsOneCase,
    AnswersFinalZero,
    KeepsLinks,
    KeepsBest,
    TenBitMask,
    BestStartsAtSeven,
    PrintsBareNumber,
    PrintsCase,
    AlwaysPrintsSetOne,
}

struct RingProgram<'a> {
    quirks: &'a [RingQuirk],
    rings: usize,
    /// Each ring's neighbours, where rings count from 0.
    neighbours: Vec<Vec<usize>>,
    best: usize,
}

/// The rings that stay closed in one subset.
struct ClosedRings<'a> {
    neighbours: &'a [Vec<usize>],
    /// It has a bit for each ring.
    opened: usize,
}

/// One connected group of closed rings.
struct PieceSize {
    rings: usize,
    links: usize,
}

pub fn run(quirks: &[RingQuirk], input: &str) -> String {
    let mut numbers = input.split_whitespace().map_while(|word| word.parse::<i32>().ok());
    let neighbours = vec![Vec::new(); MOST_RINGS];
    let mut program = RingProgram { quirks, rings: 0, neighbours, best: usize::MAX };
    let mut output = String::new();
    for set in 1.. {
        let Some(rings) = numbers.next() else { break };
        if rings == 0 {
            if program.has(AnswersFinalZero) {
                output += &program.output_line(set, 0);
            }
            break;
        }
        program.reset(rings as usize);
        loop {
            let a = numbers.next().unwrap();
            let b = numbers.next().unwrap();
            if a == -1 {
                break;
            }
            program.link(a as usize - 1, b as usize - 1);
        }
        let answer = program.solve();
        output += &program.output_line(set, answer);
        if program.has(ReadsOneCase) {
            break;
        }
    }
    output
}

impl RingProgram<'_> {
    fn has(&self, quirk: RingQuirk) -> bool {
        self.quirks.contains(&quirk)
    }

    fn reset(&mut self, rings: usize) {
        self.rings = rings;
        if !self.has(KeepsBest) {
            self.best = usize::MAX;
        }
        let keeps_links = self.has(KeepsLinks);
        for list in &mut self.neighbours {
            if keeps_links {
                list.retain(|&other| other < rings);
            } else {
                list.clear();
            }
        }
    }

    fn link(&mut self, a: usize, b: usize) {
        let is_repeat = self.neighbours[a].contains(&b);
        if !is_repeat || self.has(ListsRepeats) {
            self.neighbours[a].push(b);
            self.neighbours[b].push(a);
        }
    }

    fn solve(&mut self) -> usize {
        let bits = if self.has(TenBitMask) { self.rings.min(10) } else { self.rings };
        for opened in 0..1usize << bits {
            let size = opened.count_ones() as usize;
            let is_tried = size < self.rings || !self.has(NeverOpensAll);
            if is_tried && size < self.best && self.accepts(opened) {
                self.best = size;
            }
        }
        self.best.min(self.first_best())
    }

    fn first_best(&self) -> usize {
        if self.has(BestStartsAtSeven) {
            7
        } else if self.has(AssumesAllButOne) {
            self.rings - 1
        } else {
            usize::MAX
        }
    }

    fn accepts(&self, opened: usize) -> bool {
        let closed = ClosedRings { neighbours: &self.neighbours[..self.rings], opened };
        let degrees = closed.degrees();
        let mut pieces = closed.pieces();
        if self.has(IgnoresLooseRings) {
            pieces.retain(|piece| piece.rings > 1);
        }
        let piece_count = if self.has(CountsRingsLessLinks) {
            degrees.iter().map(|&degree| 2 - degree as i32).sum::<i32>() / 2
        } else {
            pieces.len() as i32
        };

        let is_one_cycle = piece_count == 1 && degrees.iter().all(|&degree| degree == 2);
        if self.has(MakesNecklace) && opened == 0 && is_one_cycle {
            return true;
        }
        let most_links = if self.has(AllowsThreeLinks) { 3 } else { 2 };
        if !self.has(NoForkTest) && degrees.iter().any(|&degree| degree > most_links) {
            return false;
        }
        let tests_cycles = !self.has(NoCycleTest) && !self.has(CountsRingsLessLinks);
        if tests_cycles && pieces.iter().any(|piece| piece.links >= piece.rings) {
            return false;
        }
        if piece_count == 1 && self.has(ExcusesOnePiece) {
            return true;
        }
        if self.has(NeedsExactJoints) {
            return opened.count_ones() as i32 == self.joints_for(piece_count);
        }
        self.has(NoPieceTest) || opened.count_ones() as i32 >= self.joints_for(piece_count)
    }

    fn joints_for(&self, pieces: i32) -> i32 {
        let mut joints = pieces - 1;
        if self.has(MakesNecklace) || self.has(NeedsJointTooMany) {
            joints += 1;
        }
        if self.has(NeedsJointTooFew) {
            joints -= 1;
        }
        joints
    }

    fn output_line(&self, set: usize, answer: usize) -> String {
        if self.has(PrintsBareNumber) {
            return format!("{answer}\n");
        }
        let word = if self.has(PrintsCase) { "Case" } else { "Set" };
        let label = if self.has(AlwaysPrintsSetOne) { 1 } else { set };
        format!("{word} {label}: Minimum links to open is {answer}\n")
    }
}

impl ClosedRings<'_> {
    fn is_closed(&self, ring: usize) -> bool {
        self.opened & (1 << ring) == 0
    }

    fn rings(&self) -> impl Iterator<Item = usize> {
        (0..self.neighbours.len()).filter(|&ring| self.is_closed(ring))
    }

    fn neighbours_of(&self, ring: usize) -> impl Iterator<Item = usize> {
        self.neighbours[ring].iter().copied().filter(|&other| self.is_closed(other))
    }

    fn degrees(&self) -> Vec<usize> {
        self.rings().map(|ring| self.neighbours_of(ring).count()).collect()
    }

    fn pieces(&self) -> Vec<PieceSize> {
        let mut pieces = Vec::new();
        let mut is_seen = [false; MOST_RINGS];
        let mut stack = Vec::new();
        for first in self.rings() {
            if is_seen[first] {
                continue;
            }
            is_seen[first] = true;
            stack.push(first);
            let mut rings = 0;
            let mut link_ends = 0;
            while let Some(ring) = stack.pop() {
                rings += 1;
                for other in self.neighbours_of(ring) {
                    link_ends += 1;
                    if !is_seen[other] {
                        is_seen[other] = true;
                        stack.push(other);
                    }
                }
            }
            pieces.push(PieceSize { rings, links: link_ends / 2 });
        }
        pieces
    }
}
