//! Figures, chains and trees, in pixels where the terminal has them and otherwise in text.

use ratatui::layout::Rect;

use super::areas::{inside_border, padded};
use super::frame::FRAME_ROWS;
use super::hits::{Canvas, Target};
use super::ink::{Line, ink, legend_key};
use super::lens::Lens;
use super::painter::Painter;
use super::state::Picture;
use super::text;
use crate::figure::vector::{Drawing, Touch, margin};
use crate::figure::{Camera, Chain, Figure, Framing, Legend, Projection, Role};
use crate::search::Tree;

/// A cell is this many of a drawing's units high, whatever its pixels.
const CELL_HEIGHT: f64 = 20.0;
/// A tree with less width than this, in a drawing's units, is drawn in text.
const NARROWEST_PIXEL_TREE: f64 = 420.0;
/// A chain in pixels asks for at least this many rows.
const PIXEL_CHAIN_ROWS: u16 = 5;
/// It asks for only this many if its panel can be no taller than [`SHORT_PANEL`].
const SHORT_PIXEL_CHAIN_ROWS: u16 = 3;
const SHORT_PANEL: u16 = 8;

const JOINT_MEANING: &str = "opened, and closed again as a joint";

/// An area of the screen that can be drawn in pixels.
#[derive(Clone, Copy)]
struct PixelSurface {
    area: Rect,
    /// The width and height of a cell, in a drawing's units.
    cell: [f64; 2],
}

impl Painter<'_> {
    /// Draws a figure, and returns the entries of its legend.
    pub fn figure(&mut self, area: Rect, figure: &Figure, lens: Lens) -> Vec<Line> {
        self.region(area, Target::Canvas);
        match self.figure_in_pixels(area, figure, lens) {
            Some(legend) => legend,
            None => text::figure(self, area, figure, lens),
        }
    }

    /// The height of a panel for a chain, if it may take no more than `most`.
    pub fn chain_height(&self, chain: &Chain, most: Rect) -> u16 {
        let mut rows = text::chain_rows(chain, padded(inside_border(most)));
        if self.paint_state.cell.is_some() {
            let is_short = most.height <= SHORT_PANEL;
            let wanted = if is_short { SHORT_PIXEL_CHAIN_ROWS } else { PIXEL_CHAIN_ROWS };
            rows = rows.max(wanted).min(most.height.saturating_sub(FRAME_ROWS));
        }
        rows + FRAME_ROWS
    }

    /// Draws a chain inside a panel. `anchor` is the place to keep in view if it is too long.
    pub fn chain(&mut self, panel: Rect, chain: &Chain, anchor: Option<usize>) {
        let area = padded(inside_border(panel));
        let pixel_legend = self.draw_in_pixels(area, |size| Drawing::of_chain(chain, size));
        let is_in_pixels = pixel_legend.is_some();
        let mut keys = match pixel_legend {
            Some(legend) => text::pixel_keys(&legend),
            None if area.is_empty() => return,
            None => text::text_keys(&text::chain(self, panel, area, chain, anchor)),
        };
        if let Chain::Rings(chain) = chain
            && chain.rings.iter().any(|ring| ring.is_joint)
        {
            keys.push(if is_in_pixels { pixel_joint_key() } else { text_joint_key() });
        }
        self.legend(panel, keys);
    }

    /// Draws a search tree, and returns the entries of its legend.
    pub fn tree(&mut self, area: Rect, tree: &Tree) -> Vec<Line> {
        match self.draw_in_pixels(area, |size| tree_drawing(tree, size)) {
            Some(legend) => text::pixel_keys(&legend),
            None => text::text_keys(&text::tree(self, padded(area), tree)),
        }
    }

    /// Returns the entries of the legend, or `None` if the figure must be drawn in text.
    fn figure_in_pixels(&mut self, area: Rect, figure: &Figure, lens: Lens) -> Option<Vec<Line>> {
        let surface = self.pixel_surface(area)?;
        let (drawing, projection) = figure_drawing(figure, surface.size(), lens);
        if drawing.is_cramped || !drawing.is_lettered() {
            return None;
        }
        let legend = text::pixel_keys(&drawing.legend_of(figure));
        self.add_picture(surface, drawing);
        self.hits.canvas = Some(Canvas { area, projection, cell: surface.cell });
        Some(legend)
    }

    /// Shows the drawing that `draw` makes for a size. Returns its legend, or `None` if text must
    /// be used instead.
    fn draw_in_pixels(
        &mut self,
        area: Rect,
        draw: impl FnOnce([f64; 2]) -> Option<Drawing>,
    ) -> Option<Legend> {
        let surface = self.pixel_surface(area)?;
        let drawing = draw(surface.size()).filter(Drawing::is_lettered)?;
        let legend = drawing.legend.clone();
        self.add_picture(surface, drawing);
        Some(legend)
    }

    /// Returns `None` if pictures are drawn in text, or `area` is empty or lies under a dialog.
    fn pixel_surface(&self, area: Rect) -> Option<PixelSurface> {
        let [pixels_across, pixels_down] = self.paint_state.cell?;
        if area.is_empty() || area.intersects(self.covered) {
            return None;
        }
        let cell_width = CELL_HEIGHT * f64::from(pixels_across) / f64::from(pixels_down);
        Some(PixelSurface { area, cell: [cell_width, CELL_HEIGHT] })
    }

    /// Leaves a drawing for the runtime to show, and makes its parts clickable.
    fn add_picture(&mut self, surface: PixelSurface, drawing: Drawing) {
        for area in &drawing.touch_areas {
            let Some(cells) = surface.cells_under(area.centre, area.half_size) else { continue };
            let target = match area.touch {
                Touch::Pick(pick) => Target::Pick(pick),
                Touch::Step(step) => Target::Step(step),
            };
            self.region(cells, target);
        }
        self.paint_state.pictures.push(Picture { area: surface.area, drawing });
    }
}

