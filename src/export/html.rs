//! Steps of a search as one page that works offline.

use super::svg::{document, escaped};
use super::{Slide, Subject};
use crate::words::joined;

const STYLE: &str = include_str!("../../assets/export/page.css");
const SCRIPT: &str = include_str!("../../assets/export/player.js");
const CONTROLS: &str = "<nav><button value=\"Home\">First</button><button value=\"ArrowLeft\">← Back</button>\
<button value=\" \" id=\"run\">Run</button><button value=\"ArrowRight\">Next →</button><button value=\"End\">Last</button>\
<input id=\"slider\" type=\"range\" min=\"0\" value=\"0\" aria-label=\"Step\"></nav>";

/// `body` is markup already.
pub fn page(title: &str, class: &str, body: &str) -> String {
    let title = escaped(title);
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n<body class=\"{class}\">\n<h1>{title}</h1>\n{body}</body>\n</html>\n"
    )
}

/// One step of a player.
pub fn section(subject: &Subject, slide: &Slide, is_shown: bool) -> String {
    let moment = &slide.moment;
    let code = moment.code.iter().enumerate().map(|(line, text)| {
        if line == moment.line {
            format!("<mark>▶ {}</mark>", escaped(text))
        } else {
            format!("  {}", escaped(text))
        }
    });
    let variables =
        moment.variables.iter().map(|(name, value)| format!("  {name}: <b>{}</b>", escaped(value)));
    format!(
        "<section class=\"step\"{}>\n{}<pre>{}\n\n{}</pre>\n<p>{}</p>\n</section>\n",
        if is_shown { "" } else { " hidden" },
        document(&subject.draw(slide), &subject.title),
        joined(code, "\n"),
        joined(variables, "\n"),
        escaped(&slide.narration())
    )
}

pub fn player(title: &str, sections: &str) -> String {
    page(title, "player", &format!("{CONTROLS}\n{sections}<script>\n{SCRIPT}</script>\n"))
}
