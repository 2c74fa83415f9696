//! Tests `generate`, which prints random cases.

use super::run;

#[test]
fn a_seed_gives_the_same_cases_for_ever() {
    let rings = run("generate rings --cases 9", "").done();
    let dominoes = run("generate dominoes --size 5 --seed 7 --cases 6", "").done();
    insta::assert_snapshot!(rings + &dominoes);
}

#[test]
fn cases_keep_within_the_judges_limits() {
    let rings = run("generate rings --cases 200", "").done();
    assert!(rings.split_whitespace().all(|number| number.parse::<i32>().unwrap() <= 15));
    assert_eq!(run("solve", &rings).done().lines().count(), 200);

    let dominoes = run("generate dominoes --cases 200", "").done();
    for line in dominoes.lines() {
        // A line holds either a tile's two faces or the number of tiles.
        let is_tile = line.contains(' ');
        let most = if is_tile { 6 } else { 100 };
        assert!(line.split(' ').all(|number| number.parse::<u32>().unwrap() <= most));
    }
    assert_eq!(run("solve --json", &dominoes).json().len(), 200);
}

#[test]
fn impossible_requests_are_refused() {
    run("generate rings --size 129", "").refused("128");
    run("generate rings --shape trap", "").refused("choose from");
    run("generate rings --directed", "").refused("--directed is for dominoes");
    run("generate rings --closed --size 2", "").refused("necklace");
}

#[test]
fn one_way_tiles_are_written_in_their_direction() {
    let solvable = |options: &str, rules: &str| {
        let cases = run(&format!("generate dominoes --cases 40 {options} {rules}"), "").done();
        let answers = run(&format!("solve --json {rules}"), &cases).json();
        answers.iter().filter(|answer| !answer["chain"].is_null()).count()
    };
    assert_eq!(solvable("--shape chain", "--directed"), 40);
    assert_eq!(solvable("--shape loop", "--directed --closed"), 40);
    assert_eq!(solvable("--shape groups", "--directed"), 0);
    assert_eq!(solvable("--level hard", "--directed --closed"), 40);
    assert!((10..40).contains(&solvable("--level medium", "--directed")));
    assert!((15..40).contains(&solvable("", "--directed --closed")));
}
