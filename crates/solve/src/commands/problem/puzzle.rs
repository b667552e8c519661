//! One of the puzzles. Its input is read as queries, however those are laid out.

use std::ffi::OsStr;
use std::io;
use std::time::Duration;

use anyhow::{Result, ensure};
use judge::{Mismatch, Readiness};
use puzzle_core::erased::Rules;

use super::puzzle_tests::own_cases;
use super::{Checker, Kind, Wishes};
use crate::cli::args::CheckArgs;
use crate::commands::own_input;
use crate::render::outline::{Entry, Statement};
use crate::text::{Misuse, counted, lang, tr};
use crate::{input, registry};

pub(super) struct Puzzle(pub(super) &'static Rules);

impl Kind for Puzzle {
    fn name(&self) -> &str {
        self.0.name
    }

    fn entry(&self) -> Entry {
        Entry {
            name: self.0.alias.into(),
            title: Some(registry::title(self.0).into()),
            other_title: Some(self.0.name),
            readiness: Readiness::Ready,
            limits: (Duration::from_secs(self.0.seconds.into()), self.0.mebibytes),
            has_no_input: false,
        }
    }

    fn statement(&self) -> io::Result<Statement> {
        Ok(Statement::Puzzle(lang().pick(self.0.statement.0, self.0.statement.1)))
    }

    fn open(&self, wishes: &Wishes) -> Result<io::Result<judge::Kind>> {
        ensure!(
            wishes.against.is_none(),
            Misuse(tr!(
                "--against is not for the puzzles, which have answers of their own",
                "--against는 이 문제에 쓸 수 없습니다. 정답이 이미 있습니다",
            ))
        );
        let mut cases = judge::cases(self.0, wishes.seed);
        cases.extend(
            wishes.tests.map(|folder| own_cases(self.0, folder)).transpose()?.into_iter().flatten(),
        );
        Ok(Ok(judge::Kind::Puzzle(self.0, cases)))
    }

    fn label(&self) -> String {
        registry::label(self.0)
    }

    fn heading(&self) -> String {
        registry::heading(self.0)
    }

    fn rank(&self) -> (usize, usize, String) {
        (registry::ALL.iter().position(|it| it.name == self.0.name).unwrap_or(0), 0, String::new())
    }

    fn in_the_course(&self) -> Option<u32> {
        self.0.alias.parse().ok()
    }

    fn own_input(&self, given: &OsStr) -> Result<String> {
        own_input::queries(self.0, given)
    }

    fn checker<'a>(&'a self, args: &CheckArgs, _: &Wishes) -> Result<Checker<'a>> {
        let (queries, fields) =
            (input::read_queries(self.0, &args.input, usize::MAX)?, self.0.fields.len());
        let (longest, count) = (
            judge::longest_output(self.0, &queries),
            counted(queries.len() / fields, "answer", "개"),
        );
        let check = move |output: &str| {
            let query =
                |wrong: &Mismatch| queries.chunks(fields).nth(wrong.index).map(input::spell);
            Ok(judge::check(self.0, &queries, output).map_err(|wrong| (query(&wrong), wrong)))
        };
        Ok(Checker { longest, checked: tr!("{count}", "답 {count}"), check: Box::new(check) })
    }
}
