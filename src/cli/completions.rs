//! `chainwalk completions`.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use super::failure::{Failure, Status};
use super::{Arguments, Out};

pub fn run(shell: Shell, out: &mut Out) -> Result<Status, Failure> {
    // The script is made in memory first, since the generator panics on a closed pipe.
    let mut bytes = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "chainwalk", &mut bytes);
    let mut script = String::from_utf8_lossy(&bytes).into_owned();
    if shell == Shell::Zsh {
        script = with_file_or_command_first(&script);
    }
    out.write_all(script.as_bytes())?;
    Ok(Status::Done)
}

/// The generated zsh script expects FILE and then a command, but the first word is one or the other.
fn with_file_or_command_first(script: &str) -> String {
    let mut script = script.to_owned();
    if let Some(file_argument) = script.lines().find(|line| line.starts_with("'::file -- ")) {
        script = script.replacen(&format!("{file_argument}\n"), "", 1);
    }
    // The command is now the first word, and files are offered beside it.
    script = script.replace("$line[2]", "$line[1]");
    let commands = "_describe -t commands 'chainwalk commands' commands \"$@\"";
    script.replace(commands, &format!("{commands}; _files"))
}
