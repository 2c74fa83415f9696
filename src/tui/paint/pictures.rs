//! Figures, chains and trees, in pixels where the terminal has them and otherwise in text.

use ratatui::layout::{Margin, Rect};

use super::text::{self, Plans};
use super::{Canvas, Line, Painter, Target, ink, legend_key, padded};
use crate::figure::vector::{Drawing, Touch, margin};
use crate::figure::{Camera, Chain, Figure, Framing, Projection, Role};
use crate::search::Tree;

/// A cell is this many of a drawing's units high, whatever its pixels.
const CELL_HEIGHT: f64 = 20.0;

/// What lasts from one frame to the next.
#[derive(Default)]
pub struct Easel {
    /// The pixels of a cell, if pictures are to be drawn in them.
    pub cell: Option<[u16; 2]>,
    /// What the last frame left blank for pixels.
    pub pictures: Vec<Picture>,
    pub(super) plans: Plans,
}

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub area: Rect,
    pub drawing: Drawing,
}

#[derive(Clone, Copy)]
pub struct Lens {
    pub framing: Framing,
    pub camera: Camera,
}

impl Painter<'_> {
    /// Draws in pixels what `draw` makes at a size, if that can be done here.
    fn pixels(
        &mut self,
        area: Rect,
        draw: impl FnOnce([f64; 2]) -> Option<Drawing>,
    ) -> Option<[f64; 2]> {
        let [across, down] =
            self.easel.cell.filter(|_| !area.is_empty() && !area.intersects(self.covered))?;
        let cell = [CELL_HEIGHT * f64::from(across) / f64::from(down), CELL_HEIGHT];
        let drawing = draw([f64::from(area.width) * cell[0], f64::from(area.height) * cell[1]])
            .filter(Drawing::is_lettered)?;
        for &(centre, half, touch) in &drawing.touches {
            // The cells whose middles it covers, or else the one that it lies in.
            let span = |axis: usize, start: u16| {
                let at = |offset: f64| {
                    start.saturating_add(((centre[axis] + offset) / cell[axis]) as u16)
                };
                let reach = (half[axis] - cell[axis] / 2.0).max(0.0);
                [at(-reach), at(reach) - at(-reach) + 1]
            };
            let ([x, width], [y, height]) = (span(0, area.x), span(1, area.y));
            if (0..2).all(|axis| centre[axis] + half[axis] > 0.0) {
                let target = match touch {
                    Touch::Pick(pick) => Target::Pick(pick),
                    Touch::Step(step) => Target::Step(step),
                };
                self.region(Rect::new(x, y, width, height).intersection(area), target);
            }
        }
        self.easel.pictures.push(Picture { area, drawing });
        Some(cell)
    }

    /// Returns the keys to what it drew.
    pub fn figure(&mut self, area: Rect, figure: &Figure, lens: Lens) -> Vec<Line> {
        self.region(area, Target::Canvas);
        let mut projection = None;
        let cell = self.pixels(area, |size| {
            if lens.framing == Framing::Fitted && lens.camera == Camera::default() {
                let (drawing, seen) = Drawing::fitted(figure, size);
                projection = Some(seen);
                return Some(drawing);
            }
            let [whole, corner] = lens.camera.window(size);
            let seen = Projection::new(lens.framing, &figure.places(), whole, margin(figure, size))
                .seen_from(corner);
            Some(Drawing::of_figure(figure, size, *projection.insert(seen)))
        });
        let Some((cell, projection)) = cell.zip(projection) else {
            return text::figure(self, area, figure, lens);
        };
        self.hits.canvas = Some(Canvas { area, projection, cell });
        self.easel
            .pictures
            .last()
            .iter()
            .flat_map(|picture| picture.drawing.keys(figure))
            .map(|key| text::pixel_key(&key))
            .collect()
    }

    /// The height of a panel for a chain, if it may take no more than `most`.
    pub fn chain_height(&self, chain: &Chain, most: Rect) -> u16 {
        let rows = text::chain_rows(chain, padded(most.inner(Margin::new(1, 1))));
        2 + if self.easel.cell.is_some() {
            rows.max(if most.height > 8 { 5 } else { 3 }).min(most.height.saturating_sub(2))
        } else {
            rows
        }
    }

    /// Draws a chain inside a panel. `anchor` is the place to keep in view if it is too long.
    pub fn chain(&mut self, panel: Rect, chain: &Chain, anchor: Option<usize>) {
        let area = padded(panel.inner(Margin::new(1, 1)));
        let is_text = self.pixels(area, |size| Drawing::of_chain(chain, size)).is_none();
        if is_text && !area.is_empty() {
            text::chain(self, panel, area, chain, anchor);
        }
        let keys = match chain {
            Chain::Rings(chain) if chain.rings.iter().any(|ring| ring.is_joint) => {
                vec![match is_text {
                    true => legend_key("<n>", Role::Opened, "opened, and closed again as a joint"),
                    false => vec![
                        ink(" n ", Role::Opened).reversed_if(true),
                        ink(" opened, and closed again as a joint", Role::Muted),
                    ],
                }]
            }
            Chain::Tiles(_) if area.height > 1 => {
                vec![legend_key("+", Role::Text, "as given"), legend_key("-", Role::Text, "turned")]
            }
            _ => Vec::new(),
        };
        self.legend(panel, keys);
    }

    pub fn tree(&mut self, area: Rect, tree: &Tree) {
        let is_wide = |size: &[f64; 2]| size[0] >= 420.0;
        if self.pixels(area, |size| Drawing::of_tree(tree, Some(size).filter(is_wide)?)).is_none() {
            text::tree(self, padded(area), tree);
        }
    }
}
