//! A solver as learners write it, with switches for their slips. Each puzzle has one.

use crate::dominoes::TileKind;
use crate::goal::Goal;
use crate::judge::diagnosis::answer::StatedAnswer;
use crate::judge::diagnosis::cause::Cause;
use crate::judge::diagnosis::forecast::Forecast;
use crate::judge::diagnosis::probe::Probe;
use crate::puzzle::Listing;

/// The choices in which right programs differ, and which decide where a slip shows.
pub trait Habits: Copy + 'static {
    /// One change to the solver.
    type Switch: Copy + PartialEq + 'static;

    fn slips(tile_kind: TileKind) -> &'static [Slip<Self::Switch>];

    /// Every set of habits, the commonest first.
    fn all() -> Vec<Self>;

    /// Two slips together are looked for only with these habits, as there are so many pairs.
    fn is_common(self) -> bool {
        true
    }

    /// What a solver with these habits and switches says. With no switch it is right. There is no
    /// answer if its search finds none.
    fn answer(
        self,
        switches: &[Self::Switch],
        cases: &[Listing],
        goal: Goal,
    ) -> Option<StatedAnswer>;
}

/// One way to make a mistake.
pub struct Slip<Switch: 'static> {
    pub cause: Cause,
    switches: &'static [Switch],
    misworded: Option<Misworded>,
}

/// Which answers a program puts badly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Misworded {
    All,
    Refusals,
    Chains,
    LaterCases,
}

impl<Switch> Slip<Switch> {
    pub const fn new(cause: Cause, switches: &'static [Switch]) -> Self {
        Self { cause, switches, misworded: None }
    }

    pub const fn in_wording(misworded: Misworded) -> Self {
        Self { cause: Cause::Wording, switches: &[], misworded: Some(misworded) }
    }
}

impl Misworded {
    fn covers(self, probe: &Probe) -> bool {
        match self {
            Self::All => true,
            Self::Refusals => probe.right_answer == StatedAnswer::NoSolution,
            Self::Chains => probe.right_answer != StatedAnswer::NoSolution,
            Self::LaterCases => probe.cases.len() > 1,
        }
    }
}

#[derive(Clone)]
pub struct ModelSolver<H: Habits> {
    pub habits: H,
    slips: Vec<&'static Slip<H::Switch>>,
    switches: Vec<H::Switch>,
}

impl<H: Habits> ModelSolver<H> {
    pub fn new(habits: H, slips: Vec<&'static Slip<H::Switch>>) -> Self {
        let switches = slips.iter().flat_map(|slip| slip.switches).copied().collect();
        Self { habits, slips, switches }
    }

    pub fn causes(&self) -> Vec<Cause> {
        self.slips.iter().map(|slip| slip.cause).collect()
    }

    pub fn miswords_everything(&self) -> bool {
        self.slips.iter().any(|slip| slip.misworded == Some(Misworded::All))
    }

    pub fn forecast(&self, probe: &Probe, goal: Goal) -> Forecast {
        let Some(answer) = self.habits.answer(&self.switches, &probe.cases, goal) else {
            return Forecast::AnyWrongAnswer;
        };
        if answer != probe.right_answer {
            return Forecast::Says(answer);
        }
        let mut misworded = self.slips.iter().filter_map(|slip| slip.misworded);
        let is_badly_put = misworded.any(|answers| answers.covers(probe));
        if is_badly_put { Forecast::BadlyPut } else { Forecast::Pass }
    }

    /// Whether mending the slip with this cause would change what happens on the probe.
    pub fn shows(&self, cause: Cause, probe: &Probe, goal: Goal) -> bool {
        let other_slips = self.slips.iter().copied().filter(|slip| slip.cause != cause);
        let mended = Self::new(self.habits, other_slips.collect());
        mended.forecast(probe, goal) != self.forecast(probe, goal)
    }
}
