//! Pictures in text and in pixels, and the terminal's bytes.

use ratatui::layout::Rect;

use super::User;
use crate::files::examples::Example;
use crate::files::output::input_text;
use crate::puzzle::Kind;
use crate::puzzle::generate::{Shape, generate};
use crate::random::Random;
use crate::search::Pick;
use crate::tui::paint::Target;
use crate::tui::runtime::protocol::{Answers, Protocol};

impl User {
    /// The cells of the graph at which a click means each thing.
    fn picks(&self) -> Vec<(Rect, Pick)> {
        let (hits, mut picks) = (&self.0.app.hits, Vec::new());
        for &(area, target) in
            hits.regions.iter().filter(|(area, _)| hits.canvas.unwrap().area.intersects(*area))
        {
            picks.extend(if let Target::Pick(pick) = target { Some((area, pick)) } else { None });
        }
        picks
    }
}

#[test]
fn in_text_every_ring_and_link_has_cells_of_its_own() {
    let mut random = Random::new(1);
    for (&shape, size) in
        Shape::all(Kind::Rings).iter().flat_map(|shape| [(shape, 6), (shape, 11), (shape, 40)])
    {
        let (mut user, listing) = (User::new(), generate(Kind::Rings, shape, size, &mut random));
        let picks = user.resizes(100, 30).pastes(&input_text([&listing])).picks();
        let is_shown = |wanted: Pick| {
            let mut cells = picks
                .iter()
                .filter(|(_, pick)| *pick == wanted)
                .flat_map(|(area, _)| area.positions());
            cells.any(|cell| matches!(user.0.app.hits.at(cell), Some(Target::Pick(pick)) if pick == wanted))
        };
        assert!(
            listing.vertices().into_iter().all(|ring| is_shown(Pick::Vertex(ring))),
            "{shape} {size}"
        );
        assert!(
            size > 11
                || listing
                    .pairs
                    .iter()
                    .all(|&pair| is_shown(Pick::Link(crate::puzzle::ordered(pair)))),
            "{shape} {size}"
        );
        let rings: Vec<_> =
            picks.iter().filter(|(_, pick)| matches!(pick, Pick::Vertex(_))).collect();
        assert!(
            rings.iter().all(|(area, ring)| picks
                .iter()
                .all(|(other, pick)| pick == ring || !other.intersects(*area))),
            "{shape} {size}"
        );
    }
}

#[test]
fn the_answer_happens_and_any_key_skips_it() {
    let mut user = User::new();
    user.presses("v")
        .sees("come out")
        .waits(3.0)
        .sees("line up")
        .waits(4.0)
        .sees("now form one chain")
        .presses("Tab");
    user.presses("v")
        .waits(1.5)
        .sees("leave the graph")
        .presses("c")
        .sees("Chain of 5")
        .does_not_see("leave the graph");
}

#[test]
fn the_focus_view_keeps_the_keys_and_the_note_stays_within_reach() {
    let mut user = User::with("hub");
    user.presses("s F →")
        .does_not_see("Code")
        .sees("Opening ring 1")
        .presses("I")
        .sees("Opening the centre")
        .presses("Esc Esc")
        .sees("Code");
}

#[test]
fn pixels_are_tested_against_the_mouse_and_never_lie_under_a_dialog() {
    for example in Example::all() {
        let mut user = User::with(example.name);
        user.0.easel.cell = Some([10, 20]);
        let (area, pick) = *user.presses("e").picks().last().unwrap();
        assert_eq!(
            user.clicks_at(area.as_position()).0.app.tab().selected,
            Some(pick),
            "{}",
            example.name
        );
        assert!(!user.0.easel.pictures.is_empty());
        for keys in ["?", "i", "o"] {
            let dialog = user.presses(keys).0.app.hits.dialog;
            assert!(user.0.easel.pictures.iter().all(|picture| !picture.area.intersects(dialog)));
            user.presses("Esc");
        }
    }
}

#[test]
fn auto_chooses_pixels_only_when_it_is_sure() {
    for (name, features, expected) in [
        ("XTerm(379)", "[?63;2;4;6c", Some(Protocol::Sixel)),
        ("XTerm(379)", "[?64;2;6c", None),
        ("kitty(0.26.5)", "[?62;c", None),
        ("kitty(0.35.2)", "[?62;c", Some(Protocol::Kitty)),
        ("iTerm2 3.5.0", "[?62;4c", Some(Protocol::Iterm)),
        ("Konsole 24.02", "[?62;1;4c", None),
        ("kitty(0.35.2)", "", None),
    ] {
        let mut answers = Answers::default();
        [&format!("P>|{name}"), "]11;rgb:ffff/8080/0000", features]
            .into_iter()
            .for_each(|answer| answers.hear(answer));
        assert_eq!((answers.certain(), answers.paper), (expected, Some([255, 128, 0])), "{name}");
    }
}

#[test]
fn a_sixel_image_has_each_colour_in_its_own_rows() {
    let mut pixmap = tiny_skia::Pixmap::new(10, 7).unwrap();
    pixmap.fill(tiny_skia::Color::WHITE);
    pixmap.pixels_mut()[11] = tiny_skia::ColorU8::from_rgba(255, 0, 0, 255).premultiply();
    let expected = "\x1b[3;2H\x1b[3;2H\x1bP0;1q\"1;1;10;7#0;2;100;100;100#1;2;100;0;0#0~|!8~$#1?A$-#0!10@$\x1b\\";
    assert_eq!(Protocol::Sixel.encode(&pixmap, Rect::new(1, 2, 1, 1), [10, 7]).unwrap(), expected);
}

#[cfg(unix)]
#[test]
fn keys_answers_and_pastes_are_told_apart_however_they_are_split() {
    use crossterm::event::{Event, KeyCode};

    use crate::tui::runtime::keyboard::{Input, decode};
    let bytes =
        "\x1bs\x1b[C\x1bP>|XTerm(1)\x1b\\\x1b[?62;4c\x1b[200~1|2\r環\x1b[201~環\x1b".as_bytes();
    let key = |code: KeyCode| Input::Event(Event::Key(code.into()));
    for cut in 0..bytes.len() {
        let mut waiting = bytes[..cut].to_vec();
        let mut inputs = decode(&mut waiting, false);
        waiting.extend(&bytes[cut..]);
        inputs.extend(decode(&mut waiting, true));
        let [name, features] =
            ["P>|XTerm(1)", "[?62;4c"].map(|answer| Input::Answer(answer.to_owned()));
        let (paste, [s, ring]) = (
            Input::Event(Event::Paste("1|2\r環".to_owned())),
            ["s", "環"].map(|text| Input::Burst(text.to_owned())),
        );
        assert_eq!(
            inputs,
            [
                key(KeyCode::Esc),
                s,
                key(KeyCode::Right),
                name,
                features,
                paste,
                ring,
                key(KeyCode::Esc)
            ],
            "{cut}"
        );
    }
}
