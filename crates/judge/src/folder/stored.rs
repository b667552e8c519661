//! A problem's cases in the cache, so that a second judging runs none of its programs.

use std::io;

use super::cases::Case;
use super::content::{LARGEST_OUTPUT, read_bytes};
use super::files::{Folder, name};
use super::helper::Helper;
use super::jury::Answer;
use crate::program::{Cache, Key};
use crate::report::Purpose;

/// To be raised whenever the same files would give other cases, or [`Record`] changes.
const VERSION: &str = "cases 1";

/// The name, unless it is a sample; the input; the answer; the factor on the time limit.
type Record = (Option<String>, String, String, u32);

/// All that the cases depend on. `working` are the programs that could be built.
pub(super) fn key<'a>(
    folder: &Folder,
    seed: u64,
    working: impl Iterator<Item = &'a Helper<'a>>,
) -> io::Result<Key> {
    let mut key = Key::new(VERSION);
    key.add(format!("{seed} {:?}", folder.metadata));
    for path in folder.all_files() {
        key.add(name(path));
        key.add(read_bytes(path, LARGEST_OUTPUT)?);
    }
    working.for_each(|helper| key.add(name(&helper.path)));
    Ok(key)
}

pub(super) fn read(cache: &Cache, key: &Key) -> Option<Vec<Case>> {
    let records: Vec<Record> = serde_json::from_slice(&cache.read(key)?).ok()?;
    let case = |(name, input, output, time_factor): Record| Case {
        purpose: name.map_or(Purpose::Sample, Purpose::Named),
        input: input.into(),
        answer: Answer { output: output.into(), time_factor },
    };
    Some(records.into_iter().map(case).collect())
}

pub(super) fn write(cache: &Cache, key: &Key, cases: &[Case]) {
    let record = |Case { purpose, input, answer }: &Case| -> Record {
        let name = if let Purpose::Named(name) = purpose { Some(name.clone()) } else { None };
        (name, input.to_string(), answer.output.to_string(), answer.time_factor)
    };
    let records: Vec<_> = cases.iter().map(record).collect();
    cache.write(key, &serde_json::to_vec(&records).expect("strings and numbers are JSON"));
}
