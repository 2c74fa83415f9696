//! A legend matches its picture: whatever is drawn is explained in its own colour, and whatever is
//! explained is drawn.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::User;
use crate::dominoes::TileKind;
use crate::figure::layout::arrange;
use crate::figure::tree::standing_mark;
use crate::figure::vector::{Drawing, VectorColour, VectorShape};
use crate::figure::{
    Chain, Figure, Legend, LegendSample, Mark, Role, RowStyle, Stroke, Symbol, TileRow, assembly,
};
use crate::files::Point;
use crate::files::examples::Example;
use crate::goal::Goal;
use crate::puzzle::generate::{Shape, generate};
use crate::puzzle::{Algorithm, Kind, Puzzle, RunningSearch, Scene};
use crate::random::Random;
use crate::search::{Pick, Standing};

/// A longer search is followed only this far. Some examples take billions of steps.
const MOST_STEPS: usize = 300;
const MOST_TILES: usize = 30;
const SLIDE_TREE_SIZE: [f64; 2] = [460.0, 380.0];
const STANDINGS: [Standing; 8] = [
    Standing::Path,
    Standing::Current,
    Standing::Finished,
    Standing::Folded,
    Standing::Success,
    Standing::DeadEnd,
    Standing::Pruned,
    Standing::Untried,
];

/// The examples, and seeded puzzles of every shape, with the places of their vertices.
fn puzzles() -> Vec<(Puzzle, Vec<Point>)> {
    let mut puzzles = Vec::new();
    for example in Example::all() {
        let document = example.document();
        puzzles.push((document.puzzle(0), arrange(&document.cases[0].listing)));
    }
    let mut random = Random::new(26);
    let kinds = [
        (Kind::Rings, TileKind::Ordinary),
        (Kind::Dominoes, TileKind::Ordinary),
        (Kind::Dominoes, TileKind::OneWay),
    ];
    for (kind, tile_kind) in kinds {
        for &shape in Shape::all(kind) {
            for goal in [Goal::Line, Goal::Closed] {
                let size = random.between(4, 12);
                let listing = generate(kind, tile_kind, shape, size, &mut random);
                puzzles.push((listing.puzzle(goal), arrange(&listing)));
            }
        }
    }
    puzzles.retain(|(puzzle, _)| puzzle.size() <= MOST_TILES);
    puzzles
}

/// Every search of a puzzle, at each of its steps.
fn steps(puzzle: &Puzzle) -> Vec<RunningSearch> {
    let mut states = Vec::new();
    for algorithm in Algorithm::all(puzzle.kind()) {
        let Ok(mut search) = algorithm.start(puzzle) else { continue };
        for _ in 0..MOST_STEPS {
            states.push(search.clone());
            if !search.step() {
                break;
            }
        }
    }
    states
}

/// The scene of a step, those inside it, and those of its questions and their answers.
fn scenes(search: &RunningSearch) -> Vec<Scene> {
    let mut scenes = vec![search.describe().scene];
    scenes.extend(search.inside().into_iter().map(|moment| moment.scene));
    for question in search.questions() {
        scenes.push(question.scene);
        scenes.extend(question.choices.into_iter().map(|choice| choice.scene));
    }
    scenes
}

/// What a figure holds. Captions and labels are read as a person would read them.
fn figure_samples(figure: &Figure) -> Vec<LegendSample> {
    let mut drawn = Vec::new();
    for node in &figure.nodes {
        drawn.push(Symbol::Mark(node.mark).in_role(node.role));
        let Some((caption, role)) = node.captions().into_iter().next() else { continue };
        if let Role::Group(group) = role {
            drawn.push(Symbol::GroupLetter(group).in_role(role));
        }
        if caption.starts_with('?') {
            drawn.push(Symbol::HINT.in_role(role));
        }
        let degree_role = if node.tag.is_some() { Role::Muted } else { role };
        if caption.contains("deg") {
            drawn.push(Symbol::DEGREE.in_role(degree_role));
        } else if caption.contains(':') {
            drawn.push(Symbol::IN_AND_OUT.in_role(degree_role));
        }
    }
    for edge in &figure.edges {
        drawn.push(Symbol::Stroke(edge.stroke).in_role(edge.role));
        if let Some(label) = edge.copies.label() {
            let symbol = if label.contains('/') { Symbol::COPIES_USED } else { Symbol::COPIES };
            drawn.push(symbol.in_role(Role::Text));
        }
    }
    drawn
}

