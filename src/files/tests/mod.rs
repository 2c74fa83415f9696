mod examples;
mod reading;
mod saving;
