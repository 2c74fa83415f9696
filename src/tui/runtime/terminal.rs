//! Takes the terminal over, and gives it back on every way out.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;

use super::protocol::Protocol;

pub type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// crossterm asks for a report of every move of the mouse, which floods a slow link.
const DRAGS_BUT_NO_HOVERS: &str = "\x1b[?1003l\x1b[?1002h";

/// kitty's pictures lie in a layer of their own, which the panic hook must be able to clear too.
pub static HAS_KITTY_PICTURES: AtomicBool = AtomicBool::new(false);

pub struct Screen(
    /// Never dropped: its drop reports errors by printing, which aborts once the window has closed.
    pub ManuallyDrop<Terminal>,
);

fn take_over() -> io::Result<Terminal> {
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
    if cfg!(unix) {
        execute!(io::stdout(), Print(DRAGS_BUT_NO_HOVERS))?;
    }
    // Some Windows consoles have no bracketed paste, and work without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    // One write a frame, so that no half-drawn frame is seen.
    Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 18, io::stdout())))
}

/// Each step is tried whatever became of the others, since the terminal may be gone.
fn restore() {
    if HAS_KITTY_PICTURES.swap(false, Ordering::Relaxed) {
        let _ = io::stdout().write_all(Protocol::KITTY_CLEAR.as_bytes());
    }
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = disable_raw_mode();
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        take_over().map(|terminal| Self(ManuallyDrop::new(terminal))).inspect_err(|_| restore())
    }

    pub fn stop_mouse_reports(&mut self) -> io::Result<()> {
        execute!(self.0.backend_mut(), DisableMouseCapture)
    }

    /// Stops until the shell resumes it. The whole job stops, as it would for a Ctrl-Z that the
    /// terminal saw: a wrapper such as `cargo run` that ran on would keep the shell waiting.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            crate::signals::stop_job()?;
            *self.0 = take_over()?;
        }
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // After a panic the hook has restored it, and doing so again would move the cursor.
        if !std::thread::panicking() {
            restore();
        }
    }
}
