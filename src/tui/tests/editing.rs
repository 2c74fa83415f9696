//! Edit mode: making and changing puzzles with the keyboard and the mouse.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::{User, key};
use crate::files::Document;
use crate::goal::Goal;
use crate::puzzle::Puzzle;
use crate::rings::{RingPuzzle, Rings};
use crate::search::Pick;
use crate::tui::effect::{Effect, Task};

fn rings(count: usize, links: &[(usize, usize)]) -> Puzzle {
    let rings = Rings::new(count, links.iter().copied()).unwrap();
    RingPuzzle { rings, goal: Goal::Line }.into()
}

impl User {
    fn right_clicks_at(&mut self, at: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Right), at)
    }

    /// Sends an event, and returns the task that it starts, which has not yet run.
    fn intercepts_task(&mut self, event: Event) -> Task {
        self.send_without_settling(event);
        let Some(Effect::Task(task)) = self.0.app.effects.pop() else { panic!("no task") };
        task
    }
}

#[test]
fn each_tab_starts_solved_and_an_empty_one_says_how_to_begin() {
    let mut user = User::new();
    user.sees("Open 2 rings");
    user.presses("c").sees("Click anywhere to add a ring");
    user.presses("Tab").sees("Chain of 5 dominoes");
    user.presses("c").sees("Type two digits");
}

#[test]
fn rings_are_drawn_with_the_mouse_and_stay_where_they_are_put() {
    let first = Position::new(10, 4);
    let second = Position::new(30, 4);
    let third = Position::new(20, 12);
    let third_moved = Position::new(40, 13);
    let labels = ["(1)", "(2)", "(3)"];
    let mut user = User::new();

    user.presses("c").clicks_at(first).clicks_at(second).clicks_at(third).sees("Open 1 ring");
    user.drags(first, second).drags(second, third).sees("Open 0 rings");
    assert_eq!(labels.map(|label| user.find(label)), [first, second, third]);

    user.drags(third, first).sees("Open 1 ring");
    // A drag between two rings that are linked takes their link away.
    user.drags(second, first);
    user.drags(third, third_moved);
    assert_eq!(user.puzzle(), rings(3, &[(2, 3), (1, 3)]));
    assert_eq!(labels.map(|label| user.find(label)), [first, second, third_moved]);

    user.right_clicks_at(first);
    assert_eq!(user.puzzle(), rings(2, &[(1, 2)]));
    assert_eq!(user.find("(1)"), second);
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
    user.presses("c i").enters("1-2 2-2").sees("itself");
    user.presses("Backspace").enters("3");
    assert_eq!(user.puzzle(), rings(3, &[(1, 2), (2, 3)]));
    user.presses("i").enters("1-129").sees("128");
}

#[test]
fn tiles_are_typed_changed_and_deleted() {
    let mut user = User::new();
    user.presses("Tab c 1 2 3").sees("[3|_]");
    user.presses("4").sees("No solution");
    user.presses("Enter").enters("32").sees("Chain of 2 dominoes");
    user.presses("i").enters("3|12 12|1").sees("Chain of 4 dominoes");
    user.clicks("[3|2]").presses("x").sees("Chain of 3 dominoes").does_not_see("[3|2]");
}

fn document(user: &User) -> Document {
    user.0.app.tab().work().document()
}

/// Makes each edit by its keys, then undoes them all, and then redoes them all.
fn assert_undone_and_redone(user: &mut User, edits: &[&str]) {
    let mut states = vec![document(user)];
    for edit in edits {
        let before = document(user);
        user.presses(edit);
        let after = document(user);
        assert_ne!(before, after, "{edit}");
        states.push(after);
    }
    for state in states.iter().rev().skip(1) {
        user.presses("u");
        assert_eq!(&document(user), state);
    }
    for state in &states[1..] {
        user.presses("Ctrl-R");
        assert_eq!(&document(user), state);
    }
}

#[test]
fn undo_and_redo_cover_every_edit() {
    let ring_edits = [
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
    ];
    let domino_edits =
        ["6 6", "Enter 0 5 Enter", "f", "x", "Backspace", "i 1 | 2 Enter", "o e n v e l Enter"];
    let mut user = User::new();
    assert_undone_and_redone(&mut user, &ring_edits);
    user.presses("Tab");
    assert_undone_and_redone(&mut user, &domino_edits);
    user.presses("Tab");
}

#[test]
fn a_late_answer_to_an_earlier_puzzle_is_dropped() {
    let mut user = User::new();
    let Task { job, stop, .. } = user.intercepts_task(Event::Key(key("a")));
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
    // Each ring is linked to four others round a circle, which takes a long search to prove.
    let ring_count = 128;
    let mut links = String::new();
    for ring in 1..=ring_count {
        for gap in [1, 5, 17, 40] {
            let other = (ring + gap - 1) % ring_count + 1;
            links += &format!("{ring}->{other} ");
        }
    }

    let mut user = User::new();
    let Task { job, stop, .. } = user.intercepts_task(Event::Paste(links));
    stop.set();
    job(&stop, &mut |report| user.0.app.transact(report));
    user.sees("Unproved").sees("at least").does_not_see("Open ");
}

#[test]
fn a_click_selects_a_link_and_a_right_click_removes_it() {
    let mut user = User::new();
    user.presses("c i").enters("1-2 2-3");
    let first = user.find("(1)");
    let second = user.find("(2)");
    let link = Position::new((first.x + second.x) / 2, first.y);

    user.clicks_at(link);
    assert_eq!(user.0.app.tab().selected, Some(Pick::Link([1, 2])));

    user.right_clicks_at(link);
    assert_eq!(user.puzzle(), rings(3, &[(2, 3)]));
}

