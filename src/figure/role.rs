//! Colours by role. No meaning rests on them: every role also has a mark, a stroke or a word.

const GROUP_COLOURS: usize = 4;

/// What a part of a picture or a text is for, which decides its colour.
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

impl Role {
    /// The tiles on Hierholzer's stack.
    pub const STACKED: Self = Self::Group(0);

    /// Groups take turns with a few colours.
    pub fn has_colour_of(self, other: Self) -> bool {
        match (self, other) {
            (Self::Group(a), Self::Group(b)) => a % GROUP_COLOURS == b % GROUP_COLOURS,
            _ => self == other,
        }
    }

    /// A selected tile takes the accent, unless that would hide that it is at fault.
    pub fn when_selected(self) -> Self {
        if self == Self::Bad { Self::Bad } else { Self::Accent }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Default,
    ColourBlind,
    Mono,
}

pub type Rgb = [u8; 3];

/// A theme's entries of the 256-colour table.
struct ThemeEntries {
    accent: u8,
    opened: u8,
    good: u8,
    bad: u8,
    groups: [u8; GROUP_COLOURS],
}

const DEFAULT_ENTRIES: ThemeEntries =
    ThemeEntries { accent: 32, opened: 166, good: 29, bad: 161, groups: [133, 30, 136, 62] };
const COLOUR_BLIND_ENTRIES: ThemeEntries =
    ThemeEntries { accent: 98, opened: 136, good: 32, bad: 166, groups: [32, 166, 98, 136] };
const MUTED_ENTRY: u8 = 243;

/// The table has sixteen colours that each terminal chooses, then a cube of six levels of red, green
/// and blue, and then a ramp of greys.
const FIRST_CUBE_ENTRY: u8 = 16;
const FIRST_GREY_ENTRY: u8 = 232;
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const DARKEST_GREY: u8 = 8;
const GREY_STEP: u8 = 10;

impl Theme {
    /// A role's entry of the 256-colour table, past those that terminals' own palettes change. These
    /// mid-tones read on black and on white. With none, the role has the colour of text.
    pub fn index(self, role: Role) -> Option<u8> {
        let entries = match self {
            Self::Default => DEFAULT_ENTRIES,
            Self::ColourBlind => COLOUR_BLIND_ENTRIES,
            Self::Mono => return None,
        };
        match role {
            Role::Text | Role::Strong => None,
            Role::Muted => Some(MUTED_ENTRY),
            Role::Accent => Some(entries.accent),
            Role::Opened => Some(entries.opened),
            Role::Good => Some(entries.good),
            Role::Bad => Some(entries.bad),
            Role::Group(index) => Some(entries.groups[index % GROUP_COLOURS]),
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
    const TEXT_ON_DARK: Rgb = [216, 220, 228];

    /// Whether the paper is darker than mid-grey.
    fn is_dark(self) -> bool {
        let brightness: u32 = self.paper.into_iter().map(u32::from).sum();
        brightness < 3 * 128
    }

    fn text_colour(self) -> Rgb {
        if self.is_dark() { Self::TEXT_ON_DARK } else { Self::PIP }
    }

    /// An entry of the 256-colour table past the first sixteen, or else the colour of text.
    pub fn indexed(self, index: Option<u8>) -> Rgb {
        match index {
            Some(entry @ FIRST_GREY_ENTRY..) => grey(entry - FIRST_GREY_ENTRY),
            Some(entry @ FIRST_CUBE_ENTRY..) => cube_colour(entry - FIRST_CUBE_ENTRY),
            _ => self.text_colour(),
        }
    }

    pub fn of(self, role: Role) -> Rgb {
        let colour = self.indexed(self.theme.index(role));
        // A mid-tone must read on any paper, but on paper that is known to be dark it can be lighter.
        if self.is_dark() { lightened(colour) } else { colour }
    }
}

fn grey(step: u8) -> Rgb {
    [DARKEST_GREY + GREY_STEP * step; 3]
}

/// The digits of `position` in base six are the levels of red, green and blue.
fn cube_colour(position: u8) -> Rgb {
    let digits = [position / 36, position / 6 % 6, position % 6];
    digits.map(|digit| CUBE_LEVELS[usize::from(digit)])
}

fn lightened(colour: Rgb) -> Rgb {
    colour.map(|channel| channel.saturating_add(channel / 6 + 22))
}
