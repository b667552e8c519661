//! The items of [`Puzzle`], as fields and methods.

use std::io::{self, BufWriter, Read, Write};

use bfs_core::Space;

use super::graph::{Graph, MoveIndex, Route, move_index};
use super::known::{KnownMistake, mistakes};
use super::reader::QueryReader;
use crate::{Answer, Field, Lang, Puzzle, Reader, Role, Speed, Trip, check_ranges};

const WRITE_BUFFER: usize = 64 << 10;

type Words = fn(Lang, &[u32], u32, MoveIndex) -> String;

/// A puzzle. An item without docs is the item of [`Puzzle`] with that name.
#[allow(missing_docs)]
pub struct Rules {
    pub name: &'static str,
    pub alias: &'static str,
    /// [`Puzzle::RULES`], in English and in Korean.
    pub statement: (&'static str, &'static str),
    pub original_rule: (&'static str, &'static str),
    pub fields: &'static [Field],
    pub samples: &'static [(&'static [u32], &'static str)],
    pub original_samples: usize,
    pub seconds: u32,
    pub mebibytes: u32,
    pub counted: bool,
    pub answer: Answer,
    pub no_route: Option<&'static str>,
    pub usual_speed: Option<Speed>,
    /// How each move displays.
    pub move_names: Vec<String>,
    /// What each move adds to a length: 0 or 1.
    pub costs: Vec<u32>,
    allows: fn(&[u32]) -> bool,
    length: fn(&[u32]) -> Option<u32>,
    route_count: fn(&[u32]) -> u64,
    route: fn(&[u32]) -> Option<Route>,
    write_answers: fn(&[u32], &mut dyn Write) -> io::Result<()>,
    graph: fn(&[u32]) -> Graph,
    working: Words,
    refusal: Words,
    mistakes: fn() -> Vec<KnownMistake>,
    reader: fn(Box<dyn Read>) -> Box<dyn QueryReader>,
}

#[allow(missing_docs, clippy::missing_errors_doc)]
impl Rules {
    pub fn of<P: Puzzle>() -> Self {
        Self {
            name: P::NAME,
            alias: P::ALIAS,
            statement: (P::RULES, P::RULES_KO),
            original_rule: (P::ORIGINAL_RULE, P::ORIGINAL_RULE_KO),
            fields: P::FIELDS,
            samples: P::SAMPLES,
            original_samples: P::ORIGINAL_SAMPLES.min(P::SAMPLES.len()),
            seconds: P::SECONDS,
            mebibytes: P::MEBIBYTES,
            counted: P::COUNTED,
            answer: P::ANSWER,
            no_route: P::NO_ROUTE,
            usual_speed: P::USUAL_SPEED,
            move_names: P::Space::MOVES.iter().map(ToString::to_string).collect(),
            costs: P::Space::MOVES.iter().map(|&mv| P::cost(mv)).collect(),
            allows: |query| {
                check_ranges::<P>(query).is_ok()
                    && P::conflict(query).is_none()
                    && P::is_original(query)
            },
            length: P::length,
            route_count: P::route_count,
            route: |query| {
                let route = P::route(query)?;
                let moves = route.moves().iter().map(|&mv| move_index::<P>(mv)).collect();
                Some(Route { states: route.states().to_vec(), moves })
            },
            write_answers: |queries, out| {
                // The many small writes go to a buffer of a known type.
                let mut out = BufWriter::with_capacity(WRITE_BUFFER, out);
                P::write_answers(queries, &mut out)?;
                out.flush()
            },
            graph: Graph::of::<P>,
            working: |lang, query, at, mv| P::working_in(lang, query, at, P::Space::MOVES[mv]),
            refusal: |lang, query, at, mv| P::refusal(lang, query, at, P::Space::MOVES[mv]),
            mistakes: mistakes::<P>,
            reader: |input| Box::new(Reader::<P, _>::new(input)),
        }
    }

    /// The field that has `role`, if there is one.
    pub fn field(&self, role: Role) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.role == role)
    }

    pub fn trip(&self, query: &[u32]) -> Trip {
        Trip::from_fields(self.fields, query)
    }

    /// Whether the original problem allows `query`. The other methods need it in range.
    pub fn allows(&self, query: &[u32]) -> bool {
        (self.allows)(query)
    }

    pub fn has_free_moves(&self) -> bool {
        self.costs.contains(&0)
    }

    pub fn length(&self, query: &[u32]) -> Option<u32> {
        (self.length)(query)
    }

    /// The moves that a search has to look ahead, free ones included.
    pub fn depth(&self, query: &[u32]) -> Option<u32> {
        let moves = if self.has_free_moves() {
            self.route(query).map(|route| route.moves.len() as u32)
        } else {
            self.length(query)
        };
        moves.or(self.trip(query).limit)
    }

    pub fn route_count(&self, query: &[u32]) -> u64 {
        (self.route_count)(query)
    }

    pub fn route(&self, query: &[u32]) -> Option<Route> {
        (self.route)(query)
    }

    pub fn write_answers(&self, queries: &[u32], out: &mut dyn Write) -> io::Result<()> {
        (self.write_answers)(queries, out)
    }

    /// What that writes.
    pub fn answers(&self, queries: &[u32]) -> String {
        let mut text = Vec::new();
        let _ = self.write_answers(queries, &mut text);
        String::from_utf8_lossy(&text).into_owned()
    }

    pub fn graph(&self, query: &[u32]) -> Graph {
        (self.graph)(query)
    }

    pub fn working(&self, lang: Lang, query: &[u32], state: u32, mv: MoveIndex) -> String {
        (self.working)(lang, query, state, mv)
    }

    pub fn refusal(&self, lang: Lang, query: &[u32], state: u32, mv: MoveIndex) -> String {
        (self.refusal)(lang, query, state, mv)
    }

    pub fn mistakes(&self) -> Vec<KnownMistake> {
        (self.mistakes)()
    }

    pub fn reader(&self, input: Box<dyn Read>) -> Box<dyn QueryReader> {
        (self.reader)(input)
    }
}
