//! The keys of a lesson's file, and its versions.

use serde::Deserialize;
use toml::Spanned;

use super::panels::Panel;
use super::task::EditTask;
use crate::files::formats::document::SavedGoal;

/// In this version a page's text is one paragraph, and choices stay in the order that they are
/// written in. Version 2 keeps line breaks and shuffles choices.
pub const FIRST_LESSON_VERSION: u64 = 1;
pub const NEWEST_LESSON_VERSION: u64 = 2;

/// A lesson as its file has it, before any of it is checked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
pub struct WrittenLesson {
    pub version: u64,
    pub title: String,
    pub page: Vec<Spanned<WrittenPage>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
pub struct WrittenPage {
    pub text: Spanned<String>,
    pub example: Option<Spanned<String>>,
    pub rings: Option<Spanned<String>>,
    pub dominoes: Option<Spanned<String>>,
    pub format: Option<Spanned<String>>,
    pub directed: Option<bool>,
    pub goal: Option<SavedGoal>,
    pub words: Option<Spanned<String>>,
    pub show: Option<Vec<Panel>>,
    pub mode: Option<Spanned<String>>,
    pub algorithm: Option<Spanned<String>>,
    pub step: Option<u64>,
    pub question: Option<Spanned<String>>,
    #[serde(default)]
    pub choices: Vec<WrittenChoice>,
    #[serde(default)]
    pub tick: bool,
    #[serde(default)]
    pub in_order: bool,
    pub task: Option<Spanned<EditTask>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
pub struct WrittenChoice {
    pub text: Spanned<String>,
    #[serde(default)]
    pub right: bool,
    pub why: String,
}
