//! Counts the passes of all the fits of one training, whichever threads they run on.

use std::sync::atomic::{AtomicUsize, Ordering};

pub(super) struct Progress<'a> {
    total: usize,
    done: AtomicUsize,
    report: &'a (dyn Fn(f32) + Sync),
}

impl<'a> Progress<'a> {
    pub fn new(total: usize, report: &'a (dyn Fn(f32) + Sync)) -> Self {
        Self { total, done: AtomicUsize::new(0), report }
    }

    /// Reports one more pass. The work after the last pass counts as one too.
    pub fn advance(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        (self.report)(done.min(self.total) as f32 / (self.total + 1) as f32);
    }
}
