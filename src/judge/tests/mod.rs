mod checking;
mod diagnosing;
mod programs;
