//! Every sentence about degrees. Here alone the two kinds of tile need different reasons: ordinary
//! tiles need even degrees, and one-way tiles need as many in as out.

use crate::dominoes::balance::Degree;
use crate::dominoes::puzzle::{DominoPuzzle, Face, TileKind};
use crate::goal::Goal;
use crate::vocabulary::{Terms, Vocabulary};
use crate::words::{agree, capitalized, grouped, ordinal};

impl DominoPuzzle {
    /// A clause: `every face has even degree`.
    pub(crate) fn all_balanced_clause(&self) -> String {
        let vertex = self.set.terms().vertex;
        match self.set.tile_kind {
            TileKind::Ordinary => format!("every {vertex} has even degree"),
            TileKind::OneWay => format!("every {vertex} has as many in as out"),
        }
    }

    /// A clause: `only faces 1 and 4 have odd degree`.
    pub(crate) fn only_ends_clause(&self, ends: [Face; 2]) -> String {
        let [start, end] = ends.map(|face| self.set.face_name(face));
        match self.set.tile_kind {
            TileKind::Ordinary => format!("only {} have odd degree", self.set.named(&ends)),
            TileKind::OneWay => {
                format!("only {start} has one more out than in, and only {end} one more in")
            }
        }
    }

    pub(super) fn degree_rule_text(&self) -> String {
        let Terms { vertex, line, circuit, .. } = self.set.terms();
        let why = match (self.set.tile_kind, self.set.vocabulary) {
            (TileKind::Ordinary, Vocabulary::Puzzle) => {
                "Halves touch in equal pairs, so count the halves at each face: its degree.".into()
            }
            (TileKind::Ordinary, Vocabulary::Graph) => {
                "Passing a vertex uses two edge ends, so count those at each: its degree.".into()
            }
            (TileKind::OneWay, _) => {
                format!("Passing a {vertex} uses a way in and a way out, so count both at each.")
            }
        };
        let rule = match (self.set.tile_kind, self.goal) {
            (TileKind::Ordinary, Goal::Line) => {
                format!("Only the two ends of a {line} may be odd.")
            }
            (TileKind::Ordinary, Goal::Closed) => format!("In a {circuit} none may be odd."),
            (TileKind::OneWay, Goal::Line) => {
                format!("In and out may differ only at the two ends of a {line}, and only by 1.")
            }
            (TileKind::OneWay, Goal::Closed) => {
                format!("In a {circuit}, in and out must be equal at every {vertex}.")
            }
        };
        format!("{why} {rule}")
    }

    /// The start of a sentence: `Face 3 has degree 4`, or `Face 3 has 2 in, 1 out`.
    pub(crate) fn has_degree_clause(&self, face: Face, degree: Degree) -> String {
        let face = capitalized(&self.set.face_name(face));
        match degree {
            Degree::Ordinary(_) => format!("{face} has degree {degree}"),
            Degree::OneWay { .. } => format!("{face} has {degree}"),
        }
    }

    pub(super) fn balanced_face_text(&self, face: Face, degree: Degree) -> String {
        let has_degree = self.has_degree_clause(face, degree);
        let halves = self.set.terms().halves;
        match degree {
            Degree::Ordinary(_) => {
                format!("{has_degree}, which is even: its {halves} can all be paired.")
            }
            Degree::OneWay { .. } => format!("{has_degree}: every way in has a way out."),
        }
    }

    pub(super) fn unbalanced_face_text(
        &self,
        face: Face,
        degree: Degree,
        rank: usize,
        has_end: bool,
    ) -> String {
        let has_degree = self.has_degree_clause(face, degree);
        if self.set.tile_kind == TileKind::OneWay {
            return format!("{has_degree}, {}.", self.one_way_consequence(degree, has_end));
        }
        let Terms { vertex, half, line, circuit, .. } = self.set.terms();
        let consequence = match self.goal {
            Goal::Line if has_end => format!("so a {line} would have to start or end there"),
            Goal::Line => format!("but a {line} has only two ends"),
            Goal::Closed => format!("but a {circuit} has no ends"),
        };
        format!(
            "{has_degree}, so one {half} has no partner. It is the {} odd {vertex}, \
             {consequence}.",
            ordinal(rank)
        )
    }

