//! The threads that feed the loop: keys, signals and tasks.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{Event, MouseEventKind};

use super::Ending;
use super::gallery::Encoded;
use crate::tui::effect::{Errand, Report, StopFlag, Task};

/// A send of one of these fails only once the explorer has ended.
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Arrival {
    Event(Event),
    Burst(String),
    Answer(String),
    Report(Report),
    /// With the flag that says whether it was cancelled.
    ErrandDone(Report, StopFlag),
    /// A task has ended.
    Redraw,
    Resize,
    Picture(Encoded),
    /// Why unsaved work is not safe, or `None` once it is again.
    RecoveryWarning(Option<String>),
    Suspend,
    Stop(Ending),
    Panic(Box<dyn std::any::Any + Send>),
}

fn is_hover(event: &Event) -> bool {
    matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved)
}

#[cfg_attr(not(unix), allow(unused_variables))]
pub fn keys(sender: Sender<Arrival>, is_mid_message: Arc<AtomicBool>) {
    thread::spawn(move || {
        #[cfg(unix)]
        let _ = super::keyboard::listen(&is_mid_message, |input| {
            use super::decoder::Input;
            let arrival = match input {
                Input::Event(event) if is_hover(&event) => return,
                Input::Event(event) => Arrival::Event(event),
                Input::Burst(text) => Arrival::Burst(text),
                Input::Answer(answer) => Arrival::Answer(answer),
            };
            let _ = sender.send(arrival);
        });
        #[cfg(not(unix))]
        while let Ok(arrivals) = console_burst() {
            arrivals.into_iter().for_each(|arrival| _ = sender.send(arrival));
        }
        let _ = sender.send(Arrival::Stop(Ending::TerminalLost));
    });
}

/// The next event, and those that came with it. A console's paste is a burst of key presses.
#[cfg(not(unix))]
fn console_burst() -> io::Result<Vec<Arrival>> {
    use crossterm::event::{KeyCode, KeyModifiers, poll, read};
    let mut events = vec![read()?];
    while poll(std::time::Duration::from_millis(2))? {
        events.push(read()?);
    }
    events.retain(|event| !is_hover(event) && !event.is_key_release());
    let letter = |event: &Event| match event
        .as_key_event()
        .map(crate::tui::input::without_alt_gr)
        .filter(|key| !key.modifiers.contains(KeyModifiers::CONTROL))?
        .code
    {
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    };
    Ok(match events.iter().map(letter).collect::<Option<String>>().filter(|text| text.len() > 3) {
        Some(text) => vec![Arrival::Burst(text)],
        None => events.into_iter().map(Arrival::Event).collect(),
    })
}

#[cfg(unix)]
pub fn signals(sender: Sender<Arrival>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
    let arrival = |signal| match signal {
        SIGWINCH => Arrival::Resize,
        SIGTSTP => Arrival::Suspend,
        _ => Arrival::Stop(Ending::Signal(signal)),
    };
    thread::spawn(move || signals.forever().all(|signal| sender.send(arrival(signal)).is_ok()));
    Ok(())
}

#[cfg(not(unix))]
pub fn signals(_: Sender<Arrival>) -> io::Result<()> {
    Ok(())
}

pub fn spawn(Task { stop, job, .. }: Task, sender: Sender<Arrival>) {
    let reports = sender.clone();
    in_background(sender, move || {
        job(&stop, &mut |report| _ = reports.send(Arrival::Report(report)));
        Arrival::Redraw
    });
}

pub fn spawn_errand(errand: Errand, cancelled: StopFlag, sender: Sender<Arrival>) {
    in_background(sender, move || Arrival::ErrandDone(errand(&cancelled), cancelled));
}

/// Sends what `work` comes to, or its panic.
fn in_background(sender: Sender<Arrival>, work: impl FnOnce() -> Arrival + Send + 'static) {
    thread::spawn(move || {
        let outcome = catch_unwind(AssertUnwindSafe(work));
        let _ = sender.send(outcome.unwrap_or_else(Arrival::Panic));
    });
}
