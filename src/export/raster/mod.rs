//! A drawing as pixels, and those as PNG or GIF.

mod animation;
mod paths;
mod quantise;
mod render;
mod stand_ins;

pub use self::animation::Animation;
pub use self::quantise::indexed;
pub use self::render::{pixels, png};
pub use self::stand_ins::StandIns;
