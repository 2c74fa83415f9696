// Hierholzer's algorithm. Tests make faulty programs by changing a few words of this one.
fn visit(face: usize, faces: &[usize], used: &mut [bool], chain: &mut Vec<String>) {
    for (i, tile) in faces.chunks(2).enumerate() {
        if tile.contains(&face) && !used[i] {
            used[i] = true;
            visit(tile[0] + tile[1] - face, faces, used, chain);
            chain.push(format!("{} {}", i + 1, if tile[1] == face { '+' } else { '-' }));
        }
    }
}
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let faces: Vec<usize> = input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let odd: Vec<usize> = (0..7).filter(|face| faces.iter().filter(|&half| half == face).count() % 2 == 1).collect();
    let mut chain = Vec::new();
    visit(*odd.first().unwrap_or(&faces[0]), &faces, &mut [false; 100], &mut chain);
    let is_whole = odd.len() <= 2 && chain.len() == faces.len() / 2;
    println!("{}", if is_whole { chain.join("\n") } else { "No solution".to_owned() });
}
