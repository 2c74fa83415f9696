//! How the screen is drawn: its colours, its characters and its pictures.

use ratatui::style::{Color, Modifier, Style};

use crate::figure::{Role, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glyphs {
    #[default]
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Graphics {
    /// Pixels only where the terminal is known to draw them well.
    #[default]
    Auto,
    Pixels,
    Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub theme: Theme,
    pub glyphs: Glyphs,
    pub graphics: Graphics,
}

impl Look {
    pub fn style(self, role: Role) -> Style {
        let modifier = match role {
            Role::Muted if self.theme == Theme::Mono => Modifier::DIM,
            Role::Text | Role::Muted | Role::Group(_) => Modifier::empty(),
            _ => Modifier::BOLD,
        };
        // Under NO_COLOR any colour change resets bold and reverse too, so mono makes none.
        let colour = self.theme.index(role).map_or(Color::Reset, Color::Indexed);
        Style::reset().fg(colour).add_modifier(modifier)
    }
}
