//! Tests the pictures, both in text and in pixels.

use ratatui::layout::Rect;

use super::User;
use crate::dominoes::TileKind;
use crate::files::examples::Example;
use crate::files::output::input_text;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Kind, ordered};
use crate::random::Random;
use crate::search::Pick;
use crate::tui::paint::Target;

impl User {
    /// The areas of the graph that can be clicked, with what each one picks.
    fn picks(&self) -> Vec<(Rect, Pick)> {
        let hits = &self.0.app.hits;
        let canvas = hits.canvas.unwrap().area;
        let mut picks = Vec::new();
        for &(area, target) in &hits.regions {
            if let Target::Pick(pick) = target
                && canvas.intersects(area)
            {
                picks.push((area, pick));
            }
        }
        picks
    }

    /// Whether a click can pick this thing, at a cell of its own that nothing else covers.
    fn can_pick(&self, wanted: Pick) -> bool {
        let areas = self.picks().into_iter().filter(|&(_, pick)| pick == wanted);
        let mut cells = areas.flat_map(|(area, _)| area.positions());
        cells.any(
            |cell| matches!(self.0.app.hits.at(cell), Some(Target::Pick(pick)) if pick == wanted),
        )
    }
}

/// Whether the area of any ring meets the area of something else.
fn is_any_ring_overlapped(picks: &[(Rect, Pick)]) -> bool {
    let mut rings = picks.iter().filter(|(_, pick)| matches!(pick, Pick::Vertex(_)));
    rings.any(|(ring_area, ring)| {
        picks.iter().any(|(area, pick)| pick != ring && area.intersects(*ring_area))
    })
}

#[test]
fn in_text_every_ring_and_link_has_cells_of_its_own() {
    const MOST_RINGS_WITH_EVERY_LINK: usize = 11;
    let mut random = Random::new(1);
    for &shape in Shape::all(Kind::Rings) {
        for size in [6, MOST_RINGS_WITH_EVERY_LINK, 40] {
            let listing = generate(Kind::Rings, TileKind::Ordinary, shape, size, &mut random);
            let mut user = User::new();
            user.resizes(100, 30).pastes(&input_text([&listing]));

            for ring in listing.vertices() {
                assert!(user.can_pick(Pick::Vertex(ring)), "{shape} {size}");
            }
            if size <= MOST_RINGS_WITH_EVERY_LINK {
                for &pair in &listing.pairs {
                    assert!(user.can_pick(Pick::Link(ordered(pair))), "{shape} {size}");
                }
            }
            assert!(!is_any_ring_overlapped(&user.picks()), "{shape} {size}");
        }
    }
}

#[test]
fn the_answer_happens_and_any_key_skips_it() {
    let mut user = User::new();
    user.presses("v").sees("come out");
    user.waits(3.0).sees("line up");
    user.waits(4.0).sees("now form one chain");

    user.presses("Tab v").waits(1.5).sees("leave the graph");
    user.presses("c").sees("Chain of 5").does_not_see("leave the graph");
}

#[test]
fn the_focus_view_keeps_the_keys_and_the_note_stays_within_reach() {
    let mut user = User::with("hub");
    user.presses("s F →").does_not_see("Code").sees("Opening ring 1");
    user.presses("I").sees("Opening the centre");
    user.presses("Esc Esc").sees("Code");
}

#[test]
fn pixels_are_tested_against_the_mouse_and_never_lie_under_a_dialog() {
    for example in Example::all() {
        let mut user = User::with(example.name);
        user.0.paint_state.cell = Some([10, 20]);
        user.presses("e");
        let (area, pick) = *user.picks().last().unwrap();
        user.clicks_at(area.as_position());
        assert_eq!(user.0.app.tab().selected, Some(pick), "{}", example.name);
        assert!(!user.0.paint_state.pictures.is_empty());

        for dialog_key in ["?", "i", "o"] {
            user.presses(dialog_key);
            let dialog = user.0.app.hits.dialog;
            assert!(
                user.0.paint_state.pictures.iter().all(|picture| !picture.area.intersects(dialog))
            );
            user.presses("Esc");
        }
    }
}
