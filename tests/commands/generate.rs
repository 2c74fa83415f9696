use super::run;

#[test]
fn a_seed_gives_the_same_cases_for_ever() {
    let cases = ["rings --cases 9", "dominoes --size 5 --seed 7 --cases 6"];
    insta::assert_snapshot!(
        cases.map(|arguments| run(&format!("generate {arguments}"), "").done()).concat()
    );
}

#[test]
fn cases_keep_within_the_judges_limits() {
    let rings = run("generate rings --cases 200", "").done();
    assert!(rings.split_whitespace().all(|number| number.parse::<i32>().unwrap() <= 15));
    assert_eq!(run("solve", &rings).done().lines().count(), 200);
    let dominoes = run("generate dominoes --cases 200", "").done();
    for line in dominoes.lines() {
        let most = if line.contains(' ') { 6 } else { 100 };
        assert!(line.split(' ').all(|number| number.parse::<u32>().unwrap() <= most));
    }
    assert_eq!(run("solve --json", &dominoes).json().len(), 200);
}

#[test]
fn impossible_requests_are_refused() {
    run("generate rings --size 129", "").refused("128");
    run("generate rings --shape trap", "").refused("choose from");
}
