//! A problem's cases in the cache, so that a second judging runs none of its programs.

use std::io;

use super::backwards::HEADERS;
use super::cases::Case;
use super::content::{LARGEST_OUTPUT, read_bytes};
use super::files::{Folder, name};
use super::helper::Helper;
use super::jury::Answer;
use crate::program::{Cache, Key};
use crate::report::Purpose;

/// To be raised whenever the same files would give other cases, or [`Record`] changes.
const VERSION: &str = "cases 2";

/// The kind and the name; the input; the answer; the factor on the time limit; whether it is large.
type Record = (char, String, String, String, u32, bool);

/// All that the cases depend on. `working` are the programs that could be built.
pub(super) fn key<'a, 'b: 'a>(
    folder: &Folder,
    seed: u64,
    working: impl Iterator<Item = &'a Helper<'b>>,
) -> io::Result<Key> {
    let mut key = Key::new(VERSION);
    key.add(format!("{seed} {:?}", folder.metadata));
    for path in folder.all_files() {
        key.add(name(path));
        let bytes = read_bytes(path, LARGEST_OUTPUT)?;
        key.add_far_headers(&String::from_utf8_lossy(&bytes));
        key.add(bytes);
    }
    working.for_each(|helper| key.add(name(&helper.path)));
    Ok(key)
}

/// The key of the cases that are made from the limits, given that of the folder's own.
pub(super) fn key_of_limits(own: &Key) -> Key {
    let mut key = own.clone();
    for (_, text) in HEADERS {
        key.add(text);
    }
    key
}

pub(super) fn read(cache: &Cache, key: &Key) -> Option<Vec<Case>> {
    let records: Vec<Record> = serde_json::from_slice(&cache.read(key)?).ok()?;
    let case = |(kind, name, input, output, time_factor, is_large): Record| Case {
        purpose: match kind {
            'N' => Purpose::Named(name),
            'L' => Purpose::FromLimits(name),
            _ => Purpose::Sample,
        },
        is_large,
        input: input.into(),
        answer: Answer { output: output.into(), time_factor },
    };
    Some(records.into_iter().map(case).collect())
}

pub(super) fn write(cache: &Cache, key: &Key, cases: &[Case]) {
    let record = |Case { purpose, input, answer, is_large }: &Case| -> Record {
        let (kind, name) = match purpose {
            Purpose::Named(name) => ('N', name.clone()),
            Purpose::FromLimits(shape) => ('L', shape.clone()),
            _ => ('S', String::new()),
        };
        (kind, name, input.to_string(), answer.output.to_string(), answer.time_factor, *is_large)
    };
    let records: Vec<_> = cases.iter().map(record).collect();
    cache.write(key, &serde_json::to_vec(&records).expect("strings and numbers are JSON"));
}
