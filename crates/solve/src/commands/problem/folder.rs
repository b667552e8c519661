//! A problem that is a folder.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use judge::Readiness;

use super::{Kind, Wishes};
use crate::render::outline::{Entry, Statement};

pub(super) struct Folder {
    /// Its number, or the name of the folder.
    pub(super) name: String,
    pub(super) path: PathBuf,
}

impl Folder {
    fn read(&self, wishes: &Wishes) -> io::Result<judge::Kind> {
        let mut folder = judge::Folder::read(&self.path, Some(&wishes.collection.path))?;
        wishes.against.map(|solution| folder.trust(solution)).transpose()?;
        wishes
            .tests
            .filter(|it| !self.is_the_folder(it))
            .map(|it| folder.add_tests(it))
            .transpose()?;
        if wishes.only_samples {
            folder.keep_only_samples();
        }
        Ok(judge::Kind::Folder(folder.into()))
    }
}

impl Kind for Folder {
    fn name(&self) -> &str {
        &self.name
    }

    /// One that cannot be read counts as ready, so that judging says what is wrong.
    fn entry(&self) -> Entry {
        let folder = judge::Folder::read(&self.path, None);
        let (readiness, folder) = (
            folder.as_ref().map_or(Readiness::Ready, judge::Folder::readiness),
            folder.unwrap_or_default(),
        );
        Entry {
            name: self.name.clone(),
            title: folder.title().map(String::from),
            other_title: None,
            readiness,
            limits: folder.limits(),
            has_no_input: folder.has_no_input(),
        }
    }

    fn statement(&self) -> io::Result<Statement> {
        let folder = judge::Folder::read(&self.path, None)?;
        Ok(Statement::Folder { text: folder.statement()?, link: folder.link().map(String::from) })
    }

    fn open(&self, wishes: &Wishes) -> Result<io::Result<judge::Kind>> {
        Ok(self.read(wishes))
    }

    fn is_the_folder(&self, path: &Path) -> bool {
        path == self.path
    }
}
