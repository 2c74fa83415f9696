use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::{User, key};
use crate::goal::Goal;
use crate::puzzle::Puzzle;
use crate::rings::{RingPuzzle, Rings};
use crate::search::Pick;
use crate::tui::effect::{Effect, Task};

fn rings(count: usize, links: &[(usize, usize)]) -> Puzzle {
    RingPuzzle { rings: Rings::new(count, links.iter().copied()).unwrap(), goal: Goal::Line }.into()
}

#[test]
fn each_tab_starts_solved_and_an_empty_one_says_how_to_begin() {
    let mut user = User::new();
    user.sees("Open 2 rings").presses("c").sees("Click anywhere to add a ring");
    user.presses("Tab").sees("Chain of 5 dominoes").presses("c").sees("Type two digits");
}

#[test]
fn rings_are_drawn_with_the_mouse_and_stay_where_they_are_put() {
    let mut user = User::new();
    let [a, b, c, moved] = [(10, 4), (30, 4), (20, 12), (40, 13)].map(Position::from);
    user.presses("c").clicks_at(a).clicks_at(b).clicks_at(c).sees("Open 1 ring");
    user.drags(a, b).drags(b, c).sees("Open 0 rings");
    assert_eq!(["(1)", "(2)", "(3)"].map(|ring| user.find(ring)), [a, b, c]);
    user.drags(c, a).sees("Open 1 ring").drags(b, a).drags(c, moved);
    assert_eq!(user.puzzle(), rings(3, &[(2, 3), (1, 3)]));
    assert_eq!(["(1)", "(2)", "(3)"].map(|ring| user.find(ring)), [a, b, moved]);
    user.mouse(MouseEventKind::Down(MouseButton::Right), a);
    assert_eq!((user.puzzle(), user.find("(1)")), (rings(2, &[(1, 2)]), b));
}

#[test]
fn rings_are_drawn_with_the_keyboard() {
    let mut user = User::new();
    user.presses("c a a a 1 Space 2 Space Space 3 Space");
    assert_eq!(user.puzzle(), rings(3, &[(1, 2), (2, 3)]));
    let before = user.find("(3)");
    user.presses("m → → Esc");
    assert_eq!(user.find("(3)"), before);
    user.presses("m → → Enter");
    assert!(user.find("(3)").x > before.x);
    user.presses("t");
    assert_eq!(user.find("(1)").y, user.find("(3)").y);
    user.presses("2 x");
    assert_eq!(user.puzzle(), rings(2, &[]));
}

#[test]
fn a_refused_entry_stays_open_with_its_cause() {
    let mut user = User::new();
    user.presses("c i").enters("1-2 2-2").sees("itself").presses("Backspace").enters("3");
    assert_eq!(user.puzzle(), rings(3, &[(1, 2), (2, 3)]));
    user.presses("i").enters("1-129").sees("128");
}

#[test]
fn tiles_are_typed_changed_and_deleted() {
    let mut user = User::new();
    user.presses("Tab c 1 2 3").sees("[3|_]").presses("4").sees("No solution");
    user.presses("Enter").enters("32").sees("Chain of 2 dominoes");
    user.presses("i").enters("3|12 12|1").sees("Chain of 4 dominoes");
    user.clicks("[3|2]").presses("x").sees("Chain of 3 dominoes").does_not_see("[3|2]");
}

#[test]
fn undo_and_redo_cover_every_edit() {
    let scripts: [&[&str]; 2] = [
        &[
            "a",
            "Space 1 Space",
            "m ↓ Enter",
            "t",
            "x",
            "T h i Enter",
            "N h o Enter",
            "l",
            "r 1 Enter",
            "c",
        ],
        &["6 6", "Enter 0 5 Enter", "f", "x", "Backspace", "i 1 | 2 Enter", "o e n v e l Enter"],
    ];
    let mut user = User::new();
    for edits in scripts {
        let document = |user: &mut User| user.0.app.tab().work().document();
        let mut states = vec![document(&mut user)];
        states.extend(edits.iter().map(|edit| document(user.presses(edit))));
        for (pair, edit) in states.windows(2).zip(edits) {
            assert_ne!(pair[0], pair[1], "{edit}");
        }
        for state in states.iter().rev().skip(1) {
            assert_eq!(&document(user.presses("u")), state);
        }
        for state in &states[1..] {
            assert_eq!(&document(user.presses("Ctrl-R")), state);
        }
        user.presses("Tab");
    }
}

#[test]
fn a_late_answer_to_an_earlier_puzzle_is_dropped() {
    let mut user = User::new();
    user.0.app.handle(Event::Key(key("a")), Default::default());
    let Some(Effect::Task(Task { job, stop, .. })) = user.0.app.effects.pop() else {
        panic!("no task")
    };
    let mut late_reports = Vec::new();
    job(&stop, &mut |report| late_reports.push(report));
    user.presses("c a");
    assert!(stop.is_set());
    for report in late_reports {
        user.0.app.transact(report);
    }
    user.sees("Open 0 rings");
}

