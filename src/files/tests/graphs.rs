//! Each format of graphs, the choice between formats, and the notes about direction.

use crate::dominoes::{TileKind, TileLabels};
use crate::files::InputFormat::{
    self, Adjacency, Counted, Csv, Dot, Edges, Judge, Kmers, Pairs, Words,
};
use crate::files::{Expect, FileError, Limits, Reader, Reading};
use crate::puzzle::{Kind, Listing};
use crate::random::Random;
use crate::vocabulary::Vocabulary;
use crate::words::joined;

const TILES: Reader = Reader::new(Expect::Only(Kind::Dominoes), Limits::EXPLORER);
const RINGS: Reader = Reader::new(Expect::Only(Kind::Rings), Limits::EXPLORER);

fn read_as(format: InputFormat, text: &str) -> Result<Reading, FileError> {
    Reader { format: Some(format), ..TILES }.read("in", text)
}

fn listing(reading: &Reading) -> &Listing {
    &reading.document.cases[0].listing
}

/// The pairs by their names, as `a-b,b-c`, or as `a>b,b>c` if they are one-way.
fn edges(reading: &Reading) -> String {
    let listing = listing(reading);
    let mark = listing.tile_kind.pick("-", ">");
    let written = |pair: &[u32; 2]| joined(pair.map(|end| listing.names.full_name(end)), mark);
    joined(listing.pairs.iter().map(written), ",")
}

#[track_caller]
fn assert_plainly_reads(outcome: Result<Reading, FileError>, expected: &str, text: &str) {
    let reading = outcome.unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(edges(&reading), expected, "{text:?}");
    assert_eq!(reading.note(), None, "{text:?}");
}

/// A small text in each format, and its edges.
const SAMPLES: &[(InputFormat, &str, &str)] = &[
    (Judge, "2\n1 2\n2 3\n", "1-2,2-3"),
    (Pairs, "a-b\nb-c\n", "a-b,b-c"),
    (Pairs, "1->2->3\n", "1>2,2>3"),
    (Pairs, "[(1, 2), (2, 3)]\n", "1-2,2-3"),
    (Pairs, "Baden-Baden,Ulm\nUlm,Old inn\n", "Baden-Baden-Ulm,Ulm-Old inn"),
    (Csv, "source,target,weight\nRing #1,db:Ulm,2\n#2,01,3\n", "Ring #1-db:Ulm,#2-01"),
    (Csv, "src,dst\n10.0.0.1,10.0.0.2\n", "10.0.0.1-10.0.0.2"),
    (Csv, "Ring 1,Ring 2\nRing 2,Ring 3\n", "Ring 1-Ring 2,Ring 2-Ring 3"),
    (Csv, "\tfrom\tto\n0\ta\tb\n1\tb\tc\n", "a-b,b-c"),
    (Csv, "#,from,to\n1,a,b\n2,b,c\n", "a-b,b-c"),
    (Csv, "Ring #1,Ring #2\nRing #2,Ring #3\n", "Ring #1-Ring #2,Ring #2-Ring #3"),
    (Csv, "Source,Target,Type\na,b,Directed\nb,c,Directed\n", "a>b,b>c"),
    (InputFormat::Json, "{\"tiles\": [\n[1, 2],\n[2, 3]\n]}\n", "1-2,2-3"),
    (Dot, "digraph {\na -> b\nb -> c\n}\n", "a>b,b>c"),
    (Edges, "0 1 {}\n1 2 {'weight': 2, 'colour': 'red'}\n", "0-1,1-2"),
    (Edges, "a b 2.5\nb c\nc a 2,5\n", "a-b,b-c,c-a"),
    (Edges, "Old inn,mill,3\nmill,ford,4\n", "Old inn-mill,mill-ford"),
    (Counted, "3 2\n0 1 7\n1 2 9\n", "0-1,1-2"),
    (Counted, "3\n2\na b\nb c\n", "a-b,b-c"),
    (Adjacency, "1: 2 2 3\n2: 1 1\n3: 1 3 3\n", "1-2,1-2,1-3,3-3"),
    (Adjacency, "0 -> 1\n1 -> 0,2\n2 ->\n", "0>1,1>0,1>2"),
    (Adjacency, "a b c\nb c\nc\n", "a-b,a-c,b-c"),
    (Words, "2\nTiger\nRAT\n", "t>r,r>t"),
    (Words, "Οδός, \"Σαν Ρέμο\"\n", "ο>σ,σ>ο"),
    (Kmers, "3\nGAT\nATC\n", "GA>AT,AT>TC"),
    (Kmers, "001\n010\n", "00>01,01>10"),
];

