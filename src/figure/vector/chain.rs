//! A chain of rings or a row of tiles as shapes.

use std::f64::consts::PI;

use super::interlock::{Hoop, thickness};
use super::{Drawing, Ink, Outline, Pen, Touch};
use crate::figure::layout::geometry::{Spot, Spots};
use crate::figure::{Chain, RingChain, Role, TileRow, font};
use crate::goal::Goal;
use crate::search::Pick;

/// The radii between the centres of two rings of a chain.
const PITCH: f64 = 1.5;

impl Drawing {
    /// `None` if it would be too small to read.
    pub fn of_chain(chain: &Chain, size: Spot) -> Option<Self> {
        let mut drawing = Self::new(size);
        match chain {
            Chain::Rings(chain) => drawing.ring_chain(chain),
            Chain::Tiles(row) => drawing.tile_row(row),
        }
        .map(|()| drawing)
    }

    fn ring_chain(&mut self, chain: &RingChain) -> Option<()> {
        let count = chain.rings.len();
        let widest =
            chain.rings.iter().map(|ring| font::width(&ring.label, 0.62)).fold(0.0, f64::max);
        let wanted = (widest / 0.85).clamp(1.25, 3.2);
        let fit = |spots: Spots| {
            let extent = crate::figure::layout::geometry::extent(&spots);
            let room = [0, 1].map(|axis| (self.size[axis] - 4.0) / (extent[axis] + 2.3));
            let radius = room[1].min(room[0] / wanted.min(1.0 + widest / 4.0)).min(36.0);
            ([room[0].min(radius * wanted), radius], extent, spots)
        };
        let ways = match chain.goal {
            Goal::Closed => vec![necklace(count)],
            Goal::Line => (1..=6).map(|rows| winding(count, rows)).collect(),
        };
        let (radii, extent, spots) =
            ways.into_iter().map(fit).rev().max_by_key(|(radii, ..)| radii[1].min(20.0) as u32)?;
        (radii[1] >= 7.0).then_some(())?;
        let hoop = |place: usize| Hoop {
            centre: [0, 1].map(|axis| {
                self.size[axis] / 2.0 + (spots[place][axis] - extent[axis] / 2.0) * radii[axis]
            }),
            role: if chain.rings[place].is_joint { Role::Opened } else { Role::Strong },
            is_open: false,
        };
        let hoops: Vec<Hoop> = (0..count).map(hoop).collect();
        hoops.iter().for_each(|&hoop| self.hoop(hoop, radii, thickness(radii), 0.0));
        (0..count - chain.goal.joints_saved())
            .for_each(|place| self.weave([hoops[place], hoops[(place + 1) % count]], radii));
        let size = (0.7 * radii[1]).max(8.0);
        for (ring, Hoop { centre, role, .. }) in chain.rings.iter().zip(hoops) {
            // A joint's number sits on a plate, so that it differs by more than its colour.
            let plate = [ring.is_selected.then_some(Role::Accent), ring.is_joint.then_some(role)]
                .into_iter()
                .flatten()
                .next();
            let half = [
                (font::width(&ring.label, size) / 2.0 + 2.0).max(0.55 * size).min(0.46 * radii[0]),
                0.6 * size,
            ];
            plate
                .into_iter()
                .for_each(|plate| self.add(Outline::Box(centre, half, 3.0), Pen::Fill, plate));
            self.text_within(
                &ring.label,
                centre,
                size,
                0.85 * radii[0],
                plate.map_or(role.into(), |_| Ink::Paper),
            );
            self.touches.push((
                centre,
                radii.map(|radius| 0.7 * radius),
                Touch::Pick(Pick::Vertex(ring.vertex)),
            ));
        }
        Some(())
    }

