//! A worksheet on paper and on screens.

use regex::bytes::Regex;
use serde_json::json;

use crate::browser::{Browser, DESKTOP, PHONE};

/// In inches.
const A4: [f64; 2] = [8.27, 11.69];
const LETTER: [f64; 2] = [8.5, 11.0];

/// Stands in for a font that is far wider than the one that the pages were measured in.
const WIDE_FONT: &str = "p { letter-spacing: 2px }";

/// Every item of a list that is broken over two lines.
const BROKEN_ITEMS: &str = "[...document.querySelectorAll('.list span')].filter(item =>
    item.getClientRects().length > 1 || item.offsetHeight > 30).map(item => item.textContent)";
/// The size on the screen of the smallest text that the pictures show.
const SMALLEST_LABEL: &str = "Math.min(...[...document.querySelectorAll('svg text')]
    .filter(text => text.closest('figure').offsetHeight > 0)
    .map(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))";
const SHOWN_PICTURES: &str =
    "[...document.querySelectorAll('figure')].filter(figure => figure.offsetHeight > 0).length";
const OVERFLOW: &str =
    "document.documentElement.scrollWidth - document.documentElement.clientWidth";

fn generated(arguments: &str) -> String {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_chainwalk"));
    let output = command.arg("generate").args(arguments.split(' ')).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// Flights between places whose names have hyphens, and letters that the built-in font lacks.
fn flights(count: usize) -> String {
    let mut table = "from,to\n".to_owned();
    for flight in 0..count {
        table += &format!("Aix-en-Provence {},東京 {}\n", flight % 7, flight % 5);
    }
    table
}

fn open_worksheet(browser: &mut Browser, input: &str, options: &str) {
    browser.save("input", input);
    let mut arguments = vec!["input", "--worksheet"];
    arguments.extend(options.split_whitespace());
    let sheet = browser.export("sheet.html", &arguments);
    browser.open(&sheet);
}

/// How many pages it prints on, with these rules added to its style.
fn printed_pages(browser: &mut Browser, paper: [f64; 2], rules: &str) -> usize {
    browser.evaluate(&format!(
        "document.head.appendChild(document.createElement('style')).textContent = {rules:?}"
    ));
    let pdf = browser.print(paper);
    browser.evaluate("document.head.lastChild.remove()");
    Regex::new(r"/Type /Page\b").unwrap().find_iter(&pdf).count()
}

/// The number of the page on which the key starts.
fn page_of_key(browser: &mut Browser, paper: [f64; 2], rules: &str) -> usize {
    let all = printed_pages(browser, paper, rules);
    let questions = printed_pages(browser, paper, &format!("{rules} .key {{ display: none }}"));
    let key = printed_pages(browser, paper, &format!("{rules} .page {{ display: none }}"));
    assert_eq!(questions + key, all, "the key shares a page with the questions");
    questions + 1
}

#[test]
fn the_key_starts_on_a_sheet_of_its_own_on_a4_and_on_letter() {
    let Some(mut browser) = Browser::start(DESKTOP) else { return };
    for (input, options) in [
        (generated("rings --level easy"), ""),
        (generated("rings --level medium --cases 4"), ""),
        (generated("rings --level hard --cases 5"), ""),
        (generated("dominoes --level hard --cases 6"), ""),
        (generated("dominoes --size 5 --cases 7"), "--directed"),
        (generated("dominoes --size 1000"), ""),
        (flights(90), "--puzzle dominoes --format csv --directed"),
    ] {
        open_worksheet(&mut browser, &input, options);
        let planned = browser.evaluate("document.querySelectorAll('.page').length + 1");
        for (paper, rules) in [(A4, ""), (LETTER, ""), (LETTER, WIDE_FONT)] {
            let page = page_of_key(&mut browser, paper, rules);
            assert_eq!(page % 2, 1, "{paper:?} {rules}\n{input}");
            assert_eq!(planned, page, "{paper:?} {rules}\n{input}");
        }
    }
}

#[test]
fn pages_are_measured_so_that_none_is_squeezed() {
    let Some(mut browser) = Browser::start(DESKTOP) else { return };
    browser.call("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    let lowest_line = "Math.min(...[...document.querySelectorAll('.rule')]
        .map(line => line.getBoundingClientRect().height))";
    for (input, options) in [
        (generated("rings --size 100 --cases 3"), "--no-answer"),
        (generated("dominoes --size 300"), "--no-answer"),
        (flights(40), "--no-answer --puzzle dominoes --format csv"),
    ] {
        open_worksheet(&mut browser, &input, options);
        assert_eq!(browser.evaluate(lowest_line), 32, "{input}");
    }
}

#[test]
fn it_can_be_read_on_a_phone_and_on_a_desktop() {
    let Some(mut browser) = Browser::start(PHONE) else { return };
    for (example, pictures) in
        [("fifteen-rings", 3), ("double-six", 4), ("itinerary", 3), ("double-twelve", 4)]
    {
        let sheet = browser.export("sheet.html", &["--example", example, "--worksheet"]);
        for (viewport, smallest_label) in [(PHONE, 10.0), (DESKTOP, 9.0)] {
            browser.set_viewport(viewport);
            browser.open(&sheet);
            browser.screenshot(&format!("worksheet-{example}-{}", viewport.width));

            let context = format!("{example} at {viewport:?}");
            assert_eq!(browser.evaluate("innerWidth"), viewport.width, "{context}");
            assert_eq!(browser.evaluate(OVERFLOW), 0, "{context}");
            assert_eq!(browser.evaluate(SHOWN_PICTURES), pictures, "{context}");
            assert_eq!(browser.evaluate(BROKEN_ITEMS), json!([]), "{context}");
            let label = browser.evaluate(SMALLEST_LABEL).as_f64().unwrap();
            assert!(label >= smallest_label, "{context}: {label}");
        }
    }
}
