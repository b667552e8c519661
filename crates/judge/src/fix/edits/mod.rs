//! The small edits of a source. Each file here proposes those of one kind.
//!
//! An edit has a cost, from 1 for the commonest slips to 6 for rare ones. Its text comes from
//! the program, the language and the problem's limits. None sees an output, so none can hold
//! an answer.

mod arrays;
mod conditions;
mod constants;
mod counterparts;
mod jumps;
mod large;
mod layout;
mod names;
mod operators;
mod output;
mod state;
mod statements;
#[cfg(test)]
mod testing;
mod types;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::Range;

pub(super) use layout::removed;

use super::syntax::{Kind, Node, Syntax};
use super::variables::{Variable, variables};

/// The bytes that the edits of one kind may take. Their number grows with the square of a
/// source's length, so a long source has only its first ones listed.
const ROOM: usize = 2 << 20;
/// About what an edit takes beside its text.
const BYTES_OF_AN_EDIT: usize = 256;

/// A part of the text, and what takes its place.
pub(super) type Hunk = (Range<usize>, String);

/// Which sort of mistake an edit would mend.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Theme {
    Output,
    /// A number that is a little off, or the wrong variable.
    Value,
    /// An array's size, or the range of an index.
    Range,
    Condition,
    /// What happens when, and whether.
    Order,
    /// What only a large input shows: an overflow, or slowness.
    Size,
    /// A value is moved a little, which may only make up for a mistake elsewhere.
    Offset,
}

#[derive(Clone)]
pub(super) struct Edit {
    /// In order, and apart.
    pub(super) hunks: Vec<Hunk>,
    pub(super) cost: i32,
    pub(super) theme: Theme,
    /// If it is several edits made together: for each hunk, which of those it is from.
    pub(super) parts: Vec<usize>,
    /// Edits that share one of these are also made all together.
    ideas: Vec<String>,
}

impl Edit {
    fn idea(&mut self, idea: String) -> &mut Self {
        self.ideas.push(idea);
        self
    }
}

/// `text` with `hunks` put in.
pub(super) fn apply(text: &str, hunks: &[Hunk]) -> String {
    let (mut edited, mut done) = (String::new(), 0);
    for (range, new) in hunks {
        edited.extend([&text[done..range.start], new]);
        done = range.end;
    }
    edited + &text[done..]
}

/// What the proposers look at, and add to.
struct Editor<'t> {
    syntax: &'t Syntax<'t>,
    nodes: &'t [Node<'t>],
    variables: &'t [Variable<'t>],
    /// The limits of the problem's inputs, the largest first.
    bounds: &'t [i64],
    edits: Vec<Edit>,
    /// What is left of the room for this kind of edit.
    room: &'t Cell<usize>,
    must_stop: &'t dyn Fn() -> bool,
}

impl<'t> Editor<'t> {
    /// `items`, for as long as there is room and time for more edits.
    fn walk<I: IntoIterator>(&self, items: I) -> impl Iterator<Item = I::Item> + use<'t, I> {
        let (room, must_stop) = (self.room, self.must_stop);
        items.into_iter().take_while(move |_| room.get() > 0 && !must_stop())
    }

    fn each(&self, kind: Kind) -> impl Iterator<Item = Node<'t>> + use<'t> {
        self.walk(self.nodes.iter().copied().filter(move |node| node.is(kind)))
    }

    fn propose(&mut self, theme: Theme, cost: i32, mut hunks: Vec<Hunk>) -> &mut Edit {
        hunks.sort_by_key(|(range, _)| (range.start, range.end));
        let bytes: usize = hunks.iter().map(|(_, new)| size_of::<Hunk>() + new.len()).sum();
        self.room.set(self.room.get().saturating_sub(BYTES_OF_AN_EDIT + bytes));
        self.edits.push(Edit { hunks, cost, theme, parts: Vec::new(), ideas: Vec::new() });
        self.edits.last_mut().expect("it has just been added")
    }

    fn replace(
        &mut self,
        theme: Theme,
        cost: i32,
        node: Node,
        text: impl Into<String>,
    ) -> &mut Edit {
        self.propose(theme, cost, vec![(node.range(), text.into())])
    }

    fn swap(&mut self, theme: Theme, cost: i32, one: Node, other: Node) -> &mut Edit {
        let hunks = vec![(one.range(), other.text().into()), (other.range(), one.text().into())];
        self.propose(theme, cost, hunks)
    }

    /// The variable that `name` means.
    fn variable(&self, name: Node) -> Option<&'t Variable<'t>> {
        let is_it = |it: &&Variable| {
            it.name == name || it.name.text() == name.text() && it.is_visible(name)
        };
        self.variables.iter().rev().find(is_it)
    }

    /// The variables that can be named at `node`.
    fn visible(&self, node: Node) -> Vec<&'t Variable<'t>> {
        self.variables.iter().filter(|it| it.is_visible(node)).collect()
    }
}

