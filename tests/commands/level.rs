//! Tests `--level` on the explorer, through `render`.

use super::run;

#[test]
fn a_level_opens_play_unless_another_mode_is_asked_for() {
    let cases = [
        ("--level hard", ["Hard: ", "Your try"]),
        ("dominoes --level easy", ["Easy: ", "Your try"]),
        ("--puzzle dominoes --level easy --mode quiz", [" tiles", "Your move"]),
        ("--level medium --directed --closed --words puzzle", ["one-way ↺ closed", "Your try"]),
        ("--level hard --algorithm fleury --words graph", [" edges", "Code: fleury"]),
    ];
    for (options, texts) in cases {
        let screen = run(&format!("render {options}"), "").done();
        assert!(texts.iter().all(|text| screen.contains(text)), "{options}\n{screen}");
    }
}

#[test]
fn a_level_is_refused_beside_any_other_puzzle() {
    let others = [
        "typed/dominoes-bars.txt",
        "--example hub",
        "--format csv",
        "--case 2",
        "--answer typed/empty.txt",
        "--program programs/dominoes.py",
    ];
    for other in others {
        run(&format!("render --level easy {other}"), "").refused("--level makes a puzzle");
    }
    run("render --level easy", "1|2 2|3").refused("--level makes a puzzle");
}

#[test]
fn a_level_is_refused_with_options_that_disagree() {
    run("render rings --level easy --directed", "").refused("--directed is for dominoes");
    run("render rings --level easy --puzzle dominoes", "").refused("rings or dominoes, not both");
    run("render dominoes --level easy --algorithm branch", "").refused("a search for rings");
    run("render --level easy --mode check", "").refused("--answer");
}
