//! Undo and redo over snapshots, for edits and for moves in play.
//!
//! History is linear: a change after an undo drops what could have been redone. Snapshots are
//! kept without limit, so they must be cheap to hold.

#[derive(Clone, Debug)]
pub struct History<T> {
    past: Vec<T>,
    present: T,
    future: Vec<T>,
}

impl<T> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub fn now(&self) -> &T {
        &self.present
    }

    /// The snapshots that undo would bring back, oldest first.
    pub fn past(&self) -> impl Iterator<Item = &T> {
        self.past.iter()
    }

    /// Gives the present snapshot for a change that is not worth an undo of its own.
    pub fn now_mut(&mut self) -> &mut T {
        &mut self.present
    }

    /// Changes every snapshot: past, present and future.
    pub fn change_all(&mut self, change: impl FnMut(&mut T)) {
        let present = std::iter::once(&mut self.present);
        self.past.iter_mut().chain(present).chain(&mut self.future).for_each(change);
    }

    pub fn push(&mut self, next: T) {
        let left = std::mem::replace(&mut self.present, next);
        self.past.push(left);
        self.future.clear();
    }

    pub fn undo(&mut self) -> Result<(), String> {
        let earlier = self.past.pop().ok_or("There is nothing to undo.")?;
        let left = std::mem::replace(&mut self.present, earlier);
        self.future.push(left);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), String> {
        let later = self.future.pop().ok_or("There is nothing to redo.")?;
        let left = std::mem::replace(&mut self.present, later);
        self.past.push(left);
        Ok(())
    }
}
