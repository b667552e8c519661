//! A statement of the course, for a terminal.

use std::fmt::Write;

use course::Statement;

use super::report::wrap;
use crate::output::{BOLD, CALM};
use crate::text::tr;

pub(crate) fn text(
    number: &str,
    Statement { title, body, idea }: &Statement,
    with_idea: bool,
) -> String {
    let mut text = format!("{BOLD}{number} {title}{BOLD:#}\n\n{}", plain(body));
    text += &if with_idea {
        plain(&format!("\n## {}\n\n{idea}", tr!("Idea", "아이디어")))
    } else {
        tr!("\nStuck? Add --idea.", "\n막히면 --idea를 붙이세요.")
    };
    let (gap, command) =
        (if with_idea { "\n" } else { " " }, format!("solve judge {number} main.py"));
    text + &tr!("{gap}To judge your program: {command}\n", "{gap}내 코드를 채점하려면: {command}\n")
}

/// The statements use only headings, paragraphs, lists and blocks of code.
fn plain(markdown: &str) -> String {
    let (mut text, mut is_code, mut is_after_a_heading) = (String::new(), false, false);
    for line in markdown.lines() {
        let heading = line.strip_prefix("## ").filter(|_| !is_code);
        let _ = match heading {
            Some(heading) => writeln!(text, "{BOLD}{heading}{BOLD:#}"),
            None if line.starts_with("```") => {
                is_code = !is_code;
                Ok(())
            }
            None if is_code => writeln!(text, "    {CALM}{line}{CALM:#}"),
            None if line.is_empty() && is_after_a_heading => Ok(()),
            None => writeln!(
                text,
                "{}",
                wrap(line).join(if line.starts_with("- ") { "\n  " } else { "\n" })
            ),
        };
        is_after_a_heading = heading.is_some();
    }
    text
}
