//! Tiles in a row, described for any painter: as dominoes, as a path, as words or as a string.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::edge::Stroke;
use super::legend::{Glossary, Legend, Symbol};
use super::pips::{Half, has_pips};
use super::role::Role;
use crate::dominoes::{DominoScene, Dominoes, Placed, TileId, TileKind, TileLabels};
use crate::names::Names;
use crate::search::{Direction, Pick};
use crate::vocabulary::Vocabulary;
use crate::words::{excerpt, printable};

/// This stands between two tiles of a learner's chain that do not meet.
pub(super) const BREAK_MARK: char = '✗';
/// These end the caption of a tile that is at fault, and of one in a loop that was spliced in.
const FAULT_MARK: &str = "!";
const SPLICE_MARK: &str = "*";

/// The row and the graph use the same words for this.
pub(super) const BAD_TILE_MEANING: &str = "at fault";

/// What a row looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowStyle {
    /// `[1|2][2|4]`
    Dominoes,
    /// `1 ─ 2 ─ 4`
    Path,
    /// `apple → egg`
    Words,
    /// `ATGGC`, the string that k-mers spell. A painter draws the row's [`TileRow::letters`].
    Spelling,
}

/// The tiles in use, from the left.
#[derive(Clone, Debug, PartialEq)]
pub struct TileRow {
    pub style: RowStyle,
    pub tiles: Vec<ChainTile>,
    /// How many tiles to leave room for, so that they keep their size and place as the row grows.
    pub room: usize,
    /// How many of the last tiles are already at the right-hand end.
    pub at_end: usize,
    /// Whether the other tiles are Hierholzer's stack. Its top is marked in the slot after them,
    /// which is one of [`Self::room`].
    pub has_stack: bool,
    /// The widest text that the whole set needs: a word, or the label of a face that has no pips.
    pub widest: String,
    /// The names of the whole set, from which a name that is cut must still differ.
    pub names: Names,
    /// Whether every caption says `+` or `-`.
    pub has_signs: bool,
    pub glossary: Glossary,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChainTile {
    pub id: TileId,
    pub halves: [Half; 2],
    /// Its word or k-mer. It is empty in a row of dominoes and in a path.
    pub word: String,
    /// Which way a one-way tile points. Only a learner's program can lay one that points back.
    pub arrow: Option<Direction>,
    /// Its number, its sign if that means anything, and any mark.
    pub caption: String,
    /// The mark that ends its caption, if it is at fault or was spliced in.
    pub mark: &'static str,
    pub role: Role,
    pub is_selected: bool,
}

impl RowStyle {
    pub fn of(set: &Dominoes) -> Self {
        let has_word = |tile| set.word(tile).is_some();
        let is_of_kmers = set.labels == TileLabels::Kmers && set.tile_kind == TileKind::OneWay;
        if !set.ids().any(has_word) {
            set.vocabulary.pick(Self::Dominoes, Self::Path)
        } else if is_of_kmers && set.ids().all(has_word) {
            Self::Spelling
        } else {
            Self::Words
        }
    }
}

impl TileRow {
    /// A line of tiles with no marks, and with room for the rest of the set.
    pub fn new(set: &Dominoes, line: &[Placed], selected: Option<Pick>) -> Self {
        Self::in_style(RowStyle::of(set), set, line, selected)
    }

    /// Every tile as a domino, the way round that it was given. One that is not laid has no sign.
    pub fn as_given(set: &Dominoes, selected: Option<Pick>) -> Self {
        let unturned: Vec<Placed> = set.ids().map(|tile| Placed::new(tile, false)).collect();
        let mut row = Self::in_style(RowStyle::Dominoes, set, &unturned, selected);
        for tile in &mut row.tiles {
            tile.caption = tile.id.to_string();
        }
        row
    }

    fn in_style(style: RowStyle, set: &Dominoes, line: &[Placed], selected: Option<Pick>) -> Self {
        let has_pips = has_pips(set);
        let tile = |&placed: &Placed| ChainTile::new(style, set, has_pips, placed, selected);
        let widest = match style {
            RowStyle::Dominoes | RowStyle::Path => widest_label(set),
            RowStyle::Words | RowStyle::Spelling => {
                widest_of(set.ids().map(|tile| word(style, set, Placed::new(tile, false))))
            }
        };
        Self {
            style,
            tiles: line.iter().map(tile).collect(),
            room: set.count().max(line.len()),
            at_end: 0,
            has_stack: false,
            widest,
            names: set.names.clone(),
            has_signs: has_signs(set),
            glossary: glossary(set, &DominoScene::default()),
        }
    }

