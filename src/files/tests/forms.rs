//! Random graphs, written in every form, are read back as themselves.

use crate::files::output::input_text;
use crate::files::{Expect, Limits, Reader, Reading};
use crate::puzzle::{Kind, Listing};
use crate::random::Random;
use crate::words::joined;

/// The two ends of each link or tile, as they are written.
type WrittenPairs = Vec<[String; 2]>;

const NAMES: [&str; 7] = ["Bonn", "Köln", "Trier", "x", "環", "St_Goar", "B2"];
/// The characters that a typo may add.
const TYPOS: [char; 12] = ['x', '9', ' ', ',', '-', '[', ']', '"', '\n', ';', '.', 'O'];

/// One way to write a list of pairs.
struct FormTemplate {
    before: &'static str,
    /// One pair, with `A` and `B` for its ends.
    pair: &'static str,
    between: &'static str,
    after: &'static str,
}

impl FormTemplate {
    fn write(&self, pairs: &WrittenPairs) -> String {
        let each = pairs.iter().map(|[a, b]| self.write_pair(a, b));
        format!("{}{}{}", self.before, joined(each, self.between), self.after)
    }

    /// Fills in both ends at once, since a name may itself hold an `A` or a `B`.
    fn write_pair(&self, a: &str, b: &str) -> String {
        let mut text = String::new();
        for letter in self.pair.chars() {
            match letter {
                'A' => text += a,
                'B' => text += b,
                _ => text.push(letter),
            }
        }
        text
    }
}

const FORMS_FOR_ANY_ENDS: &[FormTemplate] = &[
    FormTemplate { before: "", pair: "A-B", between: " ", after: "" },
    FormTemplate { before: "", pair: "A-B", between: ", ", after: "\n" },
    FormTemplate { before: "", pair: "A/B", between: "\n", after: "\n" },
    FormTemplate { before: "source,target,weight\n", pair: "A,B,5", between: "\n", after: "\n" },
    FormTemplate {
        before: "Weight;From;To\r\n",
        pair: "0.5;\"A\";\"B\"",
        between: "\r\n",
        after: "",
    },
    FormTemplate {
        before: "source,target,note\n",
        pair: "A,B,\"two\nlines, \"\"quoted\"\"\"",
        between: "\n",
        after: "\n",
    },
    FormTemplate {
        before: "```csv\nsource,target\n",
        pair: "A,B",
        between: "\n",
        after: "\n```\n",
    },
    FormTemplate {
        before: "graph g {\n  node [shape=circle];\n",
        pair: "  \"A\" -- \"B\" [color=red];",
        between: "\n",
        after: "\n}\n",
    },
];
const FORMS_FOR_NUMBERS: &[FormTemplate] = &[
    FormTemplate { before: "[", pair: "[A, B]", between: ", ", after: "]" },
    FormTemplate { before: "[\n", pair: "  [\n    A,\n    B\n  ]", between: ",\n", after: "\n]\n" },
    FormTemplate { before: "edges = [", pair: "(A, B)", between: ", ", after: "]" },
    FormTemplate { before: "```json\r\n[", pair: "[A.0, B.0]", between: ", ", after: "]\r\n```" },
    FormTemplate { before: "source,target\n", pair: "A.0,B.0", between: "\n", after: "\n" },
    FormTemplate { before: "", pair: "A B", between: "\n", after: "\n" },
    FormTemplate { before: "", pair: "A,B", between: "\n", after: "" },
];
const FORMS_FOR_NAMES: &[FormTemplate] = &[
    FormTemplate { before: "[", pair: "[\"A\", \"B\"]", between: ",", after: "]" },
    FormTemplate { before: "[", pair: "('A', 'B')", between: ", ", after: "]\n" },
    FormTemplate { before: "", pair: "A,B", between: "\n", after: "\n" },
];

/// A graph, and its text in one form.
struct WrittenGraph {
    kind: Kind,
    pairs: WrittenPairs,
    text: String,
}

/// A random graph for each of this many seeds, in every form that can hold it.
fn written_graphs(seeds: u64) -> Vec<WrittenGraph> {
    let names = NAMES.map(str::to_owned);
    let numbers: Vec<String> = (1..=NAMES.len()).map(|number| number.to_string()).collect();
    let mut graphs = Vec::new();
    for seed in 0..seeds {
        let kind = Kind::ALL[seed as usize % 2];
        let is_named = seed % 4 < 2;
        let labels = if is_named { &names[..] } else { &numbers[..] };
        let pairs = random_pairs(kind, labels, &mut Random::new(seed));

        let special_forms = if is_named { FORMS_FOR_NAMES } else { FORMS_FOR_NUMBERS };
        for form in FORMS_FOR_ANY_ENDS.iter().chain(special_forms) {
            graphs.push(WrittenGraph { kind, pairs: pairs.clone(), text: form.write(&pairs) });
        }
    }
    graphs
}

