//! Gathers the pairs that a format's reader finds, and only then decides whether their ends are
//! numbers or names.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::mem;

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::lookalikes;
use super::word::Word;
use crate::dominoes::{TileKind, TileLabels};
use crate::files::error::Fault;
use crate::files::flag::ReadingFlag;
use crate::files::limits::Limits;
use crate::names::{Names, Vertex};
use crate::puzzle::{Kind, Listing};
use crate::rings::{MOST_RINGS, RingsError};
use crate::words::{count, excerpt};

/// The index of a word among the different words of a text, in the order that they first appear.
pub type WordId = u32;

/// Where a word first stands, and how often. This is small, since there may be millions of words.
struct WordUses {
    at: u32,
    uses: u32,
    is_quoted: bool,
}

/// The vertices that the words turn out to stand for.
struct WordNumbering {
    /// The vertex of each word, indexed by its ID.
    vertices: Vec<Vertex>,
    names: Names,
}

pub struct ListingBuilder<'a> {
    /// Which puzzle it is, once the format or the user has said.
    pub kind: Option<Kind>,
    pub limits: Limits,
    /// The offset where the data starts, below any titles.
    pub start: usize,
    /// Whether the text is a graph's. Then `01` is a name, and rings may be numbered from 0.
    pub is_graph: bool,
    /// Whether the text has arrows, and the user has not said which puzzle they are for.
    pub could_be_directed: bool,
    /// Whether the format lists every vertex, so that a gap in the numbers is no loose ring.
    pub lists_vertices: bool,
    /// Whether even a word of digits is a name.
    pub has_only_names: bool,
    pub labels: TileLabels,
    pub doubts: Vec<Fault>,
    tile_kind: TileKind,
    /// How many vertices the text says that there are.
    announced_vertices: Option<u64>,
    words: IndexMap<Cow<'a, str>, WordUses, RandomState>,
    pairs: Vec<[WordId; 2]>,
    /// The offset of the first pair that has the same word at both ends.
    first_self_link: Option<usize>,
    /// The names that the format gave to words that are numbers.
    given_names: BTreeMap<WordId, String>,
}

impl<'a> ListingBuilder<'a> {
    pub fn new(kind: Option<Kind>, limits: Limits) -> Self {
        Self {
            kind,
            limits,
            start: 0,
            is_graph: false,
            could_be_directed: false,
            lists_vertices: false,
            has_only_names: false,
            labels: TileLabels::None,
            doubts: Vec::new(),
            tile_kind: TileKind::Ordinary,
            announced_vertices: None,
            words: IndexMap::default(),
            pairs: Vec::new(),
            first_self_link: None,
            given_names: BTreeMap::new(),
        }
    }

    /// Makes the pairs one-way tiles.
    pub fn set_one_way(&mut self) {
        self.kind = Some(Kind::Dominoes);
        self.tile_kind = TileKind::OneWay;
    }

    pub fn is_one_way(&self) -> bool {
        self.tile_kind == TileKind::OneWay
    }

    /// Records that the text could be meant another way. Each cause is told once.
    pub fn doubt(&mut self, at: usize, cause: &str) {
        if self.doubts.iter().all(|earlier| earlier.cause != cause) {
            self.doubts.push(Fault::at(at, cause));
        }
    }

    /// Doubts the first pair if it could be a header that names nothing known. Headings stand only
    /// once, while the names in a graph tend to stand again.
    pub fn doubt_first_pair(&mut self) {
        let Some(&first) = self.pairs.first() else { return };
        let is_used_once = |id: WordId| self.words[id as usize].uses == 1;
        let is_numbers = first.into_iter().all(|id| self.word(id).is_number());
        let has_repeats = self.words.values().any(|word| word.uses > 1);
        if !is_numbers && has_repeats && first.into_iter().all(is_used_once) {
            let cause = "this row was read as a pair, but it could be a header or a title; if it is, write it as source,target or put # before it";
            self.doubt(self.start, cause);
        }
    }

    /// Takes the counts that the data starts with, and refuses at once those past a limit.
    pub fn announce(&mut self, vertices: u64, edges: u64) -> Result<(), Fault> {
        if self.kind != Some(Kind::Rings) {
            self.limits.check_tiles(edges).map_err(|cause| Fault::at(self.start, cause))?;
        } else if vertices > MOST_RINGS as u64 {
            return Err(self.too_many_vertices(self.start));
        }
        self.announced_vertices = Some(vertices);
        Ok(())
    }

    /// Counts one use of a word, and returns its ID.
    pub fn add_word(&mut self, Word { at, text, is_quoted }: Word<'a>) -> Result<WordId, Fault> {
        if let Some((id, _, word)) = self.words.get_full_mut(&text) {
            word.uses += 1;
            return Ok(id as WordId);
        }
        if text.is_empty() {
            return Err(Fault::at(at, "an end of this pair is empty"));
        }
        if text.contains(char::REPLACEMENT_CHARACTER) {
            let cause = "this name is not valid UTF-8; save the file in that encoding";
            return Err(Fault::at(at, cause));
        }
        // This bound is loose, so that a number past a limit gets its own message later, which
        // says more.
        let id = self.words.len();
        if id > MOST_RINGS.max(self.limits.named_faces) {
            return Err(self.too_many_vertices(at));
        }
        self.words.insert(text, WordUses { at: at as u32, uses: 1, is_quoted });
        Ok(id as WordId)
    }

