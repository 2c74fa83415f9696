//! Gathers the pairs that a form finds, and only then decides whether their ends are numbers or
//! names.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::word::Word;
use crate::files::error::Fault;
use crate::files::limits::Limits;
use crate::names::{Names, Vertex};
use crate::puzzle::{Kind, Listing};
use crate::rings::{MOST_RINGS, RingsError};
use crate::words::excerpt;

/// The index of a word among the different words of a text, in the order that they first appear.
pub type WordId = u32;

/// A word where it first stands, and how often it stands in the text.
pub struct CountedWord<'a> {
    pub word: Word<'a>,
    pub uses: usize,
}

/// A pair that has the same word at both ends.
#[derive(Clone, Copy)]
struct SelfLink {
    at: usize,
    id: WordId,
}

/// The vertices that the words turn out to stand for.
struct WordNumbering {
    /// The vertex of each word, indexed by its ID.
    vertices: Vec<Vertex>,
    names: Names,
}

impl WordNumbering {
    fn vertex(&self, id: WordId) -> Vertex {
        self.vertices[id as usize]
    }
}

pub struct ListingBuilder<'a> {
    /// Which puzzle it is, once the form or the user has said.
    pub kind: Option<Kind>,
    /// Whether the form lists every vertex, so that a gap in the numbers is no loose ring.
    pub lists_vertices: bool,
    limits: Limits,
    /// The offset where the data starts, which is blamed if the kind stays unknown.
    start: usize,
    ids: HashMap<Cow<'a, str>, WordId>,
    /// Each different word, indexed by its ID.
    words: Vec<CountedWord<'a>>,
    pairs: Vec<[WordId; 2]>,
    first_self_link: Option<SelfLink>,
    /// The names that the form gave to words that are numbers.
    given_names: BTreeMap<WordId, String>,
}

impl<'a> ListingBuilder<'a> {
    pub fn new(kind: Option<Kind>, limits: Limits, start: usize) -> Self {
        Self {
            kind,
            lists_vertices: false,
            limits,
            start,
            ids: HashMap::new(),
            words: Vec::new(),
            pairs: Vec::new(),
            first_self_link: None,
            given_names: BTreeMap::new(),
        }
    }

    /// Each different word so far, indexed by its ID.
    pub fn words(&self) -> &[CountedWord<'a>] {
        &self.words
    }

    pub fn pairs(&self) -> &[[WordId; 2]] {
        &self.pairs
    }

