//! What a mode shows just now, as plain data.

use crate::figure::{Chain, Figure, Framing, Role};
use crate::files::lessons::Panels;
use crate::puzzle::{Moment, Scene};
use crate::search::Tree;
use crate::tui::session::Tab;

/// A mode makes one for each frame, for its panels, the focus view and exports.
pub struct View {
    pub moment: Moment,
    /// The role that the moment's text is written in.
    pub role: Role,
    pub figure: Figure,
    pub chain: Option<Chain>,
    pub tree: Option<Tree>,
    pub framing: Framing,
    /// The panels to draw beside the picture. A lesson's page may ask for only some.
    pub panels: Panels,
    /// Whether its text is only the puzzle's note, which gives way to anything else.
    pub is_idle: bool,
    /// A quiz's question or score, in one line. While there is one the puzzle's title is hidden,
    /// since it could give an answer away.
    pub question: Option<String>,
}

impl View {
    /// The moment's scene as a figure and a chain, with the tab's places and selection.
    pub fn new(tab: &Tab, moment: Moment, role: Role) -> Self {
        Self {
            figure: Figure::new(&moment.scene, tab.work().places(), tab.selected),
            chain: Chain::of(&moment.scene, tab.selected),
            moment,
            role,
            tree: None,
            framing: Framing::Fitted,
            panels: Panels::ALL,
            is_idle: false,
            question: None,
        }
    }

    /// A lesson's reader has not met the judge's `+` and `-`.
    pub fn hide_judges_signs(&mut self) {
        if let Some(Chain::Tiles(row)) = &mut self.chain {
            row.remove_signs();
        }
    }

    /// The verdict on an answer to a question, with its reason, over the scene that shows it.
    pub fn of_verdict(tab: &Tab, scene: Scene, is_right: bool, reason: &str) -> Self {
        let verdict = if is_right { "Correct" } else { "Not quite" };
        let role = if is_right { Role::Good } else { Role::Bad };
        Self::new(tab, Moment::still(scene, format!("{verdict}. {reason}")), role)
    }
}
