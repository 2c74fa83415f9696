//! A node of a figure, which is a ring or a face, and the words beside it.

use std::cmp::Ordering;

use super::pips::Pips;
use super::role::Role;
use crate::dominoes::Degree;
use crate::files::Point;
use crate::names::Vertex;

const ALPHABET_LENGTH: usize = 26;

/// How a node differs from the others, whatever its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Plain,
    Opened,
    Fault,
    Settled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub vertex: Vertex,
    pub at: Point,
    pub label: String,
    /// The pips that a painter may draw in place of the label.
    pub pips: Option<Pips>,
    pub mark: Mark,
    pub role: Role,
    pub is_selected: bool,
    /// A word beside it, such as `start` or a piece's letter.
    pub tag: Option<(String, Role)>,
    /// The degree that is written beside it, if any.
    pub degree: Option<Degree>,
}

impl Node {
    /// A node with only its label.
    pub fn plain(vertex: Vertex, at: Point, label: String, role: Role) -> Self {
        let mark = Mark::Plain;
        Self {
            vertex,
            at,
            label,
            pips: None,
            mark,
            role,
            is_selected: false,
            tag: None,
            degree: None,
        }
    }

    /// Ways to caption it, the fullest first. A painter takes the first that it has room for.
    pub fn captions(&self) -> Vec<(String, Role)> {
        match (&self.tag, self.degree) {
            (None, None) => Vec::new(),
            (Some(tag), None) => vec![tag.clone()],
            (Some((word, role)), Some(Degree::OneWay { entering, leaving })) => {
                vec![(format!("{word} {entering}:{leaving}"), *role), (word.clone(), *role)]
            }
            (None, Some(Degree::OneWay { entering, leaving })) => in_and_out(entering, leaving),
            (Some((word, role)), Some(degree)) => vec![
                (format!("{word} deg {degree}"), *role),
                (format!("{word} d{degree}"), *role),
                (word.clone(), *role),
            ],
            (None, Some(degree)) if !degree.is_balanced() => vec![
                (format!("deg {degree} odd"), Role::Opened),
                (format!("deg {degree}"), Role::Opened),
                (format!("d{degree}"), Role::Opened),
            ],
            (None, Some(degree)) => {
                vec![(format!("deg {degree}"), Role::Muted), (format!("d{degree}"), Role::Muted)]
            }
        }
    }
}

/// Ways to write the degrees of a face of one-way tiles, the fullest first.
fn in_and_out(entering: usize, leaving: usize) -> Vec<(String, Role)> {
    let both = format!("{entering}:{leaving}");
    match excess(entering, leaving) {
        Some(excess) => vec![(format!("{both} {excess}"), Role::Opened), (both, Role::Opened)],
        None => vec![(both, Role::Muted)],
    }
}

/// Says which way a face of one-way tiles is unbalanced, if it is.
pub fn excess(entering: usize, leaving: usize) -> Option<&'static str> {
    match entering.cmp(&leaving) {
        Ordering::Less => Some("more out"),
        Ordering::Equal => None,
        Ordering::Greater => Some("more in"),
    }
}

/// The tag of the nodes of a group: A to Z, then A2 and so on.
pub fn group_tag(group: usize) -> (String, Role) {
    let letter = char::from(b'A' + (group % ALPHABET_LENGTH) as u8);
    let round = group / ALPHABET_LENGTH + 1;
    let name = if round == 1 { letter.to_string() } else { format!("{letter}{round}") };
    (name, Role::Group(group))
}

/// The tag of a node that a hint points at.
pub fn hint_tag() -> (String, Role) {
    ("?".to_owned(), Role::Accent)
}
