//! Which panel goes in each of step mode's places. A lesson's page may leave any of them empty.

use super::panels::map;
use super::stepper::Stepper;
use crate::files::lessons::Panel;
use crate::puzzle::Kind;
use crate::puzzle::replay::Recording;
use crate::tui::panels::View;

#[derive(Clone, Copy)]
pub struct SearchPanels {
    /// The code, or the bits, which are otherwise among its variables.
    pub upper: Option<Panel>,
    /// Whatever tells most about this search. The rules fill a place that has no better use.
    pub lower: Option<Panel>,
    /// The map or the chain, beneath the picture.
    pub below: Option<Panel>,
}

impl SearchPanels {
    pub fn choose(kind: Kind, stepper: &Stepper, view: &View) -> Self {
        let first_of = |panels: &[Panel]| {
            let mut wanted = panels.iter().copied().filter(|&panel| view.panels.has(panel));
            wanted.find(|&panel| has_content(panel, kind, stepper, view))
        };
        Self {
            upper: first_of(&[Panel::Code, Panel::Bits]),
            lower: first_of(&[Panel::Tree, Panel::Sets, Panel::Tiles, Panel::Rules]),
            below: first_of(&[Panel::Map, Panel::Chain]),
        }
    }

    pub fn has_tree(self) -> bool {
        self.lower == Some(Panel::Tree)
    }
}

fn has_content(panel: Panel, kind: Kind, stepper: &Stepper, view: &View) -> bool {
    let search = stepper.main.search();
    match panel {
        Panel::Code | Panel::Chain | Panel::Rules => true,
        Panel::Bits => kind == Kind::Rings,
        Panel::Tiles => kind == Kind::Dominoes,
        Panel::Tree => view.tree.is_some(),
        Panel::Map => map::of(&stepper.main).is_some(),
        Panel::Sets => {
            let tried = search.recording().and_then(Recording::tried_sets);
            search.subsets().is_some() || tried.is_some()
        }
        Panel::Answer | Panel::Degrees => false,
    }
}
