//! Tests that the terminal's bytes are decoded alike, however a slow link cuts them.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use crate::random::Random;
use crate::tui::runtime::decoder::{InputDecoder, TerminalInput};

fn key(code: KeyCode) -> TerminalInput {
    TerminalInput::Event(Event::Key(code.into()))
}

fn burst(text: &str) -> TerminalInput {
    TerminalInput::Burst(text.to_owned())
}

fn answer(text: &str) -> TerminalInput {
    TerminalInput::Answer(text.to_owned())
}

fn click() -> TerminalInput {
    let kind = MouseEventKind::Down(MouseButton::Left);
    let mouse = MouseEvent { kind, column: 4, row: 3, modifiers: KeyModifiers::NONE };
    TerminalInput::Event(Event::Mouse(mouse))
}

fn paste(text: &str) -> TerminalInput {
    TerminalInput::Event(Event::Paste(text.to_owned()))
}

/// Decodes pieces that arrive `gap` apart, and then gives up waiting for more.
fn decoded<'a>(pieces: impl IntoIterator<Item = &'a [u8]>, gap: Duration) -> Vec<TerminalInput> {
    let mut decoder = InputDecoder::default();
    let mut inputs = Vec::new();
    for piece in pieces {
        if decoder.timeout() <= gap {
            inputs.extend(decoder.give_up());
        }
        inputs.extend(decoder.feed(piece));
    }
    inputs.extend(decoder.give_up());
    inputs
}

#[test]
fn every_message_is_understood_when_it_is_split_at_any_byte() {
    let colour = "]11;rgb:1111/2222/3333";
    let messages = [
        ("\x1bP>|XTerm(379)\x1b\\".to_owned(), vec![answer("P>|XTerm(379)")]),
        (format!("\x1b{colour}\x07"), vec![answer(colour)]),
        (format!("\x1b{colour}\x1b\\"), vec![answer(colour)]),
        (format!("\x1b{colour}\x1b\x1b[?1;2c"), vec![answer(colour), answer("[?1;2c")]),
        ("\x1b[6;19;9t\x1b[?62;4c".to_owned(), vec![answer("[6;19;9t"), answer("[?62;4c")]),
        ("\x1b[<0;5;4M".to_owned(), vec![click()]),
        ("\x1b[M %$".to_owned(), vec![click()]),
        ("\x1b[C\x1bOD".to_owned(), vec![key(KeyCode::Right), key(KeyCode::Left)]),
        ("\x1b[200~1|2\r環\x1b[201~".to_owned(), vec![paste("1|2\r環")]),
        (
            "環\x1bs\x1b".to_owned(),
            vec![burst("環"), key(KeyCode::Esc), burst("s"), key(KeyCode::Esc)],
        ),
    ];
    for (message, expected) in messages {
        let bytes = message.as_bytes();
        let gap = Duration::from_millis(80);
        assert_eq!(decoded(bytes.chunks(1), gap), expected, "{message:?}");
        for cut in 0..bytes.len() {
            let (first, second) = bytes.split_at(cut);
            assert_eq!(decoded([first, second], gap), expected, "{message:?} cut at {cut}");
        }
    }
}

#[test]
fn a_message_that_never_ends_is_dropped_and_keys_that_begin_like_one_are_not() {
    let gap = Duration::from_secs(5);
    for start in ["\x1b[<0;5", "\x1b[?62;", "\x1b]11;rgb:11", "\x1bP>|XT", "\x1b[M "] {
        assert_eq!(decoded([start.as_bytes(), b"q"], gap), [burst("q")], "{start:?}");
    }
    for typed in ["[", "]", "]1", "[[", "P", "O"] {
        let bytes = format!("\x1b{typed}").into_bytes();
        assert_eq!(decoded([&bytes[..]], gap), [key(KeyCode::Esc), burst(typed)]);
    }
}

#[test]
fn a_message_that_stalls_after_its_escape_types_nothing() {
    let pieces: [&[u8]; 2] = [b"\x1b", b"[<0;5;4M"];
    assert_eq!(decoded(pieces, Duration::from_secs(1)), [key(KeyCode::Esc), click()]);
}

#[test]
fn after_any_noise_and_a_pause_the_next_key_is_heard() {
    let letters = b"\x1b\x1b\x1b[[[<;;0019MmtcPO]>|?~u\\\x07\xe7 ";
    let mut random = Random::new(1);
    for _ in 0..50_000 {
        let noise: Vec<u8> = (0..12).map(|_| letters[random.below(letters.len())]).collect();
        let inputs = decoded([&noise[..], b"q"], Duration::from_secs(5));
        assert_eq!(inputs.last(), Some(&burst("q")), "{noise:?}");
    }
}

#[test]
fn after_a_mouse_report_that_is_out_of_range_the_next_key_is_heard() {
    for report in ["\x1b[<0;0;0M", "\x1b[M   ", "\x1b[0;0;0M", "\x1b[<0;99999;1M"] {
        let inputs = decoded([report.as_bytes(), b"q"], Duration::ZERO);
        assert_eq!(inputs.last(), Some(&burst("q")));
    }
}
