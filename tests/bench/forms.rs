//! Reading each form of input at two sizes, so that growth shows, and counting chains.

use super::measure::{PROGRAM, peak_kilobytes, report, solve_dominoes, time_runs};

const RUNS: usize = 3;
const FACES: usize = 1000;

/// How a list of pairs is written in one form.
struct FormTemplate {
    name: &'static str,
    header: &'static str,
    /// One pair, in which `A` and `B` stand for its faces.
    pair: &'static str,
    separator: &'static str,
    footer: &'static str,
}

const FORMS: [FormTemplate; 7] = [
    FormTemplate { name: "rows", header: "", pair: "A B", separator: "\n", footer: "\n" },
    FormTemplate { name: "bars", header: "", pair: "A|B", separator: " ", footer: "\n" },
    FormTemplate { name: "names", header: "", pair: "nA-nB", separator: " ", footer: "\n" },
    FormTemplate { name: "JSON", header: "[", pair: "[A, B]", separator: ", ", footer: "]" },
    FormTemplate {
        name: "Python",
        header: "[",
        pair: "('nA', 'nB')",
        separator: ", ",
        footer: "]",
    },
    FormTemplate {
        name: "CSV",
        header: "source,target,weight\n",
        pair: "A,B,1",
        separator: "\n",
        footer: "\n",
    },
    FormTemplate {
        name: "DOT",
        header: "graph {\n",
        pair: "A -- B;",
        separator: "\n",
        footer: "\n}\n",
    },
];

impl FormTemplate {
    /// A walk of this many steps, which goes round and round the faces.
    fn walk_text(&self, steps: usize) -> String {
        let mut pairs = Vec::new();
        for step in 0..steps {
            let from = (step % FACES).to_string();
            let to = ((step + 1) % FACES).to_string();
            pairs.push(self.pair.replace('A', &from).replace('B', &to));
        }
        format!("{}{}{}", self.header, pairs.join(self.separator), self.footer)
    }
}

fn measure_reading() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for form in FORMS {
        for pairs in [250_000, 1_000_000] {
            std::fs::write(&file, form.walk_text(pairs)).unwrap();
            let peak = peak_kilobytes(file.path(), &[]);
            let memory =
                peak.map(|kilobytes| format!(", {} MB", kilobytes / 1000)).unwrap_or_default();
            let times = time_runs(RUNS, || solve_dominoes(file.path(), &[]));
            report(&format!("{pairs} pairs as {}{memory}", form.name), &times);
        }
    }
}

/// Counts the chains of the full set whose faces run from 0 to `highest`.
fn measure_counting(highest: usize) {
    let mut tiles = String::new();
    for high in 0..=highest {
        for low in 0..=high {
            tiles += &format!("{low}|{high} ");
        }
    }
    let mut printed = Vec::new();
    let times = time_runs(RUNS, || {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command.args(["solve", "--count"]).write_stdin(tiles.clone());
        printed = command.output().unwrap().stdout;
    });
    let chains = String::from_utf8_lossy(&printed);
    report(&format!("double-{highest}: {} chains", chains.trim()), &times);
}

pub fn run() {
    measure_reading();
    measure_counting(6);
    measure_counting(8);
}
