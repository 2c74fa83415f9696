//! The `chainwalk` program.

fn main() -> std::process::ExitCode {
    chainwalk::run()
}
