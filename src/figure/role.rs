//! Colours by role. No meaning rests on them: every role also has a mark, a stroke or a word.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Text,
    Strong,
    /// Borders, legends and whatever is out of play.
    Muted,
    /// Keys, the selection and the current step.
    Accent,
    /// Opened rings, odd faces and spliced loops.
    Opened,
    Good,
    Bad,
    /// One of several pieces or groups.
    Group(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Default,
    ColourBlind,
    Mono,
}

pub type Rgb = [u8; 3];

impl Theme {
    /// A role's entry of the 256-colour cube, which terminals' own palettes leave alone. These
    /// mid-tones read on black and on white. With none, the role has the colour of text.
    pub fn index(self, role: Role) -> Option<u8> {
        let (accent, opened, good, bad, groups) = match self {
            Self::ColourBlind => (98, 136, 32, 166, [32, 166, 98, 136]),
            Self::Default => (32, 166, 29, 161, [133, 30, 136, 62]),
            Self::Mono => return None,
        };
        match role {
            Role::Text | Role::Strong => None,
            Role::Muted => Some(243),
            Role::Accent => Some(accent),
            Role::Opened => Some(opened),
            Role::Good => Some(good),
            Role::Bad => Some(bad),
            Role::Group(index) => Some(groups[index % groups.len()]),
        }
    }
}

/// A theme on paper of a known colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub theme: Theme,
    pub paper: Rgb,
}

impl Palette {
    pub const WHITE: Self = Self { theme: Theme::Default, paper: [255; 3] };
    /// The body and the pips of a tile, on any paper.
    pub const IVORY: Rgb = [246, 241, 226];
    pub const PIP: Rgb = [31, 35, 40];

    fn is_dark(self) -> bool {
        self.paper.iter().map(|&part| u32::from(part)).sum::<u32>() < 384
    }

    /// An entry of the 256-colour table past the first sixteen, or else the colour of text.
    pub fn indexed(self, index: Option<u8>) -> Rgb {
        match index {
            Some(grey @ 232..) => [8 + 10 * (grey - 232); 3],
            Some(cube @ 16..) => [36, 6, 1]
                .map(|place| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / place % 6)]),
            _ if self.is_dark() => [216, 220, 228],
            _ => Self::PIP,
        }
    }

    pub fn of(self, role: Role) -> Rgb {
        let colour = self.indexed(self.theme.index(role));
        // Knowing that the paper is dark, a mid-tone can be lifted.
        if self.is_dark() { colour.map(|part| part.saturating_add(part / 6 + 22)) } else { colour }
    }
}
