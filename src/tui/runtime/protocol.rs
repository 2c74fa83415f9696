//! The three ways in which terminals take pixels, and which one a terminal is sure to draw well.

use std::fmt::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Rect;
use tiny_skia::Pixmap;

use crate::export::raster::indexed;
use crate::figure::Rgb;

/// Asks for the terminal's name, its background and the size of a cell. The bell is there because
/// some urxvt releases end their answer properly only when the question ends with one.
pub const QUERY: &str = "\x1b[>q\x1b]11;?\x07\x1b[16t";
pub const CELL_QUERY: &str = "\x1b[16t";
/// kitty and iTerm2 scale a picture to its cells, so there a guess does no harm.
const USUAL_CELL: [u16; 2] = [10, 20];
/// xterm draws no sixel image larger than 1000 pixels a side, so a larger one goes in parts.
const LARGEST_SIXEL: u16 = 960;
const SIXEL_COLOURS: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Sixel,
    Kitty,
    Iterm,
}

/// What the terminal has said of itself.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    name: String,
    pub paper: Option<Rgb>,
    /// The pixels of a cell, across and down.
    pub cell: Option<[u16; 2]>,
    /// Known once the last answer is in.
    pub has_sixel: Option<bool>,
}

fn reported_cell(size: &str) -> Option<[u16; 2]> {
    let (down, across) = size.strip_suffix('t')?.split_once(';')?;
    plausible([across.parse().ok()?, down.parse().ok()?])
}

/// A terminal that does not know its pixels reports zeros.
pub fn plausible(cell: [u16; 2]) -> Option<[u16; 2]> {
    Some(cell).filter(|cell| cell.iter().all(|side| (3..=200).contains(side)))
}

/// kitty's number for an image. Each takes a new one, since sending an image under the number of
/// one on show would blank that first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ImageId(u32);

impl ImageId {
    pub fn next(self) -> Self {
        Self(self.0 % u32::MAX + 1)
    }
}

impl Answers {
    pub fn hear(&mut self, answer: &str) {
        if let Some(name) = answer.strip_prefix("P>|") {
            self.name = name.to_lowercase();
        } else if let Some(features) =
            answer.strip_prefix("[?").and_then(|rest| rest.strip_suffix('c'))
        {
            self.has_sixel = Some(features.split(';').skip(1).any(|feature| feature == "4"));
        } else if let Some(size) = answer.strip_prefix("[6;") {
            self.cell = reported_cell(size);
        } else if let Some((_, colour)) = answer.split_once(':') {
            let parts: Option<Vec<u8>> = colour
                .split('/')
                .take(3)
                .map(|part| u8::from_str_radix(part.get(..2)?, 16).ok())
                .collect();
            self.paper = parts.and_then(|parts| parts.try_into().ok());
        }
    }

    fn is(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.name.starts_with(name))
    }

    /// The best guess, for when pixels are asked for.
    pub fn likeliest(&self) -> Option<Protocol> {
        match self.has_sixel? {
            _ if self.is(&["kitty", "ghostty"]) => Some(Protocol::Kitty),
            _ if self.is(&["iterm", "wezterm", "mintty"]) => Some(Protocol::Iterm),
            has_sixel => has_sixel.then_some(Protocol::Sixel),
        }
    }

    /// As [`Self::likeliest`], less the terminals with known faults or a background that is not known.
    pub fn certain(&self) -> Option<Protocol> {
        let minor = self
            .name
            .strip_prefix("kitty(0.")
            .and_then(|rest| rest.split('.').next()?.parse::<u32>().ok());
        let is_faulty =
            self.is(&["konsole", "contour", "tmux"]) || minor.is_some_and(|minor| minor < 28);
        self.likeliest().filter(|_| !is_faulty && self.paper.is_some())
    }
}

impl Protocol {
    pub const KITTY_CLEAR: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

    /// The cell to draw for when the terminal tells no size. A sixel image is never scaled, so one
    /// made for too large a cell would cover the next panel.
    pub fn guessed_cell(self) -> Option<[u16; 2]> {
        if self == Self::Sixel { None } else { Some(USUAL_CELL) }
    }

