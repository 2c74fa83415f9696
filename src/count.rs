//! How many answers a puzzle has.

use std::fmt;

use num_bigint::BigUint;

use crate::words::grouped;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Count {
    Exactly(BigUint),
    /// Counting them all is out of reach.
    AtLeast(BigUint),
}

impl Count {
    fn parts(&self) -> (&'static str, String) {
        match self {
            Self::Exactly(number) => ("", number.to_string()),
            Self::AtLeast(number) => ("at least ", number.to_string()),
        }
    }

    /// With commas, or cut down to `1.07e25` if that would be more than `most` columns.
    pub fn within(&self, most: usize) -> String {
        let (lead, digits) = self.parts();
        let full = format!("{lead}{}", grouped(&digits));
        if full.len() <= most || digits.len() < 7 {
            return full;
        }
        let lead = if lead.is_empty() { "about " } else { lead };
        format!("{lead}{}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1)
    }
}

/// In plain digits, for scripts.
impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (lead, digits) = self.parts();
        write!(out, "{lead}{digits}")
    }
}
