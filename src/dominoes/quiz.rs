//! Questions about a whole set. Each choice is judged by the rules, not by what a search would do.

use super::{Degree, Degrees, DominoPuzzle, DominoScene, Face, TileId};
use crate::search::{Candidate, Pick, Problem};
use crate::words::{count, list};

type Asked = Problem<DominoPuzzle>;

fn bare() -> DominoScene {
    DominoScene { degrees: Degrees::Hidden, ..DominoScene::default() }
}

/// Four numbers in a row that include the right one, which is not always in the same place.
fn numbers(
    right: usize,
    salt: usize,
    reason: &str,
    scene: &DominoScene,
) -> Vec<Candidate<DominoPuzzle>> {
    let first = right.saturating_sub(salt % 4).max(1);
    let choice =
        |number: usize| Candidate::plain(number.to_string(), number == right, reason, scene);
    (first..first + 4).map(choice).collect()
}

impl DominoPuzzle {
    pub(super) fn tile_choice(
        &self,
        tile: TileId,
        is_right: bool,
        reason: String,
        scene: DominoScene,
    ) -> Candidate<DominoPuzzle> {
        Candidate {
            response: self.set.bars(self.set.tile(tile)),
            is_right,
            reason,
            scene,
            pick: Some(Pick::Tile(tile.index())),
        }
    }

    pub(crate) fn ask_exists(&self) -> Asked {
        let obstruction = self.obstruction().unwrap_or_default();
        let (reason, scene) = (self.explain().swap_remove(0), obstruction.scene());
        let [odd, apart] = [!obstruction.odd.is_empty(), !obstruction.groups.is_empty()];
        let choices = [
            ("yes", !odd && !apart),
            ("no: too many odd faces", odd),
            ("no: separate groups", apart),
        ];
        Problem {
            query: format!(
                "Can all these tiles be laid in one {}?",
                self.goal.pick("line", "loop")
            ),
            scene: bare(),
            choices: choices
                .map(|(label, is_right)| Candidate::plain(label, is_right, &reason, &scene))
                .into(),
        }
    }

    pub(crate) fn ask_start(&self) -> Option<Asked> {
        let faces = self.face_graph();
        let odd = Some(faces.balance.odd_faces().to_vec())
            .filter(|odd| odd.len() == 2 && faces.obstruction().is_none())?;
        let choice = |(face, degree): (Face, Degree)| {
            let (label, is_right) = (self.set.label(face), degree.is_odd());
            let reason = match is_right {
                true => format!(
                    "Face {label} has odd degree, {degree}, so one of its halves must be an end."
                ),
                false => format!(
                    "Face {label} has even degree, {degree}. The ends must be the odd {}.",
                    self.set.named(&odd)
                ),
            };
            let scene =
                DominoScene { at: Some(face), hinted: odd.clone(), ..DominoScene::default() };
            Candidate {
                response: format!("face {label}"),
                is_right,
                reason,
                scene,
                pick: Some(Pick::Vertex(face)),
            }
        };
        let text = "From which face can a chain of all the tiles start?".to_owned();
        Some(
            Problem {
                query: text,
                scene: bare(),
                choices: faces.balance.degrees().iter().copied().map(choice).collect(),
            }
            .trimmed(),
        )
    }

    pub(crate) fn ask_degree(&self, face: Face, Degree(degree): Degree) -> Asked {
        let tiles = self.set.tiles().iter().filter(|tile| tile.contains(&face));
        let twice =
            if self.set.tiles().contains(&[face; 2]) { " A double counts twice." } else { "" };
        let label = self.set.label(face);
        let reason = format!(
            "Face {label} has degree {degree}, from {}.{twice}",
            list(tiles.map(|&tile| self.set.bars(tile)))
        );
        let shown = DominoScene { at: Some(face), ..bare() };
        Problem {
            query: format!("What is the degree of face {label}?"),
            choices: numbers(degree, face as usize + degree, &reason, &shown),
            scene: shown,
        }
    }

    /// For a set with no chain.
    pub(crate) fn ask_repair(&self) -> Asked {
        let faces = self.face_graph();
        let (fewest, scene) =
            (faces.repair().len(), faces.obstruction().unwrap_or_default().scene());
        let reason = format!(
            "Each new tile can pair off two ends. {}",
            self.explain().pop().unwrap_or_default()
        );
        let mut choices = numbers(fewest, self.set.count(), &reason, &scene);
        choices.iter_mut().for_each(|choice| choice.response = count(&choice.response, "tile"));
        let text = format!(
            "How few tiles must be added to make a {} possible?",
            self.goal.pick("chain", "loop")
        );
        Problem { query: text, scene: bare(), choices }
    }
}
