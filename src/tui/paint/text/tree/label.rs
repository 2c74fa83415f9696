//! How a node of the search tree is written, in the diagram and in the outline alike.

use crate::figure::Role;
use crate::figure::tree::ShownNode;
use crate::search::Standing;
use crate::tui::paint::hits::Target;
use crate::tui::paint::ink::{Ink, ink};

pub fn label(node: &ShownNode) -> Ink {
    let label = ink(node.label(), Role::of_standing(node.standing));
    clickable(label.reversed_if(node.standing == Standing::Current), node)
}

/// Makes a click on `ink` go to the node's step, if it has one.
pub fn clickable(ink: Ink, node: &ShownNode) -> Ink {
    match node.step {
        Some(step) => ink.hits(Target::Step(step)),
        None => ink,
    }
}
