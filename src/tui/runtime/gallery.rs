//! The pictures that are on the screen in pixels. They are encoded on a thread of their own, so
//! keys never wait, and only the latest of each is drawn.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Sender, channel};

use ratatui::backend::Backend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::protocol::{Answers, Protocol, QUERY};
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
    /// Tells it from a picture that had this area before the area was last cleared.
    ticket: u64,
    text: String,
}

pub struct Gallery {
    pub answers: Option<Answers>,
    medium: Option<Medium>,
    screen: Rect,
    hung: Vec<(Picture, u64)>,
    tickets: u64,
    encoder: Sender<(Picture, u64, Medium)>,
}

fn encode(Picture { area, drawing }: &Picture, ticket: u64, medium: Medium) -> Option<Encoded> {
    let scale = f64::from(area.height) * f64::from(medium.cell[1]) / drawing.size[1];
    let text = medium.protocol.encode(
        &pixels(drawing, medium.palette, [scale; 2])?,
        *area,
        medium.cell,
    )?;
    Some(Encoded { area: *area, ticket, text })
}

/// The pixels of a cell, if the terminal tells.
fn cell_size() -> Option<[u16; 2]> {
    let size = crossterm::terminal::window_size().ok()?;
    Some([size.width.checked_div(size.columns)?, size.height.checked_div(size.rows)?])
        .filter(|cell| cell.iter().all(|side| (3..=200).contains(side)))
}

impl Gallery {
    pub fn new(mut deliver: impl FnMut(Encoded) + Send + 'static) -> Self {
        let (encoder, orders) = channel::<(Picture, u64, Medium)>();
        std::thread::spawn(move || {
            let mut waiting = VecDeque::new();
            while let Some(order) = waiting.pop_front().or_else(|| orders.recv().ok()) {
                waiting.extend(orders.try_iter());
                if waiting.iter().all(|(later, ..)| later.area != order.0.area) {
                    encode(&order.0, order.1, order.2).into_iter().for_each(&mut deliver);
                }
            }
        });
        Self {
            answers: None,
            medium: None,
            screen: Rect::ZERO,
            hung: Vec::new(),
            tickets: 0,
            encoder,
        }
    }

    /// How to draw pictures now, if in pixels at all.
    pub fn medium(&self, look: Look) -> Option<Medium> {
        let answers = self.answers.as_ref()?;
        let (protocol, cell) = match look.graphics {
            Graphics::Text => return None,
            Graphics::Auto => (answers.certain()?, cell_size()?),
            Graphics::Pixels => (answers.likeliest()?, cell_size().unwrap_or([10, 20])),
        };
        Some(Medium {
            protocol,
            cell,
            palette: Palette { theme: look.theme, paper: answers.paper.unwrap_or_default() },
        })
    }

    /// Asks the terminal about itself, once, and only where the answer could matter.
    pub fn ask(&mut self, terminal: &mut Terminal, look: Look) -> io::Result<()> {
        let is_wrapped =
            || ["TMUX", "STY", "ZELLIJ"].iter().any(|name| std::env::var_os(name).is_some());
        let could_matter = || match look.graphics {
            Graphics::Auto => {
                look.glyphs == Glyphs::Unicode && !is_wrapped() && cell_size().is_some()
            }
            graphics => graphics == Graphics::Pixels,
        };
        if cfg!(unix) && self.answers.is_none() && could_matter() {
            self.answers = Some(Answers::default());
            terminal.backend_mut().write_all(QUERY.as_bytes())?;
        }
        Write::flush(terminal.backend_mut())
    }

    /// The screen has been cleared, so nothing hangs on it.
    pub fn forget(&mut self) {
        self.hung.clear();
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
        let is_gone = |(old, _): &mut (Picture, u64)| {
            is_all_stale || pictures.iter().all(|new| new.area != old.area)
        };
        for (Picture { area, .. }, _) in self.hung.extract_if(.., is_gone) {
            let backend = terminal.backend_mut();
            backend.write_all(
                self.medium
                    .map(|medium| medium.protocol.erase(area))
                    .unwrap_or_default()
                    .as_bytes(),
            )?;
            // These cells may not have changed, so the frame's own update passes over them.
            let area = area.intersection(frame.area);
            let is_covered = |x: u16, y: u16| {
                x > 0 && unicode_width::UnicodeWidthStr::width(frame[(x - 1, y)].symbol()) > 1
            };
            backend.draw(
                area.positions()
                    .filter(|at| !is_covered(at.x, at.y))
                    .map(|at| (at.x, at.y, &frame[at])),
            )?;
        }
        (self.medium, self.screen) = (medium, frame.area);
        for (picture, medium) in pictures.into_iter().filter_map(|picture| Some((picture, medium?)))
        {
            let old = self
                .hung
                .iter()
                .position(|(old, _)| old.area == picture.area)
                .map(|at| self.hung.swap_remove(at));
            self.tickets += 1;
            let ticket = old.as_ref().map_or(self.tickets, |&(_, ticket)| ticket);
            if old.is_none_or(|(old, _)| old != picture) {
                // The encoder ends only with the explorer.
                let _ = self.encoder.send((picture.clone(), ticket, medium));
            }
            self.hung.push((picture, ticket));
        }
        Ok(())
    }

    pub fn show(
        &self,
        terminal: &mut Terminal,
        Encoded { area, ticket, text }: Encoded,
    ) -> io::Result<()> {
        if self.hung.iter().any(|(picture, own)| (picture.area, *own) == (area, ticket)) {
            HAS_KITTY_PICTURES.fetch_or(
                self.medium.is_some_and(|medium| medium.protocol == Protocol::Kitty),
                Ordering::Relaxed,
            );
            terminal.backend_mut().write_all(text.as_bytes())?;
        }
        Write::flush(terminal.backend_mut())
    }
}
