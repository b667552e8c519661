//! Keeps what is slow to make. It is safe to delete at any time, and to share.
//!
//! An entry is one file, named by the hash of all that it was made from. It is written
//! under another name and then renamed, and it begins with the hash of its content. So a
//! reader sees a whole entry or none.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use sha2::{Digest, Sha256};

/// With no folder, it keeps nothing.
pub(crate) struct Cache(pub(crate) Option<PathBuf>);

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
        let mut hash = fs::read(self.0.as_ref()?.join(key.name())).ok()?;
        let content = hash.split_off(Sha256::output_size().min(hash.len()));
        (Sha256::digest(&content)[..] == hash).then_some(content)
    }

    /// A cache that cannot be written only makes the next judging slower.
    pub(crate) fn write(&self, key: &Key, content: &[u8]) {
        let write = |folder: &PathBuf| -> io::Result<()> {
            fs::create_dir_all(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(&Sha256::digest(content))?;
            file.write_all(content)?;
            Ok(file.persist(folder.join(key.name())).map(drop)?)
        };
        let _ = self.0.as_ref().map(write);
    }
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
