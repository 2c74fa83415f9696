//! The page that plays a search, on a phone and on a desktop.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::browser::{Browser, DESKTOP, PHONE, Viewport};

const MEASURE_EVERY_STEP: &str = include_str!("measure_player.js");
const SMALLEST_TEXT: f64 = 12.0;
/// Holds back the page's timers: `delay` is the one that is waiting, and `elapse()` ends it.
const HOLD_TIMERS: &str = "
    window.setTimeout = (action, delay) => { window.elapse = action; window.delay = delay; return 1 };
    window.clearTimeout = () => { window.delay = null };";
const RECORD_KEYS: &str =
    "addEventListener('keydown', event => window.wasTaken = event.defaultPrevented)";

const LONG_NAMES: &str = "from,to
Llanfairpwllgwyngyll,Bourg-Saint-Maurice
Bourg-Saint-Maurice,Garmisch-Partenkirchen
Garmisch-Partenkirchen,Llanfairpwllgwyngyll
Garmisch-Partenkirchen,San Sebastián de los Reyes
";
const MARKUP: &str = "</template></script><img src=x onerror=alert(1)>";

/// Opens a search whose last step is 11.
fn open_short_search(viewport: Viewport) -> Option<(Browser, PathBuf)> {
    let mut browser = Browser::start(viewport)?;
    let page = browser.export("search.html", &["--example", "early-bridge"]);
    browser.open(&page);
    Some((browser, page))
}

fn visible_text(browser: &mut Browser) -> String {
    browser.evaluate("document.body.innerText").as_str().unwrap().to_owned()
}

/// Checks that both the page and its address are at this step.
#[track_caller]
fn assert_step(browser: &mut Browser, step: u64) {
    let place = browser.evaluate("document.querySelector('section:not([hidden]) b').innerText");
    assert!(place.as_str().unwrap().starts_with(&format!("Step {step} of ")), "{place}");
    let fragment = browser.evaluate("location.hash || '#step=0'");
    assert_eq!(fragment, format!("#step={step}"));
}

fn history_length(browser: &mut Browser) -> u64 {
    browser.evaluate("history.length").as_u64().unwrap()
}

/// Searches with every kind of picture, each with a name.
fn varied_pages(browser: &Browser) -> Vec<(&'static str, PathBuf)> {
    browser.save("names.csv", LONG_NAMES);
    browser.save("walk.py", include_str!("../cases/programs/recursive-logged.py"));
    let exports = [
        ("tree", "--example hub --algorithm branch"),
        ("subsets", "--example fifteen-rings"),
        ("necklace", "--example jeweller --algorithm greedy"),
        ("crowd", "--example dudeney --algorithm greedy"),
        ("tiles", "--example double-six --algorithm hierholzer"),
        ("deep", "--example backtracking-trap --steps 15..24"),
        ("one-way", "--example itinerary --algorithm hierholzer"),
        ("words", "--example word-chain --algorithm fleury"),
        ("kmers", "--example genome --algorithm hierholzer"),
        ("names", "names.csv --puzzle dominoes"),
        ("program", "--example splice --program walk.py"),
    ];
    let mut pages = Vec::new();
    for (name, arguments) in exports {
        let arguments: Vec<_> = arguments.split(' ').collect();
        pages.push((name, browser.export(&format!("{name}.html"), &arguments)));
    }
    pages
}

/// Checks what must hold in any window, and gives each step's measurements.
fn measure(browser: &mut Browser, viewport: Viewport, name: &str, page: &Path) -> Vec<Value> {
    browser.open_at(page, "#step=7");
    browser.screenshot(&format!("{name}-{}", viewport.width));
    let steps = browser.evaluate(MEASURE_EVERY_STEP).as_array().unwrap().clone();
    assert!(steps.len() > 1, "{name}");
    for step in &steps {
        assert!(step["width"].as_u64().unwrap() <= viewport.width.into(), "{name}: {step}");
        assert!(step["shapes"].as_u64().unwrap() > 5, "{name}: {step}");
        assert!(step["sentenceGap"].as_f64().unwrap().abs() < 40.0, "{name}: {step}");
        assert_eq!(step["isSentenceInView"], true, "{name}: {step}");
    }
    assert!(browser.errors().is_empty(), "{name}: {:?}", browser.errors());
    steps
}

