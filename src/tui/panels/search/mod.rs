//! The panels that go with a search.

pub mod code;
pub mod map;
pub mod nearby;
pub mod plot;
pub mod transport;
