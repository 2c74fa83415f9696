//! Results: a learner's record as a CSV file to hand in, and a class's files added up.

mod cell;
mod class;
mod columns;
mod finding;
mod learner;
mod reading;
mod writing;

pub use class::{Class, ClassMember, QuestionTally};
pub use finding::files_among;
pub use learner::{Completion, LearnerResults};
pub use reading::ResultsFile;
pub use writing::{write_class, write_learner};