/// It gives those that it has, once it `must_stop`.
pub(super) fn edits(syntax: &Syntax, bounds: &[i64], must_stop: &dyn Fn() -> bool) -> Vec<Edit> {
    let is_a_preamble = |it: Node| {
        ["import", "include", "package", "using", "annotation"]
            .iter()
            .any(|word| it.raw_kind().contains(word))
    };
    let mut nodes = syntax.root().all();
    let preambles: Vec<_> = nodes.iter().copied().filter(|it| is_a_preamble(*it)).collect();
    nodes.retain(|node| !preambles.iter().any(|it| it.contains(*node)));
    let (nodes, variables, room) = (&nodes, &variables(syntax, must_stop), &Cell::new(0));
    let mut editor =
        Editor { syntax, nodes, variables, bounds, edits: Vec::new(), room, must_stop };
    for propose in [
        operators::propose,
        constants::propose,
        conditions::propose,
        statements::propose,
        jumps::propose,
        arrays::propose,
        output::propose,
        names::propose,
        state::propose,
        counterparts::propose,
        types::propose,
        large::propose,
    ] {
        room.set(ROOM);
        propose(&mut editor);
    }

    let mut edits = editor.edits;
    // Of two that cost the same, the one that leaves the source consistent is better.
    edits.splice(..0, together(&edits));
    let is_sound = |hunks: &[Hunk]| hunks.is_sorted_by(|a, b| a.0.end <= b.0.start);
    edits.retain(|edit| !edit.hunks.is_empty() && is_sound(&edit.hunks));
    edits
}

/// Those that widen one declaration.
pub(super) fn widenings(syntax: &Syntax) -> Vec<Edit> {
    let is_one = |edit: &Edit| edit.parts.is_empty() && edit.ideas == [large::EVERY_INT];
    edits(syntax, &[], &|| false).into_iter().filter(is_one).collect()
}

/// For each idea that several edits share, all of them as one.
fn together(edits: &[Edit]) -> Vec<Edit> {
    let mut groups: BTreeMap<&str, Vec<&Edit>> = BTreeMap::new();
    for edit in edits {
        for idea in &edit.ideas {
            groups.entry(idea).or_default().push(edit);
        }
    }
    let joined = |group: Vec<&Edit>| {
        let of_each = group.iter().zip(0..).map(|(it, part)| (it.hunks.clone(), part));
        let mut all: Vec<_> =
            of_each.flat_map(|(its, part)| its.into_iter().map(move |it| (it, part))).collect();
        all.sort_by_key(|((range, _), _)| (range.start, range.end));
        all.dedup_by(|a, b| a.0 == b.0);
        let ((hunks, parts), cheapest) =
            (all.into_iter().unzip(), *group.iter().min_by_key(|it| it.cost)?);
        // Each try of one for large inputs is dear, and a part of it is mostly enough.
        let cost = cheapest.cost + i32::from(cheapest.theme == Theme::Size);
        (group.len() > 1).then(|| Edit { hunks, cost, parts, ..cheapest.clone() })
    };
    groups.into_values().filter_map(joined).collect()
}

#[test]
fn the_list_of_edits_is_bounded_and_can_be_stopped() {
    let lines: Vec<_> = (0..400).map(|at| format!("v{at} = n + {at}")).collect();
    let text = format!("n = 1\n{}", lines.join("\n"));
    let syntax = Syntax::parse(&text, crate::program::Language::Python).unwrap();
    // Putting each variable for each `n` alone would make 80,000.
    assert!((1000..30_000).contains(&edits(&syntax, &[], &|| false).len()));
    assert!(edits(&syntax, &[], &|| true).is_empty());
}
