//! Lines and curves, in Braille dots or in ASCII strokes.

use ratatui::layout::Rect;

use crate::tui::panels::painter::Painter;
use crate::tui::theme::{Glyphs, Role};

/// A place in dots. A cell is two dots wide and four high, which makes dots square.
pub type Dot = [f64; 2];

pub fn centre_of([column, row]: [i32; 2]) -> Dot {
    [f64::from(column) * 2.0 + 0.6, f64::from(row) * 4.0 + 1.6]
}

pub fn cell_of([x, y]: Dot) -> [i32; 2] {
    [((x + 0.5) / 2.0).floor() as i32, ((y + 0.5) / 4.0).floor() as i32]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Dotted,
    Solid,
    Thick,
}

impl Stroke {
    /// How it looks in a legend.
    pub fn sample(self, glyphs: Glyphs) -> &'static str {
        match glyphs {
            Glyphs::Unicode => ["⠤ ⠤", "⠤⠤", "⠶⠶"][self as usize],
            Glyphs::Ascii => ["..", "--", "##"][self as usize],
        }
    }
}

pub struct Raster {
    area: Rect,
    glyphs: Glyphs,
    /// Braille bits or an ASCII letter, and the role of the last stroke through the cell.
    cells: Vec<(u8, Role)>,
}

impl Raster {
    pub fn new(area: Rect, glyphs: Glyphs) -> Self {
        Self { area, glyphs, cells: vec![(0, Role::Text); area.area() as usize] }
    }

    fn index(&self, [column, row]: [i32; 2]) -> Option<usize> {
        let (x, y) = (column - i32::from(self.area.x), row - i32::from(self.area.y));
        let inside =
            (0..self.area.width.into()).contains(&x) && (0..self.area.height.into()).contains(&y);
        inside.then(|| y as usize * usize::from(self.area.width) + x as usize)
    }

    pub fn is_inked(&self, cell: [i32; 2]) -> bool {
        self.index(cell).is_some_and(|index| self.cells[index].0 != 0)
    }

    fn dot(&mut self, [x, y]: Dot, role: Role) {
        const BITS: [[u8; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
        // Truncation is rounding here: every dot on the screen is past -0.5.
        let (x, y) = ((x + 0.5) as i32, (y + 0.5) as i32);
        if let Some(index) = self.index([x >> 1, y >> 2]) {
            self.cells[index] = (self.cells[index].0 | BITS[x as usize & 1][y as usize & 3], role);
        }
    }

    /// Draws through each of the points in turn.
    pub fn path(&mut self, points: &[Dot], stroke: Stroke, role: Role) {
        let mut drawn = 0.0;
        for pair in points.windows(2) {
            let ([x, y], [across, down]) =
                (pair[0], [pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]]);
            let steps = match self.glyphs {
                Glyphs::Unicode => across.abs().max(down.abs()),
                Glyphs::Ascii => (across / 2.0).abs().max((down / 4.0).abs()),
            };
            let steps = steps.ceil().max(1.0);
            let beside = if across.abs() > down.abs() { [0.0, -1.0] } else { [-1.0, 0.0] };
            let letter = letter(stroke, across, down);
            for step in 0..steps as u32 {
                let at = [x + across * f64::from(step) / steps, y + down * f64::from(step) / steps];
                drawn += across.abs().max(down.abs()) / steps;
                match (self.glyphs, stroke) {
                    (Glyphs::Ascii, _) => {
                        if let Some(index) = self.index(cell_of(at)) {
                            self.cells[index] = (letter, role);
                        }
                    }
                    (_, Stroke::Dotted) if (drawn + 0.5) as u32 & 2 == 0 => {}
                    (_, Stroke::Thick) => [at, [at[0] + beside[0], at[1] + beside[1]]]
                        .into_iter()
                        .for_each(|at| self.dot(at, role)),
                    _ => self.dot(at, role),
                }
            }
        }
    }

    pub fn paint(&self, painter: &mut Painter) {
        for (position, &(bits, role)) in
            self.area.positions().zip(&self.cells).filter(|(_, cell)| cell.0 != 0)
        {
            let letter = match self.glyphs {
                Glyphs::Unicode => char::from_u32(0x2800 + u32::from(bits)).unwrap_or(' '),
                Glyphs::Ascii => bits.into(),
            };
            let style = painter.style(role);
            if let Some(cell) = painter.buffer.cell_mut(position) {
                cell.set_char(letter).set_style(style);
            }
        }
    }
}

fn letter(stroke: Stroke, across: f64, down: f64) -> u8 {
    match stroke {
        Stroke::Dotted => b'.',
        Stroke::Thick => b'#',
        Stroke::Solid if down.abs() < 0.6 * across.abs() => b'-',
        Stroke::Solid if across.abs() < 0.25 * down.abs() => b'|',
        Stroke::Solid if (across > 0.0) == (down > 0.0) => b'\\',
        Stroke::Solid => b'/',
    }
}