#[test]
fn on_a_phone_every_step_fits_and_can_be_read() {
    let Some(mut browser) = Browser::start(PHONE) else { return };
    for (name, page) in varied_pages(&browser) {
        for step in measure(&mut browser, PHONE, name, &page) {
            assert!(step["smallestText"].as_f64().unwrap() >= SMALLEST_TEXT, "{name}: {step}");
        }
        let is_panned = browser.evaluate("document.querySelector('.pan') !== null") == true;
        assert!(!is_panned || ["names", "crowd"].contains(&name), "{name}");
    }
}

#[test]
fn a_picture_too_wide_for_a_phone_is_dragged_and_stays_where_it_was_left() {
    let Some(mut browser) = Browser::start(PHONE) else { return };
    let links: Vec<_> = (2..=100).map(|ring| format!("{}->{ring}", ring / 2)).collect();
    browser.save("tree.txt", &links.join(", "));
    let page = browser.export("tree.html", &["tree.txt", "--steps", "0..2"]);
    for step in measure(&mut browser, PHONE, "panned", &page) {
        assert!(step["smallestText"].as_f64().unwrap() >= SMALLEST_TEXT, "{step}");
    }

    browser.press("Home");
    let offset = "document.querySelector('section:not([hidden]) .pan').scrollLeft";
    let start = browser.evaluate(offset).as_f64().unwrap();
    assert!(start > 0.0);
    let is_dragged = &format!("{offset} > {start}");
    browser.swipe([300.0, 300.0], [100.0, 300.0]);
    browser.wait_until(is_dragged);
    assert_step(&mut browser, 0);
    browser.press("PageDown");
    assert_step(&mut browser, 1);
    assert_eq!(browser.evaluate(is_dragged), true);
}

#[test]
fn on_a_desktop_every_step_fits() {
    let Some(mut browser) = Browser::start(DESKTOP) else { return };
    for (name, page) in varied_pages(&browser) {
        measure(&mut browser, DESKTOP, name, &page);
    }
}

#[test]
fn it_says_what_it_shows_and_how_it_is_worked() {
    let Some((mut browser, _)) = open_short_search(DESKTOP) else { return };
    let text = visible_text(&mut browser);
    for phrase in ["lay every tile in one line", "backtrack", "Step 0 of 11", "PageDown", "Space"] {
        assert!(text.contains(phrase), "{phrase} in {text}");
    }

    browser.set_viewport(PHONE);
    browser.reload();
    assert!(visible_text(&mut browser).contains("Swipe left"));
}

#[test]
fn keys_and_buttons_step() {
    let Some((mut browser, _)) = open_short_search(DESKTOP) else { return };
    let keys = ["ArrowLeft", "PageDown", "ArrowRight", "PageUp", "End", "PageDown", "Home"];
    for (key, step) in keys.into_iter().zip([0, 1, 2, 1, 11, 11, 0]) {
        browser.press(key);
        assert_step(&mut browser, step);
    }
    for (button, step) in [("#next", 1), ("#last", 11), ("#back", 10), ("#first", 0)] {
        browser.click(button);
        assert_step(&mut browser, step);
    }

    browser.click("#slider");
    let middle = browser.evaluate("Number(slider.value)").as_u64().unwrap();
    assert!((5..=6).contains(&middle));
    browser.press("PageDown");
    assert_step(&mut browser, middle + 1);
}

#[test]
fn the_address_holds_the_step_through_a_reload_and_back() {
    let Some((mut browser, page)) = open_short_search(DESKTOP) else { return };
    browser.open_at(&page, "#step=9");
    assert_step(&mut browser, 9);
    browser.press("PageDown");
    browser.reload();
    assert_step(&mut browser, 10);
    browser.go_back();
    assert_step(&mut browser, 9);
    browser.go_back();
    assert_step(&mut browser, 0);

    for (fragment, place) in [("#step=999", "Step 11 of"), ("#step=-x", "Step 0 of")] {
        browser.open_at(&page, fragment);
        assert!(visible_text(&mut browser).contains(place), "{fragment}");
    }
}

