//! Finds room for labels, so that none lies on another.

use ratatui::layout::Rect;

pub struct Seating {
    area: Rect,
    taken: Vec<bool>,
}

impl Seating {
    pub fn new(area: Rect) -> Self {
        Self { area, taken: vec![false; area.area() as usize] }
    }

    /// The cells of a label of this width centred on a cell, if they are all in view.
    pub fn seat(&self, [column, row]: [i32; 2], width: u16) -> Option<Rect> {
        let (x, y) =
            (u16::try_from(column - (i32::from(width) - 1) / 2).ok()?, u16::try_from(row).ok()?);
        Some(Rect::new(x, y, width, 1))
            .filter(|&seat| self.area.intersection(seat) == seat && !seat.is_empty())
    }

    fn indices(&self, cells: Rect) -> impl Iterator<Item = usize> + use<> {
        let area = self.area;
        let index = move |x: u16, y: u16| {
            usize::from(y - area.y) * usize::from(area.width) + usize::from(x - area.x)
        };
        let cells = cells.intersection(area);
        (cells.top()..cells.bottom())
            .flat_map(move |y| (cells.left()..cells.right()).map(move |x| index(x, y)))
    }

    /// As [`Self::seat`], if it has a free cell on each side too.
    pub fn free_seat(&self, cell: [i32; 2], width: u16) -> Option<Rect> {
        let with_elbows =
            |seat: Rect| Rect { x: seat.x.saturating_sub(1), width: seat.width + 2, ..seat };
        self.seat(cell, width)
            .filter(|&seat| self.indices(with_elbows(seat)).all(|index| !self.taken[index]))
    }

    pub fn take(&mut self, cells: Rect) {
        self.indices(cells).for_each(|index| self.taken[index] = true);
    }

    /// The free seat nearest to a cell that is in view.
    pub fn nearest(&self, [column, row]: [i32; 2], width: u16) -> Option<Rect> {
        self.seat([column, row], 1)?;
        // Rings of growing radius, in which a row counts as two columns.
        let ring = |radius: i32| {
            (-radius / 2..=radius / 2).flat_map(move |down| {
                [1, -1].map(|side| [column + side * (radius - 2 * down.abs()), row + down])
            })
        };
        (0..i32::from(self.area.width.min(60)))
            .flat_map(ring)
            .find_map(|cell| self.free_seat(cell, width))
    }
}
