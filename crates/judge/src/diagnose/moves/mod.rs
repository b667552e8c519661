//! Reads the program's graph one step at a time.
//!
//! A query from `x` to `move(x)` asks whether the program has that step. What is
//! found here either points the models at the right numbers, or, if none fits, is
//! named by itself once other routes have shown that the search is sound.

mod false_steps;
mod pieces;

use std::io;

use super::model::Suspect;
use super::oracle::{Oracle, Row};
use super::probes::spread;
use super::reading::Reply;
use super::world::World;
use crate::finding::{Cause, Finding, Gap};
use crate::rules::MoveIndex;
use false_steps::FalseStep;
use pieces::Piece;

/// The most pieces, and the most false steps, that are looked for.
const ATTEMPTS: usize = 4;
/// So many short routes must show that the search is sound where its moves are.
const CONTROLS: usize = 10;

pub(super) struct Probed {
    pieces: Vec<Piece>,
    false_steps: Vec<FalseStep>,
}

pub(super) fn probe(oracle: &mut Oracle) -> io::Result<Probed> {
    let world = oracle.world;
    let mut probed = Probed { pieces: Vec::new(), false_steps: Vec::new() };
    let mut wrong = oracle.wrong();
    wrong.sort_by_key(|row| row.fewest.unwrap_or(u32::MAX));
    // With free moves, an answer of 1 is no longer a single step.
    let has_unit_steps = !world.rules.has_free_moves();
    for row in wrong
        .iter()
        .filter(|row| has_unit_steps && false_steps::has_one(world, row))
        .take(2 * ATTEMPTS)
    {
        let found = false_steps::find(oracle, row)?;
        let is_new = |step: &FalseStep| probed.false_steps.iter().all(|known| known.mv != step.mv);
        probed.false_steps.extend(found.filter(is_new));
    }
    // A move that leads to the wrong place is also missing from the right one.
    let mut leads = Vec::new();
    for step in &probed.false_steps {
        for to in step
            .mv
            .map_or(world.moves(), |mv| mv..mv + 1)
            .filter_map(|mv| world.step(step.from, mv))
        {
            leads.extend(oracle.between(step.from, to)?.filter(Row::is_wrong));
        }
    }
    let mut attempts = 0;
    for row in leads.iter().chain(&wrong) {
        if attempts < ATTEMPTS && pieces::lacks_a_route(world, row) && !probed.covers(world, row) {
            attempts += 1;
            probed.pieces.extend(pieces::find(oracle, row)?);
        }
    }
    Ok(probed)
}

impl Probed {
    fn gaps(&self) -> impl Iterator<Item = (&Piece, MoveIndex)> {
        self.pieces.iter().filter_map(|piece| match piece.moves[..] {
            [mv] => Some((piece, mv)),
            _ => None,
        })
    }

    /// Whether the right route of `row` runs through a piece that is known to fail.
    fn covers(&self, world: &World, row: &Row) -> bool {
        let Some(route) = world.rules.route(&row.query) else { return false };
        self.pieces.iter().any(|piece| {
            let is_there = |(moves, &state): (&[MoveIndex], &u32)| {
                moves == piece.moves && piece.span.is_none_or(|span| span.contains(state))
            };
            route.moves.windows(piece.moves.len()).zip(&route.states).any(is_there)
        })
    }

    pub(super) fn suspects(&self) -> Vec<Suspect> {
        self.pieces.iter().flat_map(|piece| piece.suspects.iter().copied()).collect()
    }

    /// The missing and false steps, if the search is sound apart from them.
    pub(super) fn certain_causes(&self, oracle: &mut Oracle) -> io::Result<Vec<Finding>> {
        let world = oracle.world;
        if world.rules.has_free_moves()
            || self.gaps().next().is_none() && self.false_steps.is_empty()
            || !self.search_is_sound(oracle)?
        {
            return Ok(Vec::new());
        }
        let (mut found, mut named_moves) = (Vec::new(), Vec::new());
        let mut false_steps = self.false_steps.clone();
        for (piece, mv) in self.gaps() {
            let (from, to) = (piece.start, piece.goal);
            // A step that is made under another name is named below.
            let is_misnamed = |step: &FalseStep| (step.from, step.to) == (from, to);
            if named_moves.contains(&mv)
                || false_steps.iter().any(is_misnamed)
                || !is_about_the_move(oracle, from, mv, to)?
            {
                continue;
            }
            named_moves.push(mv);
            let mut gap = Gap { mv: world.name(mv), from, to, span: piece.span };
            let known = false_steps
                .iter()
                .position(|step| step.from == from && step.mv.is_none_or(|it| it == mv));
            let mut instead = match known {
                Some(at) => Some(false_steps.remove(at).to),
                None => false_steps::guess(oracle, from, to, mv)?,
            };
            // The number at which it begins makes the best example.
            let first =
                piece.span.and_then(|span| Some((span.first?, world.step(span.first?, mv)?)));
            if let Some((from, to)) = first.filter(|&(first, _)| first != from && instead.is_some())
            {
                if let Some(gives) = false_steps::guess(oracle, from, to, mv)? {
                    (gap.from, gap.to, instead) = (from, to, Some(gives));
                }
            }
            let example = world.query(gap.from, gap.to);
            // A move that counts as 0 makes two legal moves look like one false one.
            let is_two_moves = |gives| {
                world.successors(from).any(|next| world.successors(next).any(|it| it == gives))
            };
            if piece.row.reply.length() == Some(0) && instead.is_some_and(is_two_moves) {
                continue;
            }
            let cause = match instead {
                Some(gives) => {
                    let is_really =
                        world.moves().find(|&other| world.step(gap.from, other) == Some(gives));
                    Cause::WrongMove {
                        gap,
                        gives,
                        is_really: is_really.map(|other| world.name(other)),
                    }
                }
                None => Cause::MissingMove(gap),
            };
            found.push(Finding::from(cause).shown_by(example.as_ref()));
        }
        // A false step beside a move that is already named may well be that move's.
        false_steps
            .retain(|step| step.mv.map_or(named_moves.is_empty(), |mv| !named_moves.contains(&mv)));
        found.extend(false_steps.iter().map(|step| {
            Finding::from(step.cause(world)).shown_by(world.query(step.from, step.to).as_ref())
        }));
        Ok(found)
    }

