//! Seeded runs of random keys, clicks, pastes and resizes, and what must hold on every screen.
//!
//! Set `WANDERINGS` to the number of seeds to try.

use std::ops::Range;
use std::time::Duration;

use crossterm::event::{Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::{USUAL_SIZE, User, example_launch, key};
use crate::dominoes::TileKind;
use crate::figure::Theme;
use crate::files::examples::Example;
use crate::random::Random;
use crate::tui::commands::Key;
use crate::tui::effect::{Effect, Task};
use crate::tui::paint::PaintState;
use crate::tui::{App, Glyphs, Launch, Look, Overrides, screen, screenshot};
use crate::vocabulary::Vocabulary;

const USUAL_SEEDS: u64 = 25;
const EVENTS_PER_RUN: u32 = 250;
const TIME_BETWEEN_EVENTS: Duration = Duration::from_millis(300);
/// The work on a puzzle that is larger than this is told to stop before it starts.
const LARGEST_SOLVED: usize = 15;
/// The width and height of a cell in pixels, in the runs that draw pictures in them.
const PIXEL_CELL: [u16; 2] = [9, 19];

const PASTES: &[&str] =
    &["1-2 2-3", "9|99 0|0", "1 -1 -1 2 -1 -1", "0", "\u{1b}[2J", "128", "99999999999"];
/// A left click is here twice, so that it comes up more often.
const GESTURES: &[MouseEventKind] = &[
    MouseEventKind::Down(MouseButton::Left),
    MouseEventKind::Down(MouseButton::Left),
    MouseEventKind::Drag(MouseButton::Left),
    MouseEventKind::Up(MouseButton::Left),
    MouseEventKind::Down(MouseButton::Right),
    MouseEventKind::ScrollUp,
    MouseEventKind::ScrollDown,
];

/// Of 30 events, one is a paste, eight are of the mouse and one is a digit. The rest are keys that
/// do something just then.
fn random_event(random: &mut Random, screen: Rect, app: &App) -> Event {
    let keys: Vec<Key> = app.commands().iter().flat_map(|command| command.keys).copied().collect();
    let roll = random.below(30);
    let command_key = keys[random.below(keys.len())];
    match roll {
        0 => Event::Paste(PASTES[random.below(PASTES.len())].to_owned()),
        1..=8 => Event::Mouse(random_gesture(random, screen)),
        9 => Event::Key(key_event(random, Key::Digit)),
        _ => Event::Key(key_event(random, command_key)),
    }
}

/// It may fall just outside the screen.
fn random_gesture(random: &mut Random, screen: Rect) -> MouseEvent {
    let kind = GESTURES[random.below(GESTURES.len())];
    let column = random.below(usize::from(screen.width) + 2) as u16;
    let row = random.below(usize::from(screen.height) + 2) as u16;
    MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }
}

/// The event for a command's key. Where any digit would do, one is chosen at random.
fn key_event(random: &mut Random, command_key: Key) -> KeyEvent {
    match command_key {
        Key::Digit => key(&random.below(10).to_string()),
        Key::Plain(code) => code.into(),
        Key::Shift(code) => KeyEvent::new(code, KeyModifiers::SHIFT),
        Key::Ctrl(letter) => key(&format!("Ctrl-{letter}")),
    }
}

/// One screen in five is small, and most of those are too small for the explorer.
fn random_screen(random: &mut Random) -> Rect {
    let is_small = random.one_in(5);
    let [fewest_columns, fewest_rows] = if is_small { [1, 1] } else { [60, 18] };
    let [most_columns, most_rows] = if is_small { [70, 20] } else { [300, 100] };
    let columns = random.between(fewest_columns, most_columns) as u16;
    let rows = random.between(fewest_rows, most_rows) as u16;
    Rect::new(0, 0, columns, rows)
}

