//! Reading each form, at two sizes, so that growth shows.

use super::{PROGRAM, report, solve, timed};

/// What comes before the pairs, a pair, what parts two, and what follows.
const FORMS: [(&str, [&str; 4]); 7] = [
    ("rows", ["", "A B", "\n", "\n"]),
    ("bars", ["", "A|B", " ", "\n"]),
    ("names", ["", "nA-nB", " ", "\n"]),
    ("JSON", ["[", "[A, B]", ", ", "]"]),
    ("Python", ["[", "('nA', 'nB')", ", ", "]"]),
    ("CSV", ["source,target,weight\n", "A,B,1", "\n", "\n"]),
    ("DOT", ["graph {\n", "A -- B;", "\n", "\n}\n"]),
];

pub fn run() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (name, [before, pair, between, after]) in FORMS {
        for pairs in [250_000, 1_000_000] {
            let each = (0..pairs).map(|step| {
                pair.replace('A', &(step % 1000).to_string())
                    .replace('B', &((step + 1) % 1000).to_string())
            });
            std::fs::write(
                &file,
                format!("{before}{}{after}", each.collect::<Vec<_>>().join(between)),
            )
            .unwrap();
            let memory = super::peak_memory(file.path())
                .map(|most| format!(", {} MB", most / 1000))
                .unwrap_or_default();
            report(
                &format!("{pairs} pairs as {name}{memory}"),
                (0..3).map(|_| timed(|| solve(file.path())).0),
            );
        }
    }
    for highest in [6, 8] {
        let tiles: String =
            (0..=highest).flat_map(|b| (0..=b).map(move |a| format!("{a}|{b} "))).collect();
        let count = || {
            assert_cmd::Command::new(PROGRAM)
                .args(["solve", "--count"])
                .write_stdin(tiles.clone())
                .output()
                .unwrap()
                .stdout
        };
        let (times, counts): (Vec<_>, Vec<_>) = (0..3).map(|_| timed(count)).unzip();
        report(
            &format!("double-{highest}: {} chains", String::from_utf8_lossy(&counts[0]).trim()),
            times,
        );
    }
}