#[test]
fn an_unproved_set_is_never_called_the_answer() {
    let mut user = User::new();
    let links = (1..=128).flat_map(|ring| {
        [1, 5, 17, 40].map(|gap| format!("{ring}->{} ", (ring + gap - 1) % 128 + 1))
    });
    user.0.app.handle(Event::Paste(links.collect()), Default::default());
    let Some(Effect::Task(Task { job, stop, .. })) = user.0.app.effects.pop() else {
        panic!("no task")
    };
    stop.set();
    job(&stop, &mut |report| user.0.app.transact(report));
    user.sees("Unproved").sees("at least").does_not_see("Open ");
}

#[test]
fn a_click_selects_a_link_and_a_right_click_removes_it() {
    let mut user = User::new();
    let link = user.presses("c i").enters("1-2 2-3").find("(1)");
    let link = Position::new((link.x + user.find("(2)").x) / 2, link.y);
    assert_eq!(user.clicks_at(link).0.app.tab().selected, Some(Pick::Link([1, 2])));
    assert_eq!(
        user.mouse(MouseEventKind::Down(MouseButton::Right), link).puzzle(),
        rings(3, &[(2, 3)])
    );
}

#[test]
fn links_stay_whole_while_they_are_being_drawn() {
    let mut user = User::new();
    user.presses("c a a a 1 Space 2 Space Space 3 Space Space 1 Space")
        .sees("Open 1 ring")
        .does_not_see("cut link");
    user.waits(2.1).sees("cut link");
}

#[test]
fn faces_are_dragged_and_joined_as_rings_are() {
    let mut user = User::with("early-bridge");
    let [first, last] = ["(1)", "(3)"].map(|face| user.find(face));
    user.drags(first, last).sees("Chain of 4 dominoes").sees("[1|3]");
    let aside = Position::new(last.x, last.y + 3);
    assert_eq!(user.drags(last, aside).find("(3)"), aside);
}

#[test]
fn names_are_typed_changed_and_shown_wherever_their_vertex_is() {
    let mut user = User::new();
    user.presses("c i")
        .enters("A-B B-C")
        .presses("i")
        .enters("C-A")
        .sees("Open 1 ring: A")
        .presses("1 Enter")
        .enters("B")
        .sees("already called");
    user.presses("Backspace")
        .enters("Köln 環")
        .sees("Open 1 ring: Köln 環")
        .presses("s →")
        .sees("Opening ring Köln 環");
    User::with("koenigsberg")
        .presses("i")
        .enters("north-south")
        .sees("Chain of 8")
        .presses("Enter")
        .sees("Select");
}

#[test]
fn esc_and_a_key_that_arrive_together_are_both_kept() {
    let alt = |letter| Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::ALT));
    User::new().presses("i").send(alt('s')).sees("Step 0");
    User::new().presses("T a Space b c").send(alt('b')).presses("Ctrl-H Enter").sees("abc");
    User::new().presses("o h u x Ctrl-H Enter").sees("Open 3 rings");
}

#[test]
fn a_burst_is_a_paste_unless_it_looks_typed() {
    let app = User::new().0.app;
    for burst in ["1-2 2-3", "5 1 2 2 3 -1 -1\r", "Title: mine\r1|2 2|3\r", "cut quickly, you said"]
    {
        assert!(app.is_paste(burst), "{burst}");
    }
    for burst in ["ci1-2 2-3 3-1\r", "g50000000\r", "\t66", "qy", "Tmy own title\r"] {
        assert!(!app.is_paste(burst), "{burst}");
    }
}

#[test]
fn cases_and_answers_are_paged() {
    let mut user = User::with("uva-sample");
    user.sees("Open 1 ring")
        .presses("]")
        .sees("Open 2 rings")
        .presses("[ [")
        .sees("no earlier case");
    User::new().presses(". .").sees("set 3 of 9").presses(", , ,").sees("set 9 of 9");
    let mut user = User::with("sgu-sample");
    let first = user.screen();
    assert_ne!(user.presses(".").sees("chain 2").screen(), first);
}

#[test]
fn the_goal_switches_and_a_repair_can_be_undone() {
    User::with("jeweller")
        .sees("Open 3 rings")
        .sees("necklace")
        .presses("l")
        .sees("Finished chain");
    let mut user = User::with("koenigsberg");
    user.sees("No solution").presses("f").sees("Chain of 8 dominoes");
    user.presses("l").sees("gives a loop").presses("f").sees("Chain of 9 dominoes");
    user.presses("u u u").sees("No solution").presses("w").sees("Why");
}

#[test]
fn the_header_the_footer_and_the_help_are_clickable() {
    let mut user = User::new();
    user.clicks("Dominoes")
        .sees("Chain of 5")
        .clicks("Step")
        .sees("Step 0")
        .clicks("→")
        .sees("Step 1");
    user.clicks("help").clicks("next algorithm").sees("hierholzer").clicks("quit");
    assert!(user.0.has_quit);
}

#[test]
fn a_long_chain_scrolls_to_its_end() {
    let mut user = User::new();
    user.pastes(&"1|1 ".repeat(1000)).sees("Chain of 1000 dominoes").sees("PgUp 1-");
    user.presses(&["PgDn"; 40].join(" ")).sees("-1000 of 1000").presses("2 2").sees("1,000");
}

#[test]
fn alt_gr_types_its_character() {
    use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
    let bar = KeyEvent::new(KeyCode::Char('|'), KeyModifiers::CONTROL | KeyModifiers::ALT);
    let mut user = User::new();
    user.presses("Tab c i 1").send(Event::Key(bar)).presses("2 Enter").sees("Chain of 1 domino");
}
