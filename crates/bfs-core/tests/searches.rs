//! Every search against a plain one, on seeded random graphs.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};

use bfs_core::{Batch, Route, RouteCount, Search, Searcher, Space, TwoSided};
use fastrand::Rng;

/// A table of `W` moves for each state.
struct Graph<const W: usize>(Vec<[Option<u32>; W]>);

impl<const W: usize> Space for Graph<W> {
    type Move = usize;
    const MOVES: &[usize] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].split_at(W).0;

    fn size(&self) -> u32 {
        self.0.len() as u32
    }

    fn apply(&self, state: u32, mv: usize) -> Option<u32> {
        self.0[state as usize][mv]
    }
}

/// Short hops make deep graphs with ties; missing moves disconnect them.
fn random_graph<const W: usize>(rng: &mut Rng) -> Graph<W> {
    let size = rng.u32(1..400);
    let reach = rng.choice([3, 8, size]).unwrap();
    let missing = rng.choice([0, 1, 6]).unwrap();
    let mut hop = |from| (rng.u32(..10) >= missing).then(|| (from + rng.u32(..reach)) % size);
    Graph((0..size).map(|from| std::array::from_fn(|_| hop(from))).collect())
}

type Path = (Vec<u32>, Vec<usize>);

/// Carries a whole path with every state.
fn plain<const W: usize>(graph: &Graph<W>, starts: &[u32]) -> Vec<Option<Path>> {
    let mut best = vec![None; graph.0.len()];
    let mut queue: VecDeque<Path> = starts.iter().map(|&start| (vec![start], vec![])).collect();
    while let Some((states, moves)) = queue.pop_front() {
        let here = states[states.len() - 1] as usize;
        if best[here].is_none() {
            for (mv, next) in graph.0[here].iter().enumerate() {
                queue.extend(
                    next.map(|to| ([&states, &[to][..]].concat(), [&moves, &[mv][..]].concat())),
                );
            }
            best[here] = Some((states, moves));
        }
    }
    best
}

fn path(route: Option<&Route<usize>>) -> Option<Path> {
    route.map(|route| (route.states().to_vec(), route.moves().to_vec()))
}

fn check_routes<const W: usize>(rng: &mut Rng) {
    let graph = random_graph::<W>(rng);
    let (mut searcher, mut two_sided) = (Searcher::new(&graph), TwoSided::new(&graph));
    let successors = |&from: &u32| graph.0[from as usize].into_iter().flatten();
    let mut predecessors = vec![Vec::new(); graph.0.len()];
    for from in (0..graph.size()).rev() {
        successors(&from).for_each(|to| predecessors[to as usize].push(from));
    }
    let (mut queries, mut wanted) = (Vec::new(), Vec::new());
    for count in [1, 1, 1, 0, 3] {
        let starts: Vec<u32> = (0..count).map(|_| rng.u32(..graph.size())).collect();
        for (goal, best) in (0..).zip(plain(&graph, &starts)) {
            let length = best.as_ref().map(|(_, moves)| moves.len() as u32);
            let limit = rng.choice([None, length, length.map(|n| n.saturating_sub(1))]).unwrap();
            let fits = limit.is_none() || limit == length;
            let within = best.clone().filter(|_| fits);
            assert_eq!(searcher.distance(starts.clone(), goal, limit), length.filter(|_| fits));
            assert_eq!(path(searcher.route(starts.clone(), goal, limit)), within);
            if let [start] = starts[..] {
                assert_eq!(path(two_sided.route(start, goal, limit)), within);
                assert_eq!(two_sided.distance(start, goal, limit), length.filter(|_| fits));
                let hashed = Search::hashed(successors)
                    .limit(limit.unwrap_or(u32::MAX))
                    .route_from_both_ends(start, goal, |&to| {
                        predecessors[to as usize].iter().copied()
                    });
                let states = hashed.unwrap().map(|route| route.states().to_vec());
                assert_eq!(states, within.map(|(states, _)| states));
                queries.push((start, goal));
                wanted.push(vec![best]);
            }
        }
    }
    let mut batch = Batch::new(&graph);
    for count in [queries.len(), 2, 0] {
        let mut got = vec![Vec::new(); count];
        batch.routes(queries[..count].iter().copied(), |at, route| got[at].push(path(route)));
        assert_eq!(got, wanted[..count]);
    }
}

#[test]
fn every_search_returns_the_plain_route() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..40 {
        check_routes::<0>(rng);
        check_routes::<1>(rng);
        check_routes::<2>(rng);
        check_routes::<4>(rng);
        check_routes::<5>(rng);
        check_routes::<10>(rng);
    }
}

