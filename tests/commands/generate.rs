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
}