#[test]
fn running_leaves_time_to_read_has_a_speed_and_is_one_entry_of_history() {
    let Some((mut browser, _)) = open_short_search(DESKTOP) else { return };
    browser.evaluate(HOLD_TIMERS);
    let length_before = history_length(&mut browser);
    browser.press(" ");
    assert_step(&mut browser, 1);

    let words = browser.evaluate("announcement.textContent.split(' ').length").as_f64().unwrap();
    let delay = browser.evaluate("delay").as_f64().unwrap();
    let words_a_minute = words * 60_000.0 / delay;
    assert!(words_a_minute <= 200.0, "{words_a_minute}");
    browser.press("+");
    assert_eq!(browser.evaluate("delay").as_f64(), Some(delay / 2.0));

    browser.evaluate("while (delay) elapse()");
    assert_step(&mut browser, 11);
    assert_eq!(browser.evaluate("document.getElementById('run').innerText"), "Run");
    assert_eq!(history_length(&mut browser), length_before + 1);
    browser.go_back();
    assert_step(&mut browser, 0);

    browser.press(" ");
    browser.press(" ");
    assert_eq!(browser.evaluate("delay"), Value::Null);
}

#[test]
fn the_browsers_own_keys_are_left_alone() {
    let Some((mut browser, _)) = open_short_search(DESKTOP) else { return };
    browser.evaluate(RECORD_KEYS);
    for chord in ["Alt+ArrowRight", "Control+End", "Meta+ArrowRight", "Shift+End", "ArrowDown"] {
        browser.evaluate("wasTaken = null");
        browser.press(chord);
        assert_eq!(browser.evaluate("wasTaken"), false, "{chord}");
        assert_step(&mut browser, 0);
    }

    browser.click("#next");
    browser.press(" ");
    browser.press("Enter");
    assert_step(&mut browser, 3);
    assert_eq!(browser.evaluate("document.getElementById('run').innerText"), "Run");

    browser.evaluate("document.getElementById('speed').focus()");
    browser.press("End");
    assert_step(&mut browser, 3);
    assert_eq!(browser.evaluate("speed.value"), "10");
}

#[test]
fn a_swipe_steps_and_a_scroll_does_not() {
    let Some((mut browser, _)) = open_short_search(PHONE) else { return };
    let left = [100.0, 300.0];
    let right = [300.0, 310.0];
    for (from, to, step) in [(right, left, 1), (right, left, 2), (left, right, 1)] {
        browser.swipe(from, to);
        // Chromium may confirm a touch before the page has heard of it.
        browser.wait_until(&format!("location.hash == '#step={step}'"));
        assert_step(&mut browser, step);
    }
    browser.swipe([250.0, 450.0], [190.0, 200.0]);
    assert_step(&mut browser, 1);
}

#[test]
fn a_shortened_search_marks_its_jumps() {
    let Some(mut browser) = Browser::start(DESKTOP) else { return };
    let page = browser.export("long.html", &["--example", "fifteen-rings"]);
    browser.open_at(&page, "#step=32765");
    let text = visible_text(&mut browser);
    assert!(text.contains("Skipped ") && text.contains("Step 32,765 of 32,767"), "{text}");

    let count = |selector: &str| format!("document.querySelectorAll('{selector}').length");
    assert_eq!(browser.evaluate(&count("#track i")), browser.evaluate(&count(".jump")));
}

#[test]
fn names_that_look_like_markup_are_shown_as_text() {
    let Some(mut browser) = Browser::start(PHONE) else { return };
    browser.save("names.csv", &format!("from,to\n{MARKUP},b\nb,c\n"));
    let page = browser.export("names.html", &["names.csv", "--puzzle", "dominoes"]);
    browser.open(&page);
    browser.evaluate(MEASURE_EVERY_STEP);

    assert_eq!(
        browser.evaluate("[document.images.length, document.scripts.length]"),
        json!([0, 1])
    );
    let text = browser.evaluate("document.querySelector('main').textContent");
    assert!(text.as_str().unwrap().contains("</template>"), "{text}");
    assert!(browser.errors().is_empty(), "{:?}", browser.errors());
}
