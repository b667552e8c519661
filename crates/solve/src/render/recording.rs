//! A search as a learner writes it, written down step by step for `--trace` and `--html`.
//!
//! It has one deque. A free move joins its front, and any other its back.

use std::collections::VecDeque;

use puzzle_core::erased::{Graph, MoveIndex, Rules};
use puzzle_core::{Answer, Trip};

use super::captions::named_limit;
use crate::text::{counted, lang, tr};

/// A long queue is remembered by its front and its back.
pub(super) const QUEUE_FRONT: usize = 12;
const QUEUE_BACK: usize = 4;

/// A state as it joined the queue. It joins again if a free move finds a quicker way to it.
pub(super) struct Entry {
    pub(super) state: u32,
    pub(super) level: u32,
    /// The shortest routes to it that have been found.
    ways: u64,
}

/// One entry is taken from the queue, and its moves are tried.
pub(super) struct Step {
    /// Its place in [`Recording::entries`].
    pub(super) place: usize,
    /// None is tried if the state is the goal, or has joined again since.
    pub(super) tries: Vec<(MoveIndex, Outcome)>,
    /// How many wait afterwards, and the states at the two ends of the queue.
    pub(super) waiting: (usize, Vec<u32>),
}

/// What a move comes to. A `usize` is a place in [`Recording::entries`].
#[derive(Clone, Copy)]
pub(super) enum Outcome {
    /// With the ways to it.
    New(usize, u64),
    Quicker(usize),
    /// Where ways are counted: as quick as before. With the ways to it before and after.
    AsQuick(usize, [u64; 2]),
    AlreadySeen(usize),
    Illegal,
}

pub(super) struct Recording<'a> {
    pub(super) rules: &'a Rules,
    pub(super) query: &'a [u32],
    pub(super) trip: Trip,
    pub(super) entries: Vec<Entry>,
    pub(super) steps: Vec<Step>,
    queue: VecDeque<usize>,
    /// For each state that has been seen, the place of its latest entry.
    places: Vec<Option<usize>>,
}

impl<'a> Recording<'a> {
    pub(super) fn new(rules: &'a Rules, query: &'a [u32]) -> Self {
        let (trip, graph) = (rules.trip(query), rules.graph(query));
        let mut search = Self {
            rules,
            query,
            trip,
            entries: Vec::new(),
            steps: Vec::new(),
            queue: VecDeque::new(),
            places: vec![None; graph.size() as usize],
        };
        search.join(Entry { state: trip.start, level: 0, ways: 1 }, false);
        while let Some(place) = search.take() {
            let state = search.entries[place].state;
            let has_moves = state != trip.goal && search.places[state as usize] == Some(place);
            let moves = graph.moves().filter(|_| has_moves);
            let tries = moves.map(|mv| (mv, search.try_move(&graph, place, mv))).collect();
            search.steps.push(Step { place, tries, waiting: search.waiting() });
        }
        search
    }

    pub(super) fn counts_ways(&self) -> bool {
        self.rules.answer == Answer::LengthAndCount
    }

    fn goal(&self) -> Option<&Entry> {
        Some(&self.entries[self.places[self.trip.goal as usize]?])
    }

    /// The front of the queue, unless the search is over.
    fn take(&mut self) -> Option<usize> {
        let level = self.entries[*self.queue.front()?].level;
        let is_over = match self.goal() {
            Some(goal) if goal.state == self.trip.start => true,
            // A quicker way may turn up until the goal itself is taken.
            Some(goal) if self.rules.has_free_moves() => {
                self.steps.last().is_some_and(|it| self.entries[it.place].state == goal.state)
            }
            Some(goal) if self.counts_ways() => level == goal.level,
            Some(_) => true,
            None => self.trip.limit.is_some_and(|limit| level >= limit),
        };
        if is_over { None } else { self.queue.pop_front() }
    }

    fn try_move(&mut self, graph: &Graph, from: usize, mv: MoveIndex) -> Outcome {
        let (Entry { state, level, ways }, cost) = (&self.entries[from], self.rules.costs[mv]);
        let Some(state) = graph.step(*state, mv) else { return Outcome::Illegal };
        let (level, ways) = (level + cost, *ways);
        let Some(place) = self.places[state as usize] else {
            return Outcome::New(self.join(Entry { state, level, ways }, cost == 0), ways);
        };
        let Entry { level: known, ways: before, .. } = self.entries[place];
        if level < known {
            Outcome::Quicker(self.join(Entry { state, level, ways }, cost == 0))
        } else if level == known && self.counts_ways() {
            self.entries[place].ways = before.saturating_add(ways);
            Outcome::AsQuick(place, [before, self.entries[place].ways])
        } else {
            Outcome::AlreadySeen(place)
        }
    }

