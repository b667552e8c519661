//! `--members`: members down, and problems across.

use std::collections::BTreeSet;

use super::row::Row;
use crate::output::{BOLD, printable};
use crate::text::{pad_end, tr, widest};

/// What stands in a terminal's table where nothing was submitted.
const GAP: &str = "·";

pub(crate) struct Grid<'a> {
    /// `None` stands for the sources that are nobody's.
    members: BTreeSet<Option<String>>,
    entries: Vec<(Option<String>, &'a Row)>,
}

/// The best of what a member has submitted for a problem, and its words.
pub(super) type Cell<'a> = Option<(&'a Row, String)>;

impl<'a> Grid<'a> {
    pub(crate) fn new(members: impl Iterator<Item = String>) -> Self {
        Self { members: members.map(Some).collect(), entries: Vec::new() }
    }

    /// The rows of one problem come together.
    pub(crate) fn add(&mut self, member: Option<String>, row: &'a Row) {
        self.members.insert(member.clone());
        self.entries.push((member, row));
    }

    fn problems(&self) -> Vec<&str> {
        let mut problems: Vec<_> = self.entries.iter().map(|(_, row)| &*row.puzzle).collect();
        problems.dedup();
        problems
    }

    pub(super) fn titles(&self) -> Vec<String> {
        let problems = self.problems().into_iter().map(String::from);
        [tr!("member", "스터디원")]
            .into_iter()
            .chain(problems)
            .chain([tr!("solved", "푼 문제")])
            .collect()
    }

    /// Each member's name, cells, and share of the problems solved.
    pub(super) fn lines(&self) -> Vec<(String, Vec<Cell<'a>>, String)> {
        let mut members: Vec<_> = self.members.iter().collect();
        members.sort_by_key(|member| member.is_none());
        let line = |member: &Option<String>| {
            let cells: Vec<_> = self
                .problems()
                .iter()
                .map(|problem| self.cell(member.as_deref(), problem))
                .collect();
            let solved = cells.iter().flatten().filter(|(row, _)| row.is_accepted()).count();
            let share = format!("{solved}/{}", cells.len());
            (
                member.as_ref().map_or_else(|| tr!("(unknown)", "(알 수 없음)"), printable),
                cells,
                share,
            )
        };
        members.into_iter().map(line).collect()
    }

    fn cell(&self, member: Option<&str>, problem: &str) -> Cell<'a> {
        let own = self
            .entries
            .iter()
            .filter(|(owner, row)| owner.as_deref() == member && row.puzzle == problem);
        let own: Vec<_> = own.map(|(_, row)| *row).collect();
        let best = *own.iter().max_by_key(|row| (row.is_accepted(), row.verdict.is_some()))?;
        let (alike, all) =
            (own.iter().filter(|row| row.verdict == best.verdict).count(), own.len());
        let share = if alike < all {
            tr!(" ({alike} of {all})", " ({all}개 중 {alike}개)")
        } else {
            String::new()
        };
        let usage = best.usage.as_ref().map(|it| format!(", {it}")).unwrap_or_default();
        Some((best, best.verdict_name() + &share + &usage))
    }

    /// For a terminal.
    pub(crate) fn text(&self) -> String {
        let plain = |text| (anstyle::Style::new(), text);
        let mut lines =
            vec![self.titles().into_iter().map(|title| (BOLD, title)).collect::<Vec<_>>()];
        for (member, cells, share) in self.lines() {
            let cells = cells
                .into_iter()
                .map(|cell| cell.map_or(plain(GAP.into()), |(row, words)| (row.style(), words)));
            lines.push([plain(member)].into_iter().chain(cells).chain([plain(share)]).collect());
        }
        let last = lines[0].len() - 1;
        let width = |column: usize| {
            if column == last { 0 } else { widest(lines.iter().map(|line| &line[column].1)) }
        };
        let cell = |(column, (style, text)): (usize, &(anstyle::Style, String))| {
            format!("{style}{}{style:#}", pad_end(text, width(column)))
        };
        lines
            .iter()
            .map(|line| line.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ") + "\n")
            .collect()
    }
}
