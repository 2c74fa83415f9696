//! The subsets around the current one, each with its evidence.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::map::{MapMark, try_mark, verdict_mark};
use crate::figure::Role;
use crate::puzzle::replay::{SetClaim, TriedSets};
use crate::rings::searches::Subsets;
use crate::rings::{RingSet, Rings, Verdict};
use crate::tui::paint::{Line, Painter, Target, ink, padded};
use crate::words::count;

/// The columns that the verdict's letter and the gaps in a row take.
const MARK_COLUMNS: usize = 4;
/// A long set is cut short to leave the evidence this many columns.
const FEWEST_EVIDENCE_COLUMNS: usize = 13;

struct NearbySubset {
    step: u64,
    name: String,
    mark: MapMark,
    evidence: String,
}

/// The columns that each part of a row takes.
struct NearbyWidths {
    step: usize,
    name: usize,
    evidence: usize,
}

pub fn draw(painter: &mut Painter, panel: Rect, subsets: Subsets, current_step: u64) {
    let area = padded(painter.panel(panel, "Nearby subsets"));
    let rings = &subsets.puzzle.rings;
    let first = current_step.saturating_sub(u64::from(area.height / 2));
    let judged = subsets.verdicts_from(first).take(area.height.into());

    let mut nearby = Vec::new();
    for (step, (set, verdict)) in (first..).zip(judged) {
        let evidence = evidence(rings, set, verdict);
        let mark = verdict_mark(verdict.kind());
        nearby.push(NearbySubset { step, name: rings.braced(set), mark, evidence });
    }
    draw_rows(painter, area, &nearby, current_step);
}

/// The same for a learner's program, whose subsets come in any order and are known by their masks.
pub fn draw_tries(painter: &mut Painter, panel: Rect, tried: &TriedSets, current_step: u64) {
    let area = padded(painter.panel(panel, "Its tries"));
    let rows = usize::from(area.height);
    let last = (current_step as usize + rows / 2).max(rows).min(tried.move_count());
    let first = last.saturating_sub(rows) + 1;

    let mut nearby = Vec::new();
    for step in first..=last {
        let logged = tried.logged(step);
        let said = if logged.says_it_works { "yes" } else { "no" };
        let name = format!("try {} {said}", logged.opened.0);
        let evidence = try_evidence(tried, step);
        let mark = try_mark(tried.mark(step));
        nearby.push(NearbySubset { step: step as u64, name, mark, evidence });
    }
    draw_rows(painter, area, &nearby, current_step);
}

fn draw_rows(painter: &mut Painter, area: Rect, nearby: &[NearbySubset], current_step: u64) {
    let widths = widths(nearby, area.width.into());
    let lines: Vec<Line> =
        nearby.iter().map(|subset| line(subset, &widths, current_step)).collect();
    painter.lines(area, &lines);
}

fn try_evidence(tried: &TriedSets, step: usize) -> String {
    if let SetClaim::AbsentRing(_) = tried.claim(step) {
        return "no such ring".to_owned();
    }
    let opened = tried.logged(step).opened;
    evidence(&tried.puzzle.rings, opened, tried.puzzle.verdict(opened))
}

fn evidence(rings: &Rings, set: RingSet, verdict: Verdict) -> String {
    match verdict {
        Verdict::Fork(ring) => format!("fork at {}", rings.label(ring)),
        Verdict::Cycle(cycle) => format!("cycle of {}", cycle.len()),
        Verdict::Pieces(pieces) => count(pieces, "piece"),
        Verdict::Ok(_) => format!("works with {}", set.len()),
    }
}

fn widths(nearby: &[NearbySubset], row_width: usize) -> NearbyWidths {
    let step = nearby.last().map_or(1, |subset| subset.step.to_string().len());
    let room = row_width.saturating_sub(step + MARK_COLUMNS);
    let widest_name = nearby.iter().map(|subset| subset.name.width()).max().unwrap_or(0);
    let name = widest_name.min(room.saturating_sub(FEWEST_EVIDENCE_COLUMNS));
    NearbyWidths { step, name, evidence: room - name }
}

fn line(subset: &NearbySubset, widths: &NearbyWidths, current_step: u64) -> Line {
    let name = ink(&subset.name, Role::Text).within(widths.name).text;
    let step_and_name = format!(
        "{step:>step_width$} {name:name_width$}",
        step = subset.step,
        step_width = widths.step,
        name_width = widths.name,
    );
    let is_current = subset.step == current_step;
    let role = if is_current { Role::Accent } else { Role::Text };
    let (letter, letter_role) = subset.mark;

    let target = Target::Step(subset.step);
    vec![
        ink(step_and_name, role).reversed_if(is_current).hits(target),
        ink(format!(" {letter} "), letter_role).hits(target),
        ink(&subset.evidence, Role::Muted).within(widths.evidence).hits(target),
    ]
}
