//! Makes a problem's cases: the fixed ones, and then some from each generator.

use std::collections::HashSet;
use std::io;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::Workshop;
use super::content::{
    LARGEST_INPUT, LARGEST_OUTPUT, about, fault_in, folder_fault, read_text, trimmed,
};
use super::files::{Fixed, Folder, name};
use super::helper::{Attempt, Helper};
use super::jury::{Answer, Jury, Origin, answer_of};
use super::workshop::Seeds;
use crate::problem::{Check, Input};
use crate::report::Purpose;
use crate::text::{Text, size, text};

/// A case of the folder's own with so many bytes is taken to be near its limits.
const LARGE: usize = 100 << 10;
const FIXED_BYTES: usize = 512 << 20;

#[derive(Clone)]
pub(super) struct Case {
    pub(super) purpose: Purpose,
    pub(super) input: Input,
    pub(super) answer: Answer,
    /// Whether it is near enough to the limits to say something of speed.
    pub(super) is_large: bool,
}

pub(super) struct Making<'a, 'b> {
    pub(super) folder: &'a Folder,
    pub(super) workshop: Workshop<'a>,
    /// Those for fixed inputs too.
    pub(super) generators: &'a [Helper<'b>],
    /// Why parts of the folder are not used.
    pub(super) flaws: &'a mut Vec<Text>,
}

/// A valid fixed input, and its stored answer.
type Pair<'a> = (&'a Fixed, String, Option<String>);

