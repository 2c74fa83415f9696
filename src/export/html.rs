//! The frame of a page that works offline.

use super::svg::escaped;

/// A whole page, with its style sheet inside it. `body` is markup already, and `title` is not.
pub fn page(title: &str, style: &str, body: &str) -> String {
    let title = escaped(title);
    format!(
        "<!DOCTYPE html>\n\
         <html lang=\"en\">\n\
         <head>\n\
         <meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n\
         <style>\n{style}</style>\n\
         </head>\n\
         <body>\n\
         {body}</body>\n\
         </html>\n"
    )
}
