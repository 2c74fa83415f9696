//! Rows of pairs, and CSV whose header names the two ends.

mod cells;
mod header;
mod rows;

pub use self::cells::TableLayout;
pub use self::header::header;
pub use self::rows::{read, refuse_columns};
