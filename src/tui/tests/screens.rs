use super::User;
use crate::files::examples::EXAMPLES;
use crate::files::judge::input_text;
use crate::puzzle::Kind;
use crate::puzzle::generate::{Shape, generate};
use crate::random::Random;
use crate::tui::hits::Target;
use crate::tui::modes::Mode;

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
    for example in EXAMPLES {
        let screen = User::with(example.name).screen();
        let body = screen.lines().skip(1).map(|line| line.replace("of …", ""));
        assert!(!body.collect::<String>().contains('…'), "{screen}");
    }
}

#[test]
fn every_line_of_code_and_every_sentence_fits_on_a_projector() {
    for example in ["bow-tie", "splice"] {
        for keys in ["s", "s a", "s a a"] {
            let mut user = User::with(example);
            user.presses(keys);
            for _ in 0..25 {
                let Mode::Step(stepper) = &user.0.app.mode else { panic!() };
                let moment = stepper.now().0;
                moment.code.iter().for_each(|line| _ = user.sees(line.trim()));
                user.sees(moment.text.split(' ').next_back().unwrap()).presses("→");
            }
        }
    }
}

#[test]
fn no_rings_label_lies_on_another() {
    let mut random = Random::new(1);
    for (&shape, size) in
        Shape::all(Kind::Rings).iter().flat_map(|shape| [(shape, 15), (shape, 50)])
    {
        let mut user = User::new();
        let listing = generate(Kind::Rings, shape, size, &mut random);
        let count = user.pastes(&input_text([listing])).puzzle().size();
        let hits = &user.0.app.hits;
        let canvas = hits.canvas.unwrap().area;
        let on_canvas = hits
            .regions
            .iter()
            .filter(|(area, target)| matches!(target, Target::Ring(_)) && canvas.intersects(*area));
        let labels: Vec<_> = on_canvas.map(|&(area, _)| area).collect();
        assert_eq!(labels.len(), count, "{shape}");
        for (index, label) in labels.iter().enumerate() {
            assert!(labels[..index].iter().all(|other| !other.intersects(*label)), "{shape}");
        }
    }
}
