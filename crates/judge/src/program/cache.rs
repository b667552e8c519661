//! Keeps what is slow to make. It is safe to delete at any time, and to share.
//!
//! An entry is one file, named by the hash of all that it was made from. It is written
//! under another name and then renamed, and it begins with the hash of its content. So a
//! reader sees a whole entry or none.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sha2::{Digest, Sha256};

/// Beyond this, the entries that were used longest ago go.
const MOST_BYTES: u64 = 1 << 30;

/// With no folder, it keeps nothing.
pub(crate) struct Cache(pub(crate) Option<PathBuf>);

#[derive(Clone)]
pub(crate) struct Key(Sha256);

impl Key {
    pub(crate) fn new(kind: &str) -> Self {
        let mut key = Self(Sha256::new());
        key.add(kind);
        key
    }

    pub(crate) fn add(&mut self, part: impl AsRef<[u8]>) {
        self.0.update((part.as_ref().len() as u64).to_le_bytes());
        self.0.update(part);
    }

    fn name(&self) -> String {
        format!("{:x}", self.0.clone().finalize())
    }
}

impl Cache {
    pub(crate) fn read(&self, key: &Key) -> Option<Vec<u8>> {
        let path = self.0.as_ref()?.join(key.name());
        let mut entry = fs::read(&path).ok()?;
        let _ = fs::File::options()
            .append(true)
            .open(path)
            .and_then(|it| it.set_modified(SystemTime::now()));
        is_whole(&entry).then(|| entry.split_off(Sha256::output_size()))
    }

    /// A cache that cannot be written only makes the next judging slower.
    pub(crate) fn write(&self, key: &Key, content: &[u8]) {
        let write = |folder: &PathBuf| -> io::Result<()> {
            fs::create_dir_all(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(&Sha256::digest(content))?;
            file.write_all(content)?;
            file.persist(folder.join(key.name()))?;
            trim(folder, MOST_BYTES)
        };
        let _ = self.0.as_ref().map(write);
    }
}

/// The folder may be one of the user's, so only files with the name of an entry count.
fn trim(folder: &Path, most: u64) -> io::Result<()> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)?.flatten() {
        let name = entry.file_name().into_string().unwrap_or_default();
        if name.len() == 2 * Sha256::output_size() && name.bytes().all(|it| it.is_ascii_hexdigit())
        {
            let metadata = entry.metadata()?;
            entries.push((metadata.modified()?, metadata.len(), entry.path()));
        }
    }
    entries.sort();
    let mut total: u64 = entries.iter().map(|(_, bytes, _)| bytes).sum();
    for (_, bytes, path) in entries {
        if total > most && is_whole(&fs::read(&path)?) {
            fs::remove_file(path)?;
            total -= bytes;
        }
    }
    Ok(())
}

fn is_whole(entry: &[u8]) -> bool {
    entry
        .split_at_checked(Sha256::output_size())
        .is_some_and(|(hash, rest)| Sha256::digest(rest)[..] == *hash)
}

#[test]
fn the_oldest_entries_go_and_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let (cache, keys) = (Cache(Some(folder.path().into())), ["a", "b", "c"].map(Key::new));
    let mine = ["mine".into(), Key::new("d").name()].map(|name| folder.path().join(name));
    let age = |path: &Path, seconds| {
        let time = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(seconds);
        fs::File::options().append(true).open(path).unwrap().set_modified(time).unwrap();
    };
    for path in &mine {
        fs::write(path, "x").unwrap();
        age(path, 0);
    }
    for (key, seconds) in keys.iter().zip(1..) {
        cache.write(key, &[0; 68]);
        age(&folder.path().join(key.name()), seconds);
    }
    cache.read(&keys[0]).unwrap();
    trim(folder.path(), 250).unwrap();
    assert_eq!(keys.map(|key| cache.read(&key).is_some()), [true, false, true]);
    assert!(mine.iter().all(|path| path.exists()));
}

#[test]
fn a_damaged_entry_is_no_entry() {
    let folder = tempfile::tempdir().unwrap();
    let (cache, key) = (Cache(Some(folder.path().join("new"))), Key::new("a"));
    cache.write(&key, b"content");
    assert_eq!((cache.read(&key).unwrap(), cache.read(&Key::new("b"))), (b"content".into(), None));
    let file = folder.path().join("new").join(key.name());
    let whole = fs::read(&file).unwrap();
    for length in [0, 9, whole.len() - 1] {
        fs::write(&file, &whole[..length]).unwrap();
        assert_eq!(cache.read(&key), None);
    }
}
