//! A source with some edits made in it, any of which can be taken back.

use std::collections::BTreeSet;
use std::ops::Range;

use super::edits::{Edit, Hunk, apply, removed};
use super::syntax::{Kind, Node, Syntax};
use crate::program::Language;

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) text: String,
    /// How many edits it has had.
    pub(super) depth: usize,
    /// The sum of their costs.
    pub(super) cost: usize,
    /// In order. An edit that a later one has written over is no longer among them.
    changes: Vec<Change>,
}

#[derive(Clone)]
struct Change {
    /// Where it is in the text now, and what was there before.
    undo: Hunk,
    /// The depth of the edit that it is a part of.
    edit: usize,
    /// The changes of one part of an edit stay or go together.
    part: usize,
}

impl Draft {
    pub(super) fn new(text: &str) -> Self {
        Self { text: text.into(), depth: 0, cost: 0, changes: Vec::new() }
    }

    pub(super) fn with(&self, edit: &Edit) -> Self {
        let mut draft = self.rewritten(&edit.hunks);
        draft.depth += 1;
        draft.cost += edit.cost.unsigned_abs() as usize;
        for (at, (range, new)) in edit.hunks.iter().enumerate() {
            let start = shifted(range.start, &edit.hunks[..at]);
            let undo = (start..start + new.len(), self.text[range.clone()].into());
            let part = edit.parts.get(at).copied().unwrap_or(0);
            draft.changes.push(Change { undo, edit: draft.depth, part });
        }
        draft.changes.sort_by_key(|change| (change.undo.0.start, change.undo.0.end));
        draft
    }

    /// The drafts that lack some parts of its edits: a half first, and at last each one alone.
    pub(super) fn reductions(&self) -> Vec<Self> {
        let parts: BTreeSet<_> = self.changes.iter().map(|it| (it.edit, it.part)).collect();
        let parts = Vec::from_iter(parts);
        let without = |gone: &[(usize, usize)]| {
            let (undone, changes): (Vec<_>, Vec<_>) =
                self.changes.iter().cloned().partition(|it| gone.contains(&(it.edit, it.part)));
            let undoing: Vec<_> = undone.into_iter().map(|it| it.undo).collect();
            Self { changes, ..self.clone() }.rewritten(&undoing)
        };
        let sizes = (1..).map(|halvings| parts.len() >> halvings).take_while(|&size| size > 0);
        sizes.flat_map(|size| parts.chunks(size)).map(without).collect()
    }

    /// The drafts that lack a statement which has been edited. If one passes, the edit has only
    /// kept that statement from doing harm. A test that is a sign away from right stays.
    pub(super) fn deletions(&self, language: Language) -> Vec<Self> {
        let Some(syntax) = Syntax::parse(&self.text, language) else { return Vec::new() };
        let nodes = syntax.root().all();
        let deletion = |Change { undo: (place, old), .. }: &Change| {
            // A gap at either end of a statement is no part of it.
            let margin = usize::from(place.is_empty());
            let has_it = |it: &&Node| {
                it.range().start + margin <= place.start && place.end + margin <= it.range().end
            };
            let owner = nodes.iter().filter(has_it).rfind(|it| it.is_statement())?;
            let is_nudged = old.replace('=', "") == self.text[place.clone()].replace('=', "");
            let may_go = owner.is(Kind::Effect) || owner.is(Kind::If) && !is_nudged;
            may_go.then(|| self.rewritten(&[removed(*owner)]))
        };
        self.changes.iter().filter_map(deletion).collect()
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
        Self { text: apply(&self.text, hunks), depth: self.depth, cost: self.cost, changes }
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
        ["a = x < m, y <= m", "a = x <= m, y < m", "a = x + 1 <= m, y <= m"]
    );
    assert_eq!(reductions[0].reductions()[1].text, "a = x + 1 < m, y <= m");
}
