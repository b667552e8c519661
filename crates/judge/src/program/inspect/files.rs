//! Finds the line at which a program opens a file in place of its input or output.

use std::io;

use crate::program::build::{Allowance, Manner};
use crate::program::language::Language;
use crate::program::ready::{Mode, Ready};
use crate::program::run::{Limits, Run};
use crate::program::source::Source;
use crate::program::tokens::Token;
use crate::report::Finding;
use crate::text::{quoted, text};

/// In lower case, the name of what opens a file has one of these in it.
const OPENERS: [&str; 5] = ["open", "file", "fstream", "path", "read_to"];
/// Each suspect costs a build.
const MOST_SUSPECTS: usize = 2;
/// Every run of a source finds its input here too.
const INPUT_FILE: &str = "\"dev/stdin\"";

impl Ready<'_> {
    /// The file that the run has written, where it printed nothing.
    pub(super) fn written_file(&self, run: &Run) -> Option<Finding> {
        let source = self.source.as_ref().filter(|_| run.succeeded())?;
        let names_one = |token: &Token| {
            let name = token.literal().map(|it| it.trim_start_matches("./").replace("\\\\", "\\"));
            name.is_some_and(|name| run.files_written.contains(&name))
        };
        let token = source.tokens().into_iter().find(names_one)?;
        let name = quoted(token.literal()?);
        let finding = Finding::new(
            "writes-file",
            text!(
                "it writes to the file {name}, not standard output";
                "표준 출력이 아니라 {name} 파일에 씁니다"
            ),
        )
        .advising(
            text!("Remove this line, or print here"; "이 줄을 지우거나 화면에 출력하도록 바꾸세요"),
        );
        Some(finding.at(source.place(token.line)))
    }

    /// The file that the program reads, where `run` left `input` unread.
    ///
    /// The source alone proves nothing, since the line may never run. So the name is
    /// changed to that of the input, and the program must then print something else.
    pub(super) fn read_file(
        &self,
        input: &[u8],
        run: &Run,
        limits: Limits,
    ) -> io::Result<Option<Finding>> {
        let Some(source) = self.source.as_ref().filter(|_| !run.has_read_input) else {
            return Ok(None);
        };
        for token in suspects(source).into_iter().take(MOST_SUSPECTS) {
            // Once it gets past this line, it might write anywhere.
            let has_a_guard = !matches!(source.language, Language::Rust | Language::JavaScript)
                && self.allowance() != Allowance::PYPY;
            let is_far = |it: &Token| it.is_a_far_path() && it.offset != token.offset;
            if !has_a_guard && source.tokens().iter().any(is_far) {
                continue;
            }
            let manner = Manner { is_guarded: has_a_guard, is_checked: false, ..Manner::SUBMITTED };
            let mut mended = source.clone();
            mended.text.replace_range(token.offset..token.offset + token.text.len(), INPUT_FILE);
            let Ok(mended) = Ready::build(mended, &manner, self.supervisor, 1)? else {
                continue;
            };
            let again = mended.run(Mode::Plain, input, limits, &|| false)?;
            if again.is_some_and(|it| {
                it.succeeded() && !it.stdout.is_empty() && it.stdout != run.stdout
            }) {
                let name = quoted(token.literal().unwrap_or_default());
                let finding = Finding::new(
                    "reads-file",
                    text!(
                        "it reads the file {name}, not standard input";
                        "표준 입력이 아니라 {name} 파일을 읽습니다"
                    ),
                )
                .advising(text!(
                    "Remove this line, or read standard input here";
                    "이 줄을 지우거나 표준 입력을 읽도록 바꾸세요"
                ));
                return Ok(Some(finding.at(source.place(token.line))));
            }
        }
        Ok(None)
    }
}

/// The literals that an opener gets first: `open("a")`, or `ifstream in("a")`.
fn suspects(source: &Source) -> Vec<Token<'_>> {
    let is_an_opener = |token: &Token| {
        token.is_word() && OPENERS.iter().any(|it| token.text.to_lowercase().contains(it))
    };
    let mut suspects = Vec::new();
    for window in source.tokens().windows(4) {
        if let [before, callee, bracket, name] = window {
            let is_another_file = name.literal().is_some_and(|name| !name.contains("dev/"));
            if bracket.text == "("
                && is_another_file
                && (is_an_opener(before) || is_an_opener(callee))
            {
                suspects.push(*name);
            }
        }
    }
    suspects
}
