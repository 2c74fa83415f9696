//! Gathers the pairs that a form finds, and only then decides whether their ends are numbers or names.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};

use crate::files::error::Fault;
use crate::files::limits::Limits;
use crate::files::reader::Reader;
use crate::names::{Names, Vertex};
use crate::puzzle::{Kind, Listing, Pair};
use crate::rings::{MOST_RINGS, RingsError};
use crate::words::excerpt;

/// One end of a pair, as it is written.
#[derive(Clone, Debug)]
pub struct Word<'a> {
    pub at: usize,
    pub text: Cow<'a, str>,
    /// Quotes say that it is meant as it stands, and is no typo.
    pub is_quoted: bool,
}

impl<'a> Word<'a> {
    pub fn bare(at: usize, text: impl Into<Cow<'a, str>>) -> Self {
        Self { at, text: text.into(), is_quoted: false }
    }

    /// Numbers too large to hold become `u64::MAX`, which is past every limit.
    pub fn number(&self) -> Option<u64> {
        // Data frames write whole numbers as 2.0.
        let digits = self.text.strip_suffix(".0").filter(|_| !self.is_quoted).unwrap_or(&self.text);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(u64::MAX))
    }
}

pub struct Graph<'a> {
    /// Which puzzle it is, once the form or the user has said.
    pub kind: Option<Kind>,
    /// Whether the form lists every vertex, so that a gap in the numbers is no loose ring.
    pub lists_vertices: bool,
    limits: Limits,
    start: usize,
    ids: HashMap<Cow<'a, str>, u32>,
    /// Each different word where it first stands, and how often it does.
    words: Vec<(Word<'a>, usize)>,
    pairs: Vec<Pair>,
    first_loop: Option<(usize, u32)>,
    /// Names for words that are numbers.
    given_names: BTreeMap<u32, String>,
}

impl<'a> Graph<'a> {
    pub fn new(reader: &Reader, start: usize) -> Self {
        Self {
            kind: reader.expect.kind(),
            lists_vertices: false,
            limits: reader.limits,
            start,
            ids: HashMap::new(),
            words: Vec::new(),
            pairs: Vec::new(),
            first_loop: None,
            given_names: BTreeMap::new(),
        }
    }

    pub fn vertex(&mut self, word: Word<'a>) -> Result<u32, Fault> {
        if let Some(&id) = self.ids.get(&word.text) {
            self.words[id as usize].1 += 1;
            return Ok(id);
        }
        if word.text.is_empty() {
            return Err(Fault::at(word.at, "an end of this pair is empty"));
        }
        if word.text.contains('\u{fffd}') {
            return Err(Fault::at(
                word.at,
                "this name is not valid UTF-8; save the file in that encoding",
            ));
        }
        // Numbers past a limit get their own message, which says more.
        if self.words.len() > MOST_RINGS.max(self.limits.face as usize + 1) {
            return Err(Fault::at(word.at, self.too_many()));
        }
        self.ids.insert(word.text.clone(), self.words.len() as u32);
        self.words.push((word, 1));
        Ok(self.words.len() as u32 - 1)
    }

    /// Names a vertex that is written as a number.
    pub fn name(&mut self, id: u32, name: String) {
        self.given_names.insert(id, name);
    }

    /// The names given to numbered vertices. A vertex whose name is taken keeps its number.
    fn names_of_numbers(&self, vertices: &[Vertex]) -> Names {
        let mut taken = HashSet::new();
        let mut names = BTreeMap::new();
        for (&id, name) in &self.given_names {
            if !taken.contains(name) {
                taken.insert(name);
                names.insert(vertices[id as usize], name.clone());
            }
        }
        Names::new(names)
    }

    fn too_many(&self) -> String {
        match self.kind {
            Some(Kind::Rings) => RingsError::TooMany.to_string(),
            _ => self.limits.too_many_faces(),
        }
    }

    pub fn link(&mut self, at: usize, ends: Pair) -> Result<(), Fault> {
        if self.kind != Some(Kind::Rings) {
            self.limits
                .check_tiles(self.pairs.len() as u64 + 1)
                .map_err(|cause| Fault::at(at, cause))?;
        }
        self.first_loop = self.first_loop.or((ends[0] == ends[1]).then_some((at, ends[0])));
        self.pairs.push(ends);
        Ok(())
    }

