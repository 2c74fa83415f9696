//! What a reader can do with an exported page: open it, press keys, touch it and print it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::devtools::{DevTools, PATIENCE};

const PROGRAMS: [&str; 2] = ["chromium", "chromium-browser"];
/// A navigation ends in one of these events.
const ARRIVALS: [&str; 2] = ["Page.loadEventFired", "Page.navigatedWithinDocument"];
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// A finger is reported at this many places along a swipe.
const SWIPE_MOVES: u32 = 6;

/// The size of a window, in CSS pixels.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub width: u32,
    pub height: u32,
    pub is_phone: bool,
}

pub const PHONE: Viewport = Viewport { width: 390, height: 844, is_phone: true };
pub const DESKTOP: Viewport = Viewport { width: 1366, height: 768, is_phone: false };

pub struct Browser {
    devtools: DevTools,
    /// Holds the profile and the exports. It is dropped after the browser that uses it.
    folder: TempDir,
}

impl Browser {
    /// Starts Chromium, or says that the test is skipped for want of it.
    pub fn start(viewport: Viewport) -> Option<Self> {
        let is_installed = |program: &&str| Command::new(program).arg("--version").output().is_ok();
        let Some(program) = PROGRAMS.into_iter().find(is_installed) else {
            let test = thread::current().name().unwrap_or("a test").to_owned();
            // The test harness would hide what `eprintln!` prints in a test that passes.
            _ = writeln!(io::stderr(), "Skipped {test}: `chromium` is not on the PATH.");
            return None;
        };

        let folder = TempDir::new().unwrap();
        let devtools = DevTools::start(program, &folder.path().join("profile"));
        let mut browser = Self { devtools, folder };
        browser.call("Page.enable", json!({}));
        browser.call("Runtime.enable", json!({}));
        browser.set_viewport(viewport);
        Some(browser)
    }

    /// Calls any method of the DevTools protocol.
    pub fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.devtools.call(method, parameters)
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        let Viewport { width, height, is_phone } = viewport;
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_phone });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
        self.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": is_phone }));
    }

    /// Saves a file in the folder where [`Self::export`] runs.
    pub fn save(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::write(&path, text).unwrap();
        path
    }

    /// Runs `chainwalk export` with these arguments, and gives the file that it wrote.
    pub fn export(&self, name: &str, arguments: &[&str]) -> PathBuf {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_chainwalk"));
        command.current_dir(&self.folder).arg("export").args(arguments).args(["--output", name]);
        command.assert().success();
        self.folder.path().join(name)
    }

    pub fn open(&mut self, file: &Path) {
        self.open_at(file, "");
    }

    /// Opens a file at a fragment, such as `#step=9`.
    pub fn open_at(&mut self, file: &Path, fragment: &str) {
        let url = format!("file://{}{fragment}", file.display());
        self.devtools.call_until("Page.navigate", json!({ "url": url }), &ARRIVALS);
    }

    pub fn reload(&mut self) {
        self.devtools.call_until("Page.reload", json!({}), &["Page.loadEventFired"]);
    }

    /// Presses the browser's Back. It must lead to another fragment of the same page.
    pub fn go_back(&mut self) {
        let history = self.call("Page.getNavigationHistory", json!({}));
        let current = history["currentIndex"].as_u64().unwrap() as usize;
        let entry = json!({ "entryId": history["entries"][current - 1]["id"] });
        self.devtools.call_until("Page.navigateToHistoryEntry", entry, &ARRIVALS);
    }

    /// The value of a JavaScript expression, once it has settled if it is a promise.
    pub fn evaluate(&mut self, script: &str) -> Value {
        let request = json!({ "expression": script, "returnByValue": true, "awaitPromise": true });
        let mut reply = self.call("Runtime.evaluate", request);
        assert!(reply["exceptionDetails"].is_null(), "{script}: {}", reply["exceptionDetails"]);
        reply["result"]["value"].take()
    }

    /// Waits for a JavaScript expression to be true.
    pub fn wait_until(&mut self, condition: &str) {
        let start = Instant::now();
        while self.evaluate(condition) != true {
            assert!(start.elapsed() < PATIENCE, "never true: {condition}");
            thread::sleep(POLL_INTERVAL);
        }
    }

    /// What the page's own scripts have thrown.
    pub fn errors(&self) -> Vec<&Value> {
        let events = self.devtools.events.iter();
        events.filter(|event| event["method"] == "Runtime.exceptionThrown").collect()
    }

    /// Presses a key by its name in the DOM, after any modifier: `PageDown`, `Alt+ArrowLeft`.
    pub fn press(&mut self, chord: &str) {
        let (modifiers, key) = match chord.split_once('+') {
            Some(("Alt", key)) => (1, key),
            Some(("Control", key)) => (2, key),
            Some(("Meta", key)) => (4, key),
            Some(("Shift", key)) => (8, key),
            _ => (0, chord),
        };
        let text = match key {
            "Enter" => "\r",
            _ if key.len() == 1 => key,
            _ => "",
        };
        for kind in ["keyDown", "keyUp"] {
            let event = json!({
                "type": kind,
                "key": key,
                "text": text,
                "modifiers": modifiers,
                "windowsVirtualKeyCode": key_code(key),
            });
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    /// Clicks the middle of the first element that matches a selector.
    pub fn click(&mut self, selector: &str) {
        let bounds = self.evaluate(&format!(
            "document.querySelector({selector:?}).getBoundingClientRect().toJSON()"
        ));
        let number = |name: &str| bounds[name].as_f64().unwrap();
        let x = number("x") + number("width") / 2.0;
        let y = number("y") + number("height") / 2.0;
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    /// Draws a finger from one point of the window to another.
    pub fn swipe(&mut self, from: [f64; 2], to: [f64; 2]) {
        self.touch("touchStart", json!([{ "x": from[0], "y": from[1] }]));
        for moves in 1..=SWIPE_MOVES {
            let share = f64::from(moves) / f64::from(SWIPE_MOVES);
            let x = from[0] + share * (to[0] - from[0]);
            let y = from[1] + share * (to[1] - from[1]);
            self.touch("touchMove", json!([{ "x": x, "y": y }]));
        }
        self.touch("touchEnd", json!([]));
    }

    fn touch(&mut self, kind: &str, points: Value) {
        self.call("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
    }

    /// The window as a PNG. With `SCREENSHOTS` set to a folder, it is also saved there.
    pub fn screenshot(&mut self, name: &str) -> Vec<u8> {
        let png = decoded(&self.call("Page.captureScreenshot", json!({})));
        if let Some(folder) = env::var_os("SCREENSHOTS") {
            fs::write(Path::new(&folder).join(format!("{name}.png")), &png).unwrap();
        }
        png
    }

    /// The page as a PDF, on paper of this width and height in inches.
    pub fn print(&mut self, [width, height]: [f64; 2]) -> Vec<u8> {
        let paper = json!({ "paperWidth": width, "paperHeight": height });
        decoded(&self.call("Page.printToPDF", paper))
    }
}

/// The number by which the browser knows a key that it acts on itself.
fn key_code(key: &str) -> u8 {
    match key {
        "Tab" => 9,
        "Enter" => 13,
        " " => 32,
        "PageUp" => 33,
        "PageDown" => 34,
        "End" => 35,
        "Home" => 36,
        "ArrowLeft" => 37,
        "ArrowUp" => 38,
        "ArrowRight" => 39,
        "ArrowDown" => 40,
        _ => 0,
    }
}

fn decoded(reply: &Value) -> Vec<u8> {
    STANDARD.decode(reply["data"].as_str().unwrap()).unwrap()
}