/// The text as editors, mail and other systems may leave it.
fn variants(text: &str) -> [String; 7] {
    [
        text.to_owned(),
        text.trim_end().to_owned(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \n\n"),
        format!("# A comment, with 1 2 in it\n\n{text}"),
        format!("```text\n{text}```\n"),
    ]
}

#[test]
fn each_format_reads_its_samples_however_they_were_saved() {
    for &(format, sample, expected) in SAMPLES {
        for text in variants(sample) {
            assert_plainly_reads(read_as(format, &text), expected, &text);
        }
    }
}

#[test]
fn titles_above_a_graph_change_nothing() {
    for &(format, sample, expected) in SAMPLES {
        // Any line of words could be data in these.
        if format == Words || sample.starts_with("a b c") {
            continue;
        }
        let text = format!("Graphs from lecture five\n{sample}");
        assert_plainly_reads(read_as(format, &text), expected, &text);
    }
}

#[test]
fn no_damage_to_a_sample_makes_any_reader_panic() {
    const DAMAGE: &[&str] =
        &["", "\"", "#", ":", "->", "\n", "\r", ",", "\t", "{", "<", "é", "0", " "];
    let mut random = Random::new(24);
    for _ in 0..3000 {
        let (_, sample, _) = SAMPLES[random.below(SAMPLES.len())];
        let mut pieces: Vec<String> = sample.chars().map(String::from).collect();
        for _ in 0..random.between(1, 4) {
            let at = random.below(pieces.len());
            pieces[at] = DAMAGE[random.below(DAMAGE.len())].to_owned();
        }
        let text = pieces.concat();
        for format in InputFormat::ALL.map(Some).into_iter().chain([None]) {
            let reader = [TILES, RINGS][random.below(2)];
            let Ok(reading) = Reader { format, ..reader }.read("in.csv", &text) else { continue };
            // Making a puzzle checks every ring and link of its listing.
            assert!(reading.document.into_puzzles().all(|puzzle| puzzle.size() <= 1000));
        }
    }
}

#[test]
fn dot_follows_the_published_grammar() {
    for (text, expected) in [
        ("STRICT Graph G { Node [shape=box] EDGE [a=b; c=d,] a -- b; b -- a }", "a-b"),
        ("strict digraph { a -> b -> a -> b }", "a>b,b>a"),
        ("graph { -1 -- .5 -- 2. -- 01 -- 1 }", "-1-.5,.5-2.,2.-01,01-1"),
        ("graph { a:p:ne -- b:s [label=<<b>x -- y</b>>][w=-1] <c> -- a }", "a-b,c-a"),
        ("graph { \"a\" + \"b\" -- \"c\\\nd\" -- \"\\\"\" }", "ab-cd,cd-\""),
        ("// 1 2\n/* graph {\n x -- y } */ graph\n{\n# 3\na -- /**/ b // -- c\n}", "a-b"),
        ("graph { {a b} -- {c, d} }", "a-c,a-d,b-c,b-d"),
        ("digraph { a -> subgraph s { b -> c } -> d }", "b>c,a>b,a>c,b>d,c>d"),
        ("graph { subgraph s { a } subgraph s { { b } } -- c }", "a-c,b-c"),
        ("graph {\nversion = 1\nKöln -- \"node\"\n}", "Köln-node"),
    ] {
        assert_plainly_reads(TILES.read("in", text), expected, text);
    }
}

#[test]
fn a_fault_in_any_format_is_refused_at_its_place() {
    for (format, text, expected) in [
        (Dot, "graph { a -> b }", "1:11: expected --"),
        (Dot, "digraph { a -- b }", "1:13: expected ->"),
        (Dot, "graph { 1-2 }", "1:10: an edge is written with two dashes"),
        (Dot, "graph { a -- 1b }", "1:14: a name that starts with a digit"),
        (Dot, "graph { a -- node }", "1:14: expected a name or {; a name that is a keyword"),
        (Dot, "graph {\na -- b", "1:7: this brace is never closed"),
        (Dot, "graph { } graph { }", "1:11: expected nothing after the graph"),
        (Csv, "from,to\na,b\nb,c,d", "3:1: this row has 3 cells"),
        (Csv, "from,to\n1,2\n2, 3.5", "3:4: expected a whole number"),
        (Csv, "from,to,type\na,b,Directed\nb,c,Undirected", "3:1: some edges are Directed"),
        (Csv, "from,to\n1E+00,2\n1E+00,3", "2:1: expected a whole number"),
        (Csv, "from,to\nHub,\nHub,", "2:5: an end of this pair is empty"),
        (Csv, "from,to,km\n-,-,km\n1,2,3", "2:1: expected a whole number"),
        (Edges, "1 2 3\n4", "2:1: this row has 1 cell"),
        (Counted, "3 3\n1 2\n2 3", "1:1: this announces 3 edges"),
        (Counted, "3 1\n1 2\n2 3", "3:1: the count announces 1 edge"),
        (Counted, "3 2\n0 1\n1 3", "3:3: the count announces 3 vertices"),
        (Counted, "3 4000000000\n0 1", "1:1: too many tiles"),
        (Adjacency, "1 -> 2\n2: 3", "1:1: the rows must all have a colon"),
        (Words, "tiger\nrat!", "2:1: a word must start and end with a letter"),
        (Kmers, "GAT\nAT\nTCA", "2:1: this has 2 letters"),
        (Pairs, "1->2 2-3", "1:7: an arrow makes a tile one-way"),
        (Pairs, "2\n1 2\n2 3", "1:1: this row has 1 cell"),
    ] {
        let error = read_as(format, text).expect_err(text).to_string();
        assert!(error.contains(expected), "{text:?} gave {error}");
    }
}

#[test]
fn a_short_text_cannot_stand_for_endless_edges() {
    let group = joined(1..=60, " ");
    let edges = "subgraph a {} -- subgraph b {} ".repeat(100);
    let text =
        format!("strict graph {{ subgraph a {{ {group} }} subgraph b {{ x y z }} {edges} }}");
    let error = RINGS.read("in", &text).unwrap_err();
    assert!(error.cause().contains("too many edges between groups"), "{error}");
}

#[test]
fn a_text_that_could_be_two_things_names_both_formats() {
    for (reader, text, formats, is_read) in [
        (TILES, "3 2\n1 2\n2 3", [Pairs, Counted], true),
        (TILES, "3\n2\n1 2\n2 3", [Judge, Counted], false),
        (TILES, "4\n4\n0 1 5\n0 3 1\n1 2 5\n1 3 5", [Counted, Judge], true),
        (TILES, "1 2 5\n1 3 5", [Edges, Judge], false),
        (TILES, "a b c\nb c d", [Edges, Adjacency], false),
        (TILES, "Hub,Ring #1\nHub,Ring #2", [Pairs, Csv], true),
        (TILES, "GAT\nATC", [Words, Kmers], false),
        (RINGS, "1 -> 2,3\n2 -> 4,5", [Pairs, Adjacency], true),
        (RINGS, "a -> b,c\nb -> d", [Pairs, Adjacency], false),
    ] {
        let outcome = reader.read("in", text);
        assert_eq!(outcome.is_ok(), is_read, "{text:?}");
        let message = match outcome {
            Ok(reading) => reading.note().expect(text),
            Err(error) => error.to_string(),
        };
        for format in formats {
            assert!(message.contains(&format!("--format {format}")), "{text:?} gave {message}");
        }
    }
}

#[test]
fn rows_of_arrows_and_bare_pairs_offer_the_flags_that_settle_them() {
    let reader = Reader::new(Expect::Either, Limits::EXPLORER);
    for (text, expected) in [
        ("0 -> 1\n1 -> 2", "directed: 0>1,1>2"),
        ("1 -> 1\n1 -> 2", "directed: 1>1,1>2"),
        ("0 -> 1,2\n1 -> 0", "directed: 0>1,0>2,1>0"),
        ("a-b b-c", "rings: a-b,b-c; dominoes: a-b,b-c"),
    ] {
        let readings = reader.alternatives("in", text, &reader.read("in", text));
        let shown = readings.iter().map(|(flag, one)| format!("{}: {}", flag.name(), edges(one)));
        assert_eq!(joined(shown, "; "), expected);
    }
}

#[test]
fn an_extension_is_tried_first_but_a_misnamed_file_is_still_read() {
    for (name, text, expected) in [
        ("a.csv", "01,1\n1,2", "01-1,1-2"),
        ("a.txt", "01,1\n1,2", "1-1,1-2"),
        ("a.CSV", "Hub,Ring #1\nHub,Ring #2", "Hub-Ring #1,Hub-Ring #2"),
        ("a.edgelist", "1 2 5\n1 3 5", "1-2,1-3"),
        ("a.csv", "2,\n1,2\n2,3", "1-2,2-3"),
        ("a.csv", "from to\nBaden-Baden Ulm", "Baden-Baden-Ulm"),
        ("a.dot", "1|2", "1-2"),
    ] {
        assert_plainly_reads(TILES.read(name, text), expected, text);
    }
}

#[test]
fn a_matrix_is_called_a_matrix() {
    for text in [
        "0 1 0\n1 0 1\n0 1 0",
        "3\n0 5 0\n5 0 2\n0 2 0",
        "1,1,0\n1,0,1\n0,1,0",
        ",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0",
        ",0,1,2\n0,0.0,1.0,0.0\n1,1.0,0.0,1.0\n2,0.0,1.0,0.0",
        "[[0, 1, 0], [1, 0, 1], [0, 1, 0]]",
    ] {
        for name in ["a.txt", "a.csv"] {
            let error = TILES.read(name, text).expect_err(text);
            assert!(error.cause().contains("matrix"), "{text:?} gave {error}");
        }
    }
}

#[test]
fn signs_of_direction_get_a_note_unless_the_tiles_are_one_way() {
    for (text, has_note) in [
        ("# Directed graph\n0 1\n0 2", true),
        ("A directed multigraph\n2\n0 1\n0 2", true),
        ("# Undirected graph\n0 1\n0 2", false),
        ("1 2\n2 1\n1 3\n3 1\n4 4", true),
        ("a-b b-a a-c c-a", true),
        ("a-b b-a a-c c-a a-b", false),
        ("1|2 2|1 1|3 3|1", false),
        ("1: 2 3\n2: 1", true),
        ("1: 2\n2: 3\n3: 1", true),
        ("1: 2 3\n2: 3", false),
    ] {
        let note = TILES.read("in", text).unwrap().note();
        assert_eq!(note.is_some_and(|note| note.contains("--directed")), has_note, "{text:?}");

        let one_way = Reader { is_directed: true, ..TILES }.read("in", text).unwrap();
        assert_eq!(one_way.note(), None, "{text:?}");
        assert_eq!(listing(&one_way).tile_kind, TileKind::OneWay);
    }
}

#[test]
fn only_dominoes_that_came_as_a_graph_start_in_its_words() {
    for (text, vocabulary) in [
        ("1|2", Vocabulary::Puzzle),
        ("1 2\n2 3", Vocabulary::Puzzle),
        ("[[1, 2]]", Vocabulary::Puzzle),
        ("a-b", Vocabulary::Graph),
        ("1->2", Vocabulary::Graph),
        ("from,to\n1,2", Vocabulary::Graph),
        ("graph { 1 -- 2 }", Vocabulary::Graph),
    ] {
        assert_eq!(TILES.read("in", text).unwrap().document.vocabulary, vocabulary, "{text:?}");
    }
}

#[test]
fn a_graphs_rings_may_start_at_0_and_its_count_adds_loose_ones() {
    let reading = Reader { format: Some(Counted), ..RINGS }.read("in", "4 2\n0 1\n1 2").unwrap();
    assert_eq!(edges(&reading), "0-1,1-2");
    assert_eq!(listing(&reading).rings, 4);
    assert_eq!(listing(&reading).names.full_name(4), "3");
}

#[test]
fn words_label_their_tiles_as_they_were_written() {
    let reader = Reader { format: Some(Words), expect: Expect::Either, ..TILES };
    let reading = reader.read("in", "Tiger rat").unwrap();
    let words = vec!["Tiger".to_owned(), "rat".to_owned()];
    assert_eq!(listing(&reading).labels, TileLabels::Words(words.into()));

    let with_phrase = reader.read("in", "New York\nKiel\nLondon").unwrap();
    assert!(with_phrase.note().unwrap().contains("several words"));
}

#[test]
fn two_spellings_of_a_name_get_a_note() {
    for (one, other, has_note) in [
        ("Köln", "Ko\u{308}ln", true),
        ("Bonn", "BONN", true),
        ("Bonn", "Bonn.", true),
        ("Ulm", "Ｕｌｍ", true),
        ("Köln", "Koln", false),
        ("a", "A", false),
    ] {
        let reading = read_as(Csv, &format!("from,to\n{one},x\nx,{other}\n")).unwrap();
        assert_eq!(edges(&reading), format!("{one}-x,x-{other}"));
        assert_eq!(reading.note().is_some(), has_note, "{one} and {other}");
    }
}

#[test]
fn labels_and_headings_are_no_kmers() {
    for text in [">r1\nGATC\n>read 2\nATCA\n", "kmer\nGATC\nATCA\n"] {
        assert_plainly_reads(read_as(Kmers, text), "GAT>ATC,ATC>TCA", text);
    }
    let unnamed = TILES.read("in", ">read-1\nGATC\n>read-2\nATCA\n").unwrap_err();
    assert!(unnamed.cause().contains("FASTA"), "{unnamed}");
}

#[test]
fn a_weight_or_half_a_name_never_becomes_a_vertex_in_silence() {
    for text in ["A: B(3) C(4)\nB: A(3)", "A: (B, 3)\nB: (A, 3)"] {
        assert!(read_as(Adjacency, text).unwrap_err().cause().contains("weight"), "{text:?}");
    }
    let calls = "f(1): f(2)\nf(2): f(1)";
    assert_plainly_reads(read_as(Adjacency, calls), "f(1)-f(2)", calls);

    for (format, text) in
        [(Edges, "New York Boston {}\nBoston Ulm {}"), (Words, "New York\nKansas\nSan Diego")]
    {
        let note = read_as(format, text).unwrap().note().expect(text);
        assert!(note.contains("double quotes"), "{text:?} gave {note}");
    }
}
