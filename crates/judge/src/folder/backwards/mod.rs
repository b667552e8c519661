//! Inputs at a problem's limits, made by running its validator backwards.
//!
//! The validator is built once more, against the `testlib.h` beside this file, in which a read
//! chooses a value and prints it. The real validator has the last word on what comes out.

use std::collections::HashSet;
use std::io;
use std::sync::{Mutex, OnceLock};

use super::Workshop;
use super::cases::Case;
use super::files::Folder;
use super::helper::{Helper, Role};
use super::jury::{Jury, Origin};
use crate::problem::{Input, Rung};
use crate::report::Purpose;

pub(super) const HEADERS: [(&str, &str); 4] = [
    ("testlib.h", include_str!("testlib.h")),
    ("search.h", include_str!("search.h")),
    ("attempt.h", include_str!("attempt.h")),
    ("choices.h", include_str!("choices.h")),
];

/// As `search.h` knows them, the most telling first.
const SHAPES: [&str; 9] =
    ["random", "chain", "high", "low", "sparse", "rising", "falling", "turned", "star"];
/// The ends of their ranges are tried for so many of the first numbers.
const FIRST_NUMBERS: usize = 4;
/// The most that a size may be in a small input.
const SMALL: u32 = 9;
const EXAMPLE_SIZE: u32 = 4;
/// The large inputs come to about so many bytes, but there are always a few.
const ROOM: usize = 24 << 20;
const FEWEST_LARGE: usize = 3;
/// So many short cases show the validator's stand-in what inputs look like.
const EXAMPLES: usize = 30;
const LONGEST_EXAMPLE: usize = 10 << 10;

/// How large an input is to be.
#[derive(Clone, Copy)]
enum Size {
    AtMost(u32),
    PercentOfBound(f64),
}

const WHOLE: Size = Size::PercentOfBound(100.0);

/// An input that the real validator has yet to see.
struct Draft {
    text: String,
    /// Whether every size in it is at least half its bound.
    is_full: bool,
    /// The name and the value of its first size.
    size: Option<(String, u64)>,
}

/// A number that the validator reads, or the length of a string.
#[allow(missing_docs)]
pub struct Bounded {
    /// It may be empty, and is not escaped.
    pub name: String,
    pub is_a_length: bool,
    /// At their widest, where they depend on other numbers.
    pub least: i64,
    pub most: i64,
}

pub(super) struct Backwards<'a> {
    folder: &'a Folder,
    workshop: Workshop<'a>,
    seed: u64,
    examples: String,
    /// It is built when it is first needed.
    program: OnceLock<Option<Helper<'a>>>,
    building: Mutex<()>,
}

impl<'a> Backwards<'a> {
    pub(super) fn new(
        folder: &'a Folder,
        workshop: Workshop<'a>,
        seed: u64,
        cases: &[Case],
    ) -> Self {
        let short: Vec<_> =
            cases.iter().filter(|case| case.input.len() < LONGEST_EXAMPLE).collect();
        let some = short.iter().step_by(short.len().div_ceil(EXAMPLES).max(1));
        let examples = some.flat_map(|case| [&*case.input, "\x0c"]).collect();
        Self {
            folder,
            workshop,
            seed,
            examples,
            program: OnceLock::new(),
            building: Mutex::default(),
        }
    }

    /// The smallest inputs, the ends of the first ranges, and each shape both small and large.
    pub(super) fn cases(&self, jury: &Jury) -> io::Result<Vec<Case>> {
        let ends = |end| (0..FIRST_NUMBERS).map(move |place| format!("{end} {place}"));
        let shapes = SHAPES.map(String::from).into_iter().chain(ends("most"));
        let small: Vec<_> = shapes.chain(ends("least")).chain(["smallest".into()]).collect();
        let drafts = self.workshop.each(&small, |shape| self.draft(shape, Size::AtMost(SMALL)))?;
        // Shapes that are one when small, as a chain is with no graph, are one when large.
        let (mut seen, mut all, mut large) = (HashSet::new(), Vec::new(), Vec::new());
        for (shape, draft) in small.iter().zip(drafts) {
            let is_new = draft.as_ref().is_none_or(|it| seen.insert(it.text.clone()));
            let has_a_large_form = !shape.starts_with("least") && shape != "smallest";
            if is_new && has_a_large_form && (draft.is_some() || large.is_empty()) {
                large.push(shape);
            }
            all.extend(draft.filter(|_| is_new).map(|draft| (shape, draft)));
        }
        let mut bytes = 0;
        for (place, some) in large.chunks(FEWEST_LARGE).enumerate() {
            if bytes + bytes / place.max(1) > ROOM {
                break;
            }
            let drafts = self.workshop.each(some, |shape| self.draft(shape, WHOLE))?;
            for (&shape, draft) in some.iter().zip(drafts) {
                bytes += draft.as_ref().map_or(0, |it| it.text.len());
                all.extend(draft.filter(|it| seen.insert(it.text.clone())).map(|it| (shape, it)));
            }
        }
        let cases = self.workshop.each(&all, |(shape, draft)| {
            let Ok(input) = jury.validate(draft.text.clone(), Origin::Elsewhere)? else {
                return Ok(None);
            };
            let purpose = Purpose::FromLimits((*shape).clone());
            let answer = jury.answer_in_good_time(&input)?;
            Ok(answer.map(|answer| Case {
                purpose,
                input: input.into(),
                answer,
                is_large: draft.is_full,
            }))
        })?;
        Ok(cases.into_iter().flatten().collect())
    }

