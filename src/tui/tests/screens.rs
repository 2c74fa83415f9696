use super::User;
use crate::files::examples::Example;

#[test]
fn screens_look_as_they_did() {
    let screens = [
        ("rings", "two-triangles", "e", [80, 24]),
        ("rings-large", "two-triangles", "e", [160, 48]),
        ("dominoes", "sgu-sample", "→", [80, 24]),
        ("no-chain", "two-groups", "e", [80, 24]),
        ("necklace", "jeweller", "e", [120, 36]),
        ("subsets", "two-triangles", "s g 8 Enter", [80, 24]),
        ("branch", "bow-tie", "s a a → → →", [80, 24]),
        ("backtrack", "early-bridge", "s n", [80, 24]),
        ("hierholzer", "splice", "s a g 9 Enter", [120, 36]),
        ("fleury", "early-bridge", "s a a n", [80, 24]),
        ("play", "hub", "p h h", [80, 24]),
        ("help", "hub", "?", [80, 24]),
        ("house", "envelope", "p", [80, 24]),
        ("table", "double-six", "e", [80, 24]),
        ("tree", "hub", "s a a g 1 0 Enter", [160, 48]),
        ("race", "backtracking-trap", "s v", [80, 24]),
        ("quiz", "greedy-tiles", "s a a Q 1 Enter 2", [80, 24]),
        ("lesson", "hub", "L 2", [80, 24]),
        ("palette", "hub", ": s t", [80, 24]),
    ];
    for (name, example, keys, [columns, rows]) in screens {
        insta::assert_snapshot!(
            name,
            User::with(example).resizes(columns, rows).presses(keys).screen()
        );
    }
}

#[test]
fn no_examples_note_or_answer_is_cut_short_on_a_projector() {
    for example in Example::all() {
        let screen = User::with(example.name).screen();
        let body = screen.lines().skip(1).map(|line| line.rsplit("││").next().unwrap_or(line));
        assert!(!body.collect::<String>().contains('…'), "{screen}");
    }
}

#[test]
fn every_line_of_code_and_every_sentence_fits_on_a_projector() {
    for example in ["bow-tie", "splice"] {
        for keys in ["s", "s a", "s a a", "s a a a"] {
            let mut user = User::with(example);
            user.presses(keys);
            for _ in 0..25 {
                let moment = user.0.app.mode().view(user.0.app.tab()).moment;
                moment.code.iter().for_each(|line| _ = user.sees(line.trim()));
                user.sees(moment.text.split(' ').next_back().unwrap()).presses("→");
            }
        }
    }
}