fn row_samples(row: &TileRow) -> Vec<LegendSample> {
    let mut drawn = Vec::new();
    if row.has_stack {
        drawn.push(Symbol::StackTop.in_role(Role::STACKED));
    }
    for tile in &row.tiles {
        if tile.role != Role::Text {
            let is_line = row.style == RowStyle::Path;
            let symbol = if is_line { Symbol::Stroke(Stroke::Plain) } else { Symbol::Tile };
            drawn.push(symbol.in_role(tile.role));
        }
        for sign in tile.caption.chars().filter(char::is_ascii_punctuation) {
            let known = ["+", "-", "*", "!"].into_iter().find(|known| known.contains(sign));
            drawn.push(Symbol::Word(known.unwrap()).in_role(Role::Text));
        }
    }
    drawn
}

#[track_caller]
fn assert_matches(legend: &Legend, drawn: &[LegendSample]) {
    for &sample in drawn {
        let is_plain =
            matches!(sample.symbol, Symbol::Mark(Mark::Plain) | Symbol::Stroke(Stroke::Plain));
        let has_letter = legend.explains(Symbol::GroupLetter(0).in_role(sample.role));
        assert!(legend.explains(sample) || (is_plain && has_letter), "{sample:?} in {legend:?}");
    }
    for (sample, meaning) in legend.samples() {
        assert!(drawn.contains(&sample), "{sample:?}, for {meaning:?}, is not drawn");
    }
}

#[track_caller]
fn assert_legends_match(figure: &Figure, chain: Option<&Chain>) {
    assert_matches(&figure.legend(), &figure_samples(figure));
    if let Some(Chain::Tiles(row)) = chain {
        assert_matches(&row.legend(&(0..row.room), true), &row_samples(row));
    }
}

#[test]
fn every_step_and_question_has_legends_that_match() {
    for (puzzle, places) in puzzles() {
        for scene in steps(&puzzle).iter().flat_map(scenes) {
            for selected in [None, Some(Pick::Tile(0)), Some(Pick::Link([1, 2]))] {
                let figure = Figure::new(&scene, &places, selected);
                assert_legends_match(&figure, Chain::of(&scene, selected).as_ref());
            }
        }
    }
}

#[test]
fn editing_playing_and_quizzes_have_legends_that_match() {
    let keys = "e → → ↓ p h h h h h h → Enter d f h h h Q 1 Enter 2 Enter 1 Enter";
    for example in Example::all() {
        let mut user = User::with(example.name);
        if user.puzzle().size() > MOST_TILES {
            continue;
        }
        for key in keys.split(' ') {
            user.presses(key);
            let view = user.0.app.mode().view(user.0.app.tab());
            assert_legends_match(&view.figure, view.chain.as_ref());
        }
    }
}

#[test]
fn an_answer_that_is_acted_out_has_legends_that_match() {
    for example in ["two-triangles", "jeweller", "splice", "genome"] {
        let user = User::with(example);
        let tab = user.0.app.tab();
        for progress in [0.0, 0.2, 0.5, 0.8, 1.0] {
            let stage = assembly::stage(&tab.findings.scene, tab.work().places(), progress);
            assert_legends_match(&stage.figure, stage.chain.as_ref());
        }
    }
}

#[test]
fn under_hierholzer_a_tile_has_one_colour_in_the_graph_and_in_the_row() {
    for (puzzle, places) in puzzles() {
        for search in steps(&puzzle) {
            let scene = search.describe().scene;
            let Some(Chain::Tiles(row)) = Chain::of(&scene, None) else { continue };
            let figure = Figure::new(&scene, &places, None);
            for tile in row.tiles.iter().filter(|tile| tile.role != Role::Text) {
                let pick = Pick::Tile(tile.id.index());
                let mut own_edges = figure.edges.iter().filter(|edge| edge.copies.all == 1);
                if let Some(edge) = own_edges.find(|edge| edge.pick == pick) {
                    assert_eq!(edge.role, tile.role);
                }
            }
        }
    }
}

