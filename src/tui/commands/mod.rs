//! Named commands. Keys, clicks, the footer, the help, the palette and the manual's key page all
//! come from these, and each mode and dialog keeps its own beside its state.
//!
//! Their names, help, footer labels and headings may hold terms such as `{edge}`, which whatever
//! shows them fills in.

pub mod dominoes;
pub mod general;
pub mod key;
pub mod looking;
pub mod puzzle;

pub use self::key::Key;
use super::modes::step::watching::WATCHING;
use super::{App, MODES, Reply, course};

pub struct Command {
    /// What the palette calls it.
    pub name: &'static str,
    /// Its keys, with the main one first. A rare command has none, and is run from the palette.
    pub keys: &'static [Key],
    pub run: fn(&mut App) -> Reply,
    pub row: HelpRow,
}

/// What the commands on one line of the help share.
pub struct HelpRow {
    pub help: &'static str,
    /// Whether the commands work just now.
    pub applies: fn(&App) -> bool,
    /// Their label in the footer.
    pub footer: &'static str,
    /// Whether they are worth a place in the footer just now.
    pub matters: fn(&App) -> bool,
    pub is_in_palette: bool,
}

/// Commands that a mode or a dialog offers together, under one heading of the help.
pub struct Group {
    pub heading: &'static str,
    pub commands: &'static [&'static Command],
}

/// A row whose commands always work, and that has no place in the footer.
pub const fn row(help: &'static str) -> HelpRow {
    HelpRow { help, applies: |_| true, footer: "", matters: |_| false, is_in_palette: true }
}

impl HelpRow {
    /// Makes the commands work only while `applies` holds.
    pub const fn when(self, applies: fn(&App) -> bool) -> Self {
        Self { applies, ..self }
    }

    /// Leaves the row out of the palette. It is for keys that only move about or type, which no
    /// one would look for by name.
    pub const fn keys_only(self) -> Self {
        Self { is_in_palette: false, ..self }
    }

    /// Puts the row in the footer whenever its commands work.
    pub const fn footer(self, footer: &'static str) -> Self {
        self.footer_if(footer, |_| true)
    }

    /// Puts the row in the footer only while `matters` holds too.
    pub const fn footer_if(self, footer: &'static str, matters: fn(&App) -> bool) -> Self {
        Self { footer, matters, ..self }
    }
}

impl Command {
    /// The name of its main key, which is empty if it has none.
    pub fn key(&self) -> String {
        self.keys.first().map(Key::to_string).unwrap_or_default()
    }

    /// Whether the two are the very same command. Names and keys recur from mode to mode.
    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// Splits commands into the runs that share a line of the help.
pub fn rows<'a>(commands: &'a [&'static Command]) -> impl Iterator<Item = &'a [&'static Command]> {
    commands.chunk_by(|a, b| a.row.help == b.row.help)
}

/// Defines a static [`Group`], and a static [`Command`] for each line of it:
///
/// ```text
/// commands! { GROUP "Heading":
///     row("what the help says").footer("label") => {
///         COMMAND "name in the palette" [key('x'), DELETE] function_to_run;
///     }
/// }
/// ```
macro_rules! commands {
    ($group:ident $heading:literal: $($row:expr => {
        $($id:ident $name:literal [$($key:expr),*] $run:expr;)+
    })+) => {
        $($(
            pub static $id: $crate::tui::commands::Command = $crate::tui::commands::Command {
                name: $name,
                keys: &[$($key),*],
                run: $run,
                row: $row,
            };
        )+)+
        pub static $group: $crate::tui::commands::Group =
            $crate::tui::commands::Group { heading: $heading, commands: &[$($(&$id,)+)+] };
    };
}
pub(super) use commands;

/// Each mouse gesture and what it does, for the help and the manual.
pub const MOUSE: &[(&str, &str)] = &[
    ("click", "select; add a ring or {vertex}; press a key shown"),
    ("drag", "ring to ring, or {vertex} to {vertex}, joins them"),
    ("drag", "to empty space moves; empty space pans"),
    ("right-click", "remove; in play, {lay} on the left"),
    ("wheel", "zoom or scroll"),
];

impl App {
    /// The groups that work while no dialog is open. The mode's own come first, and so win a key
    /// that two commands share.
    pub fn mode_groups(&self) -> Vec<&'static Group> {
        let mut groups = self.mode().groups().to_vec();
        groups.extend(MODES.iter().map(|mode| mode.entrance));
        groups.extend([
            &dominoes::DOMINOES,
            &WATCHING,
            &course::LESSONS,
            &general::FILES,
            &looking::LOOKING,
            &general::GENERAL,
        ]);
        groups
    }

    /// The commands of these groups that apply just now.
    pub fn applicable(&self, groups: &[&'static Group]) -> Vec<&'static Command> {
        let commands = groups.iter().flat_map(|group| group.commands).copied();
        commands.filter(|command| (command.row.applies)(self)).collect()
    }

    /// Every command that works just now.
    pub fn commands(&self) -> Vec<&'static Command> {
        let mut groups = match &self.dialog {
            Some(dialog) => dialog.groups().to_vec(),
            None => self.mode_groups(),
        };
        groups.push(&general::ALWAYS);
        self.applicable(&groups)
    }
}
