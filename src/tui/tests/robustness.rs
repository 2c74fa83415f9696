use crossterm::event::{Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::{example_launch, key};
use crate::figure::Theme;
use crate::files::examples::Example;
use crate::random::Random;
use crate::tui::commands::Key;
use crate::tui::effect::{Effect, Task};
use crate::tui::paint::Easel;
use crate::tui::{App, Glyphs, Launch, Look, screen, screenshot};

fn any_event(random: &mut Random, screen: Rect, app: &App) -> Event {
    use MouseButton::{Left, Right};
    use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp, Up};
    let pastes = ["1-2 2-3", "9|99 0|0", "1 -1 -1 2 -1 -1", "0", "\u{1b}[2J", "128", "99999999999"];
    let gestures =
        [Down(Left), Down(Left), Drag(Left), Up(Left), Down(Right), ScrollUp, ScrollDown];
    let keys: Vec<Key> = app.commands().iter().flat_map(|command| command.keys).copied().collect();
    match (random.below(30), keys[random.below(keys.len())]) {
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
    let example = Example::all().nth(random.below(Example::all().count())).unwrap().name;
    let mut easel = Easel::default();
    easel.cell = (look.glyphs == Glyphs::Unicode && seed.is_multiple_of(3)).then_some([9, 19]);
    let mut app = App::launch(Launch { look, ..example_launch(example) }).unwrap();
    let mut screen = Rect::new(0, 0, 80, 24);
    for now in (0..250).map(|turn| std::time::Duration::from_millis(300 * turn)) {
        if random.one_in(15) {
            let [least, most] =
                if random.one_in(5) { [[1, 1], [70, 20]] } else { [[60, 18], [300, 100]] };
            let [columns, rows] = [0, 1].map(|axis| random.between(least[axis], most[axis]) as u16);
            screen = Rect::new(0, 0, columns, rows);
        }
        app.handle(any_event(&mut random, screen, &app), now);
        for effect in std::mem::take(&mut app.effects) {
            if let Effect::Task(Task { stop, job, .. }) = effect {
                if app.tab().puzzle().size() > 15 {
                    stop.set();
                }
                job(&stop, &mut |report| app.transact(report));
            }
        }
        if random.one_in(5) {
            app.tick(now);
        }
        let mut buffer = Buffer::empty(screen);
        app.hits = screen::draw(&app, &mut buffer, &mut easel);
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
        wander(seed, Look::default(), |frame| {
            assert!(frame.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
        });
    }
}

#[test]
fn ascii_and_monochrome_hold_on_every_screen() {
    for seed in seeds() {
        wander(
            !seed,
            Look { theme: Theme::Mono, glyphs: Glyphs::Ascii, ..Look::default() },
            |frame| {
                let text = screenshot::text(frame);
                // What is typed, pasted or being retitled is shown as it is.
                assert!(text.replace(['ö', '\u{fffd}'], "").is_ascii(), "{text}");
                assert!(
                    frame
                        .content
                        .iter()
                        .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
                );
            },
        );
    }
}

#[test]
fn a_small_terminal_says_so_and_recovers() {
    let mut user = super::User::new();
    user.resizes(59, 24).sees("Terminal too small").resizes(1, 1).presses("s →");
    user.resizes(60, 18).sees("Step 1 ");
}

#[test]
fn ascii_leaves_users_titles_alone() {
    let mut user = super::User::launching(Launch {
        look: Look { glyphs: Glyphs::Ascii, ..Look::default() },
        ..example_launch("koenigsberg")
    });
    assert!(user.screen().is_ascii());
    user.presses("T").enters("Königsberg → 2×2").sees("Königsberg → 2×2");
}