#[test]
fn a_sweep_agrees_with_counting_all_walks() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..100 {
        let graph = random_graph::<3>(rng);
        let starts = [rng.u32(..graph.size()), rng.u32(..graph.size())];
        let mut searcher = Searcher::new(&graph);
        let distances = searcher.distances(starts);
        let sweep = searcher.sweep(starts);
        let mut levels = sweep.levels();
        // The first length at which any walk ends on a state is its distance.
        let mut walks: Vec<u64> = (0..graph.size()).map(|s| starts.contains(&s).into()).collect();
        let mut unseen: Vec<u32> = (0..graph.size()).collect();
        for length in 0..graph.size() {
            let level: Vec<u32>;
            (level, unseen) = unseen.iter().partition(|&&state| walks[state as usize] > 0);
            let mut got = levels.next().unwrap_or_default().to_vec();
            got.sort_unstable();
            assert_eq!(got, level);
            for state in level {
                assert_eq!([sweep.distance(state), distances.get(state)], [Some(length); 2]);
                let count = Some(walks[state as usize]).filter(|&count| count < u64::MAX);
                assert_eq!(
                    sweep.route_count(state),
                    count.map_or(RouteCount::Saturated, RouteCount::Exactly)
                );
            }
            let mut longer = vec![0_u64; walks.len()];
            for (row, &count) in graph.0.iter().zip(&walks) {
                for &to in row.iter().flatten() {
                    longer[to as usize] = longer[to as usize].saturating_add(count);
                }
            }
            walks = longer;
        }
        for state in unseen.into_iter().chain([graph.size(), u32::MAX]) {
            assert_eq!([sweep.distance(state), distances.get(state)], [None; 2]);
            assert_eq!(sweep.route(state), None);
            assert_eq!(sweep.route_count(state), RouteCount::Exactly(0));
        }
    }
}

/// A one-way line on which both moves step forward.
fn line(size: u32) -> Graph<2> {
    Graph((1..=size).map(|next| [(next < size).then_some(next); 2]).collect())
}

#[test]
fn a_route_can_be_made_from_runs_of_legal_moves() {
    let route = Route::from_runs(&line(5), 1, &[(1, 2), (1, 0), (0, 1)]);
    assert_eq!(path(route.as_ref()), Some((vec![1, 2, 3, 4], vec![1, 1, 0])));
    assert_eq!(Route::from_runs(&line(5), 1, &[(1, 4)]), None);
}

#[test]
fn distances_are_right_on_both_sides_of_255_levels() {
    for size in 254..258 {
        let mut searcher = Searcher::new(line(size));
        let (distances, sweep) = (searcher.distances([0]), searcher.sweep([0]));
        for state in 0..size {
            assert_eq!([sweep.distance(state), distances.get(state)], [Some(state); 2]);
        }
    }
}

#[test]
fn route_counts_saturate_and_say_so() {
    let mut searcher = Searcher::new(line(70));
    let sweep = searcher.sweep([0]);
    assert_eq!(sweep.route_count(63), RouteCount::Exactly(1 << 63));
    assert_eq!(sweep.route_count(64), RouteCount::Saturated);
}

#[test]
fn a_deep_graph_takes_little_memory() {
    const SIZE: u32 = 300_000;
    let graph = line(SIZE);
    let length = |route: Option<&Route<usize>>| route.map(|route| route.moves().len() as u32);
    let used = allocation_counter::measure(|| {
        assert_eq!(length(TwoSided::new(&graph).route(0, SIZE - 1, None)), Some(SIZE - 1));
        let mut lengths = [Some(0); 2];
        Batch::new(&graph).routes([(0, SIZE - 1), (9, 8)], |at, route| lengths[at] = length(route));
        assert_eq!(lengths, [Some(SIZE - 1), None]);
    });
    assert!(used.bytes_max < 160 * u64::from(SIZE), "{used:?}");
}

#[test]
fn a_batch_keeps_its_indexes_past_a_million_queries() {
    let mut lengths = vec![usize::MAX; 1_100_000];
    Batch::new(line(7)).routes((0..1_100_000).map(|at| (0, at % 7)), |at, route| {
        lengths[at] = route.unwrap().moves().len();
    });
    assert!(lengths.iter().enumerate().all(|(at, &length)| length == at % 7));
}

#[test]
fn reuse_does_not_allocate() {
    let graph = line(1000);
    let (mut searcher, mut two_sided) = (Searcher::new(&graph), TwoSided::new(&graph));
    let mut search = |start| {
        assert!(searcher.route([start], 999, None).is_some());
        assert_eq!(searcher.sweep([start]).levels().len(), 1000 - start as usize);
        assert!(two_sided.route(start, 999, None).is_some());
    };
    search(0);
    assert_eq!(allocation_counter::measure(|| (0..1000).for_each(search)).count_total, 0);
}

fn panic_message<T>(action: impl FnOnce() -> T) -> String {
    *catch_unwind(AssertUnwindSafe(action)).err().unwrap().downcast().unwrap()
}

#[test]
fn leaving_the_space_panics_clearly_and_spoils_nothing() {
    // State 5000 would still fit in the last word of the bitset.
    let mut graph = line(5000);
    graph.0[4999][1] = Some(5000);
    let wanted = "MOVES[1] leads from state 4999 to 5000, outside the space 0..5000";
    let mut searcher = Searcher::new(&graph);
    assert_eq!(panic_message(|| searcher.distance([1], 0, None)), wanted);
    assert_eq!(searcher.distance([0], 4000, None), Some(4000));
    assert_eq!(panic_message(|| TwoSided::new(&graph)), wanted);
    assert_eq!(panic_message(|| Batch::new(&graph)), wanted);

    for (start, goal, role) in [(3, 0, "start"), (0, 3, "goal")] {
        let wanted = format!("{role} 3 is outside the space 0..3");
        assert_eq!(panic_message(|| Searcher::new(line(3)).distance([start], goal, None)), wanted);
        assert_eq!(
            panic_message(|| TwoSided::new(line(3)).route(start, goal, None).is_some()),
            wanted
        );
        assert_eq!(
            panic_message(|| Batch::new(line(3)).routes([(start, goal)], |_, _| ())),
            wanted
        );
    }
}
