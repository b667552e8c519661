//! Rows for a terminal. Each is printed as soon as it is known, so widths are fixed first.

use super::row::{Row, column_titles};
use crate::output::{BOLD, printable};
use crate::text::{pad_end, widest};

/// The longest verdict, and an input of one query.
const VERDICT_WIDTH: usize = 13;
const INPUT_WIDTH: usize = 17;
/// The indent of a program below its puzzle.
const INDENT: &str = "  ";
const LONGEST_PUZZLE: usize = 17;

pub(crate) struct Table {
    first_width: usize,
}

impl Table {
    pub(crate) fn new<'a>(problems: &[String], programs: impl Iterator<Item = &'a str>) -> Self {
        Self {
            first_width: LONGEST_PUZZLE
                .max(widest(problems))
                .max(INDENT.len() + widest(programs.map(printable))),
        }
    }

    /// The line above a puzzle's rows.
    pub(crate) fn heading(&self, puzzle: &str) -> String {
        let [verdict, input, remark] = column_titles();
        format!(
            "{BOLD}{}  {}  {}  {remark}{BOLD:#}\n",
            pad_end(puzzle, self.first_width),
            pad_end(&verdict, VERDICT_WIDTH),
            pad_end(&input, INPUT_WIDTH),
        )
    }

    pub(crate) fn row(&self, row: &Row) -> String {
        let (verdict, style) = (row.verdict_name(), row.style());
        let line = format!(
            "{INDENT}{}  {}  {}  {}",
            pad_end(&row.program, self.first_width - INDENT.len()),
            pad_end(&verdict, VERDICT_WIDTH)
                .replace(&verdict, &format!("{style}{verdict}{style:#}")),
            pad_end(&row.input, INPUT_WIDTH),
            row.remark,
        );
        format!("{}\n", line.trim_end())
    }
}

/// For `--list`: each program, with what there is to say of it.
pub(crate) fn list(heading: &str, programs: Vec<(&str, Option<String>)>) -> String {
    let mut lines = vec![format!("{BOLD}{heading}{BOLD:#}")];
    lines.extend(programs.into_iter().map(|(name, remark)| match remark {
        Some(remark) => format!("{INDENT}{}  ({})", printable(name), printable(remark)),
        None => format!("{INDENT}{}", printable(name)),
    }));
    lines.join("\n") + "\n"
}
