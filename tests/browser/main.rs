//! Exported pages in headless Chromium. Each test says so and passes when Chromium is not there.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod browser;
mod devtools;
mod harness;
mod player;
mod worksheet;
