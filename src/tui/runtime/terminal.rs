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
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::protocol::Protocol;

pub type TerminalOutput = CrosstermBackend<BufWriter<Stdout>>;

/// The output buffer holds a whole frame, so that no half-drawn frame is seen.
const BUFFER_SIZE: usize = 1 << 18;

/// crossterm asks for a report of every move of the mouse, which floods a slow link.
const DRAGS_BUT_NO_HOVERS: &str = "\x1b[?1003l\x1b[?1002h";

/// kitty's images lie in a layer of their own, which the panic hook must be able to clear too.
pub static HAS_KITTY_IMAGES: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, on its alternate screen. It is restored on a drop or a panic.
pub struct TerminalGuard {
    /// Never dropped: its drop reports errors by printing, which aborts once the window has closed.
    terminal: ManuallyDrop<Terminal<TerminalOutput>>,
}

fn take_over() -> io::Result<Terminal<TerminalOutput>> {
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
    if cfg!(unix) {
        execute!(io::stdout(), Print(DRAGS_BUT_NO_HOVERS))?;
    }
    // Some Windows consoles have no bracketed paste, and work without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    let output = BufWriter::with_capacity(BUFFER_SIZE, io::stdout());
    Terminal::new(CrosstermBackend::new(output))
}

/// Each step is tried whatever became of the others, since the terminal may be gone.
fn restore() {
    let had_kitty_images = HAS_KITTY_IMAGES.swap(false, Ordering::Relaxed);
    if had_kitty_images {
        let _ = io::stdout().write_all(Protocol::KITTY_CLEAR.as_bytes());
    }
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = disable_raw_mode();
}

impl TerminalGuard {
    pub fn open() -> io::Result<Self> {
        let previous_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            previous_hook(panic);
        }));
        match take_over() {
            Ok(terminal) => Ok(Self { terminal: ManuallyDrop::new(terminal) }),
            Err(error) => {
                restore();
                Err(error)
            }
        }
    }

    pub fn terminal(&mut self) -> &mut Terminal<TerminalOutput> {
        &mut self.terminal
    }

    /// For writing to the terminal directly, outside a frame.
    pub fn output(&mut self) -> &mut TerminalOutput {
        self.terminal.backend_mut()
    }

    pub fn stop_mouse_reports(&mut self) -> io::Result<()> {
        execute!(self.output(), DisableMouseCapture)
    }

    /// Stops until the shell resumes it. The whole job stops, as it would for a Ctrl-Z that the
    /// terminal saw: a wrapper such as `cargo run` that ran on would keep the shell waiting.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            crate::signals::stop_job()?;
            *self.terminal = take_over()?;
        }
        Ok(())
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        // After a panic the hook has restored it, and doing so again would move the cursor.
        if !std::thread::panicking() {
            restore();
        }
    }
}
