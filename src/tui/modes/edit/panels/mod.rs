//! The panels that only edit mode has.

pub mod answer_buttons;
pub mod degrees;
pub mod how_to_begin;
pub mod smallest_sets;
pub mod tray;
