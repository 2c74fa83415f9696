//! The pictures that are on the screen in pixels. They are encoded on a thread of their own, so
//! keys never wait, and only the latest of each is drawn.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Sender, channel};

use ratatui::backend::Backend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::protocol::{Answers, ImageId, Protocol, QUERY, plausible};
use super::terminal::{HAS_KITTY_PICTURES, Terminal};
use crate::export::raster::pixels;
use crate::figure::Palette;
use crate::tui::paint::{Glyphs, Graphics, Look, Picture};

/// How pictures are drawn. A change of this makes every one stale.
#[derive(Clone, Copy, PartialEq)]
pub struct Medium {
    protocol: Protocol,
    pub cell: [u16; 2],
    palette: Palette,
}

/// A picture that is ready for the terminal.
pub struct Encoded {
    area: Rect,
    id: ImageId,
    text: String,
}

/// An area of the screen that holds pixels.
struct PixelArea {
    /// The latest picture for it, which may still be with the encoder.
    picture: Picture,
    /// An image older than this was made before the area was last cleared.
    first: ImageId,
    shown: Option<ImageId>,
}

struct ImageOrder {
    picture: Picture,
    id: ImageId,
    medium: Medium,
}

pub struct Gallery {
    pub answers: Option<Answers>,
    medium: Option<Medium>,
    screen: Rect,
    areas: Vec<PixelArea>,
    latest_id: ImageId,
    encoder: Sender<ImageOrder>,
}

fn encode(ImageOrder { picture, id, medium }: ImageOrder) -> Option<Encoded> {
    let Picture { area, drawing } = picture;
    let scale = f64::from(area.height) * f64::from(medium.cell[1]) / drawing.size[1];
    let pixmap = pixels(&drawing, medium.palette, [scale; 2])?;
    let text = medium.protocol.encode(&pixmap, area, medium.cell, id)?;
    Some(Encoded { area, id, text })
}

/// The pixels of a cell, going by the window's. Any padding round the cells is counted in.
fn cell_by_window() -> Option<[u16; 2]> {
    let size = crossterm::terminal::window_size().ok()?;
    plausible([size.width.checked_div(size.columns)?, size.height.checked_div(size.rows)?])
}

impl Gallery {
    pub fn new(mut deliver: impl FnMut(Encoded) + Send + 'static) -> Self {
        let (encoder, orders) = channel::<ImageOrder>();
        std::thread::spawn(move || {
            let mut waiting = VecDeque::new();
            while let Some(order) = waiting.pop_front().or_else(|| orders.recv().ok()) {
                waiting.extend(orders.try_iter());
                if waiting.iter().all(|later: &ImageOrder| later.picture.area != order.picture.area)
                {
                    encode(order).into_iter().for_each(&mut deliver);
                }
            }
        });
        Self {
            answers: None,
            medium: None,
            screen: Rect::ZERO,
            areas: Vec::new(),
            latest_id: ImageId::default(),
            encoder,
        }
    }

    /// How to draw pictures now, if in pixels at all.
    pub fn medium(&self, look: Look) -> Option<Medium> {
        let answers = self.answers.as_ref()?;
        let protocol = match look.graphics {
            Graphics::Text => return None,
            Graphics::Auto => answers.certain()?,
            Graphics::Pixels => answers.likeliest()?,
        };
        let cell = answers.cell.or_else(cell_by_window).or(protocol.guessed_cell())?;
        Some(Medium {
            protocol,
            cell,
            palette: Palette { theme: look.theme, paper: answers.paper.unwrap_or_default() },
        })
    }

    /// What to ask the terminal about itself: once, and only where the answer could matter.
    pub fn take_query(&mut self, look: Look) -> Option<&'static str> {
        if !cfg!(unix) || self.answers.is_some() {
            return None;
        }
        let is_wrapped =
            || ["TMUX", "STY", "ZELLIJ"].iter().any(|name| std::env::var_os(name).is_some());
        let could_matter = match look.graphics {
            Graphics::Auto => {
                look.glyphs == Glyphs::Unicode && !is_wrapped() && cell_by_window().is_some()
            }
            Graphics::Pixels => true,
            Graphics::Text => false,
        };
        if !could_matter {
            return None;
        }
        self.answers = Some(Answers::default());
        Some(QUERY)
    }

    /// The screen has been cleared, so no area holds pixels.
    pub fn forget(&mut self) {
        self.areas.clear();
    }

    /// Takes down what a frame no longer has, and orders what is new in it.
    pub fn rehang(
        &mut self,
        terminal: &mut Terminal,
        frame: &Buffer,
        pictures: Vec<Picture>,
        medium: Option<Medium>,
    ) -> io::Result<()> {
        let is_all_stale = (self.medium, self.screen) != (medium, frame.area);
        let is_gone = |old: &mut PixelArea| {
            is_all_stale || pictures.iter().all(|new| new.area != old.picture.area)
        };
        for gone in self.areas.extract_if(.., is_gone) {
            let backend = terminal.backend_mut();
            if let Some((medium, id)) = self.medium.zip(gone.shown) {
                backend.write_all(medium.protocol.erase(id).as_bytes())?;
            }
            // These cells may not have changed, so the frame's own update passes over them.
            let area = gone.picture.area.intersection(frame.area);
            let is_covered = |x: u16, y: u16| {
                x > 0 && unicode_width::UnicodeWidthStr::width(frame[(x - 1, y)].symbol()) > 1
            };
            backend.draw(
                area.positions()
                    .filter(|at| !is_covered(at.x, at.y))
                    .map(|at| (at.x, at.y, &frame[at])),
            )?;
        }
        self.medium = medium;
        self.screen = frame.area;
        if let Some(medium) = medium {
            for picture in pictures {
                self.order_image(picture, medium);
            }
        }
        Write::flush(terminal.backend_mut())
    }

    /// Orders a picture's image, unless its area has that picture already.
    fn order_image(&mut self, picture: Picture, medium: Medium) {
        let id = self.latest_id.next();
        match self.areas.iter_mut().find(|old| old.picture.area == picture.area) {
            Some(old) if old.picture == picture => return,
            Some(old) => old.picture = picture.clone(),
            None => self.areas.push(PixelArea { picture: picture.clone(), first: id, shown: None }),
        }
        self.latest_id = id;
        // The encoder ends only with the explorer.
        let _ = self.encoder.send(ImageOrder { picture, id, medium });
    }

    /// Draws an image, and then removes the one beneath it.
    pub fn show(&mut self, out: &mut impl Write, image: Encoded) -> io::Result<()> {
        let is_its_place =
            |place: &&mut PixelArea| place.picture.area == image.area && place.first <= image.id;
        let Some((place, medium)) = self.areas.iter_mut().find(is_its_place).zip(self.medium)
        else {
            return Ok(());
        };
        HAS_KITTY_PICTURES.fetch_or(medium.protocol == Protocol::Kitty, Ordering::Relaxed);
        out.write_all(image.text.as_bytes())?;
        if let Some(beneath) = place.shown {
            out.write_all(medium.protocol.erase(beneath).as_bytes())?;
        }
        place.shown = Some(image.id);
        out.flush()
    }
}
