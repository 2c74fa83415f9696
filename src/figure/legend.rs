//! Legends, which say what the marks, strokes and colours of a picture mean.
//!
//! A legend is never written by hand. A [`Glossary`] says what each thing would mean, and the legend
//! is the part of it that the picture holds at the moment of drawing, in the colours that it has
//! there.

use super::edge::Stroke;
use super::node::Mark;
use super::role::Role;
use crate::search::Standing;

/// A thing that a picture can hold, whatever its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Mark(Mark),
    Stroke(Stroke),
    /// The letter of a group. It also explains the plain nodes and edges that have its colour.
    GroupLetter(usize),
    /// The dot that stands for a link between rings that pass through each other.
    LinkDot,
    Word(&'static str),
    /// A tile of a row that has a colour of its own.
    Tile,
    /// The pointer after the last tile of Hierholzer's stack.
    StackTop,
    TreeNode(Standing),
}

impl Symbol {
    /// The word that stands before a face's degree.
    pub const DEGREE: Self = Self::Word("deg");
    /// The form in which the two degrees of a face of one-way tiles are written.
    pub const IN_AND_OUT: Self = Self::Word("in:out");
    /// The tag of the nodes that a hint points at.
    pub const HINT: Self = Self::Word("?");
    /// The label of an edge that stands for several equal ones.
    pub const COPIES: Self = Self::Word("×n");
    /// The label of such an edge when only some of them are used.
    pub const COPIES_USED: Self = Self::Word("k/n");

    pub const fn in_role(self, role: Role) -> LegendSample {
        LegendSample { symbol: self, role }
    }
}

/// A symbol in the colour that it is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegendSample {
    pub symbol: Symbol,
    pub role: Role,
}

impl LegendSample {
    pub fn looks_like(self, other: Self) -> bool {
        let is_letter = |sample: Self| matches!(sample.symbol, Symbol::GroupLetter(_));
        // Many groups take turns with a few colours, and one letter of each colour is enough.
        let is_same_symbol = self.symbol == other.symbol || (is_letter(self) && is_letter(other));
        is_same_symbol && self.role.has_colour_of(other.role)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LegendEntry {
    pub samples: Vec<LegendSample>,
    pub meaning: &'static str,
}

/// The entries that explain a picture. The most needed come first, since a narrow panel cuts it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Legend {
    pub entries: Vec<LegendEntry>,
}

impl Legend {
    /// Samples that mean the same share an entry. One that is already explained is not added.
    pub fn add(&mut self, sample: LegendSample, meaning: &'static str) {
        if self.explains(sample) {
            return;
        }
        match self.entries.iter_mut().find(|entry| entry.meaning == meaning) {
            Some(entry) => entry.samples.push(sample),
            None => self.entries.push(LegendEntry { samples: vec![sample], meaning }),
        }
    }

    /// Adds the legend of another part of the same picture.
    pub fn extend(&mut self, other: &Self) {
        for (sample, meaning) in other.samples() {
            self.add(sample, meaning);
        }
    }

    pub fn explains(&self, sample: LegendSample) -> bool {
        self.samples().any(|(listed, _)| listed.looks_like(sample))
    }

    /// Every sample, with its meaning.
    pub fn samples(&self) -> impl Iterator<Item = (LegendSample, &'static str)> {
        self.entries
            .iter()
            .flat_map(|entry| entry.samples.iter().map(|&sample| (sample, entry.meaning)))
    }

    /// The legend for a painter that draws some symbols as others, and some not at all.
    pub fn redrawn(&self, drawn_as: impl Fn(Symbol) -> Option<Symbol>) -> Self {
        let mut legend = Self::default();
        for (sample, meaning) in self.samples() {
            if let Some(symbol) = drawn_as(sample.symbol) {
                legend.add(symbol.in_role(sample.role), meaning);
            }
        }
        legend
    }
}

/// What each symbol would mean in one scene, the most needed first. The first definition that fits
/// a sample is the one that explains it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Glossary {
    definitions: Vec<Definition>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Definition {
    symbol: Symbol,
    /// With none, the symbol means the same in any colour.
    role: Option<Role>,
    meaning: &'static str,
}

impl Glossary {
    pub fn define(&mut self, symbol: Symbol, role: Role, meaning: &'static str) {
        self.definitions.push(Definition { symbol, role: Some(role), meaning });
    }

    /// Defines a sample ahead of all the others, and in place of what it meant before.
    pub fn define_first(&mut self, symbol: Symbol, role: Role, meaning: &'static str) {
        self.definitions.insert(0, Definition { symbol, role: Some(role), meaning });
    }

    pub(super) fn define_in_any_colour(&mut self, symbol: Symbol, meaning: &'static str) {
        self.definitions.push(Definition { symbol, role: None, meaning });
    }

    /// A group is explained by its letter, unless the tags of a hint have covered that.
    pub(super) fn define_group(&mut self, group: usize, has_letter: bool, meaning: &'static str) {
        let role = Role::Group(group);
        if has_letter {
            self.define(Symbol::GroupLetter(group), role, meaning);
        } else {
            self.define(Symbol::Mark(Mark::Plain), role, meaning);
            self.define(Symbol::Stroke(Stroke::Plain), role, meaning);
        }
        self.define(Symbol::Stroke(Stroke::Bold), role, meaning);
    }

    /// The legend of a picture that holds these samples.
    pub(super) fn legend(&self, drawn: &[LegendSample]) -> Legend {
        let mut legend = Legend::default();
        for definition in &self.definitions {
            for &sample in drawn.iter().filter(|&&sample| definition.fits(sample)) {
                legend.add(sample, definition.meaning);
            }
        }
        legend
    }
}

impl Definition {
    fn fits(self, sample: LegendSample) -> bool {
        self.symbol == sample.symbol && self.role.is_none_or(|role| role == sample.role)
    }
}
