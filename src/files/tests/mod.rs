//! Tests of reading and saving, and of the examples and lessons.

mod examples;
mod forms;
mod graphs;
mod lesson_format;
mod lessons;
mod long_cases;
mod reading;
mod record;
mod results;
mod saving;
mod shipped_lessons;
