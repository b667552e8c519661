//! Reads the program's graph one step at a time.
//!
//! A query from `x` to `move(x)` asks whether the program has that step. What is found
//! here points the models at the right numbers or, if none fits, is claimed by itself.

use std::io;

use puzzle_core::erased::MoveIndex;

use super::pieces::{self, Piece, lacks_a_route};
use crate::problem::Cause;
use crate::puzzle::diagnose::claim::Claim;
use crate::puzzle::diagnose::model::{Suspect, missing_move};
use crate::puzzle::diagnose::oracle::{Oracle, Row};
use crate::puzzle::query::Query;
use crate::puzzle::world::World;

/// The most pieces that are looked for.
const ATTEMPTS: usize = 4;
/// So many short routes must show that the search is sound where its moves are.
const CONTROLS: usize = 10;

pub(in crate::puzzle::diagnose) struct Probed {
    pieces: Vec<Piece>,
}

pub(in crate::puzzle::diagnose) fn probe(oracle: &Oracle) -> io::Result<Probed> {
    let world = oracle.world;
    let mut probed = Probed { pieces: Vec::new() };
    let mut wrong = oracle.wrong();
    wrong.sort_by_key(|row| row.fewest.unwrap_or(u32::MAX));
    let mut attempts = 0;
    for row in &wrong {
        if attempts < ATTEMPTS && lacks_a_route(world, row) && !probed.covers(world, row) {
            attempts += 1;
            probed.pieces.extend(pieces::find(oracle, row)?);
        }
    }
    Ok(probed)
}

impl Probed {
    /// The pieces of one move.
    fn gaps(&self) -> impl Iterator<Item = (&Piece, MoveIndex)> {
        self.pieces
            .iter()
            .filter(|piece| piece.moves.len() == 1)
            .map(|piece| (piece, piece.moves[0]))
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

    pub(in crate::puzzle::diagnose) fn suspects(&self) -> Vec<Suspect> {
        self.pieces.iter().flat_map(|piece| piece.suspects.iter().copied()).collect()
    }

    /// The missing steps, at most one for each move.
    pub(in crate::puzzle::diagnose) fn causes(&self, oracle: &Oracle) -> io::Result<Vec<Cause>> {
        let (mut found, mut named) = (Vec::new(), Vec::new());
        // An answer of 1 is a single step only if no move is free, and the program can count.
        let counted_rightly = oracle.rows_where(|row| row.is_right && row.fewest > Some(1)).len();
        if oracle.world.rules.has_free_moves() || counted_rightly < CONTROLS / 2 {
            return Ok(found);
        }
        for (piece, mv) in self.gaps() {
            if !named.contains(&mv) && is_about_the_move(oracle, piece, mv)? {
                named.push(mv);
                found.extend(
                    self.gap_claim(oracle, piece, mv).map_or(Ok(None), |it| it.confirm(&[]))?,
                );
            }
        }
        Ok(found)
    }

    /// That routes through this step fail, and no route that avoids the failing moves does.
    fn gap_claim<'a>(
        &'a self,
        oracle: &'a Oracle<'a>,
        piece: &Piece,
        mv: MoveIndex,
    ) -> Option<Claim<'a>> {
        let (world, from, to) = (oracle.world, piece.start, piece.goal);
        let moves_of =
            move |query: &Query| world.rules.route(query).map(|it| it.moves).unwrap_or_default();
        let avoids_gaps =
            move |query: &Query| self.gaps().all(|(_, gap)| !moves_of(query).contains(&gap));
        // Routes through the step, and the same move from the next few states.
        let mut ends: Vec<_> = world.successors(to).map(|next| (from, next)).collect();
        ends.extend(world.steps_into(from).into_iter().map(|(before, _)| (before, to)));
        ends.extend(
            world.successors(to).flat_map(|next| world.successors(next)).map(|next| (from, next)),
        );
        ends.extend((1..=3).filter_map(|by| Some((from + by, world.step(from + by, mv)?))));
        let mut leads = world.queries(ends);
        leads.extend(oracle.fresh(CONTROLS, |query| {
            (2..=5).contains(&moves_of(query).len()) && avoids_gaps(query)
        }));
        let shows =
            move |row: &Row| lacks_a_route(world, row) && moves_of(&row.query).contains(&mv);
        let claim = Claim::new(oracle, missing_move(world, mv, (from, to), None), shows)
            .about(|row| {
                row.is_alone()
                    && row.query.limit() != Some(row.fewest.unwrap_or(0))
                    && row.has_finished()
            })
            .ruling_out(move |row| lacks_a_route(world, row) && avoids_gaps(&row.query))
            .mentioning(world.query(from, to)?.alone())
            .tried_on(leads.iter().map(Query::alone));
        Some(claim)
    }
}

/// Whether the fault can be in the move, and not in either of its two states: the
/// program leaves the one and enters the other properly by other moves.
fn is_about_the_move(oracle: &Oracle, piece: &Piece, mv: MoveIndex) -> io::Result<bool> {
    let (world, from, to) = (oracle.world, piece.start, piece.goal);
    let leaving = world.successors(from).map(|other| (from, other));
    let entering = world.steps_into(to).into_iter().filter(|&(_, by)| by != mv);
    for mut others in
        [leaving.collect::<Vec<_>>(), entering.map(|(other, _)| (other, to)).collect()]
    {
        others.retain(|&(start, goal)| start != goal && (start, goal) != (from, to));
        let rows = oracle.ask_each(&world.queries(others))?;
        if !rows.is_empty() && !rows.iter().any(|row| row.is_right) {
            return Ok(false);
        }
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use puzzle_hide_seek::HideSeek;

    use crate::puzzle::testing::{WITH_QUEUE, commands, dslr, fewest, letters, line, told};

    #[test]
    #[ignore = "slow"]
    fn a_move_with_another_name() {
        dslr(|a, b| letters(a, b, commands).replace('R', "L"))
            .says(&[("missing-move", "the move R is missing or broken")]);
    }

    #[test]
    fn a_move_that_fails_here_and_there() {
        let moves = |x| if x % 4 == 2 { vec![x - 1, x + 1] } else { line(x) };
        told::<HideSeek, _>(WITH_QUEUE, |n| fewest(n[0], n[1], moves).to_string()).says(&[(
            "missing-move",
            "the move *2 is missing or broken: it cannot take 2 → 4 in one move",
        )]);
    }
}
