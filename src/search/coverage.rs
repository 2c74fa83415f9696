//! Lets a test show that it has met every variant of a claim, a query or a response.

use std::collections::BTreeSet;

/// Each variant is held by its name, such as `RingClaim::Judged`.
#[derive(Default)]
pub struct Coverage {
    /// Every variant of each enum that has been met.
    expected: BTreeSet<&'static str>,
    met: BTreeSet<&'static str>,
}

pub trait Covered {
    /// Notes which variant this is, and which the enums inside it are.
    fn note_in(&self, coverage: &mut Coverage);
}

/// Notes which variant a value is. The one list makes both a `match` and the expected names, so a
/// new variant does not compile until it is listed, and then it must be met.
macro_rules! note_variant {
    ($coverage:expr, $value:expr, $enum:ident: [$($variant:ident),+ $(,)?]) => {{
        let name = match $value {
            $($enum::$variant { .. } => stringify!($enum::$variant),)+
        };
        $coverage.note_name(name, &[$(stringify!($enum::$variant)),+]);
    }};
}
pub(crate) use note_variant;

impl Coverage {
    pub fn note(&mut self, value: &impl Covered) {
        value.note_in(self);
    }

    pub fn note_name(&mut self, name: &'static str, all_names: &[&'static str]) {
        let is_new = self.met.insert(name);
        if is_new {
            self.expected.extend(all_names);
        }
    }

    pub fn assert_complete(&self) {
        assert!(!self.met.is_empty(), "nothing was met");
        let missed: Vec<_> = self.expected.difference(&self.met).collect();
        assert!(missed.is_empty(), "never met: {missed:?}");
    }
}
