//! Lines of text that the explorer asks for, and text that is pasted into it.

use crate::dominoes::Face;
use crate::files::{Case, Document, Expect, Limits, Reader};
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Kind, Puzzle};
use crate::tui::action::{Action, Question, StepAction};
use crate::tui::app::App;
use crate::tui::modes::edit;
use crate::tui::overlay::{Overlay, Prompt, Purpose, insert};
use crate::tui::tab::Reply;
use crate::tui::workbook::Origin;
use crate::words::{excerpt, grouped};

/// The most bytes that a paste may bring a line of text to.
const LONGEST_LINE: usize = 100_000;

impl App {
    pub(super) fn ask(&mut self, question: Question) -> Reply {
        let (tab, purpose) = (self.tab(), Purpose::Question(question));
        let prompt = match (question, tab.puzzle()) {
            (Question::Entry, Puzzle::Rings(_)) => Prompt::new(
                purpose,
                "Add links",
                "Such as 1-2 2-3, or 1->2->3->1, or 7 for seven rings.",
                String::new(),
            ),
            (Question::Entry, Puzzle::Dominoes(_)) => {
                Prompt::new(purpose, "Add tiles", "Such as 1|2 2|4, or 1-2 2-4.", String::new())
            }
            (Question::Title, _) => Prompt::new(
                purpose,
                "Title",
                "Shown at the top right.",
                tab.book().case().title.clone(),
            ),
            (Question::Note, _) => Prompt::new(
                purpose,
                "Note",
                "A sentence or two on what to watch.",
                tab.book().note().to_owned(),
            ),
            (Question::StepNumber, _) => Prompt::new(
                purpose,
                "Go to",
                "The number of a step. They count from 0.",
                String::new(),
            ),
            (Question::Tile, Puzzle::Dominoes(set)) => {
                let tile = tab
                    .selected_tile()
                    .ok_or("Select a tile first, with the arrows or a click.")?;
                let [a, b] = set.tile(tile);
                Prompt::new(
                    purpose,
                    format!("Change tile {tile}"),
                    "Two faces, such as 35 or 10|12.",
                    format!("{a}|{b}"),
                )
            }
            (Question::Tile, Puzzle::Rings(_)) => return Ok(None),
        };
        self.open(Overlay::Prompt(prompt))
    }

    pub(super) fn ask_for_size(&mut self, shape: Shape) -> Reply {
        let advice = format!(
            "How many {}? From 1 to {}.",
            self.kind,
            grouped(Limits::EXPLORER.size(self.kind))
        );
        self.open(Overlay::Prompt(Prompt::new(
            Purpose::Size(shape),
            "Size",
            advice,
            "10".to_owned(),
        )))
    }

    /// A refused line stays open with its cause, so that nothing typed is lost.
    pub(super) fn accept_prompt(&mut self) -> Reply {
        let Some(Overlay::Prompt(prompt)) = self.overlay.take() else { return Ok(None) };
        self.answer(prompt.purpose, prompt.input.value().trim())
            .or_else(|error| self.open(Overlay::Prompt(Prompt { error: Some(error), ..prompt })))
    }

    fn answer(&mut self, purpose: Purpose, text: &str) -> Reply {
        let number = || {
            text.replace([',', '_', ' '], "")
                .parse::<u64>()
                .map_err(|_| format!("\"{}\" is not a whole number in range.", excerpt(text)))
        };
        match purpose {
            Purpose::Question(Question::Title) => {
                self.tab_mut().edit(|case| case.title = text.to_owned())
            }
            Purpose::Question(Question::Note) => {
                self.tab_mut().edit(|case| case.note = text.to_owned())
            }
            _ if text.is_empty() => {}
            Purpose::Question(Question::StepNumber) => {
                return self.perform(Action::Step(StepAction::To(number()?)));
            }
            Purpose::Question(Question::Entry) => return self.add_typed(text),
            Purpose::Question(Question::Tile) => {
                let (faces, tab) = (one_tile(text)?, self.tab_mut());
                if let Some(tile) = tab.selected_tile() {
                    edit::change_tile(tab, tile, faces);
                }
            }
            Purpose::Path(writing) => return self.write_to(writing, text),
            Purpose::Size(shape) => {
                let limit = Limits::EXPLORER.size(self.kind);
                let size = Some(number()?).filter(|size| (1..=limit as u64).contains(size));
                let size = size.ok_or(format!("The size runs from 1 to {}.", grouped(limit)))?;
                let puzzle = generate(self.kind, shape, size as usize, &mut self.random).puzzle();
                let title = format!(
                    "Random: {}",
                    if shape == Shape::Random { puzzle.summary() } else { shape.to_string() }
                );
                edit::replace(self.tab_mut(), Case { title, ..puzzle.into() });
            }
        }
        Ok(None)
    }

    fn read(&self, name: &str, text: &str) -> Result<Document, String> {
        let reader = Reader { expect: Expect::Prefer(self.kind), limits: Limits::EXPLORER };
        reader
            .read(name, text)
            .and_then(|document| document.with_a_case(name))
            .map_err(|error| error.to_string())
    }

    /// Adds a plain puzzle to the one on its tab. Anything richer is opened instead.
    fn add_typed(&mut self, text: &str) -> Reply {
        let document = self.read("entry", text)?;
        let puzzle = &document.cases[0].puzzle;
        if document != Document::of([puzzle.clone()]) {
            return self.open_document(document, Origin::Unsaved);
        }
        edit::add(&mut self.tabs[puzzle.kind() as usize], puzzle)?;
        self.show_tab(puzzle.kind())
    }

    /// Pasted text goes into an open line, or else is read as a puzzle. It is never taken as keys.
    pub(super) fn paste(&mut self, text: &str) -> Reply {
        match &mut self.overlay {
            Some(Overlay::Prompt(prompt))
                if prompt.input.value().len() + text.len() > LONGEST_LINE =>
            {
                prompt.error = Some(format!(
                    "That is too long: a line holds {} bytes.",
                    grouped(LONGEST_LINE)
                ));
            }
            Some(Overlay::Prompt(prompt)) => {
                prompt.before_typing();
                insert(&mut prompt.input, text);
            }
            Some(Overlay::Picker(picker)) if text.len() <= LONGEST_LINE => {
                insert(&mut picker.query, text.trim());
                picker.filter();
            }
            Some(Overlay::Menu(_) | Overlay::Picker(_)) => {}
            _ => match self.read("paste", text) {
                Ok(document) => return self.open_document(document, Origin::Unsaved),
                Err(error) => {
                    return self.open(Overlay::Page {
                        title: "That paste is not a puzzle",
                        paragraphs: vec![error],
                        scroll: 0,
                    });
                }
            },
        }
        Ok(None)
    }
}

fn one_tile(text: &str) -> Result<[Face; 2], String> {
    if let [a @ b'0'..=b'9', b @ b'0'..=b'9'] = *text.as_bytes() {
        return Ok([a, b].map(|digit| Face::from(digit - b'0')));
    }
    let reader = Reader { expect: Expect::Prefer(Kind::Dominoes), limits: Limits::EXPLORER };
    match reader.read("entry", text).map_err(|error| error.to_string())?.cases.as_slice() {
        [Case { puzzle: Puzzle::Dominoes(set), .. }] if set.count() == 1 => Ok(set.tiles()[0]),
        _ => Err("Give exactly one tile.".to_owned()),
    }
}