    fn one_way_consequence(&self, degree: Degree, has_end: bool) -> String {
        let Terms { vertex, line, circuit, .. } = self.set.terms();
        let end = if degree.can_start() { "start" } else { "end" };
        if has_end {
            return format!("so a {line} would have to {end} there");
        }
        if self.goal == Goal::Closed {
            return format!("but in a {circuit} they must be equal");
        }
        if degree.unpaired() > 1 {
            return format!("but even at the {end} of a {line} they may differ only by 1");
        }
        format!("so a {line} would have to {end} there, but another {vertex} needs that too")
    }

    /// Why the unbalanced faces, which have these `degrees`, rule a chain out.
    pub(crate) fn too_unbalanced_text(&self, degrees: &[(Face, Degree)]) -> String {
        let Terms { line, circuit, .. } = self.set.terms();
        if self.set.tile_kind == TileKind::OneWay {
            let (starts, ends): (Vec<_>, Vec<_>) =
                degrees.iter().partition(|(_, degree)| degree.can_start());
            let more_out = capitalized(&self.surplus_clause(&starts));
            let more_in = self.surplus_clause(&ends);
            let rule = match self.goal {
                Goal::Line => format!("A {line} allows only 1 more of each."),
                Goal::Closed => format!("A {circuit} allows no difference."),
            };
            return format!("{more_out} out than in, and {more_in} in. {rule}");
        }

        let faces = capitalized(&self.set.named(&faces_of(degrees)));
        match self.goal {
            Goal::Line => format!("{faces} have odd degree. Only the two ends of a {line} can."),
            Goal::Closed => {
                format!("{faces} have odd degree. A {circuit} has no ends, so none may.")
            }
        }
    }

    /// `faces 1 and 2 together have 3 more`.
    fn surplus_clause(&self, degrees: &[(Face, Degree)]) -> String {
        let faces = self.set.named(&faces_of(degrees));
        let has = agree(degrees.len(), "has", "together have");
        let surplus: usize = degrees.iter().map(|(_, degree)| degree.unpaired()).sum();
        format!("{faces} {has} {} more", grouped(surplus))
    }

    /// Why a chain between `ends` can start at a face of this degree, or cannot.
    pub(crate) fn start_reason(&self, face: Face, degree: Degree, ends: [Face; 2]) -> String {
        let Terms { halves, line, .. } = self.set.terms();
        let name = capitalized(&self.set.face_name(face));
        match (self.set.tile_kind, degree.can_start()) {
            (TileKind::Ordinary, true) => {
                format!("{name} has odd degree, {degree}, so one of its {halves} must be an end.")
            }
            (TileKind::Ordinary, false) => {
                let ends = self.set.named(&ends);
                format!("{name} has even degree, {degree}. The ends must be the odd {ends}.")
            }
            (TileKind::OneWay, true) => {
                format!("{name} has {degree}, so the {line} must leave it before it ever enters.")
            }
            (TileKind::OneWay, false) => {
                let start = self.set.face_name(ends[0]);
                format!("{name} has {degree}. The start must have more out than in: {start}.")
            }
        }
    }

    /// Why degrees that allow a chain, with these `ends`, are no reason against one.
    pub(crate) fn degrees_allow_clause(&self, ends: Option<[Face; 2]>) -> String {
        let Terms { vertex, vertices, line, .. } = self.set.terms();
        match (self.set.tile_kind, ends) {
            (TileKind::Ordinary, None) => format!("no {vertex} has odd degree"),
            (TileKind::Ordinary, Some(_)) => {
                format!("only two {vertices} have odd degree, and a {line} has two ends")
            }
            (TileKind::OneWay, None) => self.all_balanced_clause(),
            (TileKind::OneWay, Some(_)) => {
                format!("only two {vertices} differ, by 1, and a {line} has a start and an end")
            }
        }
    }
}

fn faces_of(degrees: &[(Face, Degree)]) -> Vec<Face> {
    degrees.iter().map(|&(face, _)| face).collect()
}
