//! Graphviz's DOT, by the grammar at <https://graphviz.org/doc/info/lang.html>:
//!
//! ```text
//! graph      : [strict] (graph | digraph) [ID] '{' statement* '}'
//! statement  : (ID '=' ID | (graph | node | edge) attributes | path [attributes]) [';']
//! path       : end (('--' | '->') end)*
//! end        : node (',' node)* | [subgraph [ID]] '{' statement* '}'
//! node       : ID [':' ID [':' ID]]
//! attributes : ('[' (ID '=' ID [';' | ','])* ']')+
//! ```
//!
//! The commas between nodes are not published, but Graphviz takes them. An end that has several
//! vertices stands for an edge to each. Ports and attributes change nothing.

mod lexer;
mod tokens;

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap, HashSet};

use self::lexer::{DotKeyword, DotToken, TWO_DASHES};
use self::tokens::{DotTokens, GraphHead};
use super::builder::{ListingBuilder, WordId};
use super::shape::TextShape;
use super::word::Word;
use crate::dominoes::TileKind;
use crate::files::error::Fault;
use crate::rings::MOST_RINGS;
use crate::words::grouped;

/// The parser recurses once for each level of braces, so their depth is limited.
const MOST_OPEN_BRACES: usize = 32;
/// An export gives a name in this attribute where it cannot serve as the vertex's ID.
pub const NAME_ATTRIBUTE: &str = "chainwalk_name";

/// The offset where a graph starts, below any titles.
pub fn start(shape: &TextShape) -> Option<usize> {
    let starts_with_letter = |at: &usize| shape.text[*at..].starts_with(char::is_alphabetic);
    let below_titles = shape.opening_lines().map(|line| line.at).filter(starts_with_letter);
    [0].into_iter().chain(below_titles).find(|&at| starts_at(shape.text, at))
}

/// Whether a graph's head, up to its first brace, comes next at this offset.
pub fn starts_at(text: &str, at: usize) -> bool {
    DotTokens::new(text, at).and_then(|mut tokens| tokens.read_head()).is_ok()
}

pub fn read<'a>(shape: &TextShape<'a>, builder: &mut ListingBuilder<'a>) -> Result<(), Fault> {
    let mut tokens = DotTokens::new(shape.text, start(shape).unwrap_or(0))?;
    builder.start = tokens.at;
    builder.lists_vertices = true;
    let head = tokens.read_head()?;
    if head.edge_kind == TileKind::OneWay {
        builder.set_one_way();
    }

    let mut parser = DotParser {
        tokens,
        head,
        open: vec![Subgraph::default()],
        edges: HashSet::new(),
        group_work: 0,
        builder,
    };
    parser.read_statements()?;
    parser.tokens.expect(&DotToken::End, "nothing after the graph")
}

#[derive(Default)]
struct Subgraph<'a> {
    /// Its vertices, which are in order of their first mention in the graph.
    members: BTreeSet<WordId>,
    /// The subgraphs in it that have names, by which they may be opened again.
    named: HashMap<Cow<'a, str>, Subgraph<'a>>,
}

struct DotParser<'a, 'b> {
    tokens: DotTokens<'a>,
    head: GraphHead,
    /// The graph, and then each subgraph that is open.
    open: Vec<Subgraph<'a>>,
    /// The edges so far, if the graph is strict.
    edges: HashSet<[WordId; 2]>,
    /// How many vertices and edges the ends with several vertices have stood for.
    group_work: usize,
    builder: &'b mut ListingBuilder<'a>,
}