    fn join(&mut self, entry: Entry, is_free: bool) -> usize {
        let place = self.entries.len();
        self.places[entry.state as usize] = Some(place);
        self.entries.push(entry);
        if is_free {
            self.queue.push_front(place);
        } else {
            self.queue.push_back(place);
        }
        place
    }

    fn waiting(&self) -> (usize, Vec<u32>) {
        let count = self.queue.len();
        let back = QUEUE_FRONT.max(count.saturating_sub(QUEUE_BACK))..count;
        let ends = (0..QUEUE_FRONT.min(count)).chain(back);
        (count, ends.map(|at| self.entries[self.queue[at]].state).collect())
    }

    /// Why no move is tried in `step`, if none is.
    pub(super) fn idle(&self, step: &Step) -> Option<String> {
        if !step.tries.is_empty() {
            None
        } else if self.entries[step.place].state == self.trip.goal {
            Some(tr!("the goal: no way to it can be quicker now", "목표: 이제 더 빠른 방법은 없음"))
        } else {
            Some(tr!(
                "skipped: done already, by a quicker way",
                "건너뜀: 더 빠른 방법으로 이미 처리함"
            ))
        }
    }

    /// What a move of `step` works out to, and what the search does about that.
    pub(super) fn words(&self, step: &Step, mv: MoveIndex, outcome: Outcome) -> [String; 2] {
        let (from, has_ends) = (self.entries[step.place].state, self.rules.has_free_moves());
        let joins = match self.rules.costs[mv] {
            _ if !has_ends => tr!("joins the queue", "큐에 넣음"),
            0 => tr!("joins the front", "큐 맨 앞에 넣음"),
            _ => tr!("joins the back", "큐 맨 뒤에 넣음"),
        };
        let (to, verdict) = match outcome {
            Outcome::Illegal => {
                let refusal = self.rules.refusal(lang(), self.query, from, mv);
                return [refusal, tr!("refused: out of range", "버림: 범위 밖")];
            }
            Outcome::AlreadySeen(to) => (to, tr!("refused: already seen", "버림: 이미 방문함")),
            Outcome::Quicker(to) => {
                (to, tr!("quicker than before: {joins}", "더 빠른 방법: {joins}"))
            }
            Outcome::AsQuick(to, [before, after]) => {
                let more = after - before;
                (
                    to,
                    tr!(
                        "just as quick: {before} + {more} = {after} ways",
                        "같은 시간에 도착: {before} + {more} = {after}가지"
                    ),
                )
            }
            Outcome::New(to, ways) if self.counts_ways() => {
                let ways = counted(ways, "way", "가지");
                (to, tr!("new, with {ways}: {joins}", "처음 방문({ways}): {joins}"))
            }
            Outcome::New(to, _) if self.entries[to].state == self.trip.goal && !has_ends => {
                (to, tr!("new, and the goal", "처음 방문, 목표 도착"))
            }
            Outcome::New(to, _) => (to, tr!("new: {joins}", "처음 방문: {joins}")),
        };
        let working = self.rules.working(lang(), self.query, from, mv);
        [format!("{working} → {}", self.entries[to].state), verdict]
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
        match (self.goal(), named_limit(self.rules, self.query)) {
            (Some(Entry { level, ways, .. }), _) if self.counts_ways() => {
                let ways = counted(*ways, "way", "가지");
                tr!(
                    "{goal} is found on level {level}, in {ways}.",
                    "레벨 {level}에서 목표({goal})를 찾았습니다. 방법은 {ways}입니다."
                )
            }
            (Some(Entry { level, .. }), _) => {
                tr!(
                    "{goal} is found on level {level}.",
                    "레벨 {level}에서 목표({goal})를 찾았습니다."
                )
            }
            (None, Some((name, limit))) if !self.queue.is_empty() => tr!(
                "{goal} is not found, and {name} = {limit} allows no more moves.",
                "{name} = {limit} 제한에 걸릴 때까지 목표({goal})를 찾지 못했습니다.",
            ),
            (None, _) => tr!(
                "The queue is empty, so {goal} cannot be reached.",
                "큐가 비었으므로 목표({goal})에는 도달할 수 없습니다.",
            ),
        }
    }

    /// Whether `state` is still in the queue when the search ends.
    pub(super) fn is_waiting(&self, state: usize) -> bool {
        self.places[state].is_some_and(|place| self.queue.contains(&place))
    }

    /// In rising order.
    pub(super) fn states_seen(&self) -> impl Iterator<Item = usize> {
        (0..self.places.len()).filter(|&state| self.places[state].is_some())
    }
}