    /// Whether new short routes that avoid the failing moves come out no longer than
    /// they should, and mostly right. False steps can only shorten them.
    fn search_is_sound(&self, oracle: &mut Oracle) -> io::Result<bool> {
        let world = oracle.world;
        let is_control = |query: &_| {
            world.rules.route(query).is_some_and(|route| {
                let is_gap = |(&mv, &from): (&MoveIndex, &u32)| {
                    self.gaps().any(|(piece, gap)| {
                        gap == mv && piece.span.is_none_or(|span| span.contains(from))
                    })
                };
                (2..=5).contains(&route.moves.len())
                    && query.limit() != Some(route.moves.len() as u32)
                    && !route.moves.iter().zip(&route.states).any(is_gap)
            })
        };
        let rows = oracle.ask(&spread(&oracle.fresh(is_control), CONTROLS + 4))?;
        let is_no_longer = |row: &&Row| {
            row.reply
                .length()
                .zip(row.fewest)
                .is_some_and(|(got, fewest)| (1..=fewest.into()).contains(&got))
        };
        let (no_longer, right) = (
            rows.iter().filter(is_no_longer).count(),
            rows.iter().filter(|row| row.is_right).count(),
        );
        // One may fail by a second mistake that has not come to light.
        Ok(rows.len() >= CONTROLS / 2
            && no_longer + rows.len() / CONTROLS >= rows.len()
            && 2 * right > rows.len())
    }

    /// A short route whose moves each work alone, and which comes out too long.
    pub(super) fn not_shortest(&self, oracle: &Oracle) -> Option<Cause> {
        let world = oracle.world;
        let is_too_long = |row: &Row| {
            let arrives = row.reply.moves().is_none_or(|moves| {
                world.follow(row.query.start(), moves) == Some(row.query.goal())
            });
            arrives
                && row
                    .reply
                    .length()
                    .zip(row.fewest)
                    .is_some_and(|(got, fewest)| got > fewest.into())
        };
        let mut wrong = oracle.wrong();
        wrong.retain(|row| {
            row.reply != Reply::Crash && (!row.reply.is_blank(world) || is_too_long(row))
        });
        // Where routes are printed, one that is valid and too long speaks for itself.
        let are_printed = wrong.iter().all(|row| row.reply.moves().is_some());
        // Where they are not, it could be counting wrongly, unless it counts some routes rightly.
        let is_counted = |row: &&Row| row.is_right && row.fewest > Some(1);
        let counts_rightly = oracle.evidence().iter().filter(is_counted).count() >= CONTROLS;
        if !(are_printed || counts_rightly)
            || wrong.len() < 3
            || !wrong.iter().all(is_too_long)
            || self.gaps().next().is_some() && !are_printed && !world.rules.has_free_moves()
        {
            return None;
        }
        let piece = self
            .pieces
            .iter()
            .filter(|piece| is_too_long(&piece.row))
            .min_by_key(|piece| piece.moves.len())?;
        let states = (0..=piece.moves.len())
            .filter_map(|at| world.follow(piece.start, &piece.moves[..at]))
            .collect();
        Some(Cause::NotShortest {
            states,
            got: usize::try_from(piece.row.reply.length()?).ok()?,
            fewest: piece.row.fewest?,
            has_free_moves: world.rules.has_free_moves(),
        })
    }
}

/// Whether the fault is in the move, and not in either of its two states: the
/// program leaves the one and enters the other properly by other moves.
fn is_about_the_move(oracle: &mut Oracle, from: u32, mv: MoveIndex, to: u32) -> io::Result<bool> {
    let world = oracle.world;
    let leaving = world
        .successors(from)
        .filter(|&other| other != to && other != from)
        .map(|other| (from, other));
    let entering = world
        .steps_into(to)
        .into_iter()
        .filter(|&(other, by)| by != mv && other != from && other != to);
    for others in [leaving.collect::<Vec<_>>(), entering.map(|(other, _)| (other, to)).collect()] {
        let queries: Vec<_> =
            others.into_iter().filter_map(|(start, goal)| world.query(start, goal)).collect();
        let rows = oracle.ask(&queries)?;
        if !rows.is_empty() && !rows.iter().any(|row| row.is_right) {
            return Ok(false);
        }
    }
    // A crash shows its own line, and a search that works cannot beat one move.
    Ok(oracle.between(from, to)?.is_some_and(|row| row.reply != Reply::Crash))
}
