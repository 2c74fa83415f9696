//! Named commands. Keys, clicks, the footer, the help, the palette and the manual's key page all
//! come from these, and each mode and dialog keeps its own beside its state.

pub mod general;
pub mod key;
pub mod looking;
pub mod puzzle;

pub use self::key::Key;
use super::{App, Reply};

pub struct Command {
    pub name: &'static str,
    /// A rare command needs none.
    pub keys: &'static [Key],
    pub run: fn(&mut App) -> Reply,
    pub row: Row,
}

/// What the commands on one line of the help share.
pub struct Row {
    pub help: &'static str,
    pub applies: fn(&App) -> bool,
    /// Its label in the footer, and when it is worth a place there.
    pub footer: &'static str,
    pub matters: fn(&App) -> bool,
}

pub struct Group {
    pub heading: &'static str,
    pub commands: &'static [&'static Command],
}

pub const fn row(help: &'static str) -> Row {
    Row { help, applies: |_| true, footer: "", matters: |_| false }
}

impl Row {
    pub const fn when(self, applies: fn(&App) -> bool) -> Self {
        Self { applies, ..self }
    }

    pub const fn footer(self, footer: &'static str) -> Self {
        self.footer_if(footer, |_| true)
    }

    pub const fn footer_if(self, footer: &'static str, matters: fn(&App) -> bool) -> Self {
        Self { footer, matters, ..self }
    }
}

impl Command {
    /// The name of its main key, if it has one.
    pub fn key(&self) -> String {
        self.keys.first().map(Key::to_string).unwrap_or_default()
    }

    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// Commands in the runs that share a line of the help.
pub fn rows<'a>(commands: &'a [&'static Command]) -> impl Iterator<Item = &'a [&'static Command]> {
    commands.chunk_by(|a, b| a.row.help == b.row.help)
}

/// Defines a [`Group`], and a static [`Command`] for each line of it.
macro_rules! commands {
    ($group:ident $heading:literal: $($row:expr => {
        $($id:ident $name:literal [$($key:expr),*] $run:expr;)+
    })+) => {
        $($(
            pub static $id: $crate::tui::commands::Command =
                $crate::tui::commands::Command { name: $name, keys: &[$($key),*], run: $run, row: $row };
        )+)+
        pub static $group: $crate::tui::commands::Group =
            $crate::tui::commands::Group { heading: $heading, commands: &[$($(&$id,)+)+] };
    };
}
pub(super) use commands;

pub const MOUSE: &[(&str, &str)] = &[
    ("click", "select; add a ring; press what is shown"),
    ("drag", "ring to ring, or face to face, joins them"),
    ("drag", "to empty space moves; empty space pans"),
    ("right-click", "remove; in play, lay on the left"),
    ("wheel", "zoom or scroll"),
];

impl App {
    /// The groups that work beneath any dialog.
    pub fn mode_groups(&self) -> Vec<&'static Group> {
        let others = super::MODES.iter().map(|mode| mode.entrance);
        let last = [&super::course::LESSONS, &general::FILES, &looking::LOOKING, &general::GENERAL];
        self.mode().groups().iter().copied().chain(others).chain(last).collect()
    }

    /// The commands of these groups that apply just now.
    pub fn applicable(&self, groups: &[&'static Group]) -> Vec<&'static Command> {
        let commands = groups.iter().flat_map(|group| group.commands).copied();
        commands.filter(|command| (command.row.applies)(self)).collect()
    }

    pub fn commands(&self) -> Vec<&'static Command> {
        let mut groups = self
            .dialog
            .as_ref()
            .map_or_else(|| self.mode_groups(), |dialog| dialog.groups().to_vec());
        groups.push(&general::ALWAYS);
        self.applicable(&groups)
    }
}
