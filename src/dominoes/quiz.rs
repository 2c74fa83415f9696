//! Questions about a whole set. Each choice is judged by the rules, not by what a search would do.

use super::{Degrees, DominoScene, Dominoes, Face, TileId};
use crate::goal::Goal;
use crate::search::{Choice, Pick, Question};
use crate::words::{count, list};

type Asked = Question<DominoScene>;

fn bare() -> DominoScene {
    DominoScene { degrees: Degrees::Hidden, ..DominoScene::default() }
}

/// Four numbers in a row that include the right one, which is not always in the same place.
fn numbers(
    right: usize,
    salt: usize,
    reason: &str,
    scene: &DominoScene,
) -> Vec<Choice<DominoScene>> {
    let first = right.saturating_sub(salt % 4).max(1);
    let choice = |number: usize| Choice::plain(number, number == right, reason, scene);
    (first..first + 4).map(choice).collect()
}

impl Dominoes {
    pub(super) fn tile_choice(
        &self,
        tile: TileId,
        is_right: bool,
        reason: String,
        scene: DominoScene,
    ) -> Choice<DominoScene> {
        Choice {
            label: self.bars(self.tile(tile)),
            is_right,
            reason,
            scene,
            pick: Some(Pick::Tile(tile.index())),
        }
    }

    pub(crate) fn ask_exists(&self, goal: Goal) -> Asked {
        let obstruction = self.face_graph().obstruction(goal).unwrap_or_default();
        let (reason, scene) = (self.explain(goal).swap_remove(0), obstruction.scene());
        let [odd, apart] = [!obstruction.odd.is_empty(), !obstruction.groups.is_empty()];
        let choices = [
            ("yes", !odd && !apart),
            ("no: too many odd faces", odd),
            ("no: separate groups", apart),
        ];
        Question {
            text: format!("Can all these tiles be laid in one {}?", goal.pick("line", "loop")),
            scene: bare(),
            choices: choices
                .map(|(label, is_right)| Choice::plain(label, is_right, &reason, &scene))
                .into(),
        }
    }

    pub(crate) fn ask_start(&self, goal: Goal) -> Option<Asked> {
        let faces = self.face_graph();
        let odd = Some(faces.odd_faces())
            .filter(|odd| odd.len() == 2 && faces.obstruction(goal).is_none())?;
        let choice = |(face, degree): (Face, usize)| {
            let (label, is_right) = (self.label(face), degree % 2 == 1);
            let reason = match is_right {
                true => format!(
                    "Face {label} has odd degree, {degree}, so one of its halves must be an end."
                ),
                false => format!(
                    "Face {label} has even degree, {degree}. The ends must be the odd {}.",
                    self.named(&odd)
                ),
            };
            let scene =
                DominoScene { at: Some(face), hinted: odd.clone(), ..DominoScene::default() };
            Choice {
                label: format!("face {label}"),
                is_right,
                reason,
                scene,
                pick: Some(Pick::Vertex(face)),
            }
        };
        let text = "From which face can a chain of all the tiles start?".to_owned();
        Some(
            Question { text, scene: bare(), choices: faces.degrees().map(choice).collect() }
                .trimmed(),
        )
    }

    pub(crate) fn ask_degree(&self, face: Face, degree: usize) -> Asked {
        let tiles = self.tiles().iter().filter(|tile| tile.contains(&face));
        let twice = if self.tiles().contains(&[face; 2]) { " A double counts twice." } else { "" };
        let label = self.label(face);
        let reason = format!(
            "Face {label} has degree {degree}, from {}.{twice}",
            list(tiles.map(|&tile| self.bars(tile)))
        );
        let shown = DominoScene { at: Some(face), ..bare() };
        Question {
            text: format!("What is the degree of face {label}?"),
            choices: numbers(degree, face as usize + degree, &reason, &shown),
            scene: shown,
        }
    }

    /// For a set with no chain.
    pub(crate) fn ask_repair(&self, goal: Goal) -> Asked {
        let faces = self.face_graph();
        let (fewest, scene) =
            (faces.repair(goal).len(), faces.obstruction(goal).unwrap_or_default().scene());
        let reason = format!(
            "Each new tile can pair off two ends. {}",
            self.explain(goal).pop().unwrap_or_default()
        );
        let mut choices = numbers(fewest, self.count(), &reason, &scene);
        choices.iter_mut().for_each(|choice| choice.label = count(&choice.label, "tile"));
        let text = format!(
            "How few tiles must be added to make a {} possible?",
            goal.pick("chain", "loop")
        );
        Question { text, scene: bare(), choices }
    }
}