impl<'a> Making<'a, '_> {
    /// It takes from `jury` the solutions that contradict a stored answer.
    pub(super) fn cases(mut self, jury: &mut Jury, seed: u64) -> io::Result<Vec<Case>> {
        let (pairs, has_solutions) = (self.pairs(jury)?, !jury.solutions.is_empty());
        self.vet(jury, &pairs)?;
        if has_solutions && jury.solutions.is_empty() {
            return Err(folder_fault(self.flaws));
        }
        let mut cases = self.fixed(jury, &pairs)?;
        if has_solutions && self.folder.metadata.has_no_input {
            let answer = jury.answer("")?.map_err(|why| folder_fault(&[why]))?;
            cases.insert(
                0,
                Case { purpose: Purpose::Sample, input: "".into(), answer, is_large: true },
            );
        } else if has_solutions {
            cases.extend(self.generated(jury, seed)?);
        } else if cases.len() < pairs.len()
            || !self.folder.generators.is_empty()
            || self.folder.validator.is_some()
        {
            self.flaws.push(about(&self.folder.path, &text!(
                "it has no right solution that can be run, so only inputs with a stored answer can be judged. Name a program that you trust: add `--against FILE` to this command";
                "실행할 수 있는 정답 코드가 없어, 정답 파일이 있는 입력만 채점할 수 있습니다. 이 명령에 `--against 파일`을 붙여 믿을 만한 코드를 지정하세요"
            )));
        }
        // Samples first, and then the smallest, so that a small failure is the one that is found.
        cases
            .sort_by_key(|case| (case.purpose != Purpose::Sample, case.is_large, case.input.len()));
        let mut seen = HashSet::new();
        cases.retain(|case| seen.insert(case.input.clone()));
        Ok(cases)
    }

    /// The fixed inputs that the validator takes.
    fn pairs(&mut self, jury: &Jury) -> io::Result<Vec<Pair<'a>>> {
        let (folder, bytes) = (self.folder, AtomicUsize::new(0));
        let fixed: Vec<&'a Fixed> = folder.fixed.iter().collect();
        let pairs = self.workshop.each(&fixed, |&fixed| {
            let input = match self.generators.iter().find(|helper| helper.path == fixed.path) {
                Some(helper) => helper.output(&helper.run(&[], "")?),
                None if fixed.is_printed => return Ok(None),
                None => Ok(read_text(&fixed.path, LARGEST_INPUT)?),
            };
            let input = match input {
                Ok(input) => jury.validate(input, Origin::Folder)?.map_err(|why| about(&fixed.path, &why)),
                failed => failed,
            };
            let answer = fixed.answer.as_ref().map(|it| read_text(it, LARGEST_OUTPUT)).transpose()?;
            let more = input.iter().chain(&answer).map(String::len).sum();
            if bytes.fetch_add(more, Relaxed) + more > FIXED_BYTES {
                let most = size(FIXED_BYTES);
                let why = text!("its tests come to more than {most}"; "테스트를 합치면 {most}를 넘습니다");
                return Err(fault_in(&folder.path, &why));
            }
            Ok(Some(input.map(|input| (fixed, input, answer))))
        })?;
        Ok(self.keep_the_good(pairs.into_iter().flatten()))
    }

    /// Keeps the solutions that agree with the stored answers.
    fn vet(&mut self, jury: &mut Jury, pairs: &[Pair]) -> io::Result<()> {
        let mut trusted = Vec::new();
        for solution in &jury.solutions {
            let objections = self.workshop.each(pairs, |(fixed, input, stored)| {
                let Some((stored, file)) = stored.as_ref().zip(fixed.answer.as_ref()) else {
                    return Ok(None);
                };
                let answer = match answer_of(solution, input)? {
                    Ok(answer) => answer,
                    // A plain solution may well be too slow for a large input.
                    Err(why) => return Ok(fixed.is_sample().then_some(why)),
                };
                let is_comparable =
                    jury.checker.is_some() || !self.folder.metadata.has_several_answers;
                let differs =
                    matches!(jury.check(input, stored, &trimmed(&answer.output))?, Check::Wrong(_));
                let file = name(file);
                let why = text!("it contradicts {file}"; "출력이 정답 파일({file})과 다릅니다");
                Ok((is_comparable && differs).then(|| about(&solution.path, &why)))
            })?;
            let objection = objections.into_iter().flatten().next();
            trusted.push(objection.is_none());
            self.flaws.extend(objection);
        }
        let mut trusted = trusted.into_iter();
        jury.solutions.retain(|_| trusted.next() == Some(true));
        Ok(())
    }

    fn fixed(&mut self, jury: &Jury, pairs: &[Pair]) -> io::Result<Vec<Case>> {
        let cases = self.workshop.each(pairs, |(fixed, input, stored)| {
            let answer = match (jury.answer(input)?, stored) {
                (own, Some(stored)) => {
                    let time_factor = own.map_or(1, |own| own.time_factor);
                    Ok(Answer { output: stored.as_str().into(), time_factor })
                }
                (Err(_), None) if jury.solutions.is_empty() => return Ok(None),
                (own, None) => own.map_err(|why| about(&fixed.path, &why)),
            };
            let purpose =
                if fixed.is_sample() { Purpose::Sample } else { Purpose::Named(name(&fixed.path)) };
            let is_large =
                fixed.is_printed || input.len() >= LARGE || self.folder.metadata.has_no_input;
            Ok(Some(answer.map(|answer| Case {
                purpose,
                input: input.as_str().into(),
                answer,
                is_large,
            })))
        })?;
        Ok(self.keep_the_good(cases.into_iter().flatten()))
    }

    fn generated(&mut self, jury: &Jury, seed: u64) -> io::Result<Vec<Case>> {
        let is_seeded = |helper: &&Helper| self.folder.generators.contains(&helper.path);
        let generators: Vec<_> = self.generators.iter().filter(is_seeded).collect();
        let make_case = |helper: &Helper, seed: u64, input: Attempt<String>| {
            let purpose = Purpose::Named(format!("{} {seed}", name(&helper.path)));
            let input = match input {
                Ok(input) => {
                    jury.validate(input, Origin::Folder)?.map_err(|why| about(&helper.path, &why))
                }
                failed => failed,
            };
            let case = match input {
                Ok(input) => jury.answer(&input)?.map(|answer| Case {
                    purpose,
                    is_large: input.len() >= LARGE,
                    input: input.into(),
                    answer,
                }),
                Err(why) => Err(why),
            };
            let more_bytes = case.as_ref().map_or(0, |case| case.answer.output.len());
            Ok(((helper.path.clone(), case), more_bytes))
        };
        let made = self.workshop.generate(&generators, Seeds::of_cases(seed), make_case)?;
        let (mut cases, mut flawed) = (Vec::new(), HashSet::new());
        for (generator, case) in made {
            match case {
                Ok(case) => cases.push(case),
                Err(why) if flawed.insert(generator) && !self.flaws.contains(&why) => {
                    self.flaws.push(why);
                }
                Err(_) => {}
            }
        }
        if cases.is_empty() && !generators.is_empty() {
            return Err(folder_fault(self.flaws));
        }
        cases.sort_by(|a, b| (a.input.len(), &a.input).cmp(&(b.input.len(), &b.input)));
        Ok(cases)
    }

    /// Of the others, only the first few reasons are worth telling.
    fn keep_the_good<T>(&mut self, attempts: impl Iterator<Item = Attempt<T>>) -> Vec<T> {
        let (good, bad): (Vec<_>, Vec<_>) = attempts.partition(Result::is_ok);
        self.flaws.extend(bad.into_iter().filter_map(Result::err).take(3));
        good.into_iter().flatten().collect()
    }
}
