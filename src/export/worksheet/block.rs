//! The unit that a worksheet's pages are filled with.

/// The width between the margins of A4, which is narrower than Letter.
pub const PAGE_WIDTH: f64 = 680.0;

/// Markup that is never split between pages.
#[derive(Clone)]
pub struct Block {
    pub markup: String,
    /// The most that it takes on paper, with its margins.
    pub height: f64,
}
