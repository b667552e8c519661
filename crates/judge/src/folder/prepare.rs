//! Builds a folder's programs, and sets aside those that do not work.

use std::io;
use std::path::Path;

use super::cases::Making;
use super::content::folder_fault;
use super::files::Folder;
use super::helper::{Helper, Role};
use super::jury::Jury;
use super::{FolderProblem, Workshop, stored};
use crate::report::Finding;
use crate::text::text;

/// More right solutions than this would add only time.
const MOST_SOLUTIONS: usize = 3;

impl<'a> FolderProblem<'a> {
    pub(crate) fn new(folder: &'a Folder, seed: u64, workshop: Workshop<'a>) -> io::Result<Self> {
        let mut solutions: Vec<_> = folder.solutions.iter().collect();
        solutions.sort_by_key(|path| !crate::Program::is_source(path));
        let mut wanted: Vec<(&Path, Role)> = Vec::new();
        wanted.extend(folder.validator.iter().map(|path| (&**path, Role::Validator)));
        wanted.extend(folder.checker.iter().map(|path| (&**path, Role::Checker)));
        wanted.extend(solutions.iter().take(MOST_SOLUTIONS).map(|it| (&***it, Role::Solution)));
        // With no right solution, what a generator makes has no answer.
        if !solutions.is_empty() {
            wanted.extend(folder.generators.iter().map(|path| (&**path, Role::Generator)));
        }
        let printed = folder.fixed.iter().filter(|fixed| fixed.is_printed);
        wanted.extend(printed.map(|fixed| (&*fixed.path, Role::Generator)));

        let Workshop { supervisor, cache, .. } = workshop;
        let built = workshop.each(&wanted, |&it| Helper::build(it, folder, supervisor, cache))?;
        let mut jury = Jury { supervisor, solutions: Vec::new(), validator: None, checker: None };
        let (mut generators, mut flaws) = (Vec::new(), Vec::new());
        for (&(_, role), helper) in wanted.iter().zip(built) {
            match (role, helper) {
                (Role::Solution, Ok(helper)) => jury.solutions.push(helper),
                (Role::Generator, Ok(helper)) => generators.push(helper),
                (Role::Validator, Ok(helper)) => jury.validator = Some(helper),
                (Role::Checker, Ok(helper)) => jury.checker = Some(helper),
                (Role::Solution | Role::Generator, Err(why)) => flaws.push(why),
                (Role::Validator | Role::Checker, Err(why)) => return Err(folder_fault(&[why])),
            }
        }
        jury.solutions.sort_by_key(Helper::is_interpreted);

        let key = stored::key(folder, seed, jury.solutions.iter().chain(&generators))?;
        let cases = if let Some(cases) = stored::read(cache, &key) {
            cases
        } else {
            let known = flaws.len();
            let making = Making { folder, workshop, generators: &generators, flaws: &mut flaws };
            let cases = making.cases(&mut jury, seed)?;
            // A flaw may pass, and has to be told each time.
            if flaws.len() == known {
                stored::write(cache, &key, &cases);
            }
            cases
        };
        let note = |why: crate::text::Text| {
            Finding::note(text!(
                "a part of the problem's folder was not used. {}", why.english;
                "문제 폴더의 일부는 쓰지 않았습니다. {}", why.korean
            ))
        };
        generators.retain(|helper| folder.generators.contains(&helper.path));
        let notes = flaws.into_iter().map(note).collect();
        Ok(Self::with_cases(folder, seed, workshop, (jury, generators), cases, notes))
    }
}
