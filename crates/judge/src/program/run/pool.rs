//! Numbered tasks on several threads, with the result that one thread would give.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::{io, thread};

/// The least index for which `task` finds something, and what it found.
///
/// A find waits for earlier tasks. Later ones that have begun can see, through the
/// task's second argument, that they are no longer needed.
pub(crate) fn find_first<T: Send>(
    jobs: usize,
    count: usize,
    task: impl Fn(usize, &dyn Fn() -> bool) -> Option<T> + Sync,
) -> Option<(usize, T)> {
    let (next, first_find) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let work = || loop {
        let index = next.fetch_add(1, Relaxed);
        let is_needless = || index >= first_find.load(Relaxed);
        if is_needless() {
            return None;
        } else if let Some(found) = task(index, &is_needless) {
            first_find.fetch_min(index, Relaxed);
            return Some((index, found));
        }
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs.min(count)).map(|_| scope.spawn(work)).collect();
        let finds = workers.into_iter().filter_map(|worker| worker.join().expect("no job panics"));
        finds.min_by_key(|(index, _)| *index)
    })
}

/// What `task` makes of each item and its index, in order, or else the first error.
pub(crate) fn map_in_parallel<T: Sync, R: Send>(
    jobs: usize,
    items: &[T],
    task: impl Fn(usize, &T) -> io::Result<R> + Sync,
) -> io::Result<Vec<R>> {
    let results = Mutex::new(Vec::new());
    let failed = find_first(jobs, items.len(), |index, _| {
        let keep = |result| results.lock().expect("no task panics").push((index, result));
        task(index, &items[index]).map(keep).err()
    });
    if let Some((_, error)) = failed {
        return Err(error);
    }
    let mut results = results.into_inner().expect("no task panics");
    results.sort_by_key(|(index, _)| *index);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}

#[test]
fn an_earlier_find_wins_even_if_it_comes_last() {
    let barrier = std::sync::Barrier::new(2);
    let found = find_first(2, 9, |index, _| {
        if index == 0 || index == 5 {
            barrier.wait();
        }
        (index % 5 == 0).then_some(index * 10)
    });
    assert_eq!(found, Some((0, 0)));
}
