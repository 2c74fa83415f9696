//! The moves that a program logs, one a line, and its other lines.

use crate::puzzle::Kind;
use crate::rings::RingSet;
use crate::words::printable;

/// A program is cut off when it logs more moves than this.
pub const MOST_MOVES: usize = 2_000_000;
/// Of the lines that are not moves, this many are kept.
const MOST_NOTES: usize = 100_000;
const NO_MORE_NOTES: &str = "[the rest of its lines are left out]";
/// This many bytes of a line are kept. No move needs half as many.
const LONGEST_LINE: usize = 200;

/// The first word of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keyword {
    Try,
    Lay,
    Undo,
    Emit,
}

/// A keyword, and which of its letters are capitals. That tells apart the lines that print it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spelling {
    pub keyword: Keyword,
    /// Bit 0 is the first letter.
    capitals: u8,
}

/// `try MASK yes` or `try MASK no`. The mask may name rings that do not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetMove {
    pub opened: RingSet,
    pub says_it_works: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileMove {
    Lay(NamedTile),
    Undo,
    Emit,
}

/// A tile as a program names it, which may be no tile at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamedTile {
    Number(i32),
    /// The face that it leaves, and the face that it reaches.
    Faces([i32; 2]),
}

#[derive(Debug, PartialEq, Eq)]
pub enum LoggedMoves {
    Rings(Vec<SetMove>),
    Dominoes(Vec<TileMove>),
}

/// A line that is not a move.
#[derive(Debug, PartialEq, Eq)]
pub struct Note {
    /// The step that it follows.
    pub step: usize,
    pub text: String,
    /// How many lines came before it.
    place: usize,
}

/// Takes a program's standard error in pieces of any size, in bounded memory.
#[derive(Debug)]
pub struct Log {
    pub(super) moves: LoggedMoves,
    /// How each move's keyword was written.
    pub(super) spellings: Vec<Spelling>,
    pub(super) notes: Vec<Note>,
    lines_read: usize,
    unfinished_line: Vec<u8>,
    is_overfull: bool,
}

impl Keyword {
    pub fn all(kind: Kind) -> &'static [Self] {
        kind.pick(&[Self::Try], &[Self::Lay, Self::Undo, Self::Emit])
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Try => "try",
            Self::Lay => "lay",
            Self::Undo => "undo",
            Self::Emit => "emit",
        }
    }

    pub fn spellings(self) -> impl Iterator<Item = Spelling> {
        (0..1 << self.word().len()).map(move |capitals| Spelling { keyword: self, capitals })
    }
}

impl Spelling {
    /// There is none unless the word is one of this puzzle's keywords.
    pub fn of(word: &str, kind: Kind) -> Option<Self> {
        let mut keywords = Keyword::all(kind).iter().copied();
        let keyword = keywords.find(|keyword| keyword.word().eq_ignore_ascii_case(word))?;
        let mut capitals = 0;
        for (place, letter) in word.bytes().enumerate() {
            if letter.is_ascii_uppercase() {
                capitals |= 1 << place;
            }
        }
        Some(Self { keyword, capitals })
    }

    pub fn letters(self) -> Vec<u8> {
        let mut letters = self.keyword.word().as_bytes().to_vec();
        for (place, letter) in letters.iter_mut().enumerate() {
            if self.capitals & 1 << place != 0 {
                letter.make_ascii_uppercase();
            }
        }
        letters
    }
}

impl Log {
    pub fn new(kind: Kind) -> Self {
        Self {
            moves: kind.pick(LoggedMoves::Rings(Vec::new()), LoggedMoves::Dominoes(Vec::new())),
            spellings: Vec::new(),
            notes: Vec::new(),
            lines_read: 0,
            unfinished_line: Vec::new(),
            is_overfull: false,
        }
    }

    /// The log of a whole text.
    pub fn of(text: &str, kind: Kind) -> Self {
        let mut log = Self::new(kind);
        log.read(text.as_bytes());
        log.end_line();
        log
    }