fn random_pairs(kind: Kind, labels: &[String], random: &mut Random) -> WrittenPairs {
    // A tile may be a double, but no ring is linked to itself.
    let least_step = kind.pick(1, 0);
    let length = random.between(3, 9);
    let mut pairs = Vec::new();
    for _ in 0..length {
        let first = random.below(labels.len());
        let step = random.between(least_step, labels.len() - 1);
        let second = (first + step) % labels.len();
        pairs.push([labels[first].clone(), labels[second].clone()]);
    }
    pairs
}

fn read(text: &str, kind: Kind) -> Result<Reading, String> {
    let reader = Reader::new(Expect::Only(kind), Limits::EXPLORER);
    reader.read("in", text).map_err(|error| error.to_string())
}

fn pairs_of(reading: &Reading) -> WrittenPairs {
    let mut pairs = Vec::new();
    for case in &reading.document.cases {
        let names = &case.listing.names;
        for &[a, b] in &case.listing.pairs {
            pairs.push([names.full_name(a), names.full_name(b)]);
        }
    }
    pairs
}

#[test]
fn every_form_reads_back_as_the_graph_that_was_written() {
    for WrittenGraph { kind, pairs, text } in written_graphs(400) {
        let found = read(&text, kind).map(|reading| pairs_of(&reading));
        assert_eq!(found, Ok(pairs), "{text}");
    }
}

/// The text with at most one character added, removed or replaced.
fn with_typo(text: &str, random: &mut Random) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let at = random.below(letters.len());
    let removed = random.below(2);
    letters.drain(at..at + removed);
    let adds_nothing = random.one_in(4);
    let typo = TYPOS[random.below(TYPOS.len())];
    if !adds_nothing {
        letters.insert(at, typo);
    }
    String::from_iter(letters)
}

fn opens_with_lone_number(text: &str) -> bool {
    let top = text.lines().next().unwrap_or_default();
    let digit_runs = top.split(|letter: char| !letter.is_ascii_digit());
    let numbers = digit_runs.filter(|digits| !digits.is_empty()).count();
    numbers == 1 && !top.contains(char::is_alphabetic)
}

/// How many pairs two lists share at their starts, plus how many they share at their ends.
fn shared_at_ends(one: &WrittenPairs, other: &WrittenPairs) -> usize {
    let forwards = one.iter().zip(other);
    let backwards = one.iter().rev().zip(other.iter().rev());
    forwards.take_while(|(a, b)| a == b).count() + backwards.take_while(|(a, b)| a == b).count()
}

#[test]
fn one_changed_character_never_shifts_the_reading() {
    let mut random = Random::new(13);
    for WrittenGraph { kind, pairs, text } in written_graphs(160) {
        for _ in 0..12 {
            let changed = with_typo(&text, &mut random);
            // A first row that has lost a number is read as the count of a judge's case.
            if opens_with_lone_number(&changed) {
                continue;
            }
            let Ok(reading) = read(&changed, kind) else { continue };
            if !reading.doubts.is_empty() {
                continue;
            }

            // One character lies in one pair or between two, so every other pair must be as it was.
            let found = pairs_of(&reading);
            let kept = shared_at_ends(&pairs, &found);
            assert!(kept + 2 >= pairs.len().max(found.len()), "{changed}\nwas read as {found:?}");

            // A link may come apart into loose rings, but a tile is never dropped.
            if kind == Kind::Dominoes {
                let has_only_lost_tiles = found.len() < pairs.len() && kept >= found.len();
                assert!(!has_only_lost_tiles, "{changed}\nwas read as {found:?}");
            }
        }
    }
}

#[test]
fn a_list_of_pairs_is_never_taken_for_a_judges_format() {
    let mut random = Random::new(5);
    for _ in 0..500 {
        let length = random.between(1, 6);
        let mut tiles = Vec::new();
        for _ in 0..length {
            let left = random.between(1, 4) as u32;
            let right = random.between(1, 4) as u32;
            tiles.push([left, right]);
        }
        let reading = read(&format!("{tiles:?}"), Kind::Dominoes).unwrap();
        let listings = reading.document.cases.iter().map(|case| &case.listing);
        assert_eq!(input_text(listings), input_text([Listing::of_tiles(tiles)]));
    }
}

#[test]
fn deep_nesting_and_too_many_cases_are_refused() {
    let list = "[".repeat(1_000_000);
    let graph = format!("graph {}", "{".repeat(1_000_000));
    let document = format!("version = 1\ntiles = {list}");
    for text in [list, graph, document] {
        assert!(read(&text, Kind::Dominoes).is_err());
    }

    let reader = Reader::new(Expect::Either, Limits::COMMANDS);
    let error = reader.read("in", &"1 -1 -1\n".repeat(1_000_001)).unwrap_err();
    assert!(error.to_string().contains("1,000,000"));
}

#[test]
fn a_stray_quote_never_swallows_rows() {
    let fault = |rows: &str| read(&format!("from,to,note\n{rows}"), Kind::Rings).err().unwrap();
    assert!(fault("a,b,\"x\nb,c,y\n").contains("2:1: a quote in this row is never closed"));
    assert!(fault("a,b,\"x\nb,c,\"y\n").contains("2:1: a quote in this row is never closed"));
    assert!(fault("a,\"b,x\nb,c\",y\n").contains("2:1: a name must end on the line"));
}
