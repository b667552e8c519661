//! What it takes to build and run a folder's programs side by side.

use std::io;
use std::sync::Mutex;

use crate::program::{Cache, Supervisor, find_first};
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
        let results = Mutex::new(Vec::new());
        let failed = find_first(self.jobs, items.len(), |done, _| {
            (self.listener)(Event::Progress {
                stage: Stage::Preparing,
                done,
                planned: items.len(),
            });
            let keep = |result| results.lock().expect("no task panics").push((done, result));
            task(&items[done]).map(keep).err()
        });
        if let Some((_, error)) = failed {
            return Err(error);
        }
        let mut results = results.into_inner().expect("no task panics");
        results.sort_by_key(|(index, _)| *index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}
