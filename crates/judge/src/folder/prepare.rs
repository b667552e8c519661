//! Builds a folder's programs, and sets aside those that do not work.

use std::io;
use std::path::Path;
use std::sync::{Mutex, OnceLock};

use super::backwards::Backwards;
use super::cases::Making;
use super::content::{about, fault_in, folder_fault};
use super::files::Folder;
use super::helper::{Helper, Role, Unusable, precompiled_testlib};
use super::jury::Jury;
use super::smaller::Smaller;
use super::{FolderProblem, Workshop, stored};
use crate::report::Finding;
use crate::text::{Text, text};

/// More right solutions than this would add only time.
const MOST_SOLUTIONS: usize = 3;
/// So many files that are not used are named.
const MOST_UNUSED: usize = 3;

impl<'a> FolderProblem<'a> {
    pub(crate) fn new(folder: &'a Folder, seed: u64, workshop: Workshop<'a>) -> io::Result<Self> {
        if let Some(interactor) = &folder.interactor {
            let why = text!("interactive problems cannot be judged"; "인터랙티브 문제는 채점할 수 없습니다");
            return Err(fault_in(interactor, &why));
        }
        let mut flaws = Vec::new();
        let (mut jury, mut generators) = build(folder, workshop, &mut flaws)?;
        let working = jury.solutions.iter().chain(&generators).chain(&jury.validator);
        let key = stored::key(folder, seed, working)?;
        let cases = if let Some(cases) = stored::read(workshop.cache, &key) {
            cases
        } else {
            let known = flaws.len();
            let making = Making { folder, workshop, generators: &generators, flaws: &mut flaws };
            let cases = making.cases(&mut jury, seed)?;
            // A flaw may pass, and has to be told each time.
            if flaws.len() == known {
                stored::write(workshop.cache, &key, &cases);
            }
            cases
        };
        let unused = text!("it looks like a test or a helper, but has no part here"; "테스트나 보조 프로그램처럼 보이지만 쓰이는 곳이 없습니다");
        flaws.extend(folder.unused.iter().take(MOST_UNUSED).map(|path| about(path, &unused)));
        generators.retain(|helper| folder.generators.contains(&helper.path));

        let answers = cases.iter().map(|case| (case.input.clone(), Some(case.answer.clone())));
        let inputs = cases.iter().map(|case| case.input.clone()).collect();
        Ok(Self {
            folder,
            workshop,
            answers: Mutex::new(answers.collect()),
            smaller: Smaller::new(inputs, generators, seed, workshop, jury.validator.is_some()),
            backwards: Backwards::new(folder, workshop, seed, &cases),
            key_of_limits: stored::key_of_limits(&key),
            jury,
            cases,
            flaws,
            shapes: Mutex::default(),
            stumblers: Mutex::default(),
            dissents: Mutex::default(),
        })
    }

    /// Why there is nothing to judge on.
    pub(super) fn lack_of_cases(&self) -> io::Error {
        if !self.flaws.is_empty() {
            return folder_fault(&self.flaws);
        }
        fault_in(
            &self.folder.path,
            &text!(
                "it has no cases: no .in file and no generator";
                "테스트가 없습니다. .in 파일이나 generator가 있어야 합니다"
            ),
        )
    }

    pub(super) fn notes_on_the_folder(&self) -> Vec<Finding> {
        let flaws = self.flaws.iter().map(|why| {
            text!(
                "a part of the problem's folder was not used. {}", why.english;
                "문제 폴더의 일부는 쓰지 않았습니다. {}", why.korean
            )
        });
        let trusted = self.folder.trusted.iter().map(|path| {
            text!(
                "the expected answers are those of {}", path.display();
                "정답은 {} 코드의 출력입니다", path.display()
            )
        });
        trusted.chain(flaws).map(Finding::note).collect()
    }
}

/// The jury and the generators. `flaws` gets why others are set aside.
fn build<'a>(
    folder: &Folder,
    workshop: Workshop<'a>,
    flaws: &mut Vec<Text>,
) -> io::Result<(Jury<'a>, Vec<Helper<'a>>)> {
    let mut solutions: Vec<_> = folder.solutions.iter().collect();
    solutions.sort_by_key(|path| !crate::Program::is_source(path));
    let mut wanted: Vec<(&Path, Role)> = Vec::new();
    wanted.extend(folder.validator.iter().map(|path| (&**path, Role::Validator)));
    wanted.extend(solutions.iter().take(MOST_SOLUTIONS).map(|it| (&***it, Role::Solution)));
    wanted.extend(folder.checker.iter().map(|path| (&**path, Role::Checker)));
    // With no right solution, what a generator makes has no answer.
    if !solutions.is_empty() {
        wanted.extend(folder.generators.iter().map(|path| (&**path, Role::Generator)));
    }
    let printed = folder.fixed.iter().filter(|fixed| fixed.is_printed);
    wanted.extend(printed.map(|fixed| (&*fixed.path, Role::Generator)));

    let testlib = OnceLock::new();
    let precompiled = || testlib.get_or_init(|| precompiled_testlib(folder, workshop)).clone();
    let built = workshop.each(&wanted, |&it| Helper::build(it, folder, workshop, &precompiled))?;
    let (supervisor, tolerance) = (workshop.supervisor, folder.metadata.tolerance);
    let mut jury =
        Jury { supervisor, solutions: Vec::new(), validator: None, checker: None, tolerance };
    let (mut generators, mut broken) = (Vec::new(), Vec::new());
    for (&(path, role), helper) in wanted.iter().zip(built) {
        match (role, helper) {
            (Role::Solution, Ok(helper)) => jury.solutions.push(helper),
            (Role::Validator, Ok(helper)) => jury.validator = Some(helper),
            (Role::Checker, Ok(helper)) => jury.checker = Some(helper),
            (_, Ok(helper)) => generators.push(helper),
            (Role::Checker, Err(Unusable::NoTools(why)))
            | (Role::Validator | Role::Checker, Err(Unusable::Broken(why))) => {
                return Err(folder_fault(&[why]));
            }
            (_, Err(Unusable::NoTools(why))) => flaws.push(why),
            (_, Err(Unusable::Broken(why))) => {
                flaws.push(why);
                broken.push(path);
            }
        }
    }
    // A tool that is missing leaves the stored answers to judge on. A broken part must be mended.
    let has_broken = |paths: &[std::path::PathBuf]| paths.iter().any(|it| broken.contains(&&**it));
    let has_a_generator = generators.iter().any(|it| folder.generators.contains(&it.path));
    if jury.solutions.is_empty() && (has_broken(&folder.solutions) || folder.trusted.is_some())
        || !has_a_generator && has_broken(&folder.generators)
    {
        return Err(folder_fault(flaws));
    }
    jury.solutions.sort_by_key(Helper::is_interpreted);
    Ok((jury, generators))
}