    pub fn move_count(&self) -> usize {
        self.spellings.len()
    }

    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.notes.iter().map(|note| note.text.as_str())
    }

    /// Whether a move came after [`MOST_MOVES`]. From then on nothing is read.
    pub fn is_overfull(&self) -> bool {
        self.is_overfull
    }

    pub fn read(&mut self, bytes: &[u8]) {
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            let room = LONGEST_LINE - self.unfinished_line.len();
            self.unfinished_line.extend(&part[..part.len().min(room)]);
            if part.ends_with(b"\n") {
                self.end_line();
            }
        }
    }

    /// Takes the last line as whole. That of a program that was cut off may be only half a move.
    pub fn end_line(&mut self) {
        let mut line = std::mem::take(&mut self.unfinished_line);
        if !line.is_empty() && !self.is_overfull {
            self.add_line(String::from_utf8_lossy(&line).trim_end());
            self.lines_read += 1;
        }
        // The buffer is kept, as there may be millions of lines.
        line.clear();
        self.unfinished_line = line;
    }

    /// Drops the notes among the last lines, such as those of a crash report.
    pub fn forget_last_lines(&mut self, count: usize) {
        let kept = self.lines_read.saturating_sub(count);
        self.notes.retain(|note| note.place < kept);
    }

    fn add_line(&mut self, line: &str) {
        let line_start = line.trim_start();
        let (word, arguments) = line_start.split_once([' ', '\t']).unwrap_or((line_start, ""));
        let Some(spelling) = Spelling::of(word, self.moves.kind()) else {
            return self.add_note(line);
        };
        if self.move_count() == MOST_MOVES {
            self.is_overfull = true;
            return;
        }
        let is_move = self.moves.add(spelling.keyword, arguments).is_some();
        if is_move {
            self.spellings.push(spelling);
        } else {
            self.add_note(line);
        }
    }

    fn add_note(&mut self, line: &str) {
        if line.is_empty() || self.notes.len() > MOST_NOTES {
            return;
        }
        let text = if self.notes.len() == MOST_NOTES { NO_MORE_NOTES } else { line };
        let step = self.move_count();
        self.notes.push(Note { step, text: printable(text), place: self.lines_read });
    }
}

impl LoggedMoves {
    fn kind(&self) -> Kind {
        match self {
            Self::Rings(_) => Kind::Rings,
            Self::Dominoes(_) => Kind::Dominoes,
        }
    }

    /// Gives `None`, and adds nothing, if the arguments are not those of a move.
    fn add(&mut self, keyword: Keyword, arguments: &str) -> Option<()> {
        match self {
            Self::Rings(moves) => moves.push(set_move(arguments)?),
            Self::Dominoes(moves) => moves.push(tile_move(keyword, arguments)?),
        }
        Some(())
    }
}

fn set_move(arguments: &str) -> Option<SetMove> {
    let (mask, verdict) = arguments.trim_start().split_once([' ', '\t'])?;
    let opened = RingSet(mask.parse().ok()?);
    let is_one_of =
        |words: [&str; 3]| words.iter().any(|word| word.eq_ignore_ascii_case(verdict.trim_start()));
    let says_it_works = is_one_of(["yes", "1", "true"]);
    if !says_it_works && !is_one_of(["no", "0", "false"]) {
        return None;
    }
    Some(SetMove { opened, says_it_works })
}

fn tile_move(keyword: Keyword, arguments: &str) -> Option<TileMove> {
    let numbers: Result<Vec<i32>, _> = arguments.split_whitespace().map(str::parse).collect();
    match (keyword, numbers.ok()?.as_slice()) {
        (Keyword::Lay, &[number]) => Some(TileMove::Lay(NamedTile::Number(number))),
        (Keyword::Lay, &[from, to]) => Some(TileMove::Lay(NamedTile::Faces([from, to]))),
        // People name the tile here too, though it can only be the last one laid.
        (Keyword::Undo, _) => Some(TileMove::Undo),
        (Keyword::Emit, _) => Some(TileMove::Emit),
        _ => None,
    }
}
