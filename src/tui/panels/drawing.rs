//! Whichever drawing suits a puzzle.

use ratatui::layout::Rect;

use super::faces::FacesPanel;
use super::painter::Painter;
use super::rings::RingsPanel;
use crate::dominoes::DominoScene;
use crate::files::Point;
use crate::puzzle::{Puzzle, Scene};
use crate::rings::RingScene;
use crate::tui::viewport::Camera;

/// Without a scene, nothing is highlighted.
pub fn draw(
    painter: &mut Painter,
    panel: Rect,
    title: &str,
    puzzle: &Puzzle,
    positions: &[Point],
    scene: Option<&Scene>,
    camera: Camera,
) {
    match (puzzle, scene) {
        (Puzzle::Rings(rings), Some(Scene::Rings(scene))) => {
            RingsPanel::new(rings, positions, scene, camera).draw(painter, panel, title)
        }
        (Puzzle::Rings(rings), _) => {
            RingsPanel::new(rings, positions, &RingScene::default(), camera)
                .draw(painter, panel, title)
        }
        (Puzzle::Dominoes(set), Some(Scene::Dominoes(scene))) => {
            FacesPanel::new(set, positions, scene, camera).draw(painter, panel, title)
        }
        (Puzzle::Dominoes(set), _) => {
            FacesPanel::new(set, positions, &DominoScene::default(), camera)
                .draw(painter, panel, title)
        }
    }
}
