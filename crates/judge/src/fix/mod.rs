//! Finds a small edit that makes a rejected source pass. It knows no puzzle.
//!
//! [`edits`] proposes them, and [`ranking`] puts the likely ones first. [`search`] has them
//! built in a [`batch`] and run on the [`sieve`], and goes on from those that help. What gets
//! through is made as plain as it can be, and [`proof`] judges that as if it were submitted.
//! Only [`machine`] and the proof run anything.

mod batch;
mod bench;
mod diff;
mod draft;
mod edits;
mod machine;
mod mark;
mod overflow;
mod proof;
mod ranking;
mod search;
mod shapes;
mod sieve;
mod switching;
mod syntax;
#[cfg(test)]
mod tests;
mod variables;

use std::io;
use std::time::Duration;

use machine::Machine;
pub(crate) use overflow::overflow;
use ranking::Clues;
use search::{Ending, Search};
use syntax::Syntax;

use crate::problem::{Input, LONG_INPUT, Rejection};
use crate::program::{Language, Program, Setting, Source, tokens};
use crate::report::{Finding, Repair};
use crate::text::{quoted, text};

/// A longer source is not a learner's answer to one problem, and has too many edits.
const LONGEST_SOURCE: usize = 32 << 10;
/// The walks over a source's tree take time with the square of its depth.
const DEEPEST_TREE: usize = 200;

/// What the search needs of a problem, beyond what a verdict does.
pub(crate) trait Fixable {
    /// The numbers that limit its inputs, the largest first.
    fn bounds(&self) -> Vec<i64>;

    /// The random cases of another seed.
    fn other_seed(&self) -> io::Result<Vec<Input>>;

    /// Each of `others` with one value of `failure` in the place of its own. Not all need be valid.
    fn near(&self, failure: &Input, others: &[Input]) -> Vec<Input>;

    /// All its smallest inputs, if it can list them.
    fn small_inputs(&self) -> Vec<Input> {
        Vec::new()
    }
}

/// Whether there are edits for the language of `program`.
pub fn can_fix(program: &Program) -> bool {
    matches!(program, Program::Source(path) if Language::of(path).is_some_and(has_edits))
}

fn has_edits(language: Language) -> bool {
    !matches!(language, Language::Rust | Language::JavaScript)
}

/// `None` if there are no edits for it, or it is too large.
fn parsed(source: &Source) -> Option<Syntax<'_>> {
    let text = Some(&source.text).filter(|it| it.len() <= LONGEST_SOURCE)?;
    Syntax::parse(text, source.language).filter(|it| it.depth() <= DEEPEST_TREE)
}

/// No new edit is tried after `budget`.
pub(crate) fn repair(
    problem: &dyn Fixable,
    rejection: &Rejection,
    budget: Duration,
) -> io::Result<Repair> {
    let refusal = |why| Ok(Repair::Refused(Finding::note(why)));
    let source = rejection.runner.program.source.as_ref();
    let Some(source) = source.filter(|it| has_edits(it.language)) else {
        return refusal(text!(
            "a fix can be looked for only in a source of Python, C, C++ or Java";
            "고칠 곳 찾기는 Python, C, C++, Java 소스에서만 됩니다"
        ));
    };
    if parsed(source).is_none() {
        let most = LONGEST_SOURCE >> 10;
        return refusal(text!(
            "the source is too large to look for a fix in: over {most} KiB, or nested too deeply";
            "소스가 {most} KiB를 넘거나 너무 깊이 중첩되어 고칠 곳을 찾지 않았습니다"
        ));
    }
    if let Some(name) = rejection.runner.program.unguardable()? {
        let words = tokens(&source.text, source.language);
        let place = words.iter().find(|it| it.text == name).and_then(|it| source.place(it.line));
        let name = quoted(&name);
        let why = text!(
            "no fix was looked for, since with {name} an edited program might change your files or start other programs. Try again without it";
            "고칠 곳을 찾지 않았습니다. {name} 때문에, 고쳐 본 코드가 파일을 건드리거나 다른 프로그램을 실행할 수 있습니다. 이것 없이 다시 해 보세요"
        );
        return Ok(Repair::Refused(Finding::note(why).at(place)));
    }
    let Rejection { runner, failure, cache, .. } = *rejection;
    let setting = Setting {
        // Otherwise even a right program may be too slow for a large input.
        is_optimized: failure.is_exhausted() && failure.input.len() > LONG_INPUT,
        ..Setting::new(runner.program, runner.options.jobs(), cache, budget)
    };
    let machine = Machine::new(problem, rejection, source.language, &setting);
    let clues = Clues::new(source.language, problem.bounds(), rejection);
    let mut further: Vec<_> = rejection.trials.iter().map(|trial| trial.input.clone()).collect();
    further.retain(|input| input.len() <= LONG_INPUT);
    further.extend(problem.small_inputs());
    Ok(match Search::new(&source.text, &machine, &clues, machine.sieve()?, further).run()? {
        Ending::Fix(text, cases) => Repair::Found(diff::fix(source, &text, cases)),
        Ending::FirstStep(text, cases) => Repair::FirstStep(diff::fix(source, &text, cases)),
        Ending::Nothing(tried) => Repair::NotFound(tried),
    })
}

/// For a source that is rejected before it runs.
pub(crate) fn does_not_build() -> Repair {
    Repair::Refused(Finding::note(text!(
        "a fix can be looked for only once the source builds";
        "고칠 곳 찾기는 컴파일이 되는 소스에서만 됩니다"
    )))
}
