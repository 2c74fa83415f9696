//! The one channel that keys, signals and tasks all feed, so that waiting on it costs nothing.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::sources::Arrival;

pub struct Inbox {
    sender: Sender<Arrival>,
    receiver: Receiver<Arrival>,
    /// What came while the loop was waiting for something else.
    held: VecDeque<Arrival>,
}

impl Inbox {
    pub fn new() -> Self {
        let (sender, receiver) = channel();
        Self { sender, receiver, held: VecDeque::new() }
    }

    pub fn sender(&self) -> Sender<Arrival> {
        self.sender.clone()
    }

    /// The next arrival in order, unless none comes in time.
    pub fn next(&mut self, patience: Duration) -> Option<Arrival> {
        self.held.pop_front().or_else(|| self.next_unheld(patience))
    }

    pub fn next_unheld(&self, patience: Duration) -> Option<Arrival> {
        self.receiver.recv_timeout(patience).ok()
    }

    /// Keeps an arrival for its turn.
    pub fn hold(&mut self, arrival: Arrival) {
        self.held.push_back(arrival);
    }

    /// Drops the keys and clicks that are being held.
    pub fn drop_held_input(&mut self) {
        self.held.retain(|arrival| !matches!(arrival, Arrival::Event(_) | Arrival::Burst(_)));
    }

    /// Puts an arrival ahead of all the others.
    pub fn put_first(&mut self, arrival: Arrival) {
        self.held.push_front(arrival);
    }
}
