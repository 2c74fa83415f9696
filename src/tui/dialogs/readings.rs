//! The question that is asked when a text could be read in several ways.

use super::menu::{Menu, MenuItem};
use crate::files::{Document, Reading, ReadingFlag};
use crate::puzzle::Listing;
use crate::tui::session::{Opened, Origin};
use crate::tui::{App, Reply};
use crate::words::{count, excerpt, joined};

/// A reading is shown by this many of its first pairs, as far as an excerpt has room for them.
const MOST_PAIRS_SHOWN: usize = 12;

/// The ways in which one text can be read, the likelier first. There is at least one.
pub struct ReadingChoice {
    options: Vec<ReadingOption>,
}

struct ReadingOption {
    flag: ReadingFlag,
    opened: Opened,
    note: Option<String>,
}

impl ReadingChoice {
    /// There is no choice if there are no `readings`.
    pub fn among(readings: Vec<(ReadingFlag, Reading)>, origin: &Origin) -> Option<Self> {
        let mut options = Vec::new();
        for (flag, reading) in readings {
            let note = reading.note();
            let origin = match origin.clone() {
                Origin::Opened(path, seen) if flag.format().is_some() => {
                    Origin::Opened(path, seen.read_as(flag.format()))
                }
                other => other,
            };
            let opened = Opened { document: reading.document, origin };
            options.push(ReadingOption { flag, opened, note });
        }
        if options.is_empty() { None } else { Some(Self { options }) }
    }

    pub fn likelier(&self) -> &Opened {
        &self.options[0].opened
    }

    pub fn ask(self, app: &mut App) -> Reply {
        let text = self.question();
        let mut items = Vec::new();
        for (key, option) in ('1'..).zip(self.options) {
            let label = format!("{}: {}", option.flag.name(), describe(&option.opened.document));
            items.push(MenuItem::new(key, label, |app| option.open(app)));
        }
        items.push(MenuItem::cancel("Cancel"));
        app.show(Menu::new("How should this be read?", text, items))
    }

    fn question(&self) -> String {
        let about =
            |option: &ReadingOption| format!("{} ({})", option.flag.about(), option.flag.name());
        format!("This text could hold {}.", joined(self.options.iter().map(about), ", or "))
    }
}

impl ReadingOption {
    fn open(self, app: &mut App) -> Reply {
        // A launch already shows the likelier reading, at the case and the step that were asked
        // for.
        let book = app.tab().book();
        let is_on_show = book.is_as_launched()
            && self.opened.origin != Origin::Pasted
            && *book.origin() == self.opened.origin
            && book.now().document().cases == self.opened.document.cases;
        if is_on_show {
            return Ok(self.note);
        }
        let remark = app.open(self.opened)?;
        Ok(self.note.or(remark))
    }
}

/// A phrase such as `6 edges, 1-2 2-3 3-1 ...`.
fn describe(document: &Document) -> String {
    let listing = &document.cases[0].listing;
    let size = match document.cases.len() {
        1 => listing.summary_in(document.vocabulary),
        cases => count(cases, "case"),
    };
    format!("{size}, {}", excerpt(&first_pairs(listing)))
}

fn first_pairs(listing: &Listing) -> String {
    let mark = listing.tile_kind.pick("-", "→");
    let written = |pair: &[_; 2]| joined(pair.map(|end| listing.names.label(end)), mark);
    joined(listing.pairs.iter().take(MOST_PAIRS_SHOWN).map(written), " ")
}
