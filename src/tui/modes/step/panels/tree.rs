//! The search tree, with its legend and the keys that enlarge it and go back into it.

use ratatui::layout::Rect;

use crate::figure::Role;
use crate::files::lessons::Panel;
use crate::tui::modes::step::commands::{LARGE_TREE, UNFOLD};
use crate::tui::modes::step::stepper::Stepper;
use crate::tui::paint::frame::legend_button;
use crate::tui::paint::{Painter, ink};
use crate::tui::panels::View;

pub fn draw(painter: &mut Painter, panel: Rect, view: &View, stepper: &Stepper) {
    let Some(tree) = &view.tree else { return };
    let inside = painter.panel(panel, "Search tree");
    let keys = painter.tree(inside, tree);
    painter.corner(panel, &[ink(&tree.summary, Role::Strong)]);

    let resize_label = if !stepper.is_tree_large {
        "larger".to_owned()
    } else if view.panels.has(Panel::Code) {
        format!("code of {}", stepper.main.algorithm)
    } else {
        "smaller".to_owned()
    };
    let mut items = vec![legend_button(&LARGE_TREE, &resize_label)];
    items.extend(keys);
    items.push(legend_button(&UNFOLD, "or a click goes back"));
    painter.legend(panel, items);
}