    /// Inputs of `shape` that are ever larger, from the smallest.
    pub(super) fn smaller(&self, shape: &str) -> io::Result<Vec<Input>> {
        let sizes = [2, 3, 5, 20, 100, 1000, 10_000, 100_000].map(Size::AtMost);
        let drafts = self.workshop.each(&sizes, |&size| self.draft(shape, size))?;
        Ok(drafts.into_iter().flatten().map(|draft| draft.text.into()).collect())
    }

    /// Inputs of `shape`, each with twice the sizes of the one before, up to the bounds.
    pub(super) fn ladder(&self, shape: Option<&str>) -> io::Result<Vec<Rung>> {
        let sizes = [3.125, 6.25, 12.5, 25.0, 50.0, 100.0].map(Size::PercentOfBound);
        let drafts =
            self.workshop.each(&sizes, |&size| self.draft(shape.unwrap_or(SHAPES[0]), size))?;
        let rung = |Draft { text, size, .. }| {
            size.map(|(name, size)| Rung { name, size, input: text.into() })
        };
        Ok(drafts.into_iter().flatten().filter_map(rung).collect())
    }

    pub(super) fn example(&self) -> io::Result<Option<String>> {
        Ok(self.draft(SHAPES[0], Size::AtMost(EXAMPLE_SIZE))?.map(|draft| draft.text))
    }

    /// In the order in which they are read.
    pub(super) fn ranges(&self) -> io::Result<Vec<Bounded>> {
        let bounded = |line: &str| {
            let [kind, least, most, name] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else {
                return None;
            };
            Some(Bounded {
                name: name.into(),
                is_a_length: kind == "length",
                least: least.parse().ok()?,
                most: most.parse().ok()?,
            })
        };
        Ok(self.printed("ranges", WHOLE)?.lines().filter_map(bounded).collect())
    }

    /// Nothing, if the validator cannot be run backwards.
    fn printed(&self, shape: &str, size: Size) -> io::Result<String> {
        let Some(program) = self.program()? else { return Ok(String::new()) };
        let (cap, percent) = match size {
            Size::AtMost(cap) => (cap, 100.0),
            Size::PercentOfBound(percent) => (0, percent),
        };
        let arguments = [shape.into(), self.seed.to_string(), cap.to_string(), percent.to_string()];
        let run = program.run(&arguments.map(Into::into), &self.examples)?;
        Ok(program.output(&run).unwrap_or_default())
    }

    fn draft(&self, shape: &str, size: Size) -> io::Result<Option<Draft>> {
        let printed = self.printed(shape, size)?;
        let Some((head, text)) = printed.split_once('\n') else {
            return Ok(None);
        };
        let mut words = head.splitn(3, ' ');
        let (is_full, value, name) = (words.next() == Some("full"), words.next(), words.next());
        let size = name.map(String::from).zip(value.and_then(|it| it.parse().ok()));
        Ok(Some(Draft { text: text.into(), is_full, size }))
    }

    fn program(&self) -> io::Result<Option<&Helper<'a>>> {
        let _alone = self.building.lock().expect("no panic holds the lock");
        if let (None, Some(path)) = (self.program.get(), &self.folder.validator) {
            let _ = self.program.set(
                Helper::build((path, Role::Backwards), self.folder, self.workshop, &|| None)?.ok(),
            );
        }
        Ok(self.program.get().and_then(Option::as_ref))
    }
}
