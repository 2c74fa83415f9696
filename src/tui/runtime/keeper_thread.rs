//! The thread that writes to the recovery folder, so that no key waits for the disk.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::sources::Arrival;
use super::{Keeper, time_until};
use crate::tui::session::{Work, WorkId};

/// The rest between writes, so that a run of edits shares one.
const PAUSE: Duration = Duration::from_millis(200);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub struct KeeperThread {
    orders: Sender<Order>,
    thread: JoinHandle<Keeper>,
}

enum Order {
    Keep(WorkId, Option<Work>),
    /// Write everything now, and then answer.
    Flush(Sender<()>),
}

/// Orders that are carried out together. Only the latest state of each document counts.
#[derive(Default)]
struct Batch {
    latest: BTreeMap<WorkId, Option<Work>>,
    flush: Option<Sender<()>>,
}

impl KeeperThread {
    pub fn start(keeper: Keeper, arrivals: Sender<Arrival>) -> Self {
        let (orders, queue) = channel();
        let thread = thread::spawn(move || serve(keeper, &queue, &arrivals));
        Self { orders, thread }
    }

    pub fn keep(&self, id: WorkId, work: Option<Work>) {
        // This fails only if the thread has panicked.
        let _ = self.orders.send(Order::Keep(id, work));
    }

    /// Returns once all that has been ordered is written.
    pub fn flush(&self) {
        let (answer, answered) = channel();
        let _ = self.orders.send(Order::Flush(answer));
        let _ = answered.recv();
    }

    /// Writes what is left, and hands the keeper back.
    pub fn finish(self) -> Option<Keeper> {
        drop(self.orders);
        self.thread.join().ok()
    }
}

impl Batch {
    /// Takes in the orders that come before `deadline`, or up to a flush.
    fn gather(first: Order, queue: &Receiver<Order>, deadline: Instant) -> Self {
        let mut batch = Self::default();
        let mut next = Some(first);
        while let Some(order) = next {
            match order {
                Order::Keep(id, work) => {
                    batch.latest.insert(id, work);
                }
                Order::Flush(answer) => {
                    batch.flush = Some(answer);
                    break;
                }
            }
            next = queue.recv_timeout(time_until(deadline)).ok();
        }
        batch
    }
}

fn serve(mut keeper: Keeper, queue: &Receiver<Order>, arrivals: &Sender<Arrival>) -> Keeper {
    let mut rested = Instant::now();
    let mut retry_due = Instant::now();
    let mut warning = None;
    loop {
        let patience = if keeper.has_failures() { time_until(retry_due) } else { Duration::MAX };
        let batch = match queue.recv_timeout(patience) {
            Ok(first) => Batch::gather(first, queue, rested),
            Err(RecvTimeoutError::Timeout) => Batch::default(),
            Err(RecvTimeoutError::Disconnected) => return keeper,
        };
        if !keeper.has_failures() {
            retry_due = Instant::now() + RETRY_INTERVAL;
        }
        for (id, work) in batch.latest {
            keeper.keep(id, work);
        }
        if Instant::now() >= retry_due {
            keeper.retry();
            retry_due = Instant::now() + RETRY_INTERVAL;
        }
        rested = Instant::now() + PAUSE;
        if warning != keeper.warning() {
            warning = keeper.warning();
            let _ = arrivals.send(Arrival::RecoveryWarning(warning.clone()));
        }
        if let Some(answer) = batch.flush {
            let _ = answer.send(());
        }
    }
}
