//! Tests the images that are sent to a terminal, by decoding them as that terminal would.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Rect;
use tiny_skia::{Color, ColorU8, Pixmap};

use super::User;
use crate::export::raster::pixels;
use crate::figure::Palette;
use crate::tui::runtime::capabilities::TerminalCapabilities;
use crate::tui::runtime::protocol::{ImageId, Protocol};

const CELL: [u16; 2] = [10, 20];

/// A real picture of the explorer, and its area.
fn picture() -> (Pixmap, Rect) {
    let mut user = User::with("petersen");
    user.0.paint_state.cell = Some(CELL);
    user.presses("e");
    let picture = &user.0.paint_state.pictures[0];
    let pixmap = pixels(&picture.drawing, Palette::WHITE, [1.0; 2]).unwrap();
    (pixmap, picture.area)
}

/// What follows the move of the cursor to the area's corner.
fn after_move(sent: &str, area: Rect) -> &str {
    sent.strip_prefix(&format!("\x1b[{};{}H", area.y + 1, area.x + 1)).unwrap()
}

/// Reads a list of `name=value` settings.
fn parse_settings(text: &str, separator: char) -> BTreeMap<&str, &str> {
    text.split(separator).map(|setting| setting.split_once('=').unwrap()).collect()
}

/// One message in kitty's protocol.
struct KittyChunk<'a> {
    settings: BTreeMap<&'a str, &'a str>,
    payload: &'a str,
}

fn parse_kitty_chunk(message: &str) -> KittyChunk<'_> {
    let body = message.strip_prefix("\x1b_G").unwrap();
    let (settings, payload) = body.split_once(';').unwrap();
    KittyChunk { settings: parse_settings(settings, ','), payload }
}

#[test]
fn kitty_is_sent_the_picture_in_chunks_under_an_id_of_its_own() {
    let (pixmap, area) = picture();
    let id = ImageId::default().next().next();
    let sent = Protocol::Kitty.encode(&pixmap, area, CELL, id).unwrap();
    let messages = after_move(&sent, area).split_terminator("\x1b\\");
    let chunks: Vec<KittyChunk> = messages.map(parse_kitty_chunk).collect();

    assert!(chunks.len() > 1);
    for (index, chunk) in chunks.iter().enumerate() {
        assert!(chunk.payload.len() <= 4096);
        assert!(chunk.payload.len().is_multiple_of(4));
        let has_more = index + 1 < chunks.len();
        assert_eq!(chunk.settings["m"] == "1", has_more);
        assert_eq!(chunk.settings["q"], "2", "kitty must not answer");
        if index > 0 {
            assert_eq!(chunk.settings.len(), 2);
        }
    }

    let first = &chunks[0].settings;
    for (name, value) in [("a", "T"), ("f", "100"), ("i", "2"), ("C", "1")] {
        assert_eq!(first[name], value, "{name}");
    }
    assert_eq!(first["c"], area.width.to_string());
    assert_eq!(first["r"], area.height.to_string());

    let payload: String = chunks.iter().map(|chunk| chunk.payload).collect();
    let png = STANDARD.decode(payload).unwrap();
    assert!(Pixmap::decode_png(&png).unwrap() == pixmap);
    assert_eq!(Protocol::Kitty.erase(id), "\x1b_Ga=d,d=I,i=2,q=2\x1b\\");
}

#[test]
fn iterm_is_sent_the_picture_as_one_file_that_fills_its_cells() {
    let (pixmap, area) = picture();
    let sent = Protocol::Iterm.encode(&pixmap, area, CELL, ImageId::default()).unwrap();
    let file = after_move(&sent, area).strip_prefix("\x1b]1337;File=").unwrap();
    let (settings, payload) = file.strip_suffix('\x07').unwrap().split_once(':').unwrap();
    let settings = parse_settings(settings, ';');
    let png = STANDARD.decode(payload).unwrap();

    assert_eq!(settings["inline"], "1");
    assert_eq!(settings["preserveAspectRatio"], "0");
    assert_eq!(settings["size"], png.len().to_string());
    assert_eq!(settings["width"], area.width.to_string());
    assert_eq!(settings["height"], area.height.to_string());
    assert!(Pixmap::decode_png(&png).unwrap() == pixmap);
}

#[test]
fn a_cell_is_as_the_terminal_says_and_is_never_guessed_for_sixel() {
    let mut terminal = TerminalCapabilities::default();
    terminal.record_answer("[6;13;6t");
    assert_eq!(terminal.cell, Some([6, 13]));
    terminal.record_answer("[6;0;0t");
    assert_eq!(terminal.cell, None);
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
        let mut terminal = TerminalCapabilities::default();
        terminal.record_answer(&format!("P>|{name}"));
        terminal.record_answer("]11;rgb:ffff/8080/0000");
        terminal.record_answer(features);
        assert_eq!(terminal.certain_protocol(), expected, "{name}");
        assert_eq!(terminal.background, Some([255, 128, 0]), "{name}");
    }
}

#[test]
fn a_sixel_image_has_each_colour_in_its_own_rows() {
    // The image is white, but for one red pixel in its second row and second column.
    let mut pixmap = Pixmap::new(10, 7).unwrap();
    pixmap.fill(Color::WHITE);
    pixmap.pixels_mut()[11] = ColorU8::from_rgba(255, 0, 0, 255).premultiply();
    let area = Rect::new(1, 2, 1, 1);
    let sent = Protocol::Sixel.encode(&pixmap, area, [10, 7], ImageId::default()).unwrap();

    let cursor_moves = "\x1b[3;2H\x1b[3;2H";
    let size = "\x1bP0;1q\"1;1;10;7";
    let palette = "#0;2;100;100;100#1;2;100;0;0";
    let bands = "#0~|!8~$#1?A$-#0!10@$";
    assert_eq!(sent, format!("{cursor_moves}{size}{palette}{bands}\x1b\\"));
}
