//! A problem of the course.

use std::io;

use anyhow::Result;
use judge::{Folder, Readiness};

use super::{Kind, Wishes};
use crate::commands::own_input;
use crate::input;
use crate::render::outline::{Entry, Statement};
use crate::text::lang;

pub(super) struct Lesson {
    pub(super) name: String,
    pub(super) problem: &'static course::Problem,
}

impl Kind for Lesson {
    fn name(&self) -> &str {
        &self.name
    }

    fn entry(&self) -> Entry {
        let (english, korean) = self.problem.statements();
        Entry {
            name: self.name.clone(),
            title: Some(lang().pick(english.title, korean.title).into()),
            other_title: Some(lang().pick(korean.title, english.title)),
            readiness: Readiness::Ready,
            limits: self.problem.limits(),
            has_no_input: false,
        }
    }

    fn statement(&self) -> io::Result<Statement> {
        let (english, korean) = self.problem.statements();
        Ok(Statement::Course(lang().pick(english, korean)))
    }

    fn open(&self, wishes: &Wishes) -> Result<io::Result<judge::Kind>> {
        let paths = wishes.tests.map(Folder::tests_in).transpose()?.unwrap_or_default();
        let tests = paths
            .iter()
            .map(|path| Ok((input::name(path), own_input::read_text(path)?)))
            .collect::<Result<_>>()?;
        let trusted = wishes.against.map(|solution| {
            let mut folder = Folder::empty(self.problem.limits());
            folder.trust(solution).map(|()| folder.into())
        });
        Ok(trusted.transpose().map(|trusted| judge::Kind::Lesson(self.problem, tests, trusted)))
    }

    fn in_the_course(&self) -> Option<u32> {
        Some(self.problem.number)
    }
}
