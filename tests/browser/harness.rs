//! The browser does what the other tests take it to do.

use serde_json::json;

use crate::browser::{Browser, DESKTOP, PHONE};

const LETTER: [f64; 2] = [8.5, 11.0];
const RECORDER: &str = r#"<!DOCTYPE html>
<meta name="viewport" content="width=device-width">
<button onclick="seen.push('click')">Press</button>
<script>
const seen = [];
addEventListener('keydown', event => seen.push(event.key));
addEventListener('touchend', event => seen.push(event.changedTouches[0].clientX));
</script>"#;

#[test]
fn keys_clicks_and_touches_reach_a_page_as_a_readers_do() {
    let Some(mut browser) = Browser::start(PHONE) else { return };
    let page = browser.save("recorder.html", RECORDER);
    browser.open(&page);
    assert_eq!(browser.evaluate("innerWidth"), PHONE.width);

    browser.click("button");
    browser.press("Enter");
    browser.swipe([300.0, 400.0], [120.0, 400.0]);
    browser.wait_until("seen.length === 4");
    assert_eq!(browser.evaluate("seen"), json!(["click", "Enter", "click", 120]));

    browser.open_at(&page, "#later");
    browser.reload();
    assert_eq!(browser.evaluate("[location.hash, seen.length]"), json!(["#later", 0]));
    browser.go_back();
    assert_eq!(browser.evaluate("location.hash"), "");
}

#[test]
fn an_export_can_be_pictured_and_printed() {
    let Some(mut browser) = Browser::start(DESKTOP) else { return };
    let page = browser.export("hub.html", &["--example", "hub", "--algorithm", "branch"]);
    browser.open(&page);

    assert!(browser.screenshot("hub").starts_with(b"\x89PNG"));
    assert!(browser.print(LETTER).starts_with(b"%PDF"));
    assert!(browser.errors().is_empty(), "{:?}", browser.errors());
}
