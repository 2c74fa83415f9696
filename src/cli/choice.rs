//! Arguments that are one of a list, and where those lists come from.

use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::failure::Failure;
use crate::dominoes::TileKind;
use crate::figure::Theme;
use crate::files::InputFormat;
use crate::puzzle::generate::Shape;
use crate::puzzle::{ALGORITHMS, Difficulty, Kind};
use crate::tui::{Graphics, MODES, ModeRow};
use crate::vocabulary::Vocabulary;
use crate::words::capitalized;

/// A parser that takes any of these names, and gives the value beside it.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (PossibleValue, T)>,
) -> impl TypedValueParser<Value = T> {
    let mut names: Vec<PossibleValue> = Vec::new();
    let mut values = Vec::new();
    for (name, value) in choices {
        // Both puzzles have some of the same names.
        let is_listed = names.iter().any(|listed| listed.get_name() == name.get_name());
        if !is_listed {
            names.push(name);
            values.push(value);
        }
    }
    PossibleValuesParser::new(names.clone()).try_map(move |given| {
        let index = names.iter().position(|name| name.matches(&given, false));
        index.map(|index| values[index]).ok_or("no such value")
    })
}

fn described(name: &'static str, help: &str) -> PossibleValue {
    PossibleValue::new(name).help(help.to_owned())
}

pub fn puzzle() -> impl TypedValueParser<Value = Kind> {
    let rings = described(Kind::Rings.name(), "UVa 818, Cutting Chains");
    let dominoes = described(Kind::Dominoes.name(), "SGU 101, Domino");
    one_of([(rings, Kind::Rings), (dominoes, Kind::Dominoes)])
}

pub fn format() -> impl TypedValueParser<Value = InputFormat> {
    let choice = |format: InputFormat| {
        (PossibleValue::new(format.name()).help(capitalized(format.about())), format)
    };
    one_of(InputFormat::ALL.map(choice))
}

/// Gives only the search's name, since the puzzle that it is for is not yet known.
pub fn algorithm() -> impl TypedValueParser<Value = &'static str> {
    let mut choices = Vec::new();
    for algorithm in ALGORITHMS.iter() {
        let name = algorithm.name.as_str();
        let is_shared = ALGORITHMS.iter().filter(|other| other.name == name).count() > 1;
        let summary = Vocabulary::Puzzle.fill(&algorithm.summary);
        let help = if is_shared { "either puzzle has one of this name" } else { &summary };
        choices.push((described(name, help), name));
    }
    one_of(choices)
}

pub fn shape() -> impl TypedValueParser<Value = Shape> {
    let mut choices = Vec::new();
    for &shape in Kind::ALL.into_iter().flat_map(Shape::all) {
        choices.push((described(shape.name(), &shape.about(Vocabulary::Puzzle)), shape));
    }
    one_of(choices)
}

pub fn vocabulary() -> impl TypedValueParser<Value = Vocabulary> {
    let puzzle = described(Vocabulary::Puzzle.name(), "Face, tile, chain and loop");
    let graph = described(Vocabulary::Graph.name(), "Vertex, edge, Euler path and Euler circuit");
    one_of([(puzzle, Vocabulary::Puzzle), (graph, Vocabulary::Graph)])
}

pub fn level() -> impl TypedValueParser<Value = Difficulty> {
    one_of(Difficulty::ALL.map(|level| (level.name().into(), level)))
}

pub fn mode() -> impl TypedValueParser<Value = &'static ModeRow> {
    one_of(MODES.iter().map(|&mode| (mode.name.into(), mode)))
}

pub fn theme() -> impl TypedValueParser<Value = Theme> {
    let default = described("default", "Mid-tones that read on dark and light backgrounds");
    let colour_blind = described("colorblind", "Blue and orange in place of green and red")
        .aliases(["colourblind", "colour-blind", "color-blind"]);
    let mono = described("mono", "No colour at all; NO_COLOR selects it").alias("monochrome");
    one_of([(default, Theme::Default), (colour_blind, Theme::ColourBlind), (mono, Theme::Mono)])
}

pub fn graphics() -> impl TypedValueParser<Value = Graphics> {
    let auto = described("auto", "Pixels where the terminal is sure to draw them well");
    let pixels = described("pixels", "Sixel, kitty or iTerm2 pictures, if the terminal has any");
    let text = described("text", "Characters only");
    one_of([(auto, Graphics::Auto), (pixels, Graphics::Pixels), (text, Graphics::Text)])
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    const EXPECTED: &str = "expected a positive number of seconds";
    let seconds: f64 = text.parse().map_err(|_| EXPECTED)?;
    if seconds <= 0.0 {
        return Err(EXPECTED);
    }
    Duration::try_from_secs_f64(seconds).map_err(|_| EXPECTED)
}

/// The tiles that `--directed` asks for, in a command that makes its own puzzles.
pub fn tile_kind(kind: Kind, is_directed: bool) -> Result<TileKind, Failure> {
    if !is_directed {
        return Ok(TileKind::Ordinary);
    }
    match kind {
        Kind::Rings => Err(Failure::bad("--directed is for dominoes: a link has no direction")),
        Kind::Dominoes => Ok(TileKind::OneWay),
    }
}
