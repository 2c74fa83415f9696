//! Colours by role. No meaning rests on them: every role also has a mark or a word.

use ratatui::style::{Color, Modifier, Style};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Theme {
    /// Mid-tones that read on dark and light backgrounds
    #[default]
    Default,
    /// Blue and orange in place of green and red
    #[value(
        name = "colorblind",
        alias = "colourblind",
        alias = "colour-blind",
        alias = "color-blind"
    )]
    ColourBlind,
    /// No colour at all; NO_COLOR selects it
    #[value(alias = "monochrome")]
    Mono,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glyphs {
    #[default]
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub theme: Theme,
    pub glyphs: Glyphs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Text,
    Strong,
    /// Borders, legends and whatever is out of play.
    Muted,
    /// Keys, the selection and the current step.
    Accent,
    /// Opened rings, and spliced loops.
    Opened,
    Good,
    Bad,
    /// One of several pieces or groups.
    Group(usize),
}

impl Theme {
    pub fn style(self, role: Role) -> Style {
        // Entries of the 256-colour cube, which terminals' own palettes leave alone.
        let (accent, opened, good, bad, groups) = match self {
            Self::ColourBlind => (98, 136, 32, 166, [32, 166, 98, 136]),
            Self::Default | Self::Mono => (32, 166, 29, 161, [32, 133, 136, 30]),
        };
        let (colour, modifier) = match role {
            Role::Text => (None, Modifier::empty()),
            Role::Strong => (None, Modifier::BOLD),
            Role::Muted if self == Self::Mono => (None, Modifier::DIM),
            Role::Muted => (Some(244), Modifier::empty()),
            Role::Accent => (Some(accent), Modifier::BOLD),
            Role::Opened => (Some(opened), Modifier::BOLD),
            Role::Good => (Some(good), Modifier::BOLD),
            Role::Bad => (Some(bad), Modifier::BOLD),
            Role::Group(index) => (Some(groups[index % groups.len()]), Modifier::empty()),
        };
        // Under NO_COLOR any colour change resets bold and reverse too, so mono must make none.
        let colour = colour.filter(|_| self != Self::Mono).map_or(Color::Reset, Color::Indexed);
        Style::reset().fg(colour).add_modifier(modifier)
    }
}

/// The paper of an exported picture.
pub const PAPER: &str = "#ffffff";

/// A colour as an exported picture writes it.
pub fn hex(colour: Color) -> String {
    let [red, green, blue] = match colour {
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => [36, 6, 1]
            .map(|place| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / place % 6)]),
        _ => [31, 35, 40],
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
