//! The one queue that keys, signals and tasks all feed, so that an idle explorer sleeps.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::event::LoopEvent;

pub struct EventQueue {
    sender: EventSender,
    receiver: Receiver<LoopEvent>,
    /// Events that came while the loop was waiting for something else. They go before new ones.
    deferred: VecDeque<LoopEvent>,
}

/// The end of the queue that another thread holds.
#[derive(Clone)]
pub struct EventSender(Sender<LoopEvent>);

impl EventSender {
    pub fn send(&self, event: LoopEvent) {
        // This fails only once the explorer has ended, and then nothing needs the event.
        let _ = self.0.send(event);
    }

    /// As [`Self::send`], but returns whether the explorer is still running.
    #[cfg(unix)]
    pub fn try_send(&self, event: LoopEvent) -> bool {
        self.0.send(event).is_ok()
    }
}

impl EventQueue {
    pub fn new() -> Self {
        let (sender, receiver) = channel();
        Self { sender: EventSender(sender), receiver, deferred: VecDeque::new() }
    }

    pub fn sender(&self) -> EventSender {
        self.sender.clone()
    }

    /// The next event in order, unless none comes in time.
    pub fn next(&mut self, timeout: Duration) -> Option<LoopEvent> {
        self.deferred.pop_front().or_else(|| self.next_new(timeout))
    }

    /// As [`Self::next`], but leaves the deferred events where they are.
    pub fn next_new(&self, timeout: Duration) -> Option<LoopEvent> {
        self.receiver.recv_timeout(timeout).ok()
    }

    /// Keeps an event for a later call of [`Self::next`].
    pub fn defer(&mut self, event: LoopEvent) {
        self.deferred.push_back(event);
    }

    /// Drops the keys, clicks and pastes among the deferred events.
    pub fn drop_deferred_input(&mut self) {
        self.deferred.retain(|event| !matches!(event, LoopEvent::Input(_) | LoopEvent::Burst(_)));
    }

    /// Puts an event ahead of all the others.
    pub fn push_front(&mut self, event: LoopEvent) {
        self.deferred.push_front(event);
    }
}
