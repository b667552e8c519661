//! The seam: all that the pipeline knows of a problem.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use course::Drawing;
pub(crate) use course::Size;

use crate::problem::Check;
use crate::program::Key;
use crate::report::{Bounded, Finding};
use crate::text::Text;

/// A folder's programs, or a course problem's functions. Whatever has to be built is built by
/// the first call that needs it.
pub(crate) trait Parts: Sync {
    fn menu(&self) -> &Menu;

    /// `None` if there is no such input.
    fn make(&self, request: Request) -> Attempt<Option<Draft>>;

    fn validate(&self, input: &str) -> Attempt<()>;

    /// What the solution with this index prints. If it `is_hurried`, it gets no more time than
    /// the problem allows.
    fn answer(&self, solution: usize, input: &str, is_hurried: bool) -> Attempt<Answer>;

    /// Holds `got` against one right output.
    fn check(&self, input: &str, right: &str, got: &str) -> io::Result<Check>;

    /// In the order in which they are read.
    fn ranges(&self) -> io::Result<Vec<Bounded>>;

    /// Builds what `step` will need, so that it is ready sooner.
    fn prepare(&self, _step: Step) {}

    /// Whether a solution overflows a number or an array on `input`.
    fn has_a_defect(&self, _solution: usize, _input: &str) -> io::Result<bool> {
        Ok(false)
    }

    /// Whether an input of the problem's own is near its limits.
    fn is_full(&self, _input: &str) -> io::Result<bool> {
        Ok(false)
    }

    fn drawing(&self, _input: &str) -> Option<Drawing> {
        None
    }

    /// What a program with the usual mistake of this index prints.
    fn mistaken(&self, _mistake: usize, _input: &str) -> Option<String> {
        None
    }
}

/// What a problem has, as far as that is known with nothing built. Each part has its name.
#[derive(Default)]
pub(crate) struct Menu {
    pub(crate) name: String,
    /// The time and the mebibytes that a program in C gets.
    pub(crate) limits: (Duration, u32),
    pub(crate) is_quick_in_python: bool,
    /// The samples first.
    pub(crate) stored: Vec<Stored>,
    /// The quickest first.
    pub(crate) solutions: Vec<String>,
    /// Each makes an input of any seed.
    pub(crate) generators: Vec<String>,
    /// The most telling first.
    pub(crate) shapes: Vec<Shape>,
    pub(crate) mistakes: Vec<Finding>,
    pub(crate) has_a_validator: bool,
    /// Whether its parts cost nothing to ask, and its validator takes only what the problem has.
    pub(crate) is_built_in: bool,
    /// All that its cases depend on, if they are worth keeping.
    pub(crate) key: Option<Key>,
    pub(crate) notes: Vec<Finding>,
}

/// An input that is always the same. It is in a file, or a program prints it.
#[derive(Default)]
pub(crate) struct Stored {
    pub(crate) name: String,
    pub(crate) is_a_sample: bool,
    pub(crate) has_an_answer: bool,
    /// Whether it takes long to make or to run.
    pub(crate) is_dear: bool,
}

pub(crate) struct Shape {
    pub(crate) name: String,
    /// How many small inputs of it are wanted.
    pub(crate) variants: u64,
    pub(crate) has_a_large_form: bool,
}

/// The numbers are indexes into the [`Menu`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Request {
    Stored(usize),
    Seeded { generator: usize, seed: u64 },
    Shaped { shape: usize, size: Size, seed: u64 },
}

/// An input that the validator has yet to see.
#[derive(Default)]
pub(crate) struct Draft {
    pub(crate) text: String,
    /// The answer that is stored with it.
    pub(crate) answer: Option<String>,
    /// Whether every size in it is at least half its bound.
    pub(crate) is_full: bool,
    /// Whether even a right program would need minutes for it in Python.
    pub(crate) is_too_much_for_python: bool,
    /// The name and the value of its first size.
    pub(crate) size: Option<(String, u64)>,
}

#[derive(Clone)]
pub(crate) struct Answer {
    pub(crate) output: Arc<str>,
    /// The part of its own time limit that the solution has taken.
    pub(crate) load: f64,
}

/// Why a part has given nothing. The text names the part.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Flaw {
    /// This machine has no tools for it.
    Missing(Text),
    /// It works on no input.
    Broken(Text),
    /// It has crashed or hung this time.
    Failed(Text),
    /// The validator has said no.
    Refused(Text),
}

impl Flaw {
    pub(crate) fn why(&self) -> &Text {
        let (Self::Missing(why) | Self::Broken(why) | Self::Failed(why) | Self::Refused(why)) =
            self;
        why
    }
}

/// The outer error is the judge's own, and ends the judging.
pub(crate) type Attempt<T> = io::Result<Result<T, Flaw>>;

/// A step of judging, by what it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// The generators, the first solution and the checker.
    Generating,
    /// What makes shapes, and what prints the stored inputs.
    Shaping,
    /// The validator and the other solutions.
    Confirming,
    /// The first solution, with checks for its own defects.
    Distrusting,
}
