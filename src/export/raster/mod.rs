//! A drawing as pixels, and those as PNG or GIF.

mod animation;
mod paths;
mod quantise;
mod render;

pub use self::animation::Animation;
pub use self::quantise::indexed;
pub use self::render::{pixels, png};
