//! Decides whether pictures are drawn in pixels, and how, from the user's choice and from what the
//! terminal says of itself.

use super::capabilities::{CAPABILITIES_QUERY, TerminalCapabilities, plausible_cell};
use super::image_encoder::ImageSettings;
use crate::figure::Palette;
use crate::tui::paint::{Glyphs, Graphics, Look};

#[derive(Default)]
pub struct GraphicsProbe {
    /// There are none until the terminal has been asked.
    capabilities: Option<TerminalCapabilities>,
}

impl GraphicsProbe {
    /// The query to send to the terminal. It is given once, and only if the answer could matter.
    pub fn take_query(&mut self, look: Look) -> Option<&'static str> {
        if !cfg!(unix) || self.capabilities.is_some() || !could_use_pixels(look) {
            return None;
        }
        self.capabilities = Some(TerminalCapabilities::default());
        Some(CAPABILITIES_QUERY)
    }

    pub fn record_answer(&mut self, answer: &str) {
        if let Some(capabilities) = &mut self.capabilities {
            capabilities.record_answer(answer);
        }
    }

    pub fn has_reported_cell(&self) -> bool {
        self.capabilities.as_ref().is_some_and(|capabilities| capabilities.cell.is_some())
    }

    /// How to make images now, or `None` if pictures are to be drawn in text.
    pub fn image_settings(&self, look: Look) -> Option<ImageSettings> {
        let capabilities = self.capabilities.as_ref()?;
        let protocol = match look.graphics {
            Graphics::Text => return None,
            Graphics::Auto => capabilities.certain_protocol()?,
            Graphics::Pixels => capabilities.likeliest_protocol()?,
        };
        let cell = capabilities.cell.or_else(cell_from_window).or(protocol.guessed_cell())?;
        let paper = capabilities.background.unwrap_or_default();
        Some(ImageSettings { protocol, cell, palette: Palette { theme: look.theme, paper } })
    }
}

fn could_use_pixels(look: Look) -> bool {
    match look.graphics {
        Graphics::Auto => {
            look.glyphs == Glyphs::Unicode && !is_in_multiplexer() && cell_from_window().is_some()
        }
        Graphics::Pixels => true,
        Graphics::Text => false,
    }
}

fn is_in_multiplexer() -> bool {
    ["TMUX", "STY", "ZELLIJ"].iter().any(|name| std::env::var_os(name).is_some())
}

/// The pixels of a cell, worked out from the window's. Any padding round the cells is counted in.
fn cell_from_window() -> Option<[u16; 2]> {
    let window = crossterm::terminal::window_size().ok()?;
    let across = window.width.checked_div(window.columns)?;
    let down = window.height.checked_div(window.rows)?;
    plausible_cell([across, down])
}
