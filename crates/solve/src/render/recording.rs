//! A real search, written down step by step for `--trace` and `--html`.

use std::ops::Range;

use bfs_core::{Event, Search};
use puzzle_core::Trip;
use puzzle_core::erased::{Graph, MoveIndex, Route, Rules};

use super::captions::{named_limit, trail};
use crate::text::{counted, lang, tr};

/// A state that has been in the queue.
pub(super) struct Seen {
    pub(super) state: u32,
    pub(super) level: u32,
}

/// One state is taken from the queue, and its moves are tried.
pub(super) struct Step {
    /// The state's place in [`Recording::seen`].
    pub(super) place: usize,
    pub(super) round: Round,
    pub(super) tries: Vec<(MoveIndex, Outcome)>,
    /// The places of the states that wait afterwards.
    pub(super) queue: Range<usize>,
}

/// With free moves, each level is gone through twice: for those, and then for the rest.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Round {
    Only,
    Free,
    Rest,
}

/// What a move comes to. A number is a place in [`Recording::seen`].
#[derive(Clone, Copy)]
pub(super) enum Outcome {
    New(usize),
    AlreadySeen(usize),
    Illegal,
}

pub(super) struct Recording<'a> {
    pub(super) rules: &'a Rules,
    pub(super) query: &'a [u32],
    pub(super) trip: Trip,
    /// In the order found, which is the order of the queue.
    pub(super) seen: Vec<Seen>,
    pub(super) steps: Vec<Step>,
    pub(super) route: Option<Route>,
    /// For each state that has been seen, its place.
    places: Vec<u32>,
}

impl<'a> Recording<'a> {
    pub(super) fn new(rules: &'a Rules, query: &'a [u32]) -> Self {
        let (trip, graph) = (rules.trip(query), rules.graph(query));
        let mut recording = Self {
            rules,
            query,
            trip,
            seen: vec![Seen { state: trip.start, level: 0 }],
            steps: Vec::new(),
            route: None,
            places: vec![0; graph.size() as usize],
        };
        let mut taken_before = 0;
        let mut search = Search::numbered(graph.size(), |state| graph.results(state))
            .limit(trip.limit.unwrap_or(u32::MAX))
            .watch(|event| recording.hear(&graph, &event, &mut taken_before));
        let is_goal = |&state: &u32| state == trip.goal;
        let route = if rules.has_free_moves() {
            search.free_moves(|_, mv, _| rules.costs[mv] == 0).route([trip.start], is_goal)
        } else {
            search.route([trip.start], is_goal)
        };
        let route = route
            .expect("no cap is set")
            .map(|route| Route { states: route.states().to_vec(), moves: route.moves().to_vec() });
        Self { route, ..recording }
    }

    /// `taken_before` counts the states that have been taken at least once.
    fn hear(&mut self, graph: &Graph, event: &Event<MoveIndex, u32>, taken_before: &mut usize) {
        let (mv, outcome) = match *event {
            Event::Dequeued { state, .. } => {
                let place = self.place_of(*state);
                let round = if !self.rules.has_free_moves() {
                    Round::Only
                } else if place < *taken_before {
                    Round::Rest
                } else {
                    Round::Free
                };
                *taken_before = (place + 1).max(*taken_before);
                let is_due =
                    |mv: &MoveIndex| (self.rules.costs[*mv] == 0) == (round == Round::Free);
                let tries = graph.moves().filter(is_due).map(|mv| (mv, Outcome::Illegal));
                let queue = place + 1..self.seen.len();
                return self.steps.push(Step { place, round, tries: tries.collect(), queue });
            }
            Event::Found { from, mv, to, .. } => {
                let level = self.seen[self.place_of(*from)].level + self.rules.costs[mv];
                self.places[*to as usize] = self.seen.len() as u32;
                self.seen.push(Seen { state: *to, level });
                (mv, Outcome::New(self.place_of(*to)))
            }
            Event::AlreadySeen { from, mv, to, .. } if graph.step(*from, mv).is_some() => {
                (mv, Outcome::AlreadySeen(self.place_of(*to)))
            }
            _ => return,
        };
        let step = self.steps.last_mut().expect("a move is made from a state that was taken");
        step.queue.end = self.seen.len();
        step.tries.iter_mut().filter(|(due, _)| *due == mv).for_each(|(_, it)| *it = outcome);
    }

    pub(super) fn place_of(&self, state: u32) -> usize {
        self.places[state as usize] as usize
    }

    /// The places of the states that still wait when the search ends.
    pub(super) fn last_queue(&self) -> Range<usize> {
        self.steps.last().map_or(0..1, |step| step.queue.clone())
    }

    /// What a move of `step` works out to, and what the search does about that.
    pub(super) fn words(&self, step: &Step, mv: MoveIndex, outcome: Outcome) -> [String; 2] {
        let from = self.seen[step.place].state;
        let (to, verdict) = match outcome {
            Outcome::Illegal => {
                let refusal = self.rules.refusal(lang(), self.query, from, mv);
                return [refusal, tr!("refused: out of range", "버림: 범위 밖")];
            }
            Outcome::AlreadySeen(to) => (to, tr!("refused: already seen", "버림: 이미 방문함")),
            Outcome::New(to) if self.seen[to].state == self.trip.goal => {
                (to, tr!("new, and the goal", "처음 방문, 목표 도착"))
            }
            Outcome::New(to) => (to, tr!("new: joins the queue", "처음 방문: 큐에 넣음")),
        };
        let working = self.rules.working(lang(), self.query, from, mv);
        [format!("{working} → {}", self.seen[to].state), verdict]
    }

    pub(super) fn opening(&self) -> String {
        let start = self.trip.start;
        tr!(
            "The start, {start}, is marked as seen and joins the queue.",
            "시작점({start})을 방문 배열에 표시하고 큐에 넣습니다.",
        )
    }

    /// Why the search ends.
    pub(super) fn closing(&self) -> String {
        let goal = self.trip.goal;
        let reason = match (&self.route, named_limit(self.rules, self.query)) {
            (Some(_), _) => {
                let level = self.seen[self.place_of(goal)].level;
                tr!(
                    "{goal} is found on level {level}",
                    "레벨 {level}에서 목표({goal})를 찾았습니다"
                )
            }
            (None, Some((name, limit))) if !self.last_queue().is_empty() => {
                tr!(
                    "{goal} is not found, and {name} = {limit} allows no more moves",
                    "{name} = {limit} 제한에 걸릴 때까지 목표({goal})를 찾지 못했습니다",
                )
            }
            (None, _) => tr!(
                "The queue is empty, so {goal} cannot be reached",
                "큐가 비었으므로 목표({goal})에는 도달할 수 없습니다",
            ),
        };
        let states = counted(self.seen.len(), "state", "개");
        tr!("{reason}. The search has seen {states}.", "{reason}. 방문한 상태는 {states}입니다.")
    }

    pub(super) fn trail(&self) -> Option<String> {
        self.route.as_ref().map(trail)
    }
}

impl Round {
    /// What to add to the name of a level or a step.
    pub(super) fn suffix(self) -> String {
        match self {
            Self::Only => String::new(),
            Self::Free => tr!(", first for the free moves", ", 비용 0인 이동부터"),
            Self::Rest => tr!(", again for the other moves", ", 이번에는 나머지 이동"),
        }
    }
}
