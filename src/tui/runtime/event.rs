//! What other threads send to the event loop, and the reasons for which it ends.

use std::any::Any;

use crossterm::event::{Event, MouseEventKind};

use super::image_encoder::EncodedImage;
use crate::tui::effect::{Report, StopFlag};

/// Why the explorer has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitReason {
    Quit,
    #[cfg(unix)]
    Signal(i32),
    TerminalLost,
}

#[cfg_attr(not(unix), allow(dead_code))]
pub enum LoopEvent {
    /// A key, a mouse report or a paste.
    Input(Event),
    /// Characters that arrived together: typed ahead, or pasted without brackets.
    Burst(String),
    /// The terminal's answer to a query.
    Answer(String),
    /// A task's progress or result.
    Report(Report),
    TaskEnded,
    FileTaskEnded {
        report: Report,
        /// The task's own flag, which tells it from an earlier task that was cancelled.
        stop: StopFlag,
    },
    Resize,
    ImageReady(EncodedImage),
    /// Why unsaved work is not safe, or `None` once it is again.
    RecoveryWarning(Option<String>),
    Suspend,
    Stop(ExitReason),
    /// A task has panicked. The loop resumes the panic.
    Panic(Box<dyn Any + Send>),
}

/// Whether the mouse has moved with no button down. The explorer has no use for that.
pub fn is_hover(event: &Event) -> bool {
    matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved)
}