    pub fn pair(&mut self, a: Word<'a>, b: Word<'a>) -> Result<(), Fault> {
        let (at, ends) = (a.at, [self.vertex(a)?, self.vertex(b)?]);
        self.link(at, ends)
    }

    /// The words and pairs so far, for a form that must look at them again.
    pub fn seen(&self) -> (&[(Word<'a>, usize)], &[Pair]) {
        (&self.words, &self.pairs)
    }

    /// Among numbers, a word that stands only once, or that is nearly a number, is a typo.
    fn refuse_typo(&self) -> Result<(), Fault> {
        let (numbers, names): (Vec<_>, Vec<_>) =
            self.words.iter().partition(|(word, _)| word.number().is_some());
        let is_nearly_number = |word: &Word| {
            word.text.contains(char::is_numeric) && !word.text.contains(char::is_alphabetic)
                || !word
                    .text
                    .contains(|letter: char| letter.is_alphanumeric() || !letter.is_ascii())
        };
        let is_alone = matches!(names[..], [(_, 1)])
            && numbers.iter().map(|(_, uses)| uses).sum::<usize>() > 1;
        let is_typo = |word: &Word| {
            !word.is_quoted && (is_alone && !self.lists_vertices || is_nearly_number(word))
        };
        // Beside names, 2.0 is no longer plainly a number.
        let decimals =
            numbers.iter().filter(|(word, _)| !names.is_empty() && word.text.contains('.'));
        match names.iter().chain(decimals).find(|(word, _)| is_typo(word)) {
            Some((word, _)) => Err(Fault::at(
                word.at,
                format!(
                    "expected a whole number, found \"{}\"; if that is a name, put it in double quotes",
                    excerpt(&word.text)
                ),
            )),
            None => Ok(()),
        }
    }

    fn number_of(&self, word: &Word, number: u64, kind: Kind) -> Result<Vertex, Fault> {
        match (kind, number) {
            (Kind::Dominoes, _) => self.limits.check_face(number),
            (Kind::Rings, 0) => Err("expected a ring number, from 1 up, found \"0\"".to_owned()),
            (Kind::Rings, _) if number > MOST_RINGS as u64 => Err(self.too_many()),
            (Kind::Rings, _) => Ok(number as Vertex),
        }
        .map_err(|cause| Fault::at(word.at, cause))
    }

    pub fn finish(mut self) -> Result<Listing, Fault> {
        self.refuse_typo()?;
        let either = "these pairs could be links or tiles: add --puzzle rings or --puzzle dominoes";
        let kind = self.kind.ok_or(Fault::at(self.start, either))?;
        let count = self.words.len();
        let numbers: Option<Vec<u64>> = self.words.iter().map(|(word, _)| word.number()).collect();
        let has_gaps =
            |numbers: &Vec<u64>| numbers.iter().any(|number| !(1..=count as u64).contains(number));
        let numbers = numbers
            .filter(|numbers| !(kind == Kind::Rings && self.lists_vertices && has_gaps(numbers)));
        let (vertices, names): (Vec<Vertex>, _) = match numbers {
            Some(numbers) => {
                let each = self
                    .words
                    .iter()
                    .zip(numbers)
                    .map(|((word, _), number)| self.number_of(word, number, kind));
                let vertices: Vec<Vertex> = each.collect::<Result<_, _>>()?;
                let names = self.names_of_numbers(&vertices);
                (vertices, names)
            }
            None => {
                if let Some((word, _)) =
                    self.words.get(kind.pick(MOST_RINGS, self.limits.face as usize))
                {
                    return Err(Fault::at(word.at, self.too_many()));
                }
                let names = self.words.iter().map(|(word, _)| word.text.to_string());
                ((1..=count as Vertex).collect(), Names::new((1..).zip(names)))
            }
        };
        let is_loop = |pair: &&Pair| vertices[pair[0] as usize] == vertices[pair[1] as usize];
        if let Some(&[id, _]) = self.pairs.iter().find(is_loop).filter(|_| kind == Kind::Rings) {
            let (at, id) = self.first_loop.unwrap_or((self.words[id as usize].0.at, id));
            return Err(Fault::at(
                at,
                format!("ring {} is linked to itself", names.label(vertices[id as usize])),
            ));
        }
        self.pairs.as_flattened_mut().iter_mut().for_each(|end| *end = vertices[*end as usize]);
        let rings = kind.pick(vertices.iter().copied().max().unwrap_or(0), 0);
        Ok(Listing { kind, rings, pairs: self.pairs, names })
    }
}