/// The colours that a drawing uses, other than those of plain text and lines.
fn colours(drawing: &Drawing) -> Vec<Role> {
    let mut roles = Vec::new();
    for shape in &drawing.shapes {
        let (VectorShape::Outline { colour, .. } | VectorShape::Text { colour, .. }) = shape;
        if let VectorColour::Role(role) = *colour
            && !matches!(role, Role::Text | Role::Strong | Role::Muted)
        {
            roles.push(role);
        }
    }
    roles
}

#[test]
fn a_row_or_a_tree_in_pixels_has_the_colours_of_its_legend() {
    for (puzzle, _) in puzzles() {
        for search in steps(&puzzle) {
            let mut drawings = Vec::new();
            if let Some(tree) = search.tree(8) {
                drawings.push(Drawing::of_tree(&tree, SLIDE_TREE_SIZE).unwrap());
            }
            if let Some(row @ Chain::Tiles(_)) = Chain::of(&search.describe().scene, None) {
                drawings.push(Drawing::of_chain(&row, [930.0, 160.0]).unwrap());
            }
            for drawing in drawings {
                let drawn = colours(&drawing);
                let listed =
                    Vec::from_iter(drawing.legend.samples().map(|(sample, _)| sample.role));
                assert!(drawn.iter().all(|role| listed.contains(role)), "{drawn:?} {listed:?}");
                for role in listed.iter().filter(|role| ![Role::Text, Role::Muted].contains(role)) {
                    assert!(drawn.contains(role), "{role:?}");
                }
            }
        }
    }
}

/// The marks of tree nodes in a part of the screen, each once and with its colour.
fn tree_marks(buffer: &Buffer, area: Rect) -> Vec<(Standing, Color)> {
    let mut marks = Vec::new();
    for standing in STANDINGS {
        for cell in area.positions().map(|at| &buffer[at]) {
            if cell.symbol().starts_with(standing_mark(standing)) {
                marks.push((standing, cell.fg));
            }
        }
    }
    marks.dedup();
    marks
}

#[test]
fn the_tree_on_the_screen_has_the_marks_and_colours_of_its_legend() {
    let mut seen = Vec::new();
    for (example, keys) in [("hub", "s a a"), ("petersen", "s a a"), ("backtracking-trap", "s")] {
        // The screen is so wide that no legend is cut.
        let mut user = User::with(example);
        user.resizes(260, 40).presses(keys);
        for _ in 0..80 {
            let title = user.presses("→").find("╭ Search tree");
            let buffer = user.0.draw();
            let left = title.x - "╭ Search tree".chars().count() as u16 / 2;
            let bottom = (title.y..).find(|&y| buffer[(left, y)].symbol() == "╰").unwrap();
            let inside = Rect::new(left, title.y, buffer.area.width - left, bottom - title.y);
            let edge = Rect { y: bottom, height: 1, ..inside };

            let drawn = tree_marks(&buffer, inside);
            assert_eq!(drawn, tree_marks(&buffer, edge), "{}", user.screen());
            seen.extend(drawn.into_iter().map(|(standing, _)| standing));
        }
    }
    assert!(STANDINGS.iter().all(|standing| seen.contains(standing)), "{seen:?}");
}

#[test]
fn a_single_obstacle_has_a_single_letter() {
    let mut user = User::with("hub");
    user.presses("s a a g 7 Enter").sees(" needs 1").does_not_see("A B");
}

#[test]
fn the_row_shows_where_the_stack_ends_and_what_a_star_means() {
    let mut user = User::with("splice");
    user.presses("s a g 1 2 Enter").sees("* spliced in");
    assert!(user.find("5 +*").x < user.find("◀ top").x);
    assert!(user.find("◀ top").x < user.find("6 +*").x);
    user.presses("End").does_not_see("◀ top");
}

#[test]
fn a_plot_names_its_search_its_axes_and_its_scale() {
    let mut user = User::with("backtracking-trap");
    user.presses("s v").sees("work of backtrack").sees("work of hierholzer");
    user.sees("│ work ").sees("│ size ").sees("size: tiles of a trap").sees("log scale");
}

#[test]
fn a_player_who_aims_for_a_necklace_is_shown_one() {
    User::with("hub").presses("l p").sees("Your necklace");
}
