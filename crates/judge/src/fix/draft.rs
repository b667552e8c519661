//! A source with some edits made in it, any of which can be taken back.

use std::ops::Range;

use super::edits::{Edit, Hunk, apply, disabling_tests};
use super::syntax::Syntax;
use crate::program::Language;

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) text: String,
    /// How many edits it has had.
    pub(super) depth: usize,
    /// The sum of their costs.
    pub(super) cost: usize,
    /// The part of the draft before it that was last changed.
    pub(super) changed: Range<usize>,
    /// In order. An edit that a later one has written over is no longer among them.
    changes: Vec<Change>,
}

#[derive(Clone)]
struct Change {
    /// Where it is in the text now, and what was there before.
    undo: Hunk,
    /// The depth of the edit that it is a part of.
    edit: usize,
    can_go_alone: bool,
}

impl Draft {
    pub(super) fn new(text: &str) -> Self {
        Self { text: text.into(), depth: 0, cost: 0, changed: 0..0, changes: Vec::new() }
    }

    pub(super) fn with(&self, edit: &Edit) -> Self {
        let mut draft = self.rewritten(&edit.hunks);
        draft.depth += 1;
        draft.cost += edit.cost.unsigned_abs() as usize;
        for (at, (range, new)) in edit.hunks.iter().enumerate() {
            let start = shifted(range.start, &edit.hunks[..at]);
            let undo = (start..start + new.len(), self.text[range.clone()].into());
            draft.changes.push(Change { undo, edit: draft.depth, can_go_alone: edit.is_divisible });
        }
        draft.changes.sort_by_key(|change| (change.undo.0.start, change.undo.0.end));
        draft
    }

    /// The drafts that lack one edit, or one place of an edit that was made in several.
    pub(super) fn reductions(&self) -> Vec<Self> {
        let without = |is_undone: &dyn Fn(usize, &Change) -> bool| {
            let (undone, kept): (Vec<_>, Vec<_>) =
                self.changes.iter().enumerate().partition(|(at, it)| is_undone(*at, it));
            let undoing: Vec<_> = undone.into_iter().map(|(_, it)| it.undo.clone()).collect();
            let changes = kept.into_iter().map(|(_, it)| it.clone()).collect();
            (!undoing.is_empty()).then(|| Self { changes, ..self.clone() }.rewritten(&undoing))
        };
        let edits = (1..=self.depth).map(|edit| without(&|_, it| it.edit == edit));
        let places =
            (0..self.changes.len()).map(|place| without(&|at, it| at == place && it.can_go_alone));
        edits.chain(places).flatten().collect()
    }

    /// If an edit may only have disabled a statement: a draft that passes only if so, and the
    /// draft without the statement.
    pub(super) fn disabling_tests(&self, language: Language) -> Option<[Self; 2]> {
        let syntax = Syntax::parse(&self.text, language)?;
        let tests = self.changes.iter().find_map(|it| disabling_tests(&syntax, &it.undo.0))?;
        Some(tests.map(|hunks| self.rewritten(&hunks)))
    }

    fn rewritten(&self, hunks: &[Hunk]) -> Self {
        let overlaps = |own: &Range<usize>| {
            hunks.iter().any(|(it, _)| it.start < own.end && own.start < it.end)
        };
        let lost: Vec<_> =
            self.changes.iter().filter(|it| overlaps(&it.undo.0)).map(|it| it.edit).collect();
        let mut changes = self.changes.clone();
        changes.retain(|change| !lost.contains(&change.edit));
        for Change { undo: (range, _), .. } in &mut changes {
            let start =
                shifted(range.start, &hunks[..hunks.partition_point(|it| it.0.end <= range.start)]);
            *range = start..start + range.len();
        }
        let changed = hunks[0].0.start..hunks[hunks.len() - 1].0.end;
        Self {
            text: apply(&self.text, hunks),
            depth: self.depth,
            cost: self.cost,
            changed,
            changes,
        }
    }
}

/// Where `offset` goes when `earlier` hunks are put in.
fn shifted(offset: usize, earlier: &[Hunk]) -> usize {
    earlier.iter().fold(offset, |offset, (range, new)| offset + new.len() - range.len())
}

#[test]
fn each_edit_can_be_taken_back() {
    let step = |draft: &Draft, wanted: &str| {
        let syntax = Syntax::parse(&draft.text, Language::Python).unwrap();
        let mut drafts =
            super::edits::edits(&syntax, &[], &|| false).into_iter().map(|edit| draft.with(&edit));
        drafts.find(|it| it.text == wanted).unwrap()
    };
    let first = step(&Draft::new("a = x + 1 < m, y < m"), "a = x + 1 <= m, y <= m");
    let reductions = step(&first, "a = x <= m, y <= m").reductions();
    assert_eq!(
        reductions.iter().map(|it| &*it.text).collect::<Vec<_>>(),
        ["a = x < m, y < m", "a = x + 1 <= m, y <= m", "a = x < m, y <= m", "a = x <= m, y < m"]
    );
    assert_eq!(reductions[2].reductions()[1].text, "a = x + 1 < m, y <= m");
}
