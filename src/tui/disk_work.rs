//! Carries out the effects that touch files.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::effect::{DiskWork, IfExists, Report};
use super::overlay::Writing;
use super::{picture, screens};
use crate::files::{Expect, FileError, Limits, Reader, disk, is_document_name, recovery};
use crate::puzzle::Kind;

/// `screen` is the size at which a picture is exported.
pub fn perform(work: DiskWork, app: &App, screen: Rect) -> Option<Report> {
    Some(match work {
        DiskWork::List(folder) => {
            let entries = disk::list(&folder);
            Report::Listed(folder, entries)
        }
        DiskWork::Preview(path, kind) => {
            let name = path.display().to_string();
            let document = match std::fs::metadata(&path) {
                Err(error) => Err(FileError::new(&name, error)),
                // A pipe or a device could keep the explorer waiting for ever.
                Ok(about) if !about.is_file() || name == disk::STANDARD_INPUT => {
                    Err(FileError::new(&name, "this is not an ordinary file"))
                }
                Ok(_) => {
                    Reader { expect: Expect::Prefer(kind), limits: Limits::EXPLORER }.open(&path)
                }
            };
            Report::Read(path, document.and_then(|document| document.with_a_case(&name)))
        }
        DiskWork::Write(writing, path, IfExists::Ask) if path.is_file() => {
            Report::Exists(writing, path)
        }
        DiskWork::Write(Writing::Picture, path, _) => {
            let mut buffer = Buffer::empty(screen);
            screens::draw(app, &mut buffer);
            let result = disk::write_atomically(&path, &picture::svg(&buffer));
            Report::Written(Writing::Picture, path, result)
        }
        DiskWork::Write(writing, path, _) => {
            let tab = app.tab();
            let mut document = tab.book().document();
            if tab.kind() == Kind::Rings && is_document_name(&path.to_string_lossy()) {
                // What is on the screen is what comes back, even if a later release lays out differently.
                document.cases[tab.book().index()].positions = Some(tab.positions.clone());
            }
            let result = disk::save(&path, &document);
            Report::Written(writing, path, result)
        }
        DiskWork::Remove(files) => {
            recovery::forget(&files);
            return None;
        }
    })
}
