//! `chainwalk completions`.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use super::failure::{Failure, Status};
use super::{Arguments, Out};

pub fn run(shell: Shell, out: &mut Out) -> Result<Status, Failure> {
    // Written to memory first, since the generator panics on a closed pipe.
    let mut bytes = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "chainwalk", &mut bytes);
    let script = String::from_utf8_lossy(&bytes);
    out.write_all(
        if shell == Shell::Zsh { mended(&script) } else { script.into_owned() }.as_bytes(),
    )?;
    Ok(Status::Done)
}

/// The generated script expects FILE and then a command, where the first word is one or the other.
fn mended(script: &str) -> String {
    let file = script
        .lines()
        .find(|line| line.starts_with("'::file -- "))
        .map(|line| format!("{line}\n"))
        .unwrap_or_default();
    let commands = "_describe -t commands 'chainwalk commands' commands \"$@\"";
    script
        .replacen(&file, "", 1)
        .replace("$line[2]", "$line[1]")
        .replace(commands, &format!("{commands}; _files"))
}
