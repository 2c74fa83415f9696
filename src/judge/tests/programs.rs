//! Programs in the styles that students write, each with switches for its bugs. They run in this
//! process, and share no code with the models that diagnose them.

pub type Bugs = &'static [&'static str];

fn numbers(input: &str) -> impl Iterator<Item = i32> {
    input.split_whitespace().flat_map(str::parse)
}

struct Walker {
    tiles: Vec<[i32; 2]>,
    is_used: Vec<bool>,
    line: Vec<(usize, bool)>,
    bugs: Bugs,
}

impl Walker {
    fn has(&self, bug: &str) -> bool {
        self.bugs.contains(&bug)
    }

    fn next(&self, face: i32) -> Option<(usize, bool)> {
        let is_open = |&tile: &usize| !self.is_used[tile] && self.tiles[tile].contains(&face);
        let far = |&tile: &usize| self.tiles[tile][0] + self.tiles[tile][1] - face;
        let is_seen = |tile: &usize| {
            !(self.has("loop from 1") && far(tile) == 0
                || self.has("skips doubles") && far(tile) == face)
        };
        let mut open = (0..self.tiles.len()).filter(is_open).filter(is_seen);
        let tile = if self.has("matrix") {
            open.min_by_key(far)
        } else if self.has("linked list") {
            open.next_back()
        } else {
            open.next()
        };
        tile.map(|tile| (tile, self.tiles[tile][0] != face))
    }

    fn visit(&mut self, face: i32) {
        while let Some(step @ (tile, is_turned)) = self.next(face) {
            self.is_used[tile] = true;
            let is_early = self.has("pre-order") || self.has("never turns back");
            self.line.extend(is_early.then_some(step));
            self.visit(self.tiles[tile][usize::from(!is_turned)]);
            self.line.splice(..0, (!is_early).then_some(step));
            if self.has("never turns back") {
                break;
            }
        }
    }
}

pub fn dominoes(bugs: Bugs, input: &str) -> String {
    let has = |bug| bugs.contains(&bug);
    let mut tiles: Vec<[i32; 2]> =
        numbers(input).skip(1).collect::<Vec<_>>().as_chunks().0.to_vec();
    let none = if has("lower case") { "no solution\n" } else { "No solution\n" }.to_owned();
    tiles.truncate(if has("short array") { 50 } else { 100 });
    let degree = |face: i32| {
        tiles
            .iter()
            .map(|&[a, b]| {
                usize::from(a == face) + usize::from(b == face && !(a == b && has("double adds 1")))
            })
            .sum::<usize>()
    };
    let odd: Vec<i32> = (i32::from(has("loop from 1"))..if has("no face 6") { 6 } else { 7 })
        .filter(|&face| degree(face) % 2 == 1)
        .collect();
    let refuses = has("no single tile") && tiles.len() == 1
        || has("loops only") && !odd.is_empty()
        || has("byte") && tiles.len() > 63;
    if refuses || odd.len() > 2 || odd.len() == 1 || has("closed") && !odd.is_empty() {
        return none;
    }
    let start = match odd.as_slice() {
        _ if has("first tile") => tiles[0][0],
        _ if has("lowest face") => (0..7).find(|&face| degree(face) > 0).unwrap_or(0),
        _ if has("busiest face") => (0..7).max_by_key(|&face| degree(face)).unwrap_or(0),
        [.., last] if has("linked list") => *last,
        odd => odd.first().copied().unwrap_or(tiles[0][0]),
    };
    let mut walker = Walker { is_used: vec![false; tiles.len()], tiles, line: Vec::new(), bugs };
    walker.visit(start);
    if walker.line.len() < walker.tiles.len() && !has("no count") {
        return none;
    }
    if has("not reversed") {
        walker.line.reverse();
    }
    let line = |&(tile, is_turned): &(usize, bool)| {
        let sign = if is_turned != has("swapped signs") && !has("always plus") { '-' } else { '+' };
        format!("{} {sign}\n", tile + usize::from(!has("from 0")))
    };
    walker.line.iter().map(line).collect()
}

fn opens(bugs: Bugs, around: &[Vec<usize>], open: usize) -> bool {
    let (has, rings) = (|bug| bugs.contains(&bug), around.len());
    let closed = |ring: &usize| open >> ring & 1 == 0;
    let links = |ring: usize| around[ring].iter().filter(|other| closed(other)).count();
    let (mut seen, mut pieces, mut has_cycle) = (vec![false; rings], 0, false);
    for first in (0..rings).filter(closed).filter(|&ring| !has("ignores loose") || links(ring) > 0)
    {
        let (mut stack, mut size, mut ends) =
            (Vec::from_iter((!seen[first]).then_some(first)), 0, 0);
        pieces += stack.len() as i32;
        seen[first] = true;
        while let Some(ring) = stack.pop() {
            (size, ends) = (size + 1, ends + links(ring));
            stack.extend(
                around[ring]
                    .iter()
                    .filter(|other| closed(other) && !std::mem::replace(&mut seen[**other], true)),
            );
        }
        has_cycle |= size > 0 && ends / 2 >= size;
    }
    if has("rings less links") {
        pieces = (0..rings).filter(closed).map(|ring| 2 - links(ring) as i32).sum::<i32>() / 2;
    }
    let needed = pieces - 1 + i32::from(has("joint too many") || has("closed"))
        - i32::from(has("joint too few"));
    let is_necklace =
        has("closed") && open == 0 && pieces == 1 && (0..rings).all(|ring| links(ring) == 2);
    is_necklace
        || (has("no forks")
            || (0..rings)
                .filter(closed)
                .all(|ring| links(ring) <= if has("forks of 4") { 3 } else { 2 }))
            && (has("no cycles") || has("rings less links") || !has_cycle)
            && (has("no pieces") || open.count_ones() as i32 >= needed)
}

pub fn rings(bugs: Bugs, input: &str) -> String {
    let (has, mut numbers, mut out) = (|bug| bugs.contains(&bug), numbers(input), String::new());
    let (mut around, mut best, mut set) = (vec![Vec::new(); 15], usize::MAX, 0);
    while let Some(count @ 1..) = numbers.next().map(|count| count as usize) {
        (set, best) = (set + 1, if has("keeps best") { best } else { usize::MAX });
        around.iter_mut().for_each(|list: &mut Vec<usize>| {
            list.retain(|&other| has("keeps links") && other < count)
        });
        while let (Some(a @ 1..), Some(b)) = (numbers.next(), numbers.next()) {
            let is_new = !around[a as usize - 1].contains(&(b as usize - 1));
            for (from, to) in [(a, b), (b, a)].into_iter().filter(|_| is_new || has("lists")) {
                around[from as usize - 1].push(to as usize - 1);
            }
        }
        let sets = (0..1usize << count).take(if has("ten bits") { 1024 } else { usize::MAX });
        sets.for_each(|open| {
            best = if (open.count_ones() as usize) < best && opens(bugs, &around[..count], open) {
                open.count_ones() as usize
            } else {
                best
            }
        });
        let answer = best.min(if has("best starts at 7") { 7 } else { count });
        out += &match set {
            _ if has("bare") => format!("{answer}\n"),
            _ if has("case") => format!("Case {set}: Minimum links to open is {answer}\n"),
            _ => format!(
                "Set {}: Minimum links to open is {answer}\n",
                if has("always set 1") { 1 } else { set }
            ),
        };
    }
    out
}