    /// Names a vertex that is written as a number.
    pub fn set_name(&mut self, id: WordId, name: String) {
        self.given_names.insert(id, name);
    }

    /// Adds a pair of words that already have IDs. The pair is written at the offset `at`.
    pub fn link(&mut self, at: usize, [a, b]: [WordId; 2]) -> Result<(), Fault> {
        if self.kind != Some(Kind::Rings) {
            let tiles = self.pairs.len() as u64 + 1;
            self.limits.check_tiles(tiles).map_err(|cause| Fault::at(at, cause))?;
        }
        if a == b {
            self.first_self_link.get_or_insert(at);
        }
        self.pairs.push([a, b]);
        Ok(())
    }

    /// Adds two words, and the pair of them.
    pub fn add_pair(&mut self, a: Word<'a>, b: Word<'a>) -> Result<(), Fault> {
        let at = a.at;
        let a = self.add_word(a)?;
        let b = self.add_word(b)?;
        self.link(at, [a, b])
    }

    /// Turns the words into vertices. If every word is a number, those are the vertices. Otherwise
    /// every word is a name, and they are numbered from 1 in the order that they first appear.
    pub fn take_listing(&mut self) -> Result<Listing, Fault> {
        self.refuse_typo()?;
        let Some(kind) = self.kind else {
            let fault = Fault::at(self.start, "these pairs could be links or tiles");
            return Err(fault.offering(&Kind::ALL.map(ReadingFlag::Puzzle)));
        };
        let numbers = self.written_numbers(kind);
        self.check_announced_vertices(numbers.as_deref())?;
        if let Some(doubt) = lookalikes::doubt(self.all_words()) {
            self.doubts.push(doubt);
        }
        let numbering = match numbers {
            Some(numbers) => self.number_as_written(&numbers, kind)?,
            None => self.number_by_appearance(kind)?,
        };

        let mut rings = 0;
        if kind == Kind::Rings {
            self.refuse_self_link(&numbering)?;
            rings = self.ring_count(&numbering.vertices);
        }
        let mut pairs = mem::take(&mut self.pairs);
        for end in pairs.as_flattened_mut() {
            *end = numbering.vertices[*end as usize];
        }
        let labels = mem::take(&mut self.labels);
        Ok(Listing {
            kind,
            rings,
            pairs,
            names: numbering.names,
            tile_kind: self.tile_kind,
            labels,
        })
    }

