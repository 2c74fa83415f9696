//! Arguments that are one of a list, and where those lists come from.

use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::figure::Theme;
use crate::puzzle::generate::Shape;
use crate::puzzle::{ALGORITHMS, Difficulty, Kind};
use crate::tui::{Graphics, MODES, ModeRow};

fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (PossibleValue, T)>,
) -> impl TypedValueParser<Value = T> {
    let mut unique: Vec<(PossibleValue, T)> = Vec::new();
    for choice in choices {
        // Both puzzles have some of the same names.
        if unique.iter().all(|(name, _)| name.get_name() != choice.0.get_name()) {
            unique.push(choice);
        }
    }
    let names = PossibleValuesParser::new(unique.iter().map(|(name, _)| name.clone()));
    names.try_map(move |given| {
        unique
            .iter()
            .find(|(name, _)| name.matches(&given, false))
            .map(|&(_, value)| value)
            .ok_or("no such value")
    })
}

fn described(name: &'static str, help: &'static str) -> PossibleValue {
    PossibleValue::new(name).help(help)
}

pub fn puzzle() -> impl TypedValueParser<Value = Kind> {
    one_of(Kind::ALL.map(|kind| {
        (described(kind.name(), kind.pick("UVa 818, Cutting Chains", "SGU 101, Domino")), kind)
    }))
}

/// Only its name, since the puzzle that it is for is not yet known.
pub fn algorithm() -> impl TypedValueParser<Value = &'static str> {
    let is_shared =
        |name: &str| ALGORITHMS.iter().filter(|algorithm| algorithm.name == name).count() > 1;
    let help = move |name, summary| {
        if is_shared(name) { "either puzzle has one of this name" } else { summary }
    };
    one_of(ALGORITHMS.iter().map(move |algorithm| {
        let name = algorithm.name.as_str();
        (described(name, help(name, algorithm.summary.as_str())), name)
    }))
}

pub fn shape() -> impl TypedValueParser<Value = Shape> {
    one_of(
        Kind::ALL
            .into_iter()
            .flat_map(Shape::all)
            .map(|&shape| (described(shape.describe().0, shape.describe().1), shape)),
    )
}

pub fn level() -> impl TypedValueParser<Value = Difficulty> {
    one_of(Difficulty::ALL.map(|level| (level.name().into(), level)))
}

pub fn mode() -> impl TypedValueParser<Value = &'static ModeRow> {
    one_of(MODES.iter().map(|&mode| (mode.name.into(), mode)))
}

pub fn theme() -> impl TypedValueParser<Value = Theme> {
    let colour_blind = described("colorblind", "Blue and orange in place of green and red");
    one_of([
        (described("default", "Mid-tones that read on dark and light backgrounds"), Theme::Default),
        (colour_blind.aliases(["colourblind", "colour-blind", "color-blind"]), Theme::ColourBlind),
        (
            described("mono", "No colour at all; NO_COLOR selects it").alias("monochrome"),
            Theme::Mono,
        ),
    ])
}

pub fn graphics() -> impl TypedValueParser<Value = Graphics> {
    one_of([
        (described("auto", "Pixels where the terminal is sure to draw them well"), Graphics::Auto),
        (
            described("pixels", "Sixel, kitty or iTerm2 pictures, if the terminal has any"),
            Graphics::Pixels,
        ),
        (described("text", "Characters only"), Graphics::Text),
    ])
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a positive number of seconds")
}
