//! Keeps what is slow to make. It is safe to delete at any time, and to share.
//!
//! An entry is one file, named by the hash of all that it was made from. It is written
//! under another name and then renamed, and it begins with the hash of its content. So a
//! reader sees a whole entry or none. The folder that is named may be one of the user's, so
//! the entries have a folder of their own inside it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sha2::{Digest, Sha256};

/// Beyond this, the entries that were used longest ago go.
const MOST_BYTES: u64 = 1 << 30;
const OWN_FOLDER: &str = "solve-entries";
/// Headers may include each other.
const DEEPEST_HEADER: usize = 4;

/// With no folder, it keeps nothing.
pub(crate) struct Cache(Option<PathBuf>);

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

    /// Adds the headers that `source` includes by an absolute path, since no copy is made of those.
    pub(crate) fn add_far_headers(&mut self, source: &str) {
        self.add_headers(source, Path::new(""), DEEPEST_HEADER);
    }

    fn add_headers(&mut self, source: &str, folder: &Path, depth: usize) {
        let includes = source.lines().filter(|it| it.trim_start().starts_with('#') && depth > 0);
        for name in includes.filter_map(|line| line.split(['"', '<', '>']).nth(1)) {
            let path = folder.join(name);
            if let Some(Ok(bytes)) = (path.is_absolute() && path.is_file()).then(|| fs::read(&path))
            {
                self.add(&bytes);
                self.add_headers(
                    &String::from_utf8_lossy(&bytes),
                    &path.with_file_name(""),
                    depth - 1,
                );
            }
        }
    }

    fn name(&self) -> String {
        format!("{:x}", self.0.clone().finalize())
    }
}

impl Cache {
    pub(crate) fn new(folder: Option<&Path>) -> Self {
        Self(folder.map(|it| it.join(OWN_FOLDER)))
    }

    pub(crate) fn has_a_folder(&self) -> bool {
        self.0.is_some()
    }

    pub(crate) fn has(&self, key: &Key) -> bool {
        self.0.as_ref().is_some_and(|folder| folder.join(key.name()).exists())
    }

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
        self.save(&key.name(), &[&Sha256::digest(content), content]);
    }

    /// Saves `input` as a plain file, for the user. Its name is its hash.
    pub(crate) fn keep_input(&self, input: &str) -> Option<PathBuf> {
        self.save(&input_name(input.as_bytes()), &[input.as_bytes()])
    }

    fn save(&self, name: &str, parts: &[&[u8]]) -> Option<PathBuf> {
        let folder = self.0.as_ref()?;
        fs::create_dir_all(folder).ok()?;
        let mut file = tempfile::NamedTempFile::new_in(folder).ok()?;
        parts.iter().try_for_each(|part| file.write_all(part)).ok()?;
        file.persist(folder.join(name)).ok()?;
        let _ = trim(folder, MOST_BYTES);
        Some(folder.join(name))
    }
}

fn input_name(input: &[u8]) -> String {
    format!("{:.16x}.in", Sha256::digest(input))
}

fn trim(folder: &Path, most: u64) -> io::Result<()> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)?.flatten() {
        let metadata = entry.metadata()?;
        entries.push((metadata.modified()?, metadata.len(), entry.path()));
    }
    entries.sort();
    let mut total: u64 = entries.iter().map(|(_, bytes, _)| bytes).sum();
    for (_, bytes, path) in entries {
        if total > most {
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
    let (cache, keys) = (Cache::new(Some(folder.path())), ["a", "b", "c"].map(Key::new));
    let mine =
        ["mine".into(), "1.in".into(), Key::new("d").name()].map(|name| folder.path().join(name));
    let age = |path: &Path, seconds| {
        let time = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(seconds);
        fs::File::options().append(true).open(path).unwrap().set_modified(time).unwrap();
    };
    for path in &mine {
        fs::write(path, [0; 999]).unwrap();
        age(path, 0);
    }
    for (key, seconds) in keys.iter().zip(1..) {
        cache.write(key, &[0; 68]);
        age(&folder.path().join(OWN_FOLDER).join(key.name()), seconds);
    }
    let input = cache.keep_input("1 2\n").unwrap();
    assert_eq!(fs::read_to_string(&input).unwrap(), "1 2\n");
    age(&input, 0);
    cache.read(&keys[0]).unwrap();
    trim(&folder.path().join(OWN_FOLDER), 250).unwrap();
    assert_eq!(keys.map(|key| cache.read(&key).is_some()), [true, false, true]);
    assert!(mine.iter().all(|path| path.exists()) && !input.exists());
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

#[test]
fn a_key_changes_with_a_header_that_is_included_by_its_path() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.h"), "#include \"b.h\"\n").unwrap();
    let name_with = |inner: &str| {
        fs::write(folder.path().join("b.h"), inner).unwrap();
        let mut key = Key::new("");
        key.add_far_headers(&format!("#include \"{}\"", folder.path().join("a.h").display()));
        key.name()
    };
    assert_eq!(name_with("1"), name_with("1"));
    assert_ne!(name_with("1"), name_with("2"));
}
