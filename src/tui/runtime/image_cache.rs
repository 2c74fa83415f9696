//! Tracks the images that are on the screen, so that a picture is encoded and sent only when it
//! changes, and is erased when it goes.

use std::io::{self, Write};
use std::sync::atomic::Ordering;
use std::sync::mpsc::Sender;

use ratatui::backend::Backend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::image_encoder::{EncodeRequest, EncodedImage, ImageSettings, spawn_encoder};
use super::protocol::{ImageId, Protocol};
use super::terminal::{HAS_KITTY_IMAGES, TerminalOutput};
use crate::tui::paint::Picture;

pub struct ImageCache {
    /// The settings of the last frame. A change in them makes every image stale.
    settings: Option<ImageSettings>,
    /// The whole screen in the last frame. A change in its size makes every image stale too.
    screen: Rect,
    entries: Vec<CachedImage>,
    latest_id: ImageId,
    encoder: Sender<EncodeRequest>,
}

/// An area of the screen that holds an image.
struct CachedImage {
    /// The latest picture for the area, which may still be with the encoder.
    picture: Picture,
    /// An image with a lower id was requested before the area was last cleared, and is not shown.
    first_id: ImageId,
    shown_id: Option<ImageId>,
}

impl ImageCache {
    /// `deliver` is called on the encoder's thread with each image, to be passed to [`Self::show`].
    pub fn new(deliver: impl FnMut(EncodedImage) + Send + 'static) -> Self {
        Self {
            settings: None,
            screen: Rect::ZERO,
            entries: Vec::new(),
            latest_id: ImageId::default(),
            encoder: spawn_encoder(deliver),
        }
    }

    /// Forgets every image, for when the screen has been cleared.
    pub fn clear(&mut self) {
        self.entries.clear();
    }

    /// Erases the images that a new frame no longer has, and requests those that are new in it.
    pub fn refresh(
        &mut self,
        output: &mut TerminalOutput,
        frame: &Buffer,
        pictures: Vec<Picture>,
        settings: Option<ImageSettings>,
    ) -> io::Result<()> {
        let is_all_stale = self.settings != settings || self.screen != frame.area;
        let is_stale = |entry: &mut CachedImage| {
            is_all_stale || pictures.iter().all(|picture| picture.area != entry.picture.area)
        };
        for stale in self.entries.extract_if(.., is_stale) {
            if let Some(old_settings) = self.settings
                && let Some(id) = stale.shown_id
            {
                output.write_all(old_settings.protocol.erase(id).as_bytes())?;
            }
            // These cells may not have changed, so the frame's own update may have skipped them.
            redraw_cells(output, frame, stale.picture.area)?;
        }
        self.settings = settings;
        self.screen = frame.area;
        if let Some(settings) = settings {
            for picture in pictures {
                self.request_image(picture, settings);
            }
        }
        Write::flush(output)
    }

    /// Sends a picture to the encoder, unless its area has that picture already.
    fn request_image(&mut self, picture: Picture, settings: ImageSettings) {
        let id = self.latest_id.next();
        match self.entries.iter_mut().find(|entry| entry.picture.area == picture.area) {
            Some(entry) if entry.picture == picture => return,
            Some(entry) => entry.picture = picture.clone(),
            None => {
                let entry = CachedImage { picture: picture.clone(), first_id: id, shown_id: None };
                self.entries.push(entry);
            }
        }
        self.latest_id = id;
        // The encoder ends only with the explorer.
        let _ = self.encoder.send(EncodeRequest { picture, id, settings });
    }

    /// Draws an image if it is still wanted, and then erases the one beneath it.
    pub fn show(&mut self, output: &mut impl Write, image: EncodedImage) -> io::Result<()> {
        let Some(ImageSettings { protocol, .. }) = self.settings else { return Ok(()) };
        let Some(entry) = self.entries.iter_mut().find(|entry| entry.wants(&image)) else {
            return Ok(());
        };
        if protocol == Protocol::Kitty {
            HAS_KITTY_IMAGES.store(true, Ordering::Relaxed);
        }
        output.write_all(image.text.as_bytes())?;
        if let Some(beneath) = entry.shown_id {
            output.write_all(protocol.erase(beneath).as_bytes())?;
        }
        entry.shown_id = Some(image.id);
        output.flush()
    }
}

impl CachedImage {
    fn wants(&self, image: &EncodedImage) -> bool {
        image.area == self.picture.area && image.id >= self.first_id
    }
}

/// Writes the frame's cells in an area again, over any pixels that are there.
fn redraw_cells(output: &mut TerminalOutput, frame: &Buffer, area: Rect) -> io::Result<()> {
    let positions = area.intersection(frame.area).positions();
    let visible = positions.filter(|&at| !follows_wide_character(frame, at));
    output.draw(visible.map(|at| (at.x, at.y, &frame[at])))
}

/// Whether a cell is covered by the right half of a wide character, which a write would break.
fn follows_wide_character(frame: &Buffer, at: Position) -> bool {
    at.x > 0 && frame[(at.x - 1, at.y)].symbol().width() > 1
}
