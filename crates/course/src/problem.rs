//! A problem, as text in and text out.

use std::time::Duration;

use crate::Words;
use crate::kit::{AnyRules, BadInput, Drawing, Made, Maker, Range, Request, SHAPES, Size};

/// In a statement's file, the idea is folded away between these.
const BEFORE_THE_IDEA: &str = "\n<details>";
const AROUND_THE_IDEA: [&str; 2] = ["</summary>", "</details>"];

pub struct Problem {
    pub number: u32,
    pub(crate) statements: Words,
    pub(crate) rules: &'static dyn AnyRules,
}

/// Its parts are Markdown.
pub struct Statement {
    pub title: &'static str,
    pub body: &'static str,
    pub idea: &'static str,
}

impl Statement {
    fn parse(markdown: &'static str) -> Option<Self> {
        let (heading, rest) = markdown.split_once('\n')?;
        let (body, folded) = rest.split_once(BEFORE_THE_IDEA)?;
        let idea = folded.split_once(AROUND_THE_IDEA[0])?.1.split_once(AROUND_THE_IDEA[1])?.0;
        Some(Self {
            title: heading.splitn(3, ' ').nth(2)?.trim(),
            body: body.trim(),
            idea: idea.trim(),
        })
    }

    /// The input and the output, which are its two blocks of code.
    pub(crate) fn example(&self) -> Words {
        let mut blocks =
            self.body.split("```").skip(1).step_by(2).filter_map(|it| Some(it.split_once('\n')?.1));
        blocks.next().zip(blocks.next()).expect("a statement has an example")
    }
}

impl Problem {
    /// In English, and in Korean.
    pub fn statements(&self) -> (Statement, Statement) {
        let parse =
            |markdown| Statement::parse(markdown).expect("a statement has a title and an idea");
        (parse(self.statements.0), parse(self.statements.1))
    }

    /// An input and its output.
    pub fn example(&self) -> (&'static str, &'static str) {
        self.statements().0.example()
    }

    /// The time and the mebibytes that a program in C gets.
    pub fn limits(&self) -> (Duration, u32) {
        self.rules.limits()
    }

    /// Whether a right program is sure to need no `PyPy`.
    pub fn is_quick_in_python(&self) -> bool {
        self.rules.is_quick_in_python()
    }

    /// The ranges that `input` was held to, if it is valid.
    pub fn read(&self, input: &str) -> Result<Vec<Range>, BadInput> {
        self.rules.read(input)
    }

    pub fn solve(&self, input: &str) -> Result<String, BadInput> {
        self.rules.solve(input, None)
    }

    /// The rule that `output` breaks, if any. `None` if it is enough to compare it with the solution's.
    pub fn check(&self, input: &str, output: &str) -> Option<Result<(), Words>> {
        self.rules.check(input, output)
    }

    pub fn make(&self, request: Request) -> Made {
        let mut maker = Maker::new(request);
        let input = self.rules.cases(&mut maker);
        maker.finish(input)
    }

    /// What each usual mistake is.
    pub fn mistakes(&self) -> Vec<Words> {
        self.rules.mistakes()
    }

    /// What a program with the mistake of this index prints.
    pub fn mistaken(&self, mistake: usize, input: &str) -> Option<String> {
        self.rules.solve(input, Some(mistake)).ok()
    }

    /// Why the answer to `input` is right, if that can be drawn.
    pub fn drawing(&self, input: &str) -> Option<Drawing> {
        self.rules.draw(input).filter(|it| !it.lines.is_empty())
    }

    /// At their widest, where they depend on other numbers.
    pub fn ranges(&self) -> Vec<Range> {
        let small = (0..SHAPES).map(|shape| (shape, Size::AtMost(9)));
        let mut widest: Vec<Range> = Vec::new();
        for (shape, size) in [(0, Size::Halved(0))].into_iter().chain(small) {
            for range in self
                .read(&self.make(Request::Shaped { shape, size, seed: 0 }).input)
                .unwrap_or_default()
            {
                range.add_to(&mut widest);
            }
        }
        widest
    }
}
