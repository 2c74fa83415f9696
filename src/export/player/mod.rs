//! Steps of a search as one page that works offline.
//!
//! Each step is a `<section>`, which holds the slide for a wide window and the pictures for a
//! `phone`. The style sheet chooses between them, and the script shows one section at a time.
//! Users' text is only ever escaped markup: the script holds none of it, and parses none.

mod phone;
mod shapes;
mod text;

use self::phone::{PhoneLayout, PhonePictures, needs_panning};
use self::shapes::ShapePool;
use super::html::page;
use super::slide::{Slide, Subject};
use super::steps::{Gap, Selection};
use super::svg::escaped;
use crate::figure::vector::Drawing;

const STYLE: &str = include_str!("../../../assets/export/player.css");
const CONTROLS: &str = include_str!("../../../assets/export/player.html");
const SCRIPT: &str = include_str!("../../../assets/export/player.js");
const NO_SCRIPT: &str =
    "<noscript><b>To see the pictures, open this file in a browser.</b></noscript>\n";

/// A page that is being made, a step at a time.
pub struct Player<'a> {
    subject: &'a Subject,
    selection: &'a Selection,
    phone_layout: PhoneLayout,
    shapes: ShapePool,
    sections: String,
    /// The steps that were left out after the latest section, which the next one tells of.
    skipped: Option<&'a Gap>,
}

impl<'a> Player<'a> {
    pub fn new(subject: &'a Subject, selection: &'a Selection) -> Self {
        Self {
            subject,
            selection,
            phone_layout: PhoneLayout::new(subject, &selection.slides),
            shapes: ShapePool::default(),
            sections: String::new(),
            skipped: None,
        }
    }

    pub fn add(&mut self, slide: &Slide, is_last: bool) {
        let PhonePictures { graph, legend, chain } = self.phone_layout.draw(self.subject, slide);
        let whole_slide = self.shapes.picture(&self.subject.draw(slide), &self.subject.title);
        let mut parts = format!("<div class=\"wide\">{whole_slide}</div>\n");
        parts += &self.pane("graph", &graph, "The puzzle");
        parts += &self.words(slide, is_last);

        parts += "<div class=\"narrow legend\">";
        for (entry, drawing) in &legend {
            parts += &self.shapes.picture(drawing, entry.meaning);
        }
        parts += "</div>\n";
        if let Some(chain) = &chain {
            parts += &self.pane("chain", chain, "The answer so far");
        }
        if let Some(tree) = &slide.tree {
            parts += &text::outline(tree);
        }
        parts += &text::code(slide);

        let step = slide.step.unwrap_or_default();
        self.sections += &format!("<section data-step=\"{step}\" hidden>\n{parts}</section>\n");
        self.skipped = self.selection.gap_after(slide);
    }

    /// One of a phone's pictures.
    fn pane(&mut self, class: &str, drawing: &Drawing, label: &str) -> String {
        let picture = self.shapes.picture(drawing, label);
        if !needs_panning(drawing) {
            return format!("<div class=\"narrow {class}\">{picture}</div>\n");
        }
        format!(
            "<div class=\"narrow {class}\"><div class=\"pan\">{picture}</div>\
             <small>Drag the picture to see the rest.</small></div>\n"
        )
    }

    /// The step's sentence, with what was skipped before it and what is left out after the last.
    fn words(&self, slide: &Slide, is_last: bool) -> String {
        let mut words = String::new();
        if let Some(gap) = self.skipped {
            words += &format!("<p class=\"gap jump\">{}</p>\n", escaped(&gap.text));
        }
        words += &text::sentence(slide, self.selection.last_step);
        if is_last && let Some(gap) = self.selection.gap_after(slide) {
            words += &format!("<p class=\"gap\">{}</p>\n", escaped(&gap.text));
        }
        format!("<div class=\"words\">\n{words}</div>\n")
    }

    pub fn bytes_so_far(&self) -> usize {
        self.sections.len() + self.shapes.bytes()
    }

    pub fn finish(self) -> String {
        let Self { subject, selection, shapes, sections, .. } = self;
        let title = escaped(&subject.title);
        let introduction = text::introduction(&subject.puzzle, selection.algorithm.as_ref());
        let shapes = shapes.markup();
        let body = format!(
            "<h1>{title}</h1>\n{introduction}{NO_SCRIPT}<main>\n{sections}</main>\n\
             {CONTROLS}{shapes}<script>\n{SCRIPT}</script>\n"
        );
        page(&subject.title, STYLE, &body)
    }
}