    /// What removes an image, beyond writing its cells again.
    pub fn erase(self, ImageId(id): ImageId) -> String {
        if self == Self::Kitty { format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\") } else { String::new() }
    }

    /// What draws `pixmap` over `area`, whose cells have this many pixels.
    pub fn encode(
        self,
        pixmap: &Pixmap,
        area: Rect,
        cell: [u16; 2],
        id: ImageId,
    ) -> Option<String> {
        let at = |x: u16, y: u16| format!("\x1b[{};{}H", area.y + y + 1, area.x + x + 1);
        let (mut out, Rect { width, height, .. }) = (at(0, 0), area);
        match self {
            Self::Iterm => {
                let png = pixmap.encode_png().ok()?;
                let about = format!(
                    "inline=1;size={};width={width};height={height};preserveAspectRatio=0;doNotMoveCursor=1",
                    png.len()
                );
                write!(out, "\x1b]1337;File={about}:{}\x07", STANDARD.encode(png)).ok()?;
            }
            Self::Kitty => {
                let png = pixmap.encode_png().ok()?;
                for (index, part) in png.chunks(3072).enumerate() {
                    let about = if index == 0 {
                        format!("a=T,f=100,i={},p=1,c={width},r={height},C=1,", id.0)
                    } else {
                        String::new()
                    };
                    let has_more = u8::from((index + 1) * 3072 < png.len());
                    write!(out, "\x1b_G{about}q=2,m={has_more};{}\x1b\\", STANDARD.encode(part))
                        .ok()?;
                }
            }
            Self::Sixel => {
                let ((palette, pixels), stride) =
                    (indexed(pixmap, SIXEL_COLOURS), pixmap.width() as usize);
                let [across, down] = cell.map(|side| usize::from(LARGEST_SIXEL / side).max(1));
                for (x, y) in (0..height)
                    .step_by(down)
                    .flat_map(|y| (0..width).step_by(across).map(move |x| (x, y)))
                {
                    let [wide, tall] = cell.map(usize::from);
                    let columns =
                        usize::from(x) * wide..stride.min((usize::from(x) + across) * wide);
                    let rows = pixels.chunks(stride).skip(usize::from(y) * tall).take(down * tall);
                    out += &at(x, y);
                    sixel(
                        &mut out,
                        &palette,
                        &rows.map(|row| &row[columns.clone()]).collect::<Vec<_>>(),
                    )
                    .ok()?;
                }
            }
        }
        Some(out)
    }
}

/// Each band of six rows is sent a colour at a time, with runs of equal columns counted.
fn sixel(out: &mut String, palette: &[Rgb], rows: &[&[u8]]) -> std::fmt::Result {
    let width = rows.first().map_or(0, |row| row.len());
    write!(out, "\x1bP0;1q\"1;1;{width};{}", rows.len())?;
    for (entry, colour) in palette.iter().enumerate() {
        let [red, green, blue] = colour.map(|part| (u32::from(part) * 100 + 127) / 255);
        write!(out, "#{entry};2;{red};{green};{blue}")?;
    }
    for (number, band) in rows.chunks(6).enumerate() {
        let mut planes = vec![Vec::<u8>::new(); palette.len()];
        for (bit, row) in band.iter().enumerate() {
            for (x, &entry) in row.iter().enumerate() {
                let plane = &mut planes[usize::from(entry)];
                plane.resize(plane.len().max(x + 1), 0);
                plane[x] |= 1 << bit;
            }
        }
        out.extend((number > 0).then_some('-'));
        for (entry, plane) in planes.iter().enumerate().filter(|(_, plane)| !plane.is_empty()) {
            write!(out, "#{entry}")?;
            for run in plane.chunk_by(|a, b| a == b) {
                let letter = char::from(b'?' + run[0]);
                if run.len() > 3 {
                    write!(out, "!{}{letter}", run.len())?
                } else {
                    out.extend(std::iter::repeat_n(letter, run.len()))
                }
            }
            out.push('$');
        }
    }
    out.write_str("\x1b\\")
}
