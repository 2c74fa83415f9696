use crossterm::event::{Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::{example_launch, key};
use crate::files::examples::EXAMPLES;
use crate::random::Random;
use crate::tui::effect::{Effect, Report};
use crate::tui::keymap::{BINDINGS, Key};
use crate::tui::{App, Glyphs, Launch, Look, Theme, picture, screens};

fn any_event(random: &mut Random, screen: Rect) -> Event {
    use MouseButton::{Left, Right};
    use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp, Up};
    let pastes = ["1-2 2-3", "9|99 0|0", "1 -1 -1 2 -1 -1", "0", "\u{1b}[2J", "128", "99999999999"];
    let gestures =
        [Down(Left), Down(Left), Drag(Left), Up(Left), Down(Right), ScrollUp, ScrollDown];
    let binding = &BINDINGS[random.below(BINDINGS.len())];
    match (random.below(30), binding.keys[random.below(binding.keys.len())].0) {
        (0, _) => Event::Paste(pastes[random.below(pastes.len())].to_owned()),
        (1..=8, _) => Event::Mouse(MouseEvent {
            kind: gestures[random.below(gestures.len())],
            column: random.below(usize::from(screen.width) + 2) as u16,
            row: random.below(usize::from(screen.height) + 2) as u16,
            modifiers: KeyModifiers::NONE,
        }),
        (9, _) | (_, Key::Digit) => Event::Key(key(&random.below(10).to_string())),
        (_, Key::Plain(code)) => Event::Key(code.into()),
        (_, Key::Shift(code)) => Event::Key(KeyEvent::new(code, KeyModifiers::SHIFT)),
        (_, Key::Ctrl(letter)) => Event::Key(key(&format!("Ctrl-{letter}"))),
    }
}

/// Hands each frame of a seeded run to `inspect`. Nothing touches the disk, and no work is waited for.
fn wander(seed: u64, look: Look, mut inspect: impl FnMut(&Buffer)) {
    let mut random = Random::new(seed);
    let example = EXAMPLES[random.below(EXAMPLES.len())].name;
    let mut app = App::launch(Launch { look, ..example_launch(example) }).unwrap();
    let mut screen = Rect::new(0, 0, 80, 24);
    for _ in 0..250 {
        if random.one_in(15) {
            let [least, most] =
                if random.one_in(5) { [[1, 1], [70, 20]] } else { [[60, 18], [170, 52]] };
            let [columns, rows] = [0, 1].map(|axis| random.between(least[axis], most[axis]) as u16);
            screen = Rect::new(0, 0, columns, rows);
        }
        app.handle(any_event(&mut random, screen));
        for effect in std::mem::take(&mut app.effects) {
            if let Effect::Solve(job) = effect {
                let stop = (job.rings.count() > 15).into();
                job.run(&stop, |finding| app.receive(Report::Found(job.revision, finding)));
            }
        }
        if random.one_in(20) {
            app.work();
        }
        let mut buffer = Buffer::empty(screen);
        app.hits = screens::draw(&app, &mut buffer);
        inspect(&buffer);
    }
}

/// Set `WANDERINGS` to try more.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("WANDERINGS").map_or(25, |count| count.parse().unwrap())
}

#[test]
fn random_keys_clicks_and_resizes_never_panic_or_leak_controls() {
    for seed in seeds() {
        wander(seed, super::USUAL, |frame| {
            assert!(frame.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
        });
    }
}

#[test]
fn ascii_and_monochrome_hold_on_every_screen() {
    for seed in seeds() {
        wander(!seed, Look { theme: Theme::Mono, glyphs: Glyphs::Ascii }, |frame| {
            let text = picture::text(frame);
            assert!(text.is_ascii(), "{text}");
            assert!(
                frame.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
            );
        });
    }
}

#[test]
fn a_small_terminal_says_so_and_recovers() {
    let mut user = super::User::new();
    user.resizes(59, 24).sees("Terminal too small").resizes(1, 1).presses("s →");
    user.resizes(60, 18).sees("Step 1 ");
}