    /// Hierholzer's stack grows from the left and its chain from the right, with a gap between
    /// them.
    pub fn of_scene(set: &Dominoes, scene: &DominoScene, selected: Option<Pick>) -> Self {
        let used: Vec<Placed> = scene.used().collect();
        let focus = scene.bad_tile.or(scene.focus).map(|tile| Pick::Tile(tile.index()));
        let mut row = Self::new(set, &used, focus.or(selected));
        row.glossary = glossary(set, scene);
        if let Some(stack) = &scene.stack {
            row.at_end = scene.line.len();
            row.has_stack = !stack.is_empty() || scene.line.len() < set.count();
        }
        if row.has_stack {
            row.room += 1;
        }
        for (place, tile) in row.tiles.iter_mut().enumerate() {
            let (role, mark) = role_and_mark(scene, tile.id, place);
            tile.caption += mark;
            tile.mark = mark;
            tile.role = if tile.is_selected { role.when_selected() } else { role };
        }
        row
    }

    /// Takes the judge's `+` and `-` out of the captions.
    pub fn remove_signs(&mut self) {
        if !self.has_signs {
            return;
        }
        self.has_signs = false;
        for tile in &mut self.tiles {
            tile.caption = format!("{}{}", tile.id, tile.mark);
        }
    }

    /// The slot of the tile at `place`, out of [`Self::room`].
    pub fn slot(&self, place: usize) -> usize {
        let is_left_of_gap = place + self.at_end < self.tiles.len();
        if is_left_of_gap { place } else { place + self.room - self.tiles.len() }
    }

    /// The slots between the tiles that grow from the left and those at the right-hand end.
    pub fn gap(&self) -> Range<usize> {
        self.tiles.len() - self.at_end..self.room - self.at_end
    }

    /// The slot that points at the top of the stack, if there is a stack.
    pub fn stack_top_slot(&self) -> Option<usize> {
        if self.has_stack { Some(self.gap().start) } else { None }
    }

    /// The slots of the gap that a tile may still fill.
    pub fn empty_slots(&self) -> Range<usize> {
        let gap = self.gap();
        if self.has_stack { gap.start + 1..gap.end } else { gap }
    }

    /// Explains what these slots hold. A painter with little room leaves the captions out.
    pub fn legend(&self, slots: &Range<usize>, has_captions: bool) -> Legend {
        let mut drawn = Vec::new();
        if self.stack_top_slot().is_some_and(|slot| slots.contains(&slot)) {
            drawn.push(Symbol::StackTop.in_role(Role::STACKED));
        }
        for (place, tile) in self.tiles.iter().enumerate() {
            if !slots.contains(&self.slot(place)) {
                continue;
            }
            drawn.push(Symbol::Tile.in_role(tile.role));
            for sign in [FAULT_MARK, SPLICE_MARK, "+", "-"] {
                if has_captions && tile.caption.contains(sign) {
                    drawn.push(Symbol::Word(sign).in_role(Role::Text));
                }
            }
        }
        self.glossary.legend(&drawn).redrawn(|symbol| match symbol {
            Symbol::Tile if self.style == RowStyle::Path => Some(Symbol::Stroke(Stroke::Plain)),
            _ => Some(symbol),
        })
    }

    /// Whether another tile lies in the slot after that of the tile at `place`.
    pub fn is_followed(&self, place: usize) -> bool {
        place + 1 < self.tiles.len() && self.slot(place + 1) == self.slot(place) + 1
    }

    /// The vertices at the two ends of the tile at `place` in a path. Where the tile does not meet
    /// its neighbour, both of their faces are shown.
    pub fn vertices(&self, place: usize) -> [String; 2] {
        let [mut left, mut right] = self.tiles[place].halves.clone().map(|half| half.label);
        if place > 0 && self.is_followed(place - 1) {
            left = self.vertex_after(place - 1);
        }
        if self.is_followed(place) {
            right = self.vertex_after(place);
        }
        [left, right]
    }

    fn vertex_after(&self, place: usize) -> String {
        let [_, reached] = &self.tiles[place].halves;
        let [resumed, _] = &self.tiles[place + 1].halves;
        if reached == resumed {
            return reached.label.clone();
        }
        format!("{}{BREAK_MARK}{}", reached.label, resumed.label)
    }

    /// The widest vertex that a path must have room for.
    pub fn widest_vertex(&self) -> String {
        let vertices = (0..self.tiles.len()).flat_map(|place| self.vertices(place));
        widest_of(vertices.chain([self.widest.clone()]))
    }
}

impl ChainTile {
    fn new(
        style: RowStyle,
        set: &Dominoes,
        has_pips: bool,
        placed: Placed,
        selected: Option<Pick>,
    ) -> Self {
        let is_selected = selected == Some(Pick::Tile(placed.tile().index()));
        let heading = if placed.is_turned() { Direction::Back } else { Direction::Forward };
        Self {
            id: placed.tile(),
            halves: set.faces(placed).map(|face| Half::new(set, face, has_pips)),
            word: word(style, set, placed),
            arrow: set.tile_kind.pick(None, Some(heading)),
            caption: caption(set, placed),
            mark: "",
            role: if is_selected { Role::Accent } else { Role::Text },
            is_selected,
        }
    }

