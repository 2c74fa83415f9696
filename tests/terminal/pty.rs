//! Runs a program in a real pseudo-terminal, and reads the screen that it draws there.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// How long to wait for more output. Only a test that fails waits this long.
const OUTPUT_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    /// The screen, as far as the output has been read.
    pub parser: vt100::Parser,
    keyboard: Box<dyn Write + Send>,
    /// The blocks of output that the parser has yet to read.
    pub output: Receiver<Vec<u8>>,
}

pub fn size([cols, rows]: [u16; 2]) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

pub fn parser(size: [u16; 2]) -> vt100::Parser {
    let [columns, rows] = size.map(|side| side.try_into().unwrap());
    vt100::Parser::new(rows, columns, 0)
}

/// A command that runs in `home`, and leaves any recovery files there too.
pub fn command(words: &[&str], home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    command.cwd(home);
    command.env("HOME", home);
    command.env("XDG_STATE_HOME", home);
    command.env("TMPDIR", home);
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    command.env_remove("NO_COLOR");
    command
}

/// Reads on a thread of its own, so that a wait for output can time out.
fn spawn_reader(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, blocks) = channel();
    std::thread::spawn(move || {
        let mut block = vec![0; 1 << 16];
        while let Ok(length @ 1..) = reader.read(&mut block) {
            let _ = sender.send(block[..length].to_vec());
        }
    });
    blocks
}

impl Pty {
    pub fn start(words: &[&str], home: &Path, screen_size: [u16; 2]) -> Self {
        let pair = native_pty_system().openpty(size(screen_size)).unwrap();
        let reader = pair.master.try_clone_reader().unwrap();
        let keyboard = pair.master.take_writer().unwrap();
        let output = spawn_reader(reader);
        let child = pair.slave.spawn_command(command(words, home)).unwrap();
        Self { child, master: pair.master, parser: parser(screen_size), keyboard, output }
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Reads output until the condition holds for the screen.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !holds(self.parser.screen()) {
            match self.output.recv_timeout(OUTPUT_TIMEOUT) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(error) => panic!("{error} with\n{}", self.parser.screen().contents()),
            }
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let is_running = matches!(self.child.try_wait(), Ok(None));
        if is_running {
            let _ = self.child.kill();
        }
    }
}
