//! Takes the terminal over, and gives it back on every way out.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

pub struct Screen(
    /// Never dropped: its drop reports errors by printing, which aborts once the window has closed.
    ManuallyDrop<Terminal>,
);

fn take_over() -> io::Result<Terminal> {
    enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        crossterm::terminal::Clear(crossterm::terminal::ClearType::All),
        EnableMouseCapture
    )?;
    // Some Windows consoles have no bracketed paste, and work without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    // One write a frame, so that no half-drawn frame is seen.
    Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 18, io::stdout())))
}

/// Each step is tried whatever became of the others, since the terminal may be gone.
pub fn restore() {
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

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<Rect> {
        Ok(self.0.draw(|frame| draw(frame.buffer_mut()))?.area)
    }

    /// Stops the process until the shell resumes it.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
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