    /// A word as it first stands.
    fn word(&self, id: WordId) -> Word<'_> {
        let (text, first) = self.words.get_index(id as usize).expect("IDs come from add_word");
        Word { at: first.at as usize, text: Cow::Borrowed(text), is_quoted: first.is_quoted }
    }

    fn all_words(&self) -> impl ExactSizeIterator<Item = Word<'_>> + Clone {
        (0..self.words.len() as WordId).map(|id| self.word(id))
    }

    /// Refuses an unquoted word that is nearly a number, or that is the only name among numbers
    /// and stands only once.
    fn refuse_typo(&self) -> Result<(), Fault> {
        let mut name_uses = 0u64;
        let mut number_uses = 0u64;
        for (word, counted) in self.all_words().zip(self.words.values()) {
            let uses = if word.is_number() { &mut number_uses } else { &mut name_uses };
            *uses += u64::from(counted.uses);
        }
        if name_uses == 0 {
            return Ok(());
        }
        let has_stray_name = name_uses == 1 && number_uses > 1 && !self.lists_vertices;
        let names = self.all_words().filter(|word| !word.is_number());
        // Beside names, 2.0 is no longer plainly a number.
        let decimals = self.all_words().filter(|word| word.is_number() && word.text.contains('.'));
        let is_typo = |word: &Word| !word.is_quoted && (has_stray_name || word.is_nearly_number());
        // A graph that has mostly names may have such names as 1.1 too.
        let allows_codes = self.is_graph && name_uses > number_uses;
        let mut suspects = names.chain(decimals).filter(|word| !(allows_codes && word.is_code()));
        let Some(typo) = suspects.find(is_typo) else { return Ok(()) };
        let cause = format!(
            "expected a whole number, found \"{}\"; if that is a name, put it in double quotes",
            excerpt(&typo.text)
        );
        Err(Fault::at(typo.at, cause))
    }

    /// The value of each word, if the words are to be read as numbers and not as names.
    fn written_numbers(&self, kind: Kind) -> Option<Vec<u64>> {
        let is_padded = |word: Word| word.has_leading_zero();
        if self.has_only_names || (self.is_graph && self.all_words().any(is_padded)) {
            return None;
        }
        let numbers: Vec<u64> =
            self.all_words().map(|word| word.number()).collect::<Option<_>>()?;
        // A gap in the numbers would add a loose ring that the format's list of vertices lacks.
        if kind == Kind::Rings && self.lists_vertices {
            let gapless = 1..=numbers.len() as u64;
            if !numbers.iter().all(|number| gapless.contains(number)) {
                return None;
            }
        }
        Some(numbers)
    }

    /// Refuses a vertex past the announced count. `numbers` may run from 0 or from 1.
    fn check_announced_vertices(&self, numbers: Option<&[u64]>) -> Result<(), Fault> {
        let Some(announced) = self.announced_vertices else { return Ok(()) };
        let extra = match numbers {
            Some(numbers) if numbers.contains(&0) => numbers.iter().position(|&n| n >= announced),
            Some(numbers) => numbers.iter().position(|&number| number > announced),
            None => (0..self.words.len()).find(|&id| id as u64 >= announced),
        };
        let Some(id) = extra else { return Ok(()) };
        let announced = count(announced, "vertex");
        let cause = format!("the count announces {announced}, and this is not one of them");
        Err(Fault::at(self.word(id as WordId).at, cause))
    }

    fn number_as_written(&self, numbers: &[u64], kind: Kind) -> Result<WordNumbering, Fault> {
        // Rings are numbered from 1, so those of a graph that starts at 0 show its numbers as
        // names.
        let is_shifted = kind == Kind::Rings && self.is_graph && numbers.contains(&0);
        let mut vertices = Vec::with_capacity(numbers.len());
        for (word, &number) in self.all_words().zip(numbers) {
            let number = if is_shifted { number.saturating_add(1) } else { number };
            vertices.push(self.check_vertex(word.at, number, kind)?);
        }
        let names = if is_shifted {
            Names::new((1..=self.ring_count(&vertices)).map(|ring| (ring, (ring - 1).to_string())))
        } else {
            self.names_of_numbers(&vertices)
        };
        Ok(WordNumbering { vertices, names })
    }

    fn ring_count(&self, rings: &[Vertex]) -> Vertex {
        let highest = rings.iter().copied().max().unwrap_or(0);
        self.announced_vertices.map_or(highest, |announced| announced as Vertex)
    }

    /// Checks that `number`, which is written at the offset `at`, can be a ring or a face.
    fn check_vertex(&self, at: usize, number: u64, kind: Kind) -> Result<Vertex, Fault> {
        if kind == Kind::Dominoes {
            return self.limits.check_face(number).map_err(|cause| Fault::at(at, cause));
        }
        if number == 0 {
            return Err(self.not_rings(at, "expected a ring number, from 1 up, found \"0\""));
        }
        if number > MOST_RINGS as u64 {
            return Err(self.too_many_vertices(at));
        }
        Ok(number as Vertex)
    }

    /// The names given to numbered vertices. A vertex whose name is taken keeps its number.
    fn names_of_numbers(&self, vertices: &[Vertex]) -> Names {
        let mut taken = HashSet::new();
        let mut names = BTreeMap::new();
        for (&id, name) in &self.given_names {
            let is_new = taken.insert(name);
            if is_new {
                names.insert(vertices[id as usize], name.clone());
            }
        }
        Names::new(names)
    }

    fn number_by_appearance(&self, kind: Kind) -> Result<WordNumbering, Fault> {
        let most_names = kind.pick(MOST_RINGS, self.limits.named_faces);
        if let Some(extra) = self.all_words().nth(most_names) {
            return Err(self.too_many_vertices(extra.at));
        }
        let vertices = (1..=self.words.len() as Vertex).collect();
        let texts = self.words.keys().map(|text| text.to_string());
        Ok(WordNumbering { vertices, names: Names::new((1..).zip(texts)) })
    }

    fn refuse_self_link(&self, numbering: &WordNumbering) -> Result<(), Fault> {
        let ring = |id: WordId| numbering.vertices[id as usize];
        let same_word = self.pairs.iter().find(|[a, b]| a == b);
        let same_ring = || self.pairs.iter().find(|&&[a, b]| ring(a) == ring(b));
        let Some(&[id, _]) = same_word.or_else(same_ring) else { return Ok(()) };
        // Two spellings of one number, as in 1-01, were not noticed when they were linked. Such a
        // link is blamed on the place where its first word first stands.
        let at = self.first_self_link.unwrap_or(self.word(id).at);
        let ring = numbering.names.label(ring(id));
        Err(self.not_rings(at, &format!("ring {ring} is linked to itself")))
    }

    /// A fault of rings that would be none in a directed graph, which the text may be meant as.
    fn not_rings(&self, at: usize, cause: &str) -> Fault {
        let fault = Fault::at(at, cause);
        if self.could_be_directed { fault.offering(&[ReadingFlag::Directed]) } else { fault }
    }

    fn too_many_vertices(&self, at: usize) -> Fault {
        match self.kind {
            Some(Kind::Rings) => Fault::at(at, RingsError::TooMany),
            _ => Fault::at(at, self.limits.too_many_faces()),
        }
    }
}
