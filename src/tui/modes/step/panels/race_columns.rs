//! A race, with a column for each search: its score, its picture and how its work grows.

use ratatui::layout::Rect;

use super::{code, plot};
use crate::figure::Role;
use crate::tui::modes::step::lane::Lane;
use crate::tui::modes::step::race::Race;
use crate::tui::paint::frame::FRAME_ROWS;
use crate::tui::paint::{
    Line, Painter, ink, padded, split_bottom, split_right, split_top, wrapped,
};
use crate::tui::panels::{View, picture};
use crate::tui::session::Tab;
use crate::words::{count, grouped};

const SCORE_ROWS: u16 = 6;
/// A column with this many rows gives its score one more.
const TALL_COLUMN_ROWS: u16 = 28;
const FEWEST_PLOT_ROWS: u16 = 6;
const MOST_PLOT_ROWS: u16 = 12;
/// The code goes beside a picture that has this many rows, and room for two of it across.
const FEWEST_ROWS_FOR_CODE: u16 = 16;
/// A bar leaves its label at least this many columns, so that it holds still as the count grows.
const LABEL_COLUMNS: usize = 12;

/// The tops of the scales that both columns share, so that they can be compared by eye.
#[derive(Clone, Copy)]
struct RaceScales {
    /// The most work that either search does on this puzzle.
    bar: u128,
    /// The most work that either does on any puzzle that was measured.
    plot: u64,
}

pub fn draw(painter: &mut Painter, body: Rect, tab: &Tab, main: &Lane, race: &Race) {
    let scales = RaceScales {
        bar: main.known_work().max(race.rival.known_work()).max(1),
        plot: race.growth.iter().flatten().copied().max().unwrap_or(0),
    };
    let [left, right] = split_right(body, body.width / 2);
    let [main_growth, rival_growth] = &race.growth;
    draw_column(painter, left, tab, main, main_growth, scales);
    draw_column(painter, right, tab, &race.rival, rival_growth, scales);
}

fn draw_column(
    painter: &mut Painter,
    column: Rect,
    tab: &Tab,
    lane: &Lane,
    growth: &[u64],
    scales: RaceScales,
) {
    let score_rows = if column.height < TALL_COLUMN_ROWS { SCORE_ROWS } else { SCORE_ROWS + 1 };
    let plot_rows = (column.height / 4 + FRAME_ROWS).clamp(FEWEST_PLOT_ROWS, MOST_PLOT_ROWS);
    let [score_panel, rest] = split_top(column, score_rows);
    let [middle, plot_panel] = split_bottom(rest, plot_rows);

    let view = View::new(tab, lane.moment(), Role::Text);
    draw_score(painter, score_panel, lane, scales.bar, &view.moment.text);
    plot::draw(painter, plot_panel, &lane.algorithm.name, tab.puzzle(), growth, scales.plot);

    let has_room_for_code =
        middle.height >= FEWEST_ROWS_FOR_CODE && middle.width >= 2 * code::CODE_COLUMNS;
    if has_room_for_code {
        let [graph_panel, code_panel] = split_right(middle, code::CODE_COLUMNS);
        code::draw(painter, code_panel, "Code", &view.moment);
        picture::graph(painter, graph_panel, tab, &view);
    } else {
        picture::graph(painter, middle, tab, &view);
    }
}

fn draw_score(painter: &mut Painter, panel: Rect, lane: &Lane, most_work: u128, sentence: &str) {
    let area = padded(painter.panel(panel, &lane.algorithm.name));
    let mut lines = vec![work_bar(lane, most_work, area.width)];
    lines.extend(wrapped(sentence, Role::Text, area.width));
    painter.lines(area, &lines);

    let step = lane.timeline.step();
    let state = if lane.is_finished() && lane.ends_wrongly() {
        ink(format!("✗ failed after {}", count(step, "step")), Role::Bad)
    } else if lane.is_finished() {
        ink(format!("✓ ended after {}", count(step, "step")), Role::Good)
    } else {
        ink(format!("Step {step}"), Role::Strong)
    };
    painter.corner(panel, &[state]);
}

/// Blocks for the work that is done, and dots for the rest. `most_work` would fill the bar.
fn work_bar(lane: &Lane, most_work: u128, width: u16) -> Line {
    let work_done = lane.search().work();
    let label = format!(" {} of {}", grouped(work_done), lane.total_in_words());
    let room = width.saturating_sub(label.len().max(LABEL_COLUMNS) as u16);
    let cells_for = |work: u128| (work as f64 / most_work as f64 * f64::from(room)).ceil() as usize;
    let blocks = cells_for(work_done.into());
    let dots = cells_for(lane.known_work()).saturating_sub(blocks);

    let is_quicker = lane.total_work().is_some_and(|total| total < most_work);
    let is_winner = is_quicker && !lane.ends_wrongly();
    let role = if is_winner { Role::Good } else { Role::Opened };
    vec![ink("■".repeat(blocks), role), ink("·".repeat(dots), role), ink(label, role)]
}
