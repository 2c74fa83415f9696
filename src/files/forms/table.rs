//! Rows of pairs, and CSV whose header names the two ends.

use super::graph::{Graph, Word};
use super::lexer::{Lexer, Symbol, is_separator};
use super::lines::{Line, lines};
use super::{Doubt, USE_PAIRS};
use crate::files::error::Fault;
use crate::words::count;

const ENDS: &[[&str; 2]] = &[
    ["source", "target"],
    ["from", "to"],
    ["left", "right"],
    ["src", "dst"],
    ["src", "dest"],
    ["source", "destination"],
    ["origin", "destination"],
    ["start", "end"],
    ["first", "second"],
    ["head", "tail"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// With none, any spacing or punctuation parts the cells.
    delimiter: Option<u8>,
    pub width: usize,
    ends: [usize; 2],
    has_header: bool,
}

pub struct Header {
    pub layout: Layout,
    /// Where the rows start.
    pub end: usize,
}

impl Layout {
    pub const NUMBERS: Self = Self { delimiter: None, width: 2, ends: [0, 1], has_header: false };

    /// The layout of rows like this one.
    pub fn of(row: &str) -> Self {
        let unquoted: String = row.split('"').step_by(2).take(99).collect();
        Self {
            delimiter: [b'\t', b';', b',']
                .into_iter()
                .find(|&mark| unquoted.contains(char::from(mark))),
            ..Self::NUMBERS
        }
    }

    pub fn has_delimiter(self) -> bool {
        self.delimiter.is_some()
    }

    pub fn cells(self, text: &str) -> Vec<String> {
        Cells::new(self)
            .of(Line { at: 0, text })
            .into_iter()
            .map(|word| word.text.into_owned())
            .collect()
    }
}

/// Splits rows into cells. One parser serves them all, since making one is slow.
struct Cells(Layout, Option<csv_core::Reader>);

impl Cells {
    fn new(layout: Layout) -> Self {
        Self(layout, None)
    }

    /// Empty cells at the end, which spreadsheets add, are dropped.
    fn of<'a>(&mut self, line: Line<'a>) -> Vec<Word<'a>> {
        let word = |cell: &'a str| {
            Word::bare(line.at + (cell.as_ptr().addr() - line.text.as_ptr().addr()), cell)
        };
        let mut cells: Vec<Word> = match self.0.delimiter {
            None => {
                line.text.split(is_separator).filter(|cell| !cell.is_empty()).map(word).collect()
            }
            Some(mark) if !line.text.contains('"') => {
                line.text.split(char::from(mark)).map(str::trim).map(word).collect()
            }
            Some(mark) => self.quoted(line, mark),
        };
        cells.truncate(
            cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1),
        );
        cells
    }

    fn quoted<'a>(&mut self, line: Line<'a>, delimiter: u8) -> Vec<Word<'a>> {
        let parser = self
            .1
            .get_or_insert_with(|| csv_core::ReaderBuilder::new().delimiter(delimiter).build());
        parser.reset();
        let (mut rest, mut cells, mut buffer) =
            (line.text.as_bytes(), Vec::new(), vec![0; line.text.len()]);
        while !rest.is_empty() {
            rest = &rest[rest.iter().take_while(|&&byte| byte == b' ').count()..];
            let (_, read, written) = parser.read_field(rest, &mut buffer);
            let text = String::from_utf8_lossy(&buffer[..written]).trim().to_owned();
            cells.push(Word {
                at: line.at + line.text.len() - rest.len(),
                text: text.into(),
                is_quoted: rest.starts_with(b"\""),
            });
            rest = &rest[read..];
        }
        cells
    }
}

/// The line of words that names two ends, with rows of its shape below it.
pub fn header(text: &str, wordy: &[Line]) -> Option<Header> {
    wordy.iter().take(20).find_map(|line| {
        let layout = Layout::of(line.text);
        let cells: Vec<String> =
            layout.cells(line.text).iter().map(|cell| cell.to_lowercase()).collect();
        let first_row = lines(text, line.at).nth(1);
        let below = first_row.map(|row| layout.cells(row.text));
        let find = |name: &str| cells.iter().position(|cell| cell == name);
        let named = ENDS.iter().find_map(|[a, b]| Some([find(a)?, find(b)?]));
        let ends = named.or_else(|| numbered_ends(&cells, below.as_ref()?))?;
        let marks =
            |line: Line| line.text.bytes().filter(|&byte| Some(byte) == layout.delimiter).count();
        let is_short = first_row.is_some_and(|row| marks(row) + 1 < cells.len());
        let is_shaped = |row: &Vec<String>| match layout.delimiter {
            // A header longer than the rows, with a blank or a number in it, does not line up with them.
            Some(_)
                if is_short
                    && cells.iter().any(|cell| cell.is_empty() || cell.parse::<f64>().is_ok()) =>
            {
                false
            }
            Some(_) => {
                row.len() > ends[0].max(ends[1])
                    || cells.len() == 2
                        && Lexer::new(text, line.at + line.text.len()).all(|token| {
                            token.symbol != Symbol::Unknown && token.symbol != Symbol::Joiner
                        })
            }
            None => row.len() == cells.len(),
        };
        let layout = Layout { width: cells.len(), ends, has_header: true, ..layout };
        below
            .as_ref()
            .is_none_or(is_shaped)
            .then_some(Header { layout, end: first_row.map_or(text.len(), |row| row.at) })
    })
}