    /// The role of its frame and caption, which are muted unless the tile stands out.
    pub fn quiet_role(&self) -> Role {
        if self.role == Role::Text { Role::Muted } else { self.role }
    }

    /// The role of its word, which is strong unless the tile has a colour of its own.
    pub fn loud_role(&self) -> Role {
        if self.role == Role::Text { Role::Strong } else { self.role }
    }
}

/// `4`, or `e4` for an edge, so that its number is not taken for a vertex.
pub fn tile_number(set: &Dominoes, tile: TileId) -> String {
    format!("{}{tile}", set.vocabulary.pick("", "e"))
}

fn has_signs(set: &Dominoes) -> bool {
    set.vocabulary == Vocabulary::Puzzle && set.tile_kind == TileKind::Ordinary
}

/// A one-way tile has a sign only if it has been turned, which is a fault. An edge never has one.
fn caption(set: &Dominoes, placed: Placed) -> String {
    let is_turned_tile = set.vocabulary == Vocabulary::Puzzle && placed.is_turned();
    if has_signs(set) || is_turned_tile {
        placed.to_string()
    } else {
        tile_number(set, placed.tile())
    }
}

/// A tile that was added to a set of words has none of its own, and shows its faces instead.
fn word(style: RowStyle, set: &Dominoes, placed: Placed) -> String {
    match (style, set.word(placed.tile())) {
        (RowStyle::Dominoes | RowStyle::Path, _) => String::new(),
        (RowStyle::Words, Some(word)) => excerpt(&word),
        (RowStyle::Spelling, Some(kmer)) => printable(&kmer),
        (_, None) => set.bars(set.faces(placed)),
    }
}

/// How the tile at `place` in a scene's row is coloured, and the mark that follows its caption.
/// Under Hierholzer's algorithm, it has the colour of its edge in the graph.
fn role_and_mark(scene: &DominoScene, tile: TileId, place: usize) -> (Role, &'static str) {
    if scene.bad_tile == Some(tile) {
        return (Role::Bad, FAULT_MARK);
    }
    let is_spliced = scene.spliced.contains(&tile);
    let role = match &scene.stack {
        Some(stack) if place >= stack.len() => Role::Good,
        Some(_) if is_spliced => Role::Opened,
        Some(_) => Role::STACKED,
        None => Role::Text,
    };
    (role, if is_spliced { SPLICE_MARK } else { "" })
}

fn glossary(set: &Dominoes, scene: &DominoScene) -> Glossary {
    let terms = set.terms();
    let mut glossary = Glossary::default();
    glossary.define(Symbol::Tile, Role::Bad, BAD_TILE_MEANING);
    glossary.define(Symbol::Word(FAULT_MARK), Role::Text, BAD_TILE_MEANING);
    glossary.define(Symbol::Tile, Role::STACKED, "stack");
    glossary.define(Symbol::StackTop, Role::STACKED, "stack");
    glossary.define(Symbol::Tile, Role::Opened, terms.circuit.as_str());
    glossary.define(Symbol::Word(SPLICE_MARK), Role::Text, "spliced in");
    glossary.define(Symbol::Tile, Role::Good, terms.laid.as_str());
    glossary.define(Symbol::Word("+"), Role::Text, "as given");
    glossary.define(Symbol::Word("-"), Role::Text, "turned");
    glossary.define(Symbol::Tile, Role::Accent, accent_meaning(scene));
    glossary
}

/// Why a tile of a scene has the accent, in the row and in the graph.
pub(super) fn accent_meaning(scene: &DominoScene) -> &'static str {
    if scene.focus.is_some() { "current" } else { "selected" }
}

/// The widest label that is shown in place of pips. It is empty if every face has pips.
fn widest_label(set: &Dominoes) -> String {
    if has_pips(set) {
        return String::new();
    }
    // No number is wider than the highest, so only that and the names need to be measured.
    let named_faces = set.names.iter().map(|(face, _)| face);
    let highest_face = set.tiles().as_flattened().iter().copied().max();
    widest_of(named_faces.chain(highest_face).map(|face| set.label(face)))
}

pub(super) fn widest_of(texts: impl Iterator<Item = String>) -> String {
    texts.max_by_key(|text| text.width()).unwrap_or_default()
}
