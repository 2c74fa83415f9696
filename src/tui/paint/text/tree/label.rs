//! How a node of the search tree is written, in the diagram and in the outline alike.

use crate::figure::Role;
use crate::search::{Standing, TreeNode};
use crate::tui::paint::hits::Target;
use crate::tui::paint::ink::{Ink, ink};

/// The columns that a label has before its choice: a mark and a space.
pub const MARK_WIDTH: usize = 2;

/// A node's choice, after a mark for its standing.
pub fn label(node: &TreeNode) -> Ink {
    let mark = match node.standing {
        Standing::Path => '▾',
        Standing::Current => '▶',
        Standing::Folded => '▸',
        Standing::Success => '✓',
        Standing::Failure => '✗',
        Standing::Waiting => '·',
    };
    let label = ink(format!("{mark} {}", node.choice), Role::of_standing(node.standing));
    clickable(label.reversed_if(node.standing == Standing::Current), node)
}

/// Makes a click on `ink` go to the node's step, if it has one.
pub fn clickable(ink: Ink, node: &TreeNode) -> Ink {
    match node.step {
        Some(step) => ink.hits(Target::Step(step)),
        None => ink,
    }
}
