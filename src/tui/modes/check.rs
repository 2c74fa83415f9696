//! Check mode: a program's answer, from `--answer`, beside a right one.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{Gesture, Mode, ModeRow, View};
use crate::dominoes::DominoScene;
use crate::figure::{Chain, Copies, LegendEntry, Role, Stroke, TileRow};
use crate::judge::{Checked, PrintedAnswer};
use crate::puzzle::{Moment, Puzzle, Scene, ordered};
use crate::random::Random;
use crate::search::Pick;
use crate::tui::Reply;
use crate::tui::commands::key::key;
use crate::tui::commands::{commands, looking, row};
use crate::tui::paint::{Painter, split_bottom, split_top, with_sidebar};
use crate::tui::panels::prose::Prose;
use crate::tui::panels::{answer, picture, rules};
use crate::tui::session::Tab;
use crate::words::{count, list};

pub static ROW: ModeRow = ModeRow {
    name: "check",
    entrance: &ENTRANCE,
    groups: &[&looking::SELECTING],
    is_offered: |app| app.checked().is_some(),
    start: |app, _| {
        let checks = app
            .checked()
            .map(|_| app.checks.1.clone())
            .ok_or("check mode needs a program's output, from --answer")?;
        Ok(Box::new(Check(checks)))
    },
};

commands! { ENTRANCE "Modes":
    row("check the output given by --answer").when(|app| app.checked().is_some()) => {
        ENTER_MODE "check mode" [key('A')] |app| app.enter(&ROW);
    }
}

/// What was found of each case.
struct Check(std::rc::Rc<[Checked]>);

impl Check {
    fn of(&self, tab: &Tab) -> &Checked {
        &self.0[tab.work().index().min(self.0.len() - 1)]
    }

    /// The program's own tiles, as far as its first fault, which is marked.
    fn scene(&self, tab: &Tab) -> Option<Scene> {
        let Puzzle::Dominoes(puzzle) = tab.puzzle() else { return None };
        let Checked { printed: PrintedAnswer::Chain(chain), mistake } = self.of(tab) else {
            return None;
        };
        let fault = mistake.as_ref().and_then(|mistake| mistake.tile);
        let line = chain[..fault.unwrap_or(chain.len())].to_vec();
        Some(Scene::Dominoes(
            puzzle.clone(),
            DominoScene {
                line,
                bad_tile: fault.map(|place| chain[place].tile()),
                ..DominoScene::default()
            },
        ))
    }

    fn verdict(&self, tab: &Tab) -> (String, Role) {
        let text = match &self.of(tab).printed {
            PrintedAnswer::Count(rings) => count(rings, "ring"),
            PrintedAnswer::Chain(chain) => count(chain.len(), "tile"),
            PrintedAnswer::NoSolution => "no chain".to_owned(),
            PrintedAnswer::Unreadable => "unreadable".to_owned(),
        };
        match &self.of(tab).mistake {
            Some(mistake) => (format!("{text}, wrong at line {}", mistake.line), Role::Bad),
            None => (format!("{text}, right"), Role::Good),
        }
    }
}

impl Mode for Check {
    fn row(&self) -> &'static ModeRow {
        &ROW
    }

    fn view(&self, tab: &Tab) -> View {
        let (listing, repeated) = (tab.listing(), tab.listing().repeated_links());
        let (mut text, role) = match &self.of(tab).mistake {
            Some(mistake) => (format!("Wrong at {mistake}."), Role::Bad),
            None => ("Your answer to this case is right.".to_owned(), Role::Good),
        };
        if !repeated.is_empty() {
            let pairs =
                list(repeated.iter().map(|&[a, b]| {
                    format!("{}-{}", listing.names.label(a), listing.names.label(b))
                }));
            text += &format!(" The input repeats {pairs}; a repeated pair is one link.");
        }
        let scene = self.scene(tab).unwrap_or_else(|| tab.findings.scene.clone());
        let mut view = View::new(tab, Moment::still(scene, text), role);
        for edge in &mut view.figure.edges {
            if let Some(&link) = repeated.iter().find(|&&link| edge.pick == Pick::Link(link)) {
                let copies = listing.pairs.iter().filter(|&&pair| ordered(pair) == link).count();
                (edge.stroke, edge.role, edge.copies) =
                    (Stroke::Double, Role::Bad, Copies { all: copies, used: 0 });
            }
        }
        view.figure.may_interlock &= repeated.is_empty();
        if !repeated.is_empty() {
            view.figure
                .legend
                .insert(0, LegendEntry::stroke(Stroke::Double, Role::Bad, "repeated"));
        }
        view
    }

    fn draw(&self, painter: &mut Painter, area: Rect, tab: &Tab, view: &View) -> Rect {
        let ([body, words], (verdict, role)) = (split_bottom(area, 2), self.verdict(tab));
        let right = Chain::of(&tab.findings.scene, tab.selected);
        let yours = match (tab.puzzle(), self.of(tab)) {
            (
                Puzzle::Dominoes(puzzle),
                Checked { printed: PrintedAnswer::Chain(chain), mistake },
            ) => {
                let mut row = TileRow::new(&puzzle.set, chain, tab.selected);
                if let Some(tile) = mistake
                    .as_ref()
                    .and_then(|mistake| mistake.tile)
                    .map(|place| &mut row.tiles[place])
                {
                    (tile.role, tile.is_selected, tile.caption) =
                        (Role::Bad, true, format!("{}!", tile.caption));
                }
                Some(Chain::Tiles(row))
            }
            _ => None,
        };
        let rows = u16::from(right.is_some()) + u16::from(yours.is_some());
        let height = picture::chain_height(
            painter,
            tab,
            Rect { height: body.height * 2 / (rows + 1).max(2), ..body },
        );
        let [top, chains] = split_bottom(body, rows * height);
        let [upper, lower] = split_top(chains, if yours.is_some() { height } else { 0 });
        picture::chain(painter, upper, tab, "Your chain", yours.as_ref().ok_or(""));
        picture::chain(painter, lower, tab, "A right chain", right.as_ref().ok_or(""));
        let [canvas, side] = with_sidebar(top, 32);
        picture::graph(painter, canvas, tab, view);
        let [claimed, side] = split_top(side, 3);
        Prose { paragraphs: vec![(verdict, role)], footing: Vec::new() }.draw(
            painter,
            claimed,
            "Your answer",
        );
        let side = rules::draw_if_room(painter, side, 12, tab.kind(), tab.goal());
        answer::prose(tab).draw(painter, side, "A right answer");
        words
    }

    fn puzzle_changed(&mut self, _: &mut Tab, _: &mut Random) -> Result<(), String> {
        Ok(())
    }

    fn gesture(&mut self, tab: &mut Tab, gesture: Gesture, _: Duration) -> Reply {
        if let Gesture::Click(pick) = gesture {
            tab.select(pick);
        }
        Ok(None)
    }
}