#[test]
fn links_stay_whole_while_they_are_being_drawn() {
    let mut user = User::new();
    user.presses("c a a a 1 Space 2 Space Space 3 Space Space 1 Space");
    user.sees("Open 1 ring").does_not_see("cut link");
    user.waits(2.1).sees("cut link");
}

#[test]
fn faces_are_dragged_and_joined_as_rings_are() {
    let mut user = User::with("early-bridge");
    let first = user.find("(1)");
    let last = user.find("(3)");
    user.drags(first, last).sees("Chain of 4 dominoes").sees("[1|3]");

    let aside = Position::new(last.x, last.y + 3);
    user.drags(last, aside);
    assert_eq!(user.find("(3)"), aside);
}

#[test]
fn names_are_typed_changed_and_shown_wherever_their_vertex_is() {
    let mut user = User::new();
    user.presses("c i").enters("A-B B-C");
    user.presses("i").enters("C-A").sees("Open 1 ring: A");
    user.presses("1 Enter").enters("B").sees("already called");
    user.presses("Backspace").enters("Köln 環").sees("Open 1 ring: Köln 環");
    user.presses("s →").sees("Opening ring Köln 環");

    let mut user = User::with("koenigsberg");
    user.presses("i").enters("north-south").sees("Euler path of 8");
    user.presses("Enter").sees("Select");
}

#[test]
fn a_number_typed_among_names_means_the_vertex_that_shows_it() {
    for (keys, typed) in [("c a a a i", "2-3 Ann-Bob"), ("Tab c 1 2 2 3 i", "2|3 Ann|Bob")] {
        let mut user = User::new();
        user.presses(keys).enters(typed);
        let listing = user.0.app.tab().listing();
        let labels: Vec<String> =
            listing.vertices().into_iter().map(|vertex| listing.names.label(vertex)).collect();
        assert_eq!(labels, ["1", "2", "3", "Ann", "Bob"]);
        assert!(listing.pairs.ends_with(&[[2, 3], [4, 5]]));
    }
}

#[test]
fn esc_and_a_key_that_arrive_together_are_both_kept() {
    // A terminal sends Alt and a letter as Esc and then that letter, so the two look alike.
    let alt = |letter| Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::ALT));
    User::new().presses("i").send(alt('s')).sees("Step 0");
    User::new().presses("T a Space b c").send(alt('b')).presses("Ctrl-H Enter").sees("abc");
    User::new().presses("o h u x Ctrl-H Enter").sees("Open 3 rings");
}

#[test]
fn a_burst_is_a_paste_unless_it_looks_typed() {
    let pasted =
        ["1-2 2-3", "5 1 2 2 3 -1 -1\r", "Title: mine\r1|2 2|3\r", "cut quickly, you said"];
    let typed = ["ci1-2 2-3 3-1\r", "g50000000\r", "\t66", "qy", "Tmy own title\r"];
    let app = User::new().0.app;
    for burst in pasted {
        assert!(app.is_paste(burst), "{burst}");
    }
    for burst in typed {
        assert!(!app.is_paste(burst), "{burst}");
    }
}

#[test]
fn cases_and_answers_are_paged() {
    let mut user = User::with("uva-sample");
    user.sees("Open 1 ring");
    user.presses("]").sees("Open 2 rings");
    user.presses("[ [").sees("no earlier case");

    let mut user = User::new();
    user.presses(". .").sees("set 3 of 9");
    user.presses(", , ,").sees("set 9 of 9");

    let mut user = User::with("sgu-sample");
    let first_chain = user.screen();
    user.presses(".").sees("chain 2");
    assert_ne!(user.screen(), first_chain);
}

#[test]
fn the_goal_switches_and_a_repair_can_be_undone() {
    let mut user = User::with("jeweller");
    user.sees("Open 3 rings").sees("necklace");
    user.presses("l").sees("Finished chain");

    let mut user = User::with("koenigsberg");
    user.sees("No solution");
    user.presses("f").sees("Euler path of 8 edges");
    user.presses("l").sees("Euler circuit");
    user.presses("f").sees("Euler circuit of 9 edges");
    user.presses("u u u").sees("No solution");
    user.presses("w").sees("Why");
}

#[test]
fn the_header_the_footer_and_the_help_are_clickable() {
    let mut user = User::new();
    user.clicks("Dominoes").sees("Chain of 5");
    user.clicks("Step").sees("Step 0");
    user.clicks("→").sees("Step 1");
    user.clicks("help").clicks("another search on this").sees("hierholzer");
    user.clicks("quit");
    assert!(user.0.has_quit);
}

#[test]
fn a_long_chain_scrolls_to_its_end() {
    let mut user = User::new();
    user.pastes(&"1|1 ".repeat(1000)).sees("Chain of 1,000 dominoes").sees("PgUp 1-");
    user.presses(&["PgDn"; 40].join(" ")).sees("-1000 of 1000");
    user.presses("2 2").sees("1,000");
}

#[test]
fn alt_gr_types_its_character() {
    // Windows reports AltGr as Ctrl and Alt together.
    let bar = KeyEvent::new(KeyCode::Char('|'), KeyModifiers::CONTROL | KeyModifiers::ALT);
    let mut user = User::new();
    user.presses("Tab c i 1").send(Event::Key(bar)).presses("2 Enter").sees("Chain of 1 domino");
}
