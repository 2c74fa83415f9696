// Hierholzer's search with a stack of tiles.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let halves: Vec<u32> = input.split_whitespace().skip(1).map(|w| w.parse().unwrap()).collect();
    let is_odd = |face: &u32| halves.iter().filter(|half| *half == face).count() % 2 == 1;
    let odd: Vec<u32> = (0..7).filter(is_odd).collect();
    let mut face = *odd.first().unwrap_or(&halves[0]);
    let mut used = vec![false; halves.len() / 2];
    let mut stack = Vec::new();
    let mut chain = Vec::new();
    while odd.len() <= 2 {
        if let Some(half) = (0..halves.len()).find(|&h| !used[h / 2] && halves[h] == face) {
            let i = half / 2;
            eprintln!("lay {}", i + 1);
            used[i] = true;
            stack.push(half);
            face = halves[half ^ 1];
        } else if let Some(half) = stack.pop() {
            eprintln!("emit");
            chain.push(half);
            face = halves[half];
        } else {
            break;
        }
    }
    if chain.len() < used.len() {
        return println!("No solution");
    }
    for half in chain.into_iter().rev() {
        println!("{} {}", half / 2 + 1, ["+", "-"][half % 2]);
    }
}
