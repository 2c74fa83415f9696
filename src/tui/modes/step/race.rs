//! Two searches side by side. Their steps are not alike, so both are allowed the same work.

use ratatui::layout::Rect;

use super::{Lane, Stepper};
use crate::figure::Role;
use crate::puzzle::growth::growth;
use crate::puzzle::{Algorithm, Kind};
use crate::tui::effect::{Report, StopFlag, Task, Urgency};
use crate::tui::modes::View;
use crate::tui::paint::{Painter, ink, padded, split_bottom, split_right, split_top, wrapped};
use crate::tui::panels::picture;
use crate::tui::panels::search::{code, plot};
use crate::tui::session::Tab;
use crate::words::{count, grouped, list, roughly};

pub struct Race {
    pub rival: Lane,
    pub work: u64,
    /// Each search's work on puzzles of growing size, once that has been measured.
    growth: [Vec<u64>; 2],
    /// The measuring, until it is handed to the runtime.
    pub(super) task: Option<Task>,
    stop: StopFlag,
}

impl Race {
    pub fn new(main: &Algorithm, rival: Algorithm, tab: &Tab) -> Result<Self, String> {
        let rival = if rival == *main { rival.next() } else { rival };
        let stop = StopFlag::default();
        Ok(Self {
            rival: Lane::new(rival.clone(), tab)?,
            work: 0,
            growth: Default::default(),
            task: Some(measuring([main.clone(), rival], stop.clone())),
            stop,
        })
    }
}

impl Drop for Race {
    fn drop(&mut self) {
        self.stop.set();
    }
}

fn measuring(algorithms: [Algorithm; 2], stop: StopFlag) -> Task {
    let job = move |stop: &StopFlag, report: &mut dyn FnMut(Report)| {
        let measured = algorithms.each_ref().map(|algorithm| growth(algorithm, stop.as_atomic()));
        let stop = stop.clone();
        report(Box::new(move |app| {
            let stepper = app.mode_of::<Stepper>(algorithms[0].kind());
            let race = stepper.and_then(|stepper| stepper.race.as_mut());
            if let Some(race) = race.filter(|race| race.stop == stop) {
                race.growth = measured;
            }
            Ok(None)
        }));
    };
    Task { stop, urgency: Urgency::Quick, job: Box::new(job) }
}

/// The work that a search takes, or has been seen to take so far.
fn length(lane: &Lane) -> u128 {
    lane.total_work().unwrap_or(lane.timeline.most_work().into())
}

fn total(lane: &Lane) -> String {
    format!("{}{}", if lane.total_work().is_some() { "" } else { "over " }, roughly(length(lane)))
}

pub fn sentence(stepper: &Stepper, kind: Kind) -> String {
    let totals =
        list(stepper.lanes().map(|lane| format!("{} takes {}", lane.algorithm, total(lane))));
    format!("Work is {}. On this puzzle, {totals}.", kind.pick("sets judged", "tiles tried"))
}

pub fn draw(painter: &mut Painter, body: Rect, tab: &Tab, stepper: &Stepper, race: &Race) {
    let longest = stepper.lanes().map(length).max().unwrap_or(0).max(1);
    let highest = race.growth.iter().flatten().copied().max().unwrap_or(0);
    for ((lane, column), growth) in
        stepper.lanes().zip(split_right(body, body.width / 2)).zip(&race.growth)
    {
        let [score, rest] = split_top(column, if body.height < 28 { 6 } else { 7 });
        let [mut rest, plot] = split_bottom(rest, (body.height / 4 + 2).clamp(6, 12));
        let view = View::new(tab, lane.walk().describe(), Role::Text);
        draw_score(painter, score, lane, longest, &view.moment.text);
        plot::draw(painter, plot, tab.kind(), growth, highest);
        if rest.height >= 16 && rest.width >= 76 {
            let [left, right] = split_right(rest, 38);
            code::draw(painter, right, "Code", &view.moment);
            rest = left;
        }
        picture::graph(painter, rest, tab, &view);
    }
}

fn draw_score(painter: &mut Painter, panel: Rect, lane: &Lane, longest: u128, sentence: &str) {
    let area = padded(painter.panel(panel, &lane.algorithm.name));
    let role = if lane.total_work().is_some_and(|total| total < longest) {
        Role::Good
    } else {
        Role::Opened
    };
    let label = format!(" {} of {}", grouped(lane.walk().work()), total(lane));
    let room = f64::from(area.width.saturating_sub(label.len().max(12) as u16));
    let [done, all] = [lane.walk().work().into(), length(lane)]
        .map(|work| (work as f64 / longest as f64 * room).ceil() as usize);
    let mut lines = vec![vec![
        ink("■".repeat(done), role),
        ink("·".repeat(all.saturating_sub(done)), role),
        ink(label, role),
    ]];
    lines.extend(wrapped(sentence, Role::Text, area.width));
    painter.lines(area, &lines);
    let step = lane.timeline.step();
    let state = if lane.is_finished() {
        ink(format!("✓ ended after {}", count(step, "step")), Role::Good)
    } else {
        ink(format!("Step {step}"), Role::Strong)
    };
    painter.corner(panel, &[state]);
}