/// Runs the tasks and drops every other effect, so nothing touches the disk or takes long.
fn run_tasks(app: &mut App) {
    for effect in std::mem::take(&mut app.effects) {
        let Effect::Task(Task { stop, job, .. }) = effect else { continue };
        if app.tab().puzzle().size() > LARGEST_SOLVED {
            stop.set();
        }
        job(&stop, &mut |report| app.transact(report));
    }
}

/// Half of the runs start with one-way tiles, and half in graph words.
fn random_overrides(random: &mut Random) -> Overrides {
    let tile_kind = if random.one_in(2) { Some(TileKind::OneWay) } else { None };
    let vocabulary = if random.one_in(2) { Some(Vocabulary::Graph) } else { None };
    Overrides { goal: None, tile_kind, vocabulary }
}

/// Opens a random example, sends it random events, and hands each frame to `inspect`.
fn run_random_events(seed: u64, look: Look, mut inspect: impl FnMut(&Buffer)) {
    let mut random = Random::new(seed);
    let example_index = random.below(Example::all().count());
    let example = Example::all().nth(example_index).unwrap();
    let overrides = random_overrides(&mut random);
    let mut app = App::launch(Launch { look, overrides, ..example_launch(example.name) }).unwrap();

    let mut paint_state = PaintState::default();
    let has_pixels = look.glyphs == Glyphs::Unicode && seed.is_multiple_of(3);
    if has_pixels {
        paint_state.cell = Some(PIXEL_CELL);
    }
    let [columns, rows] = USUAL_SIZE;
    let mut screen = Rect::new(0, 0, columns, rows);

    for turn in 0..EVENTS_PER_RUN {
        let now = TIME_BETWEEN_EVENTS * turn;
        let is_resized = random.one_in(15);
        if is_resized {
            screen = random_screen(&mut random);
        }

        let event = random_event(&mut random, screen, &app);
        app.handle(event, now);
        run_tasks(&mut app);
        let is_ticked = random.one_in(5);
        if is_ticked {
            app.tick(now);
        }

        let mut buffer = Buffer::empty(screen);
        app.hits = screen::draw(&app, &mut buffer, &mut paint_state);
        inspect(&buffer);
    }
}

fn seeds() -> Range<u64> {
    match std::env::var("WANDERINGS") {
        Ok(count) => 0..count.parse().unwrap(),
        Err(_) => 0..USUAL_SEEDS,
    }
}

fn assert_no_control_characters(frame: &Buffer) {
    for cell in &frame.content {
        assert!(!cell.symbol().contains(char::is_control));
    }
}

#[test]
fn random_keys_clicks_and_resizes_never_panic_or_leak_controls() {
    for seed in seeds() {
        run_random_events(seed, Look::default(), assert_no_control_characters);
    }
}

fn assert_ascii_and_monochrome(frame: &Buffer) {
    let text = screenshot::text(frame);
    // What is typed or pasted is shown as it is.
    assert!(text.replace('\u{fffd}', "").is_ascii(), "{text}");
    for cell in &frame.content {
        assert_eq!(cell.fg, Color::Reset);
        assert_eq!(cell.bg, Color::Reset);
    }
}

#[test]
fn ascii_and_monochrome_hold_on_every_screen() {
    let look = Look { theme: Theme::Mono, glyphs: Glyphs::Ascii, ..Look::default() };
    for seed in seeds() {
        // The seed is inverted, so that these runs differ from those in colour.
        run_random_events(!seed, look, assert_ascii_and_monochrome);
    }
}

#[test]
fn a_small_terminal_says_so_and_recovers() {
    let mut user = User::new();
    user.resizes(59, 24).sees("Terminal too small");
    user.resizes(1, 1).presses("s →");
    user.resizes(60, 18).sees("Step 1 ");
}

#[test]
fn ascii_leaves_users_titles_alone() {
    let look = Look { glyphs: Glyphs::Ascii, ..Look::default() };
    let mut user = User::launching(Launch { look, ..example_launch("koenigsberg") });
    assert!(user.screen().is_ascii());
    user.presses("T").enters("Königsberg → 2×2").sees("Königsberg → 2×2");
}
