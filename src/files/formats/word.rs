//! One end of a pair as it is written, which may be a number or a name.

use std::borrow::Cow;

#[derive(Clone, Debug)]
pub struct Word<'a> {
    /// Its byte offset in the text.
    pub at: usize,
    pub text: Cow<'a, str>,
    /// Quotes say that it is meant as it stands, and is no typo.
    pub is_quoted: bool,
}

impl<'a> Word<'a> {
    pub fn bare(at: usize, text: impl Into<Cow<'a, str>>) -> Self {
        Self { at, text: text.into(), is_quoted: false }
    }

    pub fn quoted(at: usize, text: impl Into<Cow<'a, str>>) -> Self {
        Self { at, text: text.into(), is_quoted: true }
    }

    /// Its value, if it is a whole number. One too large to hold becomes `u64::MAX`, which is past
    /// every limit.
    pub fn number(&self) -> Option<u64> {
        let mut digits = &*self.text;
        if !self.is_quoted {
            // Data frames write whole numbers as 2.0.
            digits = digits.strip_suffix(".0").unwrap_or(digits);
        }
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        Some(digits.parse().unwrap_or(u64::MAX))
    }

    pub fn is_number(&self) -> bool {
        self.number().is_some()
    }

    /// Whether it starts as `01` does.
    pub fn has_leading_zero(&self) -> bool {
        matches!(self.text.as_bytes(), [b'0', b'0'..=b'9', ..])
    }

    /// Whether it is written as `#2`, `1.1` or `10.0.0.1` is.
    pub fn is_code(&self) -> bool {
        let is_in_code = |letter: char| letter.is_ascii_digit() || ".:#_".contains(letter);
        self.text.contains(char::is_numeric) && self.text.chars().all(is_in_code)
    }

    /// Whether it is more like a mistyped number than a name: it has digits but no letter, as
    /// `3.5` does, or is a spreadsheet's `1E+03`, or is nothing but ASCII punctuation.
    pub fn is_nearly_number(&self) -> bool {
        let has_digit = self.text.contains(char::is_numeric);
        let has_letter = self.text.contains(char::is_alphabetic);
        let is_punctuation = self.text.is_ascii() && !has_digit && !has_letter;
        let has_exponent = self.text.contains(['+', '.']) && self.text.parse::<f64>().is_ok();
        (has_digit && !has_letter) || has_exponent || is_punctuation
    }
}
