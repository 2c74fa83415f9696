use std::fs;

use super::{project, run};

#[test]
fn a_moment_is_printed_at_the_size_asked() {
    let screen =
        run("render --algorithm by-size --step 2 --size 80x24 --ascii", "1->2->3->1->4").done();
    assert!(
        screen.is_ascii() && screen.contains("by-size") && screen.contains("Step 1"),
        "{screen}"
    );
    assert_eq!(screen.lines().count(), 24);
    assert!(screen.lines().all(|line| line.len() <= 80));
}

#[test]
fn a_programs_answer_is_shown_beside_a_right_one() {
    let screen = run("render typed/dominoes-bars.txt --answer -", "1 +\n2 +\n3 +\n").done();
    for text in ["Your answer", "A right answer", "3 +!", "the chain ends in 4"] {
        assert!(screen.contains(text), "{screen}");
    }
}

#[test]
fn the_readmes_pictures_are_current() {
    let folder = tempfile::tempdir().unwrap();
    for (name, arguments) in [
        ("rings.svg", "--example two-triangles --step 8 --size 100x26"),
        ("dominoes.svg", "--example sgu-sample --size 100x26"),
    ] {
        let (fresh, kept) = (folder.path().join(name), project("assets").join(name));
        assert_cmd::Command::new(super::PROGRAM)
            .env_remove("NO_COLOR")
            .arg("render")
            .args(arguments.split(' '))
            .arg("--output")
            .arg(&fresh)
            .assert()
            .success();
        if std::env::var_os("UPDATE_MANUAL").is_some() {
            fs::copy(&fresh, &kept).unwrap();
        }
        assert!(
            fs::read(fresh).unwrap() == fs::read(kept).unwrap(),
            "run UPDATE_MANUAL=1 cargo test"
        );
    }
}