    /// Counts one use of a word, and returns its ID.
    pub fn add_word(&mut self, word: Word<'a>) -> Result<WordId, Fault> {
        if let Some(&id) = self.ids.get(&word.text) {
            self.words[id as usize].uses += 1;
            return Ok(id);
        }
        if word.text.is_empty() {
            return Err(Fault::at(word.at, "an end of this pair is empty"));
        }
        if word.text.contains(char::REPLACEMENT_CHARACTER) {
            let cause = "this name is not valid UTF-8; save the file in that encoding";
            return Err(Fault::at(word.at, cause));
        }
        // This bound is loose, so that a number past a limit gets its own message from `finish`,
        // which says more.
        let most_faces = self.limits.face as usize + 1;
        if self.words.len() > MOST_RINGS.max(most_faces) {
            return Err(self.too_many_vertices(&word));
        }
        let id = self.words.len() as WordId;
        self.ids.insert(word.text.clone(), id);
        self.words.push(CountedWord { word, uses: 1 });
        Ok(id)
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
        if a == b && self.first_self_link.is_none() {
            self.first_self_link = Some(SelfLink { at, id: a });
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
    pub fn finish(mut self) -> Result<Listing, Fault> {
        self.refuse_typo()?;
        let Some(kind) = self.kind else {
            let cause =
                "these pairs could be links or tiles: add --puzzle rings or --puzzle dominoes";
            return Err(Fault::at(self.start, cause));
        };
        let numbering = match self.written_numbers(kind) {
            Some(numbers) => self.number_as_written(&numbers, kind)?,
            None => self.number_by_appearance(kind)?,
        };
        let mut rings = 0;
        if kind == Kind::Rings {
            self.refuse_self_link(&numbering)?;
            rings = numbering.vertices.iter().copied().max().unwrap_or(0);
        }
        for end in self.pairs.as_flattened_mut() {
            *end = numbering.vertex(*end);
        }
        Ok(Listing { rings, pairs: self.pairs, names: numbering.names, ..Listing::empty(kind) })
    }

    fn refuse_typo(&self) -> Result<(), Fault> {
        let Some(typo) = self.find_typo() else { return Ok(()) };
        let cause = format!(
            "expected a whole number, found \"{}\"; if that is a name, put it in double quotes",
            excerpt(&typo.text)
        );
        Err(Fault::at(typo.at, cause))
    }

    /// Finds an unquoted word that is nearly a number, or that is the only name among numbers and
    /// stands only once.
    fn find_typo(&self) -> Option<&Word<'a>> {
        let (numbers, names): (Vec<&CountedWord>, Vec<&CountedWord>) =
            self.words.iter().partition(|counted| counted.word.is_number());
        if names.is_empty() {
            return None;
        }
        let number_uses: usize = numbers.iter().map(|counted| counted.uses).sum();
        let has_stray_name =
            names.len() == 1 && names[0].uses == 1 && number_uses > 1 && !self.lists_vertices;
        // Beside names, 2.0 is no longer plainly a number.
        let decimals = numbers.into_iter().filter(|counted| counted.word.text.contains('.'));
        let mut suspects = names.into_iter().chain(decimals).map(|counted| &counted.word);
        suspects.find(|word| !word.is_quoted && (has_stray_name || word.is_nearly_number()))
    }

    /// The value of each word, if the words are to be read as numbers and not as names.
    fn written_numbers(&self, kind: Kind) -> Option<Vec<u64>> {
        let numbers: Vec<u64> =
            self.words.iter().map(|counted| counted.word.number()).collect::<Option<_>>()?;
        // A gap in the numbers would add a loose ring that the form's list of vertices lacks.
        if kind == Kind::Rings && self.lists_vertices {
            let gapless = 1..=numbers.len() as u64;
            if !numbers.iter().all(|number| gapless.contains(number)) {
                return None;
            }
        }
        Some(numbers)
    }

    fn number_as_written(&self, numbers: &[u64], kind: Kind) -> Result<WordNumbering, Fault> {
        let mut vertices = Vec::with_capacity(numbers.len());
        for (counted, &number) in self.words.iter().zip(numbers) {
            vertices.push(self.check_vertex(&counted.word, number, kind)?);
        }
        let names = self.names_of_numbers(&vertices);
        Ok(WordNumbering { vertices, names })
    }

    /// Checks that `number`, which is the value of `word`, can be a ring or a face.
    fn check_vertex(&self, word: &Word, number: u64, kind: Kind) -> Result<Vertex, Fault> {
        if kind == Kind::Dominoes {
            return self.limits.check_face(number).map_err(|cause| Fault::at(word.at, cause));
        }
        if number == 0 {
            return Err(Fault::at(word.at, "expected a ring number, from 1 up, found \"0\""));
        }
        if number > MOST_RINGS as u64 {
            return Err(self.too_many_vertices(word));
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
        let most_names = kind.pick(MOST_RINGS, self.limits.face as usize);
        if let Some(extra) = self.words.get(most_names) {
            return Err(self.too_many_vertices(&extra.word));
        }
        let vertices = (1..=self.words.len() as Vertex).collect();
        let texts = self.words.iter().map(|counted| counted.word.text.to_string());
        Ok(WordNumbering { vertices, names: Names::new((1..).zip(texts)) })
    }

    fn refuse_self_link(&self, numbering: &WordNumbering) -> Result<(), Fault> {
        let is_self_link = |&&[a, b]: &&[WordId; 2]| numbering.vertex(a) == numbering.vertex(b);
        let Some(&[id, _]) = self.pairs.iter().find(is_self_link) else { return Ok(()) };
        // Two spellings of one number, as in 1-01, were not noticed when they were linked. Such a
        // link is blamed on the place where its first word first stands.
        let respelled = SelfLink { at: self.words[id as usize].word.at, id };
        let link = self.first_self_link.unwrap_or(respelled);
        let ring = numbering.names.label(numbering.vertex(link.id));
        Err(Fault::at(link.at, format!("ring {ring} is linked to itself")))
    }

    fn too_many_vertices(&self, extra: &Word) -> Fault {
        match self.kind {
            Some(Kind::Rings) => Fault::at(extra.at, RingsError::TooMany),
            _ => Fault::at(extra.at, self.limits.too_many_faces()),
        }
    }
}