impl<'a> DotParser<'a, '_> {
    /// Reads statements, and the braces around them.
    fn read_statements(&mut self) -> Result<(), Fault> {
        let brace = self.tokens.at;
        self.tokens.expect(&DotToken::Mark('{'), "{")?;
        while self.tokens.next != DotToken::Mark('}') {
            if self.tokens.next == DotToken::End {
                return Err(Fault::at(brace, "this brace is never closed"));
            }
            self.read_statement()?;
            self.tokens.accept(&DotToken::Mark(';'))?;
        }
        self.tokens.advance()?;
        Ok(())
    }

    fn read_statement(&mut self) -> Result<(), Fault> {
        match self.tokens.next {
            DotToken::Keyword(DotKeyword::Graph | DotKeyword::Node | DotKeyword::Edge) => {
                self.tokens.advance()?;
                if self.tokens.next != DotToken::Mark('[') {
                    let wanted = "[ after this keyword; as a name it needs double quotes";
                    return Err(self.tokens.unexpected(wanted));
                }
                self.read_attributes(None)
            }
            DotToken::Id(_) => {
                let id = self.tokens.expect_id("a name")?;
                if self.tokens.next == DotToken::Mark('=') {
                    self.tokens.advance()?;
                    return self.tokens.expect_id("a value").map(drop);
                }
                let first = self.read_nodes(id)?;
                self.read_path(first)
            }
            _ => {
                let first = self.read_subgraph(false)?;
                self.read_path(first)
            }
        }
    }

    /// Reads the edges that follow a first end, if any do, and then their attributes.
    fn read_path(&mut self, mut tails: Vec<WordId>) -> Result<(), Fault> {
        let mut named_vertex = tails.first().copied();
        while self.is_at_edge() {
            let at = self.tokens.at;
            let operator = self.head.edge_kind.pick(DotToken::Dashes, DotToken::Arrow);
            let wanted = self.head.edge_kind.pick("--; only a digraph has ->", "-> in a digraph");
            self.tokens.expect(&operator, wanted)?;

            let heads = if matches!(self.tokens.next, DotToken::Id(_)) {
                let id = self.tokens.expect_id("a name")?;
                self.read_nodes(id)?
            } else {
                self.read_subgraph(true)?
            };
            self.add_edges(at, &tails, &heads)?;
            tails = heads;
            named_vertex = None;
        }
        self.read_attributes(named_vertex)
    }

    fn is_at_edge(&self) -> bool {
        matches!(self.tokens.next, DotToken::Dashes | DotToken::Arrow)
    }

    /// Reads the nodes of one end. The ID of the `first` has already been taken.
    fn read_nodes(&mut self, first: Word<'a>) -> Result<Vec<WordId>, Fault> {
        let mut vertices = vec![self.read_node(first)?];
        while self.tokens.next == DotToken::Mark(',') {
            self.tokens.advance()?;
            let id = self.tokens.expect_id("a name after the comma")?;
            vertices.push(self.read_node(id)?);
        }
        Ok(vertices)
    }

    /// Adds the vertex of this ID, and passes its port.
    fn read_node(&mut self, id: Word<'a>) -> Result<WordId, Fault> {
        self.check_single_dash(&id)?;
        while self.tokens.next == DotToken::Mark(':') {
            self.tokens.advance()?;
            self.tokens.expect_id("a port after the colon")?;
        }

        let vertex = self.builder.add_word(id)?;
        // The graph itself is never an end, so it needs no list of members.
        for subgraph in &mut self.open[1..] {
            subgraph.members.insert(vertex);
        }
        Ok(vertex)
    }

    /// The grammar takes `1-2` for the vertices 1 and -2, which nobody means. With a space before
    /// the dash it is only doubted.
    fn check_single_dash(&mut self, id: &Word) -> Result<(), Fault> {
        let DotToken::Id(next) = &self.tokens.next else { return Ok(()) };
        if !next.starts_with('-') || id.text.starts_with('-') {
            return Ok(());
        }
        if self.tokens.at == id.at + id.text.len() {
            return Err(Fault::at(self.tokens.at, TWO_DASHES));
        }
        self.builder.doubt(self.tokens.at, &format!("this was read as a vertex; {TWO_DASHES}"));
        Ok(())
    }

    /// Reads a subgraph. It returns its vertices if it `follows_edge` or an edge follows it.
    fn read_subgraph(&mut self, follows_edge: bool) -> Result<Vec<WordId>, Fault> {
        let at = self.tokens.at;
        let has_keyword = self.tokens.accept(&DotToken::Keyword(DotKeyword::Subgraph))?;
        let mut name = None;
        if has_keyword && matches!(self.tokens.next, DotToken::Id(_)) {
            name = Some(self.tokens.expect_id("a name")?.text);
        }
        if self.tokens.next != DotToken::Mark('{') {
            return Err(self.tokens.unexpected(if has_keyword { "{" } else { "a name or {" }));
        }
        if self.open.len() == MOST_OPEN_BRACES {
            return Err(Fault::at(at, "these braces are nested too deeply"));
        }

        let parent = self.open.len() - 1;
        let earlier = name.as_ref().and_then(|name| self.open[parent].named.remove(name));
        self.open.push(earlier.unwrap_or_default());
        self.read_statements()?;
        let subgraph = self.open.pop().unwrap_or_default();

        let mut members = Vec::new();
        if follows_edge || self.is_at_edge() {
            self.count_group_work(at, subgraph.members.len())?;
            members.extend(&subgraph.members);
        }
        if let Some(name) = name {
            self.open[parent].named.insert(name, subgraph);
        }
        Ok(members)
    }

    /// Reads any lists of attributes. They may give a name to `vertex`.
    fn read_attributes(&mut self, vertex: Option<WordId>) -> Result<(), Fault> {
        while self.tokens.next == DotToken::Mark('[') {
            self.tokens.advance()?;
            while self.tokens.next != DotToken::Mark(']') {
                self.read_attribute(vertex)?;
            }
            self.tokens.advance()?;
        }
        Ok(())
    }

    fn read_attribute(&mut self, vertex: Option<WordId>) -> Result<(), Fault> {
        let key = self.tokens.expect_id("an attribute or ]")?;
        self.tokens.expect(&DotToken::Mark('='), "=")?;
        let value = self.tokens.expect_id("a value")?;
        if matches!(self.tokens.next, DotToken::Mark(',' | ';')) {
            self.tokens.advance()?;
        }

        let plain_direction = self.head.edge_kind.pick("none", "forward");
        if key.text == "dir" && value.text != plain_direction {
            let cause = "dir only changes how an edge is drawn; the edges of a digraph are one-way as written, and those of a graph are not";
            self.builder.doubt(key.at, cause);
        }
        if let Some(vertex) = vertex
            && key.text == NAME_ATTRIBUTE
        {
            self.builder.set_name(vertex, value.text.into_owned());
        }
        Ok(())
    }

    fn add_edges(&mut self, at: usize, tails: &[WordId], heads: &[WordId]) -> Result<(), Fault> {
        let edges = tails.len().saturating_mul(heads.len());
        if edges > 1 {
            self.count_group_work(at, edges)?;
        }
        for &tail in tails {
            for &head in heads {
                if self.head.is_strict {
                    let is_new = self.edges.insert(self.head.edge_kind.canonical([tail, head]));
                    if !is_new {
                        continue;
                    }
                }
                self.builder.link(at, [tail, head])?;
            }
        }
        Ok(())
    }

    /// A short text can stand for a great many edges between groups, so those have a limit even
    /// where they are links, or are dropped as repeats.
    fn count_group_work(&mut self, at: usize, work: usize) -> Result<(), Fault> {
        let limit = self.builder.limits.tiles.max(MOST_RINGS * MOST_RINGS);
        self.group_work = self.group_work.saturating_add(work);
        if self.group_work > limit {
            let cause = format!("too many edges between groups: the limit is {}", grouped(limit));
            return Err(Fault::at(at, cause));
        }
        Ok(())
    }
}
