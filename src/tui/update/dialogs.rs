//! Menus and pages of text, and the keys of every dialog.

use tui_input::InputRequest;

use crate::dominoes::repair_text;
use crate::files::judge::input_text;
use crate::puzzle::Puzzle;
use crate::puzzle::generate::{Listing, Shape};
use crate::search::Direction;
use crate::tui::action::{OverlayAction, StepAction};
use crate::tui::answer::Answer;
use crate::tui::app::App;
use crate::tui::effect::{DiskWork, Effect, IfExists};
use crate::tui::modes::Mode;
use crate::tui::overlay::{Choice, Menu, Overlay, Then};
use crate::tui::tab::Reply;
use crate::tui::workbook::Origin;
use crate::words::{joined, shell_path};

impl App {
    pub(super) fn in_dialog(&mut self, action: OverlayAction) -> Reply {
        let (shown, total) = self.hits.dialog_rows;
        let movement = match action {
            OverlayAction::Move(direction) => Some((direction, 1)),
            OverlayAction::Page(direction) => Some((direction, shown.saturating_sub(1).max(1))),
            _ => None,
        };
        match (&mut self.overlay, action, movement) {
            (
                Some(Overlay::Help { scroll } | Overlay::Page { scroll, .. }),
                _,
                Some((direction, rows)),
            ) => {
                *scroll = direction.moved(*scroll, rows).min(total.saturating_sub(shown));
            }
            (Some(Overlay::Menu(menu)), _, Some((direction, rows))) => {
                menu.cursor = direction.moved(menu.cursor, rows).min(menu.items.len() - 1);
            }
            (Some(Overlay::Menu(menu)), OverlayAction::Accept | OverlayAction::Choose(_), _) => {
                let index =
                    if let OverlayAction::Choose(index) = action { index } else { menu.cursor };
                let choice =
                    menu.items.get(index).map_or(Choice::Cancel, |item| item.choice.clone());
                self.overlay = None;
                return self.choose(choice);
            }
            (Some(Overlay::Prompt(prompt)), OverlayAction::Type(request), _) => {
                if matches!(request, InputRequest::InsertChar(_)) {
                    prompt.before_typing();
                }
                (prompt.is_suggestion, prompt.error) = (false, None);
                prompt.input.handle(request);
            }
            (Some(Overlay::Prompt(_)), OverlayAction::Accept, _) => return self.accept_prompt(),
            (Some(Overlay::Picker(picker)), _, Some((direction, rows))) => {
                picker.move_by(direction, rows)
            }
            (Some(Overlay::Picker(picker)), OverlayAction::Section, _) => picker.switch_section(),
            (Some(Overlay::Picker(picker)), OverlayAction::Type(request), _) => {
                picker.query.handle(request);
                picker.filter();
            }
            // One click previews, and a second opens.
            (Some(Overlay::Picker(picker)), OverlayAction::Choose(index), _)
                if index != picker.cursor =>
            {
                picker.cursor = index
            }
            (Some(Overlay::Picker(_)), ..) => return self.accept_picked(),
            _ => {}
        }
        Ok(None)
    }

    fn choose(&mut self, choice: Choice) -> Reply {
        match (choice, &mut self.mode) {
            (Choice::Quit, _) => self.request(Effect::Quit),
            (Choice::SaveAndQuit, _) => {
                let kind = self.unsaved().next().map_or(self.kind, |tab| tab.kind());
                self.show_tab(kind)?;
                self.save(Then::Quit)
            }
            (Choice::Replace(writing, path), _) => {
                self.request(Effect::Disk(DiskWork::Write(writing, path, IfExists::Replace)))
            }
            (Choice::Shape(shape), _) => self.ask_for_size(shape),
            (Choice::Event(event), Mode::Step(stepper)) => {
                stepper.event = event;
                stepper.update(
                    &self.tabs[self.kind as usize],
                    StepAction::KeyEvent(Direction::Forward),
                )
            }
            _ => Ok(None),
        }
    }

