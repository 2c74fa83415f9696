//! Advice that the messages of several forms share.

pub const USE_PAIRS: &str = "write one pair for each link or tile, such as 1-2 2-3";
