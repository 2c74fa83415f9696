//! A headless Chromium, and its DevTools protocol over a pair of pipes.
//!
//! Each message is JSON that ends in a zero byte. A call is answered by a message with the same
//! `id`; all other messages are events.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

/// Only a hung browser takes this long.
pub const PATIENCE: Duration = Duration::from_secs(120);
const FLAGS: [&str; 8] = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];
/// Chromium reads descriptor 3 and writes descriptor 4, which a shell can arrange without `unsafe`.
const WITH_PIPES: &str = r#"exec "$@" 3<&0 4>&1 </dev/null >/dev/null"#;

/// A connection to one tab of a browser of its own.
pub struct DevTools {
    process: Child,
    requests: ChildStdin,
    messages: Receiver<Value>,
    last_id: u64,
    session: Option<Value>,
    /// The events that have arrived, oldest first.
    pub events: Vec<Value>,
}

impl DevTools {
    pub fn start(program: &str, profile: &Path) -> Self {
        let mut command = Command::new("sh");
        command.args(["-c", WITH_PIPES, "sh", program]).args(FLAGS);
        command.arg(format!("--user-data-dir={}", profile.display()));
        if rustix::process::geteuid().is_root() {
            // Chromium refuses to start as root with its sandbox.
            command.arg("--no-sandbox");
        }
        command.arg("about:blank");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());

        let mut process = command.spawn().unwrap();
        let requests = process.stdin.take().unwrap();
        let messages = read_messages(process.stdout.take().unwrap());
        let mut devtools =
            Self { process, requests, messages, last_id: 0, session: None, events: Vec::new() };
        devtools.attach_to_new_tab();
        devtools
    }

    fn attach_to_new_tab(&mut self) {
        let tab = self.call("Target.createTarget", json!({ "url": "about:blank" }));
        let target = json!({ "targetId": tab["targetId"], "flatten": true });
        let attached = self.call("Target.attachToTarget", target);
        self.session = Some(attached["sessionId"].clone());
    }

    /// Calls a method of the protocol, and gives its result.
    pub fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.last_id += 1;
        let mut request = json!({ "id": self.last_id, "method": method, "params": parameters });
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        self.requests.write_all(format!("{request}\0").as_bytes()).unwrap();

        loop {
            let mut message = self.receive(method);
            if message["id"] == self.last_id {
                assert!(message["error"].is_null(), "{method}: {}", message["error"]);
                return message["result"].take();
            }
            self.events.push(message);
        }
    }

    /// Calls a method, and waits for one of these events to follow.
    pub fn call_until(&mut self, method: &str, parameters: Value, awaited: &[&str]) {
        let earlier = self.events.len();
        self.call(method, parameters);

        let is_awaited = |event: &Value| awaited.iter().any(|name| event["method"] == *name);
        while !self.events[earlier..].iter().any(is_awaited) {
            let event = self.receive(method);
            self.events.push(event);
        }
    }

    fn receive(&self, method: &str) -> Value {
        match self.messages.recv_timeout(PATIENCE) {
            Ok(message) => message,
            Err(error) => panic!("Chromium did not answer {method}: {error}"),
        }
    }
}

impl Drop for DevTools {
    /// Asks the browser to close, so that its helper processes end too and let go of the profile.
    fn drop(&mut self) {
        let request = json!({ "id": 0, "method": "Browser.close" });
        _ = self.requests.write_all(format!("{request}\0").as_bytes());
        while self.messages.recv_timeout(PATIENCE).is_ok() {}
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Reads on another thread, so that a wait for a message can time out.
fn read_messages(pipe: ChildStdout) -> Receiver<Value> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        for bytes in BufReader::new(pipe).split(0).map_while(Result::ok) {
            _ = sender.send(serde_json::from_slice(&bytes).unwrap());
        }
    });
    receiver
}
