//! Random graphs, written in every form, are read back as themselves.

use crate::files::output::input_text;
use crate::files::{Expect, Limits, Reader, Reading};
use crate::puzzle::{Kind, Listing};
use crate::random::Random;
use crate::words::joined;

type Graph = Vec<[String; 2]>;
/// What comes before the pairs, each pair with `A` and `B` for its ends, what parts them, and what follows.
type Form = [&'static str; 4];

const NAMES: [&str; 7] = ["Bonn", "Köln", "Trier", "x", "環", "St_Goar", "B2"];
const ANY: &[Form] = &[
    ["", "A-B", " ", ""],
    ["", "A-B", ", ", "\n"],
    ["", "A/B", "\n", "\n"],
    ["source,target,weight\n", "A,B,5", "\n", "\n"],
    ["Weight;From;To\r\n", "0.5;\"A\";\"B\"", "\r\n", ""],
    ["source,target,note\n", "A,B,\"two\nlines, \"\"quoted\"\"\"", "\n", "\n"],
    ["```csv\nsource,target\n", "A,B", "\n", "\n```\n"],
    ["graph g {\n  node [shape=circle];\n", "  \"A\" -- \"B\" [color=red];", "\n", "\n}\n"],
];
const NUMBERED: &[Form] = &[
    ["[", "[A, B]", ", ", "]"],
    ["[\n", "  [\n    A,\n    B\n  ]", ",\n", "\n]\n"],
    ["edges = [", "(A, B)", ", ", "]"],
    ["```json\r\n[", "[A.0, B.0]", ", ", "]\r\n```"],
    ["source,target\n", "A.0,B.0", "\n", "\n"],
    ["", "A B", "\n", "\n"],
    ["", "A,B", "\n", ""],
];
const NAMED: &[Form] =
    &[["[", "[\"A\", \"B\"]", ",", "]"], ["[", "('A', 'B')", ", ", "]\n"], ["", "A,B", "\n", "\n"]];

fn written([before, pair, between, after]: Form, graph: &Graph) -> String {
    let each = graph
        .iter()
        .map(|[a, b]| pair.split('A').map(|part| part.replace('B', b)).collect::<Vec<_>>().join(a));
    format!("{before}{}{after}", joined(each, between))
}

fn read(text: &str, kind: Kind) -> Result<Reading, String> {
    Reader { expect: Expect::Only(kind), limits: Limits::EXPLORER }
        .read("in", text)
        .map_err(|error| error.to_string())
}

fn graph_of(reading: &Reading) -> Graph {
    let listings = reading.document.cases.iter().map(|case| &case.listing);
    listings
        .flat_map(|listing| {
            listing.pairs.iter().map(|pair| pair.map(|end| listing.names.whole(end)))
        })
        .collect()
}

/// Seeded graphs, each in every form that can hold it.
fn texts(cases: u64) -> impl Iterator<Item = (Kind, Graph, String)> {
    (0..cases).flat_map(|seed| {
        let (mut random, kind, is_named) =
            (Random::new(seed), Kind::ALL[seed as usize % 2], seed % 4 < 2);
        let label =
            |end: usize| if is_named { NAMES[end].to_owned() } else { (end + 1).to_string() };
        let length = random.between(3, 9);
        let pair = |_| {
            let first = random.below(7);
            [first, (first + random.between(kind.pick(1, 0), 6)) % 7].map(label)
        };
        let graph: Graph = (0..length).map(pair).collect();
        ANY.iter()
            .chain(if is_named { NAMED } else { NUMBERED })
            .map(move |&form| (kind, graph.clone(), written(form, &graph)))
    })
}

#[test]
fn every_form_reads_back_as_the_graph_that_was_written() {
    for (kind, graph, text) in texts(400) {
        assert_eq!(read(&text, kind).map(|reading| graph_of(&reading)), Ok(graph), "{text}");
    }
}

#[test]
fn one_changed_character_never_shifts_the_reading() {
    let (mut random, letters) = (Random::new(13), Vec::from_iter("x9 ,-[]\"\n;.O".chars()));
    for (kind, graph, text) in texts(160) {
        for _ in 0..12 {
            let mut changed: Vec<char> = text.chars().collect();
            let at = random.below(changed.len());
            changed.splice(
                at..at + random.below(2),
                random
                    .one_in(4)
                    .then_some(())
                    .map_or(Some(letters[random.below(letters.len())]), |()| None),
            );
            let changed = String::from_iter(changed);
            // A first row that has lost a number may be the count of a judge's case, and is read as one.
            let top = changed.lines().next().unwrap_or_default();
            if !top.contains(char::is_alphabetic)
                && top
                    .split(|letter: char| !letter.is_ascii_digit())
                    .filter(|digits| !digits.is_empty())
                    .count()
                    == 1
            {
                continue;
            }
            let Some(reading) = read(&changed, kind).ok().filter(|reading| reading.doubt.is_none())
            else {
                continue;
            };
            // One character lies in one pair or between two, so every other pair must be as it was.
            let (found, alike) =
                (graph_of(&reading), |(a, b): &(&[String; 2], &[String; 2])| a == b);
            let kept = graph.iter().zip(&found).take_while(alike).count()
                + graph.iter().rev().zip(found.iter().rev()).take_while(alike).count();
            // A link may come apart into loose rings, but a tile is never dropped.
            let is_whole = kind == Kind::Rings || found.len() >= graph.len() || kept < found.len();
            assert!(
                kept + 2 >= graph.len().max(found.len()) && is_whole,
                "{changed}\nwas read as {found:?}"
            );
        }
    }
}

#[test]
fn a_list_of_pairs_is_never_taken_for_a_judges_format() {
    let mut random = Random::new(5);
    for _ in 0..500 {
        let tiles: Vec<[u32; 2]> = (0..random.between(1, 6))
            .map(|_| [0; 2].map(|_| random.between(1, 4) as u32))
            .collect();
        let reading = read(&format!("{tiles:?}"), Kind::Dominoes).unwrap();
        assert_eq!(
            input_text(reading.document.cases.iter().map(|case| &case.listing)),
            input_text([Listing::of_tiles(tiles)])
        );
    }
}

#[test]
fn deep_nesting_and_too_many_cases_are_refused() {
    for text in [
        "[".repeat(1_000_000),
        format!("graph {}", "{".repeat(1_000_000)),
        format!("version = 1\ntiles = {}", "[".repeat(1_000_000)),
    ] {
        assert!(read(&text, Kind::Dominoes).is_err());
    }
    let reader = Reader { expect: Expect::Either, limits: Limits::COMMANDS };
    assert!(
        reader
            .read("in", &"1 -1 -1\n".repeat(1_000_001))
            .unwrap_err()
            .to_string()
            .contains("1,000,000")
    );
}

#[test]
fn a_stray_quote_never_swallows_rows() {
    let fault = |rows: &str| read(&format!("from,to,note\n{rows}"), Kind::Rings).err().unwrap();
    assert!(fault("a,b,\"x\nb,c,y\n").contains("2:1: a quote in this row is never closed"));
    assert!(fault("a,b,\"x\nb,c,\"y\n").contains("2:1: a quote in this row is never closed"));
    assert!(fault("a,\"b,x\nb,c\",y\n").contains("2:1: a name must end on the line"));
}
