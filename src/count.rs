//! How many answers a puzzle has.

use std::fmt;

use num_bigint::BigUint;

use crate::words::grouped;

/// A number with fewer digits than this is always given in full.
const FEWEST_DIGITS_TO_SHORTEN: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Count {
    Exactly(BigUint),
    /// This many were found, and counting them all is out of reach.
    AtLeast(BigUint),
}

impl Count {
    fn digits(&self) -> String {
        match self {
            Self::Exactly(number) | Self::AtLeast(number) => number.to_string(),
        }
    }

    /// The words that go before the number when it is given in full.
    fn prefix(&self) -> &'static str {
        match self {
            Self::Exactly(_) => "",
            Self::AtLeast(_) => "at least ",
        }
    }

    /// The count with commas, or cut down to `1.07e25` if that would be wider than `columns`.
    pub fn within(&self, columns: usize) -> String {
        let digits = self.digits();
        let full = format!("{}{}", self.prefix(), grouped(&digits));
        if full.len() <= columns || digits.len() < FEWEST_DIGITS_TO_SHORTEN {
            return full;
        }
        let prefix = match self {
            Self::Exactly(_) => "about ",
            Self::AtLeast(_) => self.prefix(),
        };
        let exponent = digits.len() - 1;
        format!("{prefix}{}.{}e{exponent}", &digits[..1], &digits[1..3])
    }
}

/// A count prints in plain digits, for scripts.
impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.prefix(), self.digits())
    }
}