    fn tile_row(&mut self, row: &TileRow) -> Option<()> {
        // In heights of a tile: the width of a half, and the height of a row with its captions.
        let (half_width, row_height) =
            ((font::width(&row.widest, 0.42) + 0.2).clamp(1.0, 2.6), 1.5);
        let pitch = 2.0 * half_width + 0.08;
        let height = |rows: usize| {
            let across = (self.size[0] - 6.0) / (row.room.div_ceil(rows) as f64 * pitch);
            across.min((self.size[1] - 4.0) / (rows as f64 * row_height)).min(64.0)
        };
        let rows = (1..=12).rev().max_by_key(|&rows| height(rows).min(40.0) as u32)?;
        let (height, columns) =
            (Some(height(rows)).filter(|&height| height >= 15.0)?, row.room.div_ceil(rows).max(1));
        let half = [half_width * height, height / 2.0];
        let centre = |slot: usize| {
            [
                self.size[0] / 2.0
                    + ((slot % columns) as f64 - (columns - 1) as f64 / 2.0) * pitch * height,
                self.size[1] / 2.0
                    + (((slot / columns) as f64 - (rows - 1) as f64 / 2.0) * row_height - 0.2)
                        * height,
            ]
        };
        let centres: Spots = (0..row.room).map(centre).collect();
        for &centre in &centres[row.tiles.len() - row.at_end..row.room - row.at_end] {
            self.add(
                Outline::Box(centre, half.map(|side| side - 1.0), 0.12 * height),
                Pen::Dashes(1.0),
                Role::Muted,
            );
        }
        for (place, tile) in row.tiles.iter().enumerate() {
            let [x, y] = centres[row.slot(place)];
            let (outline, is_plain) =
                (Outline::Box([x, y], half, 0.14 * height), tile.role == Role::Text);
            self.add(outline.clone(), Pen::Fill, Ink::Ivory);
            self.add(
                Outline::Path(vec![[x, y - 0.38 * height], [x, y + 0.38 * height]]),
                Pen::Line(1.2),
                Ink::Pip,
            );
            let width = if tile.is_selected {
                4.0
            } else if is_plain {
                1.3
            } else {
                2.6
            };
            self.add(outline, Pen::Line(width), if is_plain { Ink::Pip } else { tile.role.into() });
            for (face, side) in tile.halves.iter().zip([-0.5, 0.5]) {
                let room =
                    [half[0] / 2.0, if face.pips().is_some() { half[1] } else { 0.8 * half[1] }];
                self.face(face, [x + side * half[0], y], room);
            }
            self.text(
                &tile.caption,
                [x, y + 0.76 * height],
                (0.36 * height).clamp(8.0, 17.0),
                if is_plain { Role::Muted } else { tile.role },
            );
            self.touches.push(([x, y], half, Touch::Pick(Pick::Tile(tile.id.index()))));
        }
        Some(())
    }
}

/// Two rows that meet in a ring at each end, in radii.
fn necklace(count: usize) -> Spots {
    if count < 8 {
        let reach = PITCH / 2.0 / libm::sin(PI / count as f64);
        let round = (0..count).map(|place| {
            super::toward([0.0; 2], PI + 2.0 * PI * place as f64 / count as f64, [reach; 2])
        });
        return crate::figure::layout::geometry::from_origin(round.collect());
    }
    let (top, bottom) = ((count - 1) / 2, (count - 2) / 2);
    // The rows are equally long, so a row with a ring more is a little tighter.
    let length = PITCH * ((top + bottom) as f64 / 2.0 - 1.0) * 1.04;
    let row = |rings: usize, y: f64| {
        (0..rings).map(move |place| [1.05 + length * place as f64 / (rings - 1) as f64, y])
    };
    let ends = [[0.0, 1.15], [length + 2.1, 1.15]];
    [ends[0]]
        .into_iter()
        .chain(row(top, 0.0))
        .chain([ends[1]])
        .chain(row(bottom, 2.3).rev())
        .collect()
}

/// Rows that run to and fro, each turning on one ring, in radii.
fn winding(count: usize, rows: usize) -> Spots {
    let length = (count + 1).div_ceil(rows).max(2);
    let spot = |place: usize| {
        let (row, column) = (place / length, place % length);
        let x = if column + 1 == length {
            PITCH * (length - 2) as f64 + 1.05
        } else {
            PITCH * column as f64
        };
        let y = 2.3 * row as f64 + if column + 1 == length { 1.15 } else { 0.0 };
        [if row % 2 == 0 { x } else { PITCH * (length - 2) as f64 - x }, y]
    };
    crate::figure::layout::geometry::from_origin((0..count).map(spot).collect())
}
