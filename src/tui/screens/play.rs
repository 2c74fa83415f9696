//! Play mode: the player's own attempt, with the answer hidden.

use std::collections::BTreeSet;

use ratatui::layout::Rect;

use super::{split_bottom, split_top, with_sidebar};
use crate::dominoes::{DominoScene, Dominoes};
use crate::puzzle::Puzzle;
use crate::rings::{RingScene, RingSet, Rings, Verdict};
use crate::tui::action::{Action, PlayAction};
use crate::tui::modes::play::{Attempt, Game, Place, Told};
use crate::tui::panels::faces::FacesPanel;
use crate::tui::panels::painter::{Painter, button};
use crate::tui::panels::prose::Prose;
use crate::tui::panels::rings::RingsPanel;
use crate::tui::panels::tile_list::TileList;
use crate::tui::panels::tiles::{self, TilesPanel};
use crate::tui::panels::{links, ring_chain, rules};
use crate::tui::tab::Tab;
use crate::tui::theme::Role;
use crate::words::{capitalized, count};

pub fn draw(painter: &mut Painter, body: Rect, tab: &Tab, game: &Game) {
    match tab.puzzle() {
        Puzzle::Rings(rings) => draw_rings(painter, body, tab, game, rings),
        Puzzle::Dominoes(set) => draw_dominoes(painter, body, tab, game, set),
    }
}

fn draw_rings(painter: &mut Painter, body: Rect, tab: &Tab, game: &Game, rings: &Rings) {
    let (opened, goal) = (game.attempt().opened, tab.goal());
    let verdict = rings.verdict(opened, goal);
    let [top, chain] = split_bottom(body, ring_chain::height(body));
    let [canvas, side] = with_sidebar(top, 30);
    let scene = RingScene::judged(opened, verdict);
    let hinted =
        if let Told::Place(_, Place::Rings(place)) = game.told { place } else { RingSet::EMPTY };
    RingsPanel {
        selected: tab.selected_ring(),
        hinted,
        ..RingsPanel::new(rings, &tab.positions, &scene, tab.camera)
    }
    .draw(painter, canvas, "Rings");

    let reason = capitalized(&verdict.reason(rings, opened, goal));
    let known = tab.answer.finding().map(|finding| finding.progress);
    let (headline, role, detail) = match (verdict, known) {
        (Verdict::Ok(_), Some(known)) if opened.len() <= known.at_least => {
            ("Solved", Role::Good, format!("{reason}. No smaller set works."))
        }
        (Verdict::Ok(_), Some(known)) if opened.len() > known.best.len() => (
            "It works, but is not the smallest",
            Role::Opened,
            format!("{reason}. Fewer rings can do it."),
        ),
        (Verdict::Ok(_), _) => {
            ("It works", Role::Opened, format!("{reason}. Whether fewer could is not yet proved."))
        }
        (Verdict::Pieces(_), _) => {
            ("Too few joints", Role::Bad, format!("{reason}; you opened {}.", opened.len()))
        }
        (Verdict::Fork(_), _) => ("A fork remains", Role::Bad, format!("{reason}.")),
        (Verdict::Cycle(_), _) => ("A cycle remains", Role::Bad, format!("{reason}.")),
    };
    let task = format!(
        "Click rings to open them: as few as will make one {}.",
        goal.pick("chain", "necklace")
    );
    let paragraphs = vec![
        (headline.to_owned(), role),
        (detail, Role::Text),
        (format!("You have opened {}.", opened.named()), Role::Text),
        (task, Role::Muted),
    ];
    let prose = Prose {
        paragraphs,
        footing: vec![
            button(Action::Play(PlayAction::Hint), "hint"),
            button(Action::Play(PlayAction::Reset), "restart"),
        ],
    };
    let [words, list] = split_top(side, if side.height >= 26 { 14 } else { side.height });
    prose.draw(painter, words, "Your try");
    let list = rules::draw_if_room(painter, list, rings.count() as u16 + 2, tab.kind(), goal);
    links::draw(painter, list, rings, opened, tab.selected_ring());
    ring_chain::draw(
        painter,
        chain,
        tab,
        rings,
        verdict.works().then_some(opened).ok_or("It appears once your set works."),
    );
}

fn draw_dominoes(painter: &mut Painter, body: Rect, tab: &Tab, game: &Game, set: &Dominoes) {
    let Attempt { table, declared_impossible, .. } = game.attempt();
    let scene = if *declared_impossible {
        tab.answer.domino_scene(0)
    } else {
        DominoScene { line: table.line(), ..DominoScene::default() }
    };
    let [top, line] = split_bottom(
        body,
        tiles::height(set, Rect { height: (body.height * 3 / 8).max(7), ..body }),
    );
    let [faces, side] = with_sidebar(top, 36);
    let hinted =
        if let Told::Place(_, Place::Faces(faces)) = &game.told { faces.as_slice() } else { &[] };
    let selected = tab.selected_tile();
    FacesPanel { selected, hinted, ..FacesPanel::new(set, &tab.positions, &scene, tab.camera) }
        .draw(painter, faces, "Faces");

    let laid: BTreeSet<_> = table.line().iter().map(|placed| placed.tile()).collect();
    let list = TileList { laid: &|tile| laid.contains(&tile), ..TileList::new(set, selected) };
    let [words, tiles] =
        split_top(side, (side.height.saturating_sub(list.height(side.width))).clamp(7, 9));
    about_table(tab, game, set).draw(painter, words, "Your try");
    let tiles =
        rules::draw_if_room(painter, tiles, list.height(side.width), tab.kind(), tab.goal());
    list.draw(painter, tiles, "Tiles");
    TilesPanel {
        selected,
        anchor: tab.scroll,
        ..TilesPanel::new(
            set,
            &scene.line,
            "Click a tile, or select one and press Enter, to lay it.",
        )
    }
    .draw(painter, line, "Your line");
}

fn about_table(tab: &Tab, game: &Game, set: &Dominoes) -> Prose {
    let (Attempt { table, declared_impossible, .. }, goal) = (game.attempt(), tab.goal());
    let play = |action, label| button(Action::Play(action), label);
    if *declared_impossible || table.is_solved(set, goal) {
        let detail = if *declared_impossible {
            set.face_graph().reason(goal)
        } else {
            format!("You laid {}.", count(set.count(), "tile"))
        };
        return Prose {
            paragraphs: vec![("Solved".to_owned(), Role::Good), (detail, Role::Text)],
            footing: vec![play(PlayAction::Reset, "restart")],
        };
    }
    let state = match table.ends(set) {
        None => format!("Lay all the tiles in one {}.", goal.pick("line", "loop")),
        Some([left, right]) if table.count() == set.count() => {
            format!("All are laid, but the ends {left} and {right} do not meet.")
        }
        Some([left, right]) => {
            format!("{} to go. The ends show {left} and {right}.", set.count() - table.count())
        }
    };
    let mut paragraphs = vec![(state, Role::Strong)];
    let mut footing = vec![
        play(PlayAction::ToggleOutlook, "outlook"),
        play(PlayAction::Declare, "no chain exists"),
    ];
    if game.shows_outlook {
        let is_alive = table.completion(set, goal).is_some();
        paragraphs.push(if is_alive {
            ("The rest can still be laid.".to_owned(), Role::Good)
        } else {
            ("The rest cannot be laid.".to_owned(), Role::Bad)
        });
        footing.extend(
            (!is_alive && set.solve(goal).is_some())
                .then(|| play(PlayAction::Rewind, "back to the fatal move")),
        );
    }
    Prose { paragraphs, footing }
}
