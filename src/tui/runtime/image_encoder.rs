//! The thread that turns pictures into images for the terminal, so that no key waits for one.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use ratatui::layout::Rect;

use super::protocol::{ImageId, Protocol};
use crate::export::raster::pixels;
use crate::figure::Palette;
use crate::tui::paint::Picture;

/// All that an image depends on, apart from its picture.
#[derive(Clone, Copy, PartialEq)]
pub struct ImageSettings {
    pub protocol: Protocol,
    /// The pixels of a cell, across and down.
    pub cell: [u16; 2],
    pub palette: Palette,
}

pub struct EncodeRequest {
    pub picture: Picture,
    pub id: ImageId,
    pub settings: ImageSettings,
}

/// An image that is ready for the terminal.
pub struct EncodedImage {
    pub area: Rect,
    pub id: ImageId,
    /// The escape sequences that draw it.
    pub text: String,
}

/// Starts the thread, which calls `deliver` with each image. It ends when the sender is dropped.
pub fn spawn_encoder(deliver: impl FnMut(EncodedImage) + Send + 'static) -> Sender<EncodeRequest> {
    let (sender, requests) = channel();
    thread::spawn(move || serve(&requests, deliver));
    sender
}

/// Encodes the requests in order, but skips any whose area has a later request waiting.
fn serve(requests: &Receiver<EncodeRequest>, mut deliver: impl FnMut(EncodedImage)) {
    let mut waiting = VecDeque::new();
    while let Ok(first) = requests.recv() {
        waiting.push_back(first);
        while let Some(request) = waiting.pop_front() {
            waiting.extend(requests.try_iter());
            let area = request.picture.area;
            let is_superseded = waiting.iter().any(|later| later.picture.area == area);
            if !is_superseded && let Some(image) = encode(request) {
                deliver(image);
            }
        }
    }
}

fn encode(EncodeRequest { picture, id, settings }: EncodeRequest) -> Option<EncodedImage> {
    let Picture { area, drawing } = picture;
    let height_in_pixels = f64::from(area.height) * f64::from(settings.cell[1]);
    let scale = height_in_pixels / drawing.size[1];
    let pixmap = pixels(&drawing, settings.palette, [scale; 2])?;
    let text = settings.protocol.encode(&pixmap, area, settings.cell, id)?;
    Some(EncodedImage { area, id, text })
}
