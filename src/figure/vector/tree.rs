//! A search tree as nodes and edges: a row for each level, and a triangle for a folded subtree.

use super::{Drawing, Ink, Outline, Pen, Touch};
use crate::figure::layout::geometry::Spot;
use crate::figure::{Role, font};
use crate::search::{Standing, Tree, TreeNode};

/// The height that a level needs to be read.
const LEVEL: f64 = 58.0;

impl Role {
    pub fn of_standing(standing: Standing) -> Self {
        match standing {
            Standing::Path | Standing::Current => Self::Accent,
            Standing::Folded => Self::Text,
            Standing::Success => Self::Good,
            Standing::Failure => Self::Bad,
            Standing::Waiting => Self::Muted,
        }
    }
}

impl Drawing {
    /// `None` if there is no room for three levels.
    pub fn of_tree(tree: &Tree, size: Spot) -> Option<Self> {
        let rows = Some((size[1] / LEVEL) as usize).filter(|&rows| rows >= 3)?;
        let levels: Vec<_> = tree.levels.iter().filter(|level| !level.nodes.is_empty()).collect();
        let skipped = levels.len().saturating_sub(rows - 1);
        let pitch = (size[1] / (levels.len() - skipped + 1) as f64).min(1.6 * LEVEL);
        let text = (pitch / 4.6).clamp(12.0, 18.0);
        let (mut drawing, mut nodes) =
            (Self::new(size), vec![(&tree.root, [size[0] / 2.0, 1.2 * text], size[0] / 2.0)]);
        let (mut parent, hidden) = (nodes[0].1, tree.hidden + skipped);
        for (row, level) in (1..).zip(&levels[skipped..]) {
            let count = level.nodes.len() as f64;
            let width = (size[0] / count).min(11.0 * text);
            let left =
                (parent[0] - width * count / 2.0).clamp(0.0, (size[0] - width * count).max(0.0));
            let from = [parent[0], parent[1] + 1.95 * text];
            for (place, node) in level.nodes.iter().enumerate() {
                let at = [left + width * (place as f64 + 0.5), 1.2 * text + f64::from(row) * pitch];
                let pen = match node.standing {
                    _ if row == 1 && hidden > 0 => Pen::Dashes(2.0),
                    Standing::Path | Standing::Current => Pen::Line(3.5),
                    Standing::Waiting => Pen::Dashes(1.3),
                    _ => Pen::Line(1.3),
                };
                drawing.add(
                    Outline::Path(vec![from, [at[0], at[1] - 0.8 * text]]),
                    pen,
                    Role::of_standing(node.standing),
                );
                nodes.push((node, at, width));
                parent = if node.is_on_path() { at } else { parent };
            }
        }
        nodes
            .into_iter()
            .for_each(|(node, at, width)| drawing.tree_node(node, at, width - 6.0, text));
        if hidden > 0 {
            let words = format!("{} above", crate::words::count(hidden, "more level"));
            drawing.text(
                &words,
                [size[0] - font::width(&words, 0.85 * text) / 2.0 - 6.0, 1.2 * text],
                0.85 * text,
                Role::Muted,
            );
        }
        Some(drawing)
    }

    fn tree_node(&mut self, node: &TreeNode, [x, y]: Spot, most: f64, size: f64) {
        let role = Role::of_standing(node.standing);
        let label = match node.standing {
            Standing::Success => format!("✓ {}", node.choice),
            Standing::Failure => format!("✗ {}", node.choice),
            _ => node.choice.clone(),
        };
        let half = [(font::width(&label, size) / 2.0 + 0.5 * size).min(most / 2.0), 0.8 * size];
        let (outline, is_current) =
            (Outline::Box([x, y], half, 0.5 * size), node.standing == Standing::Current);
        if node.standing == Standing::Folded {
            let corners = [[0.0, 0.8], [-1.3, 1.5], [1.3, 1.5]]
                .map(|[across, down]| [x + across * size, y + down * size]);
            self.add(Outline::Path(corners.to_vec()), Pen::Fill, Role::Muted);
        }
        self.add(outline.clone(), Pen::Fill, if is_current { role.into() } else { Ink::Paper });
        self.add(
            outline,
            if node.standing == Standing::Waiting { Pen::Dashes(1.3) } else { Pen::Line(1.8) },
            role,
        );
        self.text_within(
            &label,
            [x, y],
            size,
            2.0 * half[0] - 6.0,
            if is_current { Ink::Paper } else { role.into() },
        );
        let drop = if node.standing == Standing::Folded { 2.1 } else { 1.4 };
        self.text_within(&node.note, [x, y + drop * size], 0.85 * size, most, role);
        self.touches
            .extend(node.step.map(|step| ([x, y], [half[0], 1.4 * size], Touch::Step(step))));
    }
}
