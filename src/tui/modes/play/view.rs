//! What play mode shows: the player's own attempt, and what the rules say of it.

use ratatui::layout::Rect;

use super::commands::{DECLARE, DEGREES, HINT, NEXT_PUZZLE, OUTLOOK, RESTART, REWIND};
use super::{Game, Outlook, Told};
use crate::dominoes::{DegreesShown, DominoScene, Dominoes};
use crate::figure::Role;
use crate::puzzle::{Moment, Puzzle, Scene};
use crate::rings::{Ring, RingPuzzle, RingScene, Verdict};
use crate::tui::modes::View;
use crate::tui::paint::{Painter, button, split_bottom, with_sidebar};
use crate::tui::panels::prose::Prose;
use crate::tui::panels::tile_list::TileList;
use crate::tui::panels::{picture, rules};
use crate::tui::session::Tab;
use crate::words::{count, sentence};

pub fn view(game: &Game, tab: &Tab) -> View {
    let (text, role, hinted) = match &game.told {
        Told::Nothing if game.is_solved(tab) => (String::new(), Role::Text, &[][..]),
        Told::Nothing => (task(tab), Role::Text, &[][..]),
        Told::Idea(idea) => (format!("Hint 1 of 3. {idea}"), Role::Accent, &[][..]),
        Told::Place(place, hinted) => (
            format!("Hint 2 of 3. {place} One more hint makes the move."),
            Role::Accent,
            &hinted[..],
        ),
    };
    let attempt = game.attempt();
    let scene = match (&game.outlook, tab.puzzle()) {
        (Outlook::Rings(scene), Puzzle::Rings(puzzle)) => Scene::Rings(
            puzzle.clone(),
            RingScene {
                hinted: hinted.iter().map(|&ring| Ring::of(ring)).collect(),
                ..scene.clone()
            },
        ),
        (_, Puzzle::Dominoes(puzzle)) if !attempt.is_declared_impossible => Scene::Dominoes(
            puzzle.clone(),
            DominoScene {
                line: attempt.table.line(),
                at: attempt
                    .table
                    .ends(&puzzle.set)
                    .map(|[_, right]| right)
                    .or(attempt.start)
                    .filter(|_| !game.is_solved(tab)),
                hinted: hinted.to_vec(),
                degrees: if game.shows_degrees {
                    DegreesShown::Whole
                } else {
                    DegreesShown::Hidden
                },
                ..DominoScene::default()
            },
        ),
        _ => tab.findings.scene.clone(),
    };
    View::new(tab, Moment::still(scene, text), role)
}

fn task(tab: &Tab) -> String {
    match tab.puzzle() {
        Puzzle::Rings(_) => format!("Click rings to open them: as few as will make one {}.", tab.goal().pick("chain", "necklace")),
        Puzzle::Dominoes(_) => "Click a face to start, then each next face; or click the tiles. The arrows and Enter do the same.".to_owned(),
    }
}

pub fn draw(painter: &mut Painter, area: Rect, tab: &Tab, game: &Game, view: &View) -> Rect {
    let [body, words] = split_bottom(area, 2);
    let [top, chain] = split_bottom(body, picture::chain_height(painter, tab, body));
    let [canvas, side] = with_sidebar(top, 32);
    picture::graph(painter, canvas, tab, view);
    let (title, awaited) = tab
        .kind()
        .pick(("Your chain", "It appears once your set works."), ("Your line", "No tile is laid."));
    picture::chain(painter, chain, tab, title, view.chain.as_ref().ok_or(awaited));
    let side = rules::draw_if_room(painter, side, 18, tab.kind(), tab.goal());
    let (mut prose, side) = match &view.moment.scene {
        Scene::Rings(puzzle, scene) => (about_rings(tab, game, puzzle, scene), side),
        Scene::Dominoes(puzzle, scene) => {
            let set = &puzzle.set;
            let (list, prose) = (TileList::new(set, tab).using(scene), about_table(tab, game, set));
            let room = side.height.saturating_sub(prose.least_height(side.width).max(7));
            let [upper, lower] = split_bottom(
                side,
                if side.height > 18 { room - 3 } else { list.height(side.width).min(room) },
            );
            list.draw(painter, lower, "Tiles");
            (prose, upper)
        }
    };
    if game.is_solved(tab) {
        prose.footing = vec![button(&NEXT_PUZZLE, "next puzzle"), button(&RESTART, "again")];
    }
    prose.draw(painter, side, "Your try");
    words
}

fn about_rings(tab: &Tab, game: &Game, puzzle: &RingPuzzle, scene: &RingScene) -> Prose {
    let (opened, verdict) = (scene.opened, scene.verdict.unwrap_or(Verdict::Ok(0)));
    let (headline, role, outlook) = match (verdict, tab.findings.progress) {
        _ if game.is_solved(tab) => ("Solved", Role::Good, " No smaller set works."),
        (Verdict::Ok(_), Some(known)) if opened.len() > known.best.len() => {
            ("It works, but is not the smallest", Role::Opened, " Fewer rings can do it.")
        }
        (Verdict::Ok(_), _) => {
            ("It works", Role::Opened, " Whether fewer could is not yet proved.")
        }
        (Verdict::Pieces(_), _) => ("Too few joints", Role::Bad, ""),
        (Verdict::Fork(_), _) => ("A fork remains", Role::Bad, ""),
        (Verdict::Cycle(_), _) => ("A cycle remains", Role::Bad, ""),
    };
    let paragraphs = vec![
        (headline.to_owned(), role),
        (sentence(verdict.reason(puzzle, opened)) + outlook, Role::Text),
        (format!("You have opened {}.", puzzle.rings.named(opened)), Role::Text),
    ];
    Prose { paragraphs, footing: vec![button(&HINT, "hint"), button(&RESTART, "restart")] }
}

fn about_table(tab: &Tab, game: &Game, set: &Dominoes) -> Prose {
    let (table, answer) = (&game.attempt().table, tab.findings.answer.as_ref());
    if game.is_solved(tab) {
        let reason = answer
            .filter(|_| game.attempt().is_declared_impossible)
            .map(|answer| answer.reasons[0].clone());
        let detail = reason.unwrap_or(format!("You laid {}.", count(set.count(), "tile")));
        return Prose {
            paragraphs: vec![("Solved".to_owned(), Role::Good), (detail, Role::Text)],
            footing: Vec::new(),
        };
    }
    let state = match table.ends(set).map(|ends| ends.map(|face| set.label(face))) {
        None => format!("Lay all the tiles in one {}.", tab.goal().pick("line", "loop")),
        Some([left, right]) if table.count() == set.count() => {
            format!("All are laid, but the ends {left} and {right} do not meet.")
        }
        Some([left, right]) => {
            format!("{} to go. The ends show {left} and {right}.", set.count() - table.count())
        }
    };
    let mut prose = Prose {
        paragraphs: vec![(state, Role::Strong)],
        footing: vec![
            button(&DEGREES, "degrees"),
            button(&OUTLOOK, "outlook"),
            button(&DECLARE, "it is impossible"),
        ],
    };
    match game.outlook {
        _ if !game.shows_outlook => {}
        Outlook::Tiles { can_finish: true, .. } => {
            prose.paragraphs.push(("The rest can still be laid.".to_owned(), Role::Good))
        }
        _ => {
            prose.paragraphs.push(("The rest cannot be laid.".to_owned(), Role::Bad));
            if answer.is_some_and(|answer| answer.solution.has_chain()) {
                prose.footing[2] = button(&REWIND, "back to the fatal move");
            }
        }
    }
    prose
}
