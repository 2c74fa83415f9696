mod examples;
mod forms;
mod lessons;
mod reading;
mod saving;
