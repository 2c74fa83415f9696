//! The saved `.toml` document.

mod reading;
mod schema;
mod syntax;
mod writing;

pub use self::reading::read;
pub use self::schema::{SavedGoal, check_version};
pub use self::syntax::{has_comments, looks_like, looks_like_lesson, parse, with_newlines};
pub use self::writing::write;
