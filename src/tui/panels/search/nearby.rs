//! The subsets around the current one, each with its evidence.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::map::mark;
use crate::figure::Role;
use crate::rings::searches::Subsets;
use crate::rings::{RingSet, Verdict};
use crate::tui::paint::{Line, Painter, Target, ink, padded};
use crate::words::count;

pub fn draw(painter: &mut Painter, panel: Rect, subsets: Subsets, step: u64) {
    let area = padded(painter.panel(panel, "Nearby subsets"));
    let rings = &subsets.puzzle.rings;
    let first = step.saturating_sub(u64::from(area.height / 2));
    let near: Vec<_> =
        (first..).zip(subsets.verdicts_from(first).take(area.height.into())).collect();
    let digits = near.last().map_or(1, |(at, _)| at.to_string().len());
    let widest = near
        .iter()
        .map(|(_, (set, _))| rings.braced(*set).width())
        .max()
        .unwrap_or(0)
        .min(usize::from(area.width).saturating_sub(digits + 17));
    let line = |(at, (set, verdict)): (u64, (RingSet, Verdict))| -> Line {
        let (letter, role) = mark(verdict.kind());
        let name = ink(rings.braced(set), Role::Text).within(widest).text;
        let reason = match verdict {
            Verdict::Fork(ring) => format!("fork at {}", rings.label(ring)),
            Verdict::Cycle(cycle) => format!("cycle of {}", cycle.len()),
            Verdict::Pieces(pieces) => count(pieces, "piece"),
            Verdict::Ok(_) => format!("works with {}", set.len()),
        };
        let inks = [
            ink(
                format!("{at:>digits$} {name:widest$}"),
                if at == step { Role::Accent } else { Role::Text },
            )
            .reversed_if(at == step),
            ink(format!(" {letter} "), role),
            ink(reason, Role::Muted)
                .within(usize::from(area.width).saturating_sub(digits + widest + 4)),
        ];
        inks.map(|ink| ink.hits(Target::Step(at))).to_vec()
    };
    painter.lines(area, &near.into_iter().map(line).collect::<Vec<_>>());
}