/// Two cells such as `node1` and `node2`, above a row that has no such cells.
fn numbered_ends(cells: &[String], below: &[String]) -> Option<[usize; 2]> {
    [["1", "2"], [" a", " b"], ["_a", "_b"]].into_iter().find_map(|[first, second]| {
        let (a, stem) = cells
            .iter()
            .enumerate()
            .find_map(|(at, cell)| Some((at, cell.strip_suffix(first)?)))?;
        let b = cells.iter().position(|cell| cell.strip_suffix(second) == Some(stem))?;
        (stem.len() > 2 && !below.iter().any(|cell| cell.to_lowercase().starts_with(stem)))
            .then_some([a, b])
    })
}

/// Why rows of more than two cells, with no header, are not read.
pub fn refuse_columns(text: &str, start: usize, columns: usize) -> Fault {
    let cause = match lines(text, start).take(columns + 1).count() == columns
        && lines(text, start).take(1).all(|row| row.text.starts_with('0'))
    {
        true => format!("this looks like an adjacency matrix, which is not read; {USE_PAIRS}"),
        false => format!(
            "these rows have {columns} columns, but a pair has two. Name the ends in a header, such as source,target,weight; for a judge's cases, put each count on a line of its own"
        ),
    };
    Fault::at(start, cause)
}

pub fn read<'a>(
    text: &'a str,
    start: usize,
    layout: Layout,
    graph: &mut Graph<'a>,
) -> Result<Doubt, Fault> {
    let mut cells = Cells::new(layout);
    // A tab may stand for an empty first cell, and lines come without their indent.
    let with_indent = |line: Line<'a>| {
        let at = text[..line.at].trim_end_matches('\t').len();
        if layout.has_header {
            Line { at, text: &text[at..line.at + line.text.len()] }
        } else {
            line
        }
    };
    let leaves_quote_open = |line: Line| line.text.matches('"').count() % 2 == 1;
    let mut rest = lines(text, start).map(with_indent);
    while let Some(mut line) = rest.next() {
        let mut row = cells.of(line);
        if row.iter().any(|cell| cell.is_quoted) && leaves_quote_open(line) {
            let unclosed = || Fault::at(line.at, "a quote in this row is never closed");
            let ends_cell = |line: &Line| {
                let after = line.text.replace("\"\"", "");
                let next = after.split_once('"').and_then(|(_, after)| after.bytes().next());
                next.is_none() || next == layout.delimiter
            };
            let last = rest
                .find(|&line| leaves_quote_open(line))
                .filter(ends_cell)
                .ok_or_else(unclosed)?;
            line.text = &text[line.at..last.at + last.text.len()];
            row = cells.of(line);
            // Another column may run over several lines. In a name, it is a quote gone astray.
            let mut ends = layout.ends.iter().map(|&end| row.get(end));
            if !ends.all(|end| end.is_some_and(|end| !end.text.contains(['\n', '\r']))) {
                return Err(Fault::at(
                    line.at,
                    "a name must end on the line where its quote opens",
                ));
            }
        }
        // With no delimiter, nothing shows which cell a short row lacks.
        let fits = row.len() == layout.width || row.len() < layout.width && layout.has_delimiter();
        let ([Some(a), Some(b)], true) = (layout.ends.map(|end| row.get(end)), fits) else {
            return Err(Fault::at(
                line.at,
                format!(
                    "this row has {}, but the others have {}",
                    count(row.len(), "cell"),
                    layout.width
                ),
            ));
        };
        if let Some(cell) = row
            .iter()
            .find(|cell| layout.has_header && cell.text == "Directed")
            .filter(|_| layout.width > 2)
        {
            return Err(Fault::at(
                cell.at,
                "this edge is directed, but links and tiles have no direction; mark it Undirected",
            ));
        }
        graph.pair(a.clone(), b.clone())?;
    }
    Ok(first_row_doubt(graph).filter(|_| !layout.has_header).map(|cause| Fault::at(start, cause)))
}

/// Whether the first row could be a header that names nothing known, or the counts of a graph.
fn first_row_doubt(graph: &Graph) -> Option<&'static str> {
    let (words, pairs) = graph.seen();
    let (first, rest) = pairs.split_first()?;
    let [(a, a_uses), (b, b_uses)] = first.map(|id| &words[id as usize]);
    let number = |id: &u32| words[*id as usize].0.number();
    match (a.number(), b.number()) {
        (Some(vertices), Some(edges)) => {
            let fits = rest.as_flattened().iter().all(|id| number(id).is_none_or(|vertex| vertex <= vertices));
            (edges == rest.len() as u64 && edges > 1 && fits).then_some(
                "this row was read as a pair, but it could be a header that counts the vertices and edges; if it is, remove it",
            )
        }
        _ => (*a_uses == 1 && *b_uses == 1 && words.iter().any(|(_, uses)| *uses > 1)).then_some(
            "this row was read as a pair, but it could be a header or a title; if it is, write it as source,target or put # before it",
        ),
    }
}
