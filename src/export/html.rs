//! Steps of a search as one page that works offline.

use super::svg::{document, escaped};
use super::{Slide, Subject};
use crate::words::joined;

const STYLE: &str = include_str!("../../assets/export/page.css");
const SCRIPT: &str = include_str!("../../assets/export/player.js");
/// A learner's source is longer, and is shown only around the step's line.
const MOST_CODE_ROWS: usize = 14;
/// Each button's value is the key that does the same, so the script handles both alike.
const CONTROLS: &str = concat!(
    "<nav>",
    r#"<button value="Home">First</button>"#,
    r#"<button value="ArrowLeft">← Back</button>"#,
    r#"<button value=" " id="run">Run</button>"#,
    r#"<button value="ArrowRight">Next →</button>"#,
    r#"<button value="End">Last</button>"#,
    r#"<input id="slider" type="range" min="0" value="0" aria-label="Step">"#,
    "</nav>",
);

/// A whole page, with its style sheet inside it. `body` is markup already, and `title` is not.
pub fn page(title: &str, class: &str, body: &str) -> String {
    let title = escaped(title);
    format!(
        "<!DOCTYPE html>\n\
         <html lang=\"en\">\n\
         <head>\n\
         <meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title>\n\
         <style>\n{STYLE}</style>\n\
         </head>\n\
         <body class=\"{class}\">\n\
         <h1>{title}</h1>\n\
         {body}</body>\n\
         </html>\n"
    )
}

/// The page that shows `sections` one at a time, with controls to move between them.
pub fn player(title: &str, sections: &str) -> String {
    let body = format!("{CONTROLS}\n{sections}<script>\n{SCRIPT}</script>\n");
    page(title, "player", &body)
}

/// One step of a player: its picture, code, variables and sentence.
pub fn section(subject: &Subject, slide: &Slide, is_shown: bool) -> String {
    let hidden = if is_shown { "" } else { " hidden" };
    let picture = document(&subject.draw(slide), &subject.title);
    let code = code_listing(slide);
    let variables = variable_listing(slide);
    let narration = escaped(&slide.narration());
    format!(
        "<section class=\"step\"{hidden}>\n\
         {picture}<pre>{code}\n\n{variables}</pre>\n\
         <p>{narration}</p>\n\
         </section>\n"
    )
}

/// The search's code, with the current line marked.
fn code_listing(slide: &Slide) -> String {
    let mut lines = Vec::new();
    for row in slide.moment.code.rows(MOST_CODE_ROWS) {
        let text = escaped(&row.text);
        if row.is_current {
            lines.push(format!("<mark>▶ {text}</mark>"));
        } else {
            lines.push(format!("  {text}"));
        }
    }
    lines.join("\n")
}

fn variable_listing(slide: &Slide) -> String {
    let variables = slide.moment.variables.iter();
    let lines = variables.map(|(name, value)| format!("  {name}: <b>{}</b>", escaped(value)));
    joined(lines, "\n")
}
