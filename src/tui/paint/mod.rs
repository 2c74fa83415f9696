//! Putting things on the screen: text in roles, hit regions, and figures as cells or as pixels.

mod areas;
mod ascii;
pub mod frame;
mod hits;
mod ink;
mod lens;
mod look;
pub mod paging;
mod painter;
mod pictures;
pub mod screenshot;
mod state;
mod text;

pub use self::areas::{padded, row, split_bottom, split_right, split_top, with_sidebar};
pub use self::hits::{Canvas, Hits, ShownPart, Target};
pub use self::ink::{Ink, Line, button, error_lines, flowed, ink, legend_key, width, wrapped};
pub use self::lens::Lens;
pub use self::look::{Glyphs, Graphics, Look};
pub use self::painter::Painter;
pub use self::state::{PaintState, Picture};
pub use self::text::{marked, tile};
