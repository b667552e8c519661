//! What it takes to build and run a folder's programs side by side.

use std::io;

use crate::program::{Cache, Supervisor, map_in_parallel};
use crate::report::{Event, Stage};

#[derive(Clone, Copy)]
pub(crate) struct Workshop<'a> {
    pub(crate) supervisor: &'a Supervisor,
    pub(crate) cache: &'a Cache,
    pub(crate) jobs: usize,
    pub(crate) listener: &'a (dyn Fn(Event) + Sync),
}

impl Workshop<'_> {
    /// What `task` makes of each item, in order, or else the first error.
    pub(super) fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        task: impl Fn(&T) -> io::Result<R> + Sync,
    ) -> io::Result<Vec<R>> {
        map_in_parallel(self.jobs, items, |done, item| {
            (self.listener)(Event::Progress {
                stage: Stage::Preparing,
                done,
                planned: items.len(),
            });
            task(item)
        })
    }
}