    /// Asks first if there is unsaved work. Asking to quit again is an answer.
    pub(super) fn quit(&mut self) -> Reply {
        let asked = matches!(&self.overlay, Some(Overlay::Menu(menu)) if menu.position_of(&Choice::Quit).is_some());
        let unsaved: Vec<_> = self.unsaved().map(|tab| tab.kind()).collect();
        if asked || unsaved.is_empty() {
            return self.request(Effect::Quit);
        }
        let text =
            format!("The {} have unsaved changes. Quit anyway?", joined(unsaved, " and the "));
        let items = [
            ('s', "Save, then quit", Choice::SaveAndQuit),
            ('y', "Quit without saving", Choice::Quit),
            ('n', "Keep working", Choice::Cancel),
        ];
        self.open(Overlay::Menu(Menu::new("Unsaved changes", text, items)))
    }

    pub(super) fn choose_shape(&mut self) -> Reply {
        let item = |(key, &shape): (char, &Shape)| {
            (key, format!("{shape:9} {}", shape.about()), Choice::Shape(shape))
        };
        let items = ('1'..).zip(Shape::all(self.kind)).map(item);
        self.open(Overlay::Menu(Menu::new("Random puzzle", "Choose a shape.", items)))
    }

    pub(super) fn choose_event(&mut self) -> Reply {
        let Mode::Step(stepper) = &self.mode else { return Ok(None) };
        let items = ('1'..)
            .zip(stepper.main.algorithm.events())
            .map(|(key, &event)| (key, event.name(), Choice::Event(event)));
        let menu = Menu::new("Key event", "Jump to the next:", items);
        self.open(Overlay::Menu(Menu {
            cursor: menu.position_of(&Choice::Event(stepper.event)).unwrap_or(0),
            ..menu
        }))
    }

    pub(super) fn show_why(&mut self) -> Reply {
        let (tab, goal) = (self.tab(), self.tab().goal());
        let paragraphs = match (tab.puzzle(), &tab.answer) {
            (Puzzle::Rings(rings), Answer::Rings(finding)) => {
                let (argument, _) = finding
                    .details
                    .as_ref()
                    .ok_or("The solver is still at work. Try again shortly.")?;
                let opened = finding.sets()[tab.shown];
                let works = format!(
                    "Opening {} works: {}.",
                    opened.named(),
                    rings.verdict(opened, goal).reason(rings, opened, goal)
                );
                vec![works, argument.text(opened.len(), goal)]
            }
            (Puzzle::Dominoes(set), Answer::Chains(..) | Answer::NoChain(..)) => {
                let rule = "A face's degree counts the tile halves that show it. Inside a chain, halves touch in equal pairs, \
                            so only the two ends can leave a face odd.";
                let mut paragraphs = vec![set.face_graph().reason(goal), rule.to_owned()];
                if let Answer::NoChain(_, tiles) = &tab.answer {
                    paragraphs.push(repair_text(tiles, goal));
                }
                paragraphs
            }
            _ => return Err("There is no answer to explain yet.".to_owned()),
        };
        self.open(Overlay::Page { title: "Why", paragraphs, scroll: 0 })
    }

    pub(super) fn show_command(&mut self) -> Reply {
        let (tab, book) = (self.tab(), self.tab().book());
        let words = |text: &str| text.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
        let case =
            if book.index() > 0 { format!("--case {}", book.index() + 1) } else { String::new() };
        let mut command = match (book.is_unsaved(), book.origin(), book.path()) {
            (false, Origin::Example(example), _) => {
                words(&format!("chainwalk --example {} {case}", example.name))
            }
            (false, _, Some(path)) => [
                vec!["chainwalk".to_owned(), shell_path(path)],
                words(&format!("--puzzle {} {case}", self.kind)),
            ]
            .concat(),
            _ => {
                let text = input_text([Listing::of(tab.puzzle())]);
                if text.len() > 400 || tab.puzzle().size() == 0 {
                    return Err("Save this puzzle first, so that a command can name it.".to_owned());
                }
                words(&format!("echo {text} | chainwalk -"))
            }
        };
        command.extend(words(tab.goal().pick("", "--closed")));
        if let Mode::Step(stepper) = &self.mode {
            command.push(format!("--algorithm {}", stepper.main.algorithm));
            command.push(format!("--step {}", stepper.main.timeline.step()));
        }
        self.open(Overlay::Command(command))
    }
}
