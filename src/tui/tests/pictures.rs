//! Pictures in text and in pixels.

use ratatui::layout::Rect;

use super::User;
use crate::files::examples::Example;
use crate::files::output::input_text;
use crate::puzzle::Kind;
use crate::puzzle::generate::{Shape, generate};
use crate::random::Random;
use crate::search::Pick;
use crate::tui::paint::Target;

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
