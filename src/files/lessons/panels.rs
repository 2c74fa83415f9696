//! Which panels a lesson's page shows beside the picture of the graph.

use serde::Deserialize;

/// A panel, as a page's `show` names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Panel {
    Answer,
    Chain,
    Tiles,
    Degrees,
    Sets,
    Rules,
    Code,
    Tree,
    Map,
    Bits,
}

/// A set of panels, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panels(u16);

impl Panels {
    pub const ALL: Self = Self(u16::MAX);

    pub fn of(panels: &[Panel]) -> Self {
        let mut bits = 0;
        for &panel in panels {
            bits |= 1 << panel as u16;
        }
        Self(bits)
    }

    pub fn has(self, panel: Panel) -> bool {
        self.0 & Self::of(&[panel]).0 != 0
    }

    pub fn without(self, panels: &[Panel]) -> Self {
        Self(self.0 & !Self::of(panels).0)
    }
}
