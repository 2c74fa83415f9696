//! The pixels that are sent to a terminal, decoded as that terminal would.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Rect;
use tiny_skia::Pixmap;

use super::User;
use crate::export::raster::pixels;
use crate::figure::Palette;
use crate::tui::runtime::protocol::{Answers, ImageId, Protocol};

const CELL: [u16; 2] = [10, 20];

/// A real picture of the explorer, and its area.
fn picture() -> (Pixmap, Rect) {
    let mut user = User::with("petersen");
    user.0.easel.cell = Some(CELL);
    let picture = &user.presses("e").0.easel.pictures[0];
    (pixels(&picture.drawing, Palette::WHITE, [1.0; 2]).unwrap(), picture.area)
}

/// What follows the move of the cursor to the area's corner.
fn after_move(sent: &str, area: Rect) -> &str {
    sent.strip_prefix(&format!("\x1b[{};{}H", area.y + 1, area.x + 1)).unwrap()
}

fn settings(text: &str, separator: char) -> BTreeMap<&str, &str> {
    text.split(separator).map(|setting| setting.split_once('=').unwrap()).collect()
}

#[test]
fn kitty_is_sent_the_picture_in_chunks_under_an_id_of_its_own() {
    let (pixmap, area) = picture();
    let id = ImageId::default().next().next();
    let sent = Protocol::Kitty.encode(&pixmap, area, CELL, id).unwrap();
    let mut chunks = Vec::new();
    for message in after_move(&sent, area).split_terminator("\x1b\\") {
        let (about, payload) = message.strip_prefix("\x1b_G").unwrap().split_once(';').unwrap();
        assert!(payload.len() <= 4096 && payload.len().is_multiple_of(4));
        chunks.push((settings(about, ','), payload));
    }
    assert!(chunks.len() > 1);
    for (index, (about, _)) in chunks.iter().enumerate() {
        assert_eq!(about["m"] == "1", index + 1 < chunks.len());
        assert_eq!(about["q"], "2", "kitty must not answer");
        assert!(index == 0 || about.len() == 2);
    }
    let first = &chunks[0].0;
    assert_eq!([first["a"], first["f"], first["i"], first["C"]], ["T", "100", "2", "1"]);
    assert_eq!([first["c"], first["r"]], [area.width, area.height].map(|side| side.to_string()));
    let payload: String = chunks.iter().map(|(_, payload)| *payload).collect();
    assert!(Pixmap::decode_png(&STANDARD.decode(payload).unwrap()).unwrap() == pixmap);
    assert_eq!(Protocol::Kitty.erase(id), "\x1b_Ga=d,d=I,i=2,q=2\x1b\\");
}

#[test]
fn iterm_is_sent_the_picture_as_one_file_that_fills_its_cells() {
    let (pixmap, area) = picture();
    let sent = Protocol::Iterm.encode(&pixmap, area, CELL, ImageId::default()).unwrap();
    let file = after_move(&sent, area).strip_prefix("\x1b]1337;File=").unwrap();
    let (about, payload) = file.strip_suffix('\x07').unwrap().split_once(':').unwrap();
    let about = settings(about, ';');
    let png = STANDARD.decode(payload).unwrap();
    assert_eq!([about["inline"], about["preserveAspectRatio"]], ["1", "0"]);
    assert_eq!(about["size"], png.len().to_string());
    assert_eq!(about["width"], area.width.to_string());
    assert_eq!(about["height"], area.height.to_string());
    assert!(Pixmap::decode_png(&png).unwrap() == pixmap);
}

#[test]
fn a_cell_is_as_the_terminal_says_and_is_never_guessed_for_sixel() {
    let mut answers = Answers::default();
    answers.hear("[6;13;6t");
    assert_eq!(answers.cell, Some([6, 13]));
    answers.hear("[6;0;0t");
    assert_eq!(answers.cell, None);
    assert_eq!(Protocol::Sixel.guessed_cell(), None);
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
    assert_eq!(
        Protocol::Sixel
            .encode(&pixmap, Rect::new(1, 2, 1, 1), [10, 7], ImageId::default())
            .unwrap(),
        expected
    );
}