impl PixelSurface {
    /// The width and height of the whole area, in a drawing's units.
    fn size(self) -> [f64; 2] {
        [f64::from(self.area.width) * self.cell[0], f64::from(self.area.height) * self.cell[1]]
    }

    /// The cells whose middles a box of the drawing covers, or else the one that it lies in.
    /// Returns `None` if the box is wholly above the surface or to the left of it.
    fn cells_under(self, centre: [f64; 2], half_size: [f64; 2]) -> Option<Rect> {
        let reaches_surface = (0..2).all(|axis| centre[axis] + half_size[axis] > 0.0);
        if !reaches_surface {
            return None;
        }
        let [left, right] = first_and_last_cell(centre[0], half_size[0], self.cell[0])
            .map(|column| self.area.x.saturating_add(column));
        let [top, bottom] = first_and_last_cell(centre[1], half_size[1], self.cell[1])
            .map(|row| self.area.y.saturating_add(row));
        Some(Rect::new(left, top, right - left + 1, bottom - top + 1).intersection(self.area))
    }
}

/// Does the work of [`PixelSurface::cells_under`] along one axis.
fn first_and_last_cell(centre: f64, half_size: f64, cell_size: f64) -> [u16; 2] {
    let reach = (half_size - cell_size / 2.0).max(0.0);
    let first = (centre - reach) / cell_size;
    let last = (centre + reach) / cell_size;
    [first as u16, last as u16]
}

fn figure_drawing(figure: &Figure, size: [f64; 2], lens: Lens) -> (Drawing, Projection) {
    if lens.framing == Framing::Fitted && lens.camera == Camera::default() {
        return Drawing::fitted(figure, size);
    }
    let window = lens.camera.window(size);
    let margin = margin(figure, size);
    let whole = Projection::new(lens.framing, &figure.places(), window.zoomed_size, margin);
    let projection = whole.seen_from(window.corner);
    (Drawing::of_figure(figure, size, projection), projection)
}

fn tree_drawing(tree: &Tree, size: [f64; 2]) -> Option<Drawing> {
    if size[0] >= NARROWEST_PIXEL_TREE { Drawing::of_tree(tree, size) } else { None }
}

/// The legend's entry for a joint, whose label pixels draw on a filled background.
fn pixel_joint_key() -> Line {
    let sample = ink(" n ", Role::Opened).reversed_if(true);
    vec![sample, ink(format!(" {JOINT_MEANING}"), Role::Muted)]
}

fn text_joint_key() -> Line {
    legend_key("<n>", Role::Opened, JOINT_MEANING)
}
