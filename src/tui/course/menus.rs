//! The menu of lessons, and the one that ends a lesson with what was missed.

use super::progress::{LearnerProgress, PageOfLesson, PageStanding};
use crate::files::lessons::Lesson;
use crate::tui::App;
use crate::tui::dialogs::menu::{Menu, MenuItem};
use crate::words::{agree, count};

/// The keys of the pages that an ending lists. Any further pages wait until these are passed.
const PAGE_KEYS: std::ops::RangeInclusive<char> = '1'..='9';

/// Its cursor is on the first lesson that is not done.
pub fn lessons(progress: &LearnerProgress) -> Menu {
    let mut items = Vec::new();
    let mut first_not_done = None;
    for (key, lesson) in ('1'..).zip(Lesson::all()) {
        let mut label = lesson.title.clone();
        let tally = progress.tally(&lesson);
        if progress.is_done(&lesson) {
            label += "  ✓ done";
        } else {
            first_not_done = first_not_done.or(Some(items.len()));
            if tally.passed > 0 {
                label += &format!("  {tally}");
            }
        }
        items.push(MenuItem::new(key, label, move |app| app.begin_lesson(lesson)));
    }
    Menu::new("Lessons", "Most take about ten minutes.", items).at(first_not_done.unwrap_or(0))
}

/// Lists the pages that are left, or else those that were missed at first, and offers what is next.
pub fn ending(lesson: &Lesson, progress: &LearnerProgress) -> Menu {
    let mut left = Vec::new();
    let mut missed_at_first = Vec::new();
    for page in PageOfLesson::all_demanding(lesson) {
        match progress.standing(page) {
            PageStanding::PassedAtOnce => {}
            PageStanding::PassedAfterMiss => missed_at_first.push(page),
            PageStanding::Skipped | PageStanding::Missed | PageStanding::Helped => left.push(page),
        }
    }

    let is_done = progress.is_done(lesson);
    let title = if is_done { "Lesson done" } else { "Not done yet" };
    let text = if !left.is_empty() {
        what_is_left(left.len(), is_done)
    } else if missed_at_first.is_empty() {
        "Nothing was missed.".to_owned()
    } else {
        "Every page is passed. These took more than one try, and may be worth another look."
            .to_owned()
    };

    let listed = if left.is_empty() { missed_at_first } else { left };
    let mut items = Vec::new();
    for (key, page) in PAGE_KEYS.zip(listed) {
        items.push(page_item(key, page, progress.standing(page)));
    }
    let cursor = if is_done { items.len() } else { 0 };
    if let Some(next) = next_lesson(lesson, progress) {
        let label = format!("Next lesson: {}", next.title);
        items.push(MenuItem::new('n', label, move |app| app.begin_lesson(next)));
    }
    items.push(MenuItem::new('L', "All lessons", |app| app.show(lessons(&app.progress))));
    Menu::new(title, text, items).at(cursor)
}

fn what_is_left(pages: usize, is_done: bool) -> String {
    let subject = format!("{} {}", count(pages, "page"), agree(pages, "is", "are"));
    if is_done {
        format!("You did this lesson before. In its present form, {subject} not yet passed.")
    } else {
        format!("{subject} still to be passed without help. Choose one to try it now.")
    }
}

fn page_item(key: char, page: PageOfLesson, standing: PageStanding) -> MenuItem {
    let remark = match standing {
        PageStanding::Skipped => ", not tried",
        PageStanding::Missed => ", missed",
        PageStanding::Helped => ", helped",
        PageStanding::PassedAfterMiss | PageStanding::PassedAtOnce => "",
    };
    let label = format!("Page {}{remark}: {}", page.number(), page.demand().unwrap_or_default());
    let index = page.index;
    MenuItem::new(key, label, move |app: &mut App| app.go_to_page(index))
}

/// The first built-in lesson that is not done, looking from this one on and then from the start.
/// A teacher's own lesson is no part of that course, and has none.
fn next_lesson(lesson: &Lesson, progress: &LearnerProgress) -> Option<Lesson> {
    let mut course: Vec<Lesson> = Lesson::all().collect();
    let place = course.iter().position(|other| other.name == lesson.name)?;
    course.rotate_left(place);
    course.into_iter().skip(1).find(|other| !progress.is_done(other))
}
