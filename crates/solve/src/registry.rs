//! The list of puzzles. No other file in this crate names one.

use anyhow::Result;
use puzzle_core::Puzzle;

use crate::commands::{answer, check, generate, judge};
use crate::status::Status;
use crate::{args, help};

pub(crate) const ALL: &[Entry] = &[
    Entry::of::<puzzle_escape::Escape>(),
    Entry::of::<puzzle_dslr::Dslr>(),
    Entry::of::<puzzle_hide_seek::HideSeek>(),
    Entry::of::<puzzle_hide_seek::HideSeek2>(),
    Entry::of::<puzzle_hide_seek::HideSeek3>(),
    Entry::of::<puzzle_hide_seek::HideSeek4>(),
];

/// A puzzle, with its type erased.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) name: &'static str,
    pub(crate) alias: &'static str,
    pub(crate) command: fn() -> clap::Command,
    pub(crate) run: fn(Task) -> Result<Status>,
}

pub(crate) enum Task {
    Answer(args::AnswerArgs),
    Judge(args::JudgeArgs),
    Check(args::CheckArgs),
    Gen(args::GenArgs),
}

impl Entry {
    const fn of<P: Puzzle>() -> Self {
        Self {
            name: P::NAME,
            alias: P::ALIAS,
            command: help::puzzle_command::<P>,
            run: |task| match task {
                Task::Answer(args) => answer::run::<P>(&args),
                Task::Judge(args) => judge::run::<P>(&args),
                Task::Check(args) => check::run::<P>(&args),
                Task::Gen(args) => generate::run::<P>(&args),
            },
        }
    }
}

pub(crate) fn find(name: &str) -> Option<Entry> {
    ALL.iter().copied().find(|entry| [entry.name, entry.alias].contains(&name))
}
