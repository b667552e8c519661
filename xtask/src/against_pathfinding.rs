//! `bfs_core::Search` against `pathfinding`, on seeded random graphs. These tests live
//! here because `pathfinding` needs a newer Rust than `bfs-core` does.

use bfs_core::{Event, RouteCount, Search, Searcher, Space};
use fastrand::Rng;
use pathfinding::prelude::{astar_bag_collect, bfs, bfs_reach, dijkstra_all};

/// Short hops make deep graphs with ties; empty lists disconnect them.
fn graphs(seed: u64) -> impl Iterator<Item = (Vec<Vec<u32>>, Rng)> {
    (seed..seed + 150).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let size = rng.u32(1..200);
        let (reach, degree) = (rng.choice([4, size]).unwrap(), rng.usize(1..7));
        let mut list =
            |from| (0..rng.usize(..=degree)).map(|_| (from + rng.u32(..reach)) % size).collect();
        ((0..size).map(&mut list).collect(), rng)
    })
}

struct Table<'a>(&'a [Vec<u32>]);

impl Space for Table<'_> {
    type Move = usize;
    const MOVES: &'static [usize] = &[0, 1, 2, 3, 4, 5];

    fn size(&self) -> u32 {
        self.0.len() as u32
    }

    fn apply(&self, state: u32, mv: usize) -> Option<u32> {
        self.0[state as usize].get(mv).copied()
    }
}

/// `pathfinding` too keeps the first parent that it finds, so even ties must agree.
#[test]
fn every_kind_of_graph_gives_the_same_route() {
    for (lists, mut rng) in graphs(0) {
        let (size, limit) = (lists.len() as u32, rng.choice([0, 2, 5, u32::MAX]).unwrap());
        let next = |state: u32| lists[state as usize].clone();
        let mut adjacency = Search::adjacency(&lists).limit(limit);
        let mut numbered = Search::numbered(size, next).limit(limit);
        let mut space = Search::space(Table(&lists)).limit(limit);
        let names =
            |name: &String| next(name.parse().unwrap()).into_iter().map(|it| it.to_string());
        let mut hashed = Search::hashed(names).limit(limit);
        for _ in 0..10 {
            let starts: Vec<u32> = (0..rng.usize(..4)).map(|_| rng.u32(..size)).collect();
            let (modulus, rest) = (rng.u32(5..60), rng.u32(..5));
            let is_goal = |state: &u32| state % modulus == rest;
            // One more state, before all the starts, stands for them.
            let path = bfs(
                &None,
                |state| state.map_or(starts.clone(), next).into_iter().map(Some),
                |state| state.as_ref().is_some_and(is_goal),
            );
            let wanted = path
                .map(|path| path.into_iter().flatten().collect::<Vec<_>>())
                .filter(|path| path.len() as u32 - 1 <= limit);

            let route = adjacency.route(starts.clone(), is_goal).unwrap();
            assert_eq!(route.as_ref().map(|route| route.states().to_vec()), wanted);
            assert_eq!(numbered.route(starts.clone(), is_goal).unwrap(), route);
            assert_eq!(space.route(starts.clone(), is_goal).unwrap(), route);
            assert_eq!(
                space.distance(starts.clone(), is_goal).unwrap(),
                wanted.map(|path| path.len() as u32 - 1)
            );
            let by_name = hashed
                .route(starts.iter().map(u32::to_string), |name| is_goal(&name.parse().unwrap()))
                .unwrap();
            assert_eq!(
                by_name.as_ref().map(bfs_core::Route::moves),
                route.as_ref().map(bfs_core::Route::moves)
            );
            for (pair, &mv) in
                route.iter().flat_map(|route| route.states().windows(2).zip(route.moves()))
            {
                assert_eq!(next(pair[0]).iter().position(|&to| to == pair[1]), Some(mv));
            }
        }
    }
}

#[test]
fn a_sweep_has_the_route_and_the_count_for_every_state() {
    for (mut lists, _) in graphs(1000) {
        // `pathfinding` counts routes by their states, and we by their moves.
        for list in &mut lists {
            list.sort_unstable();
            list.dedup();
        }
        let next = |state: &u32| lists[*state as usize].clone();
        let (mut listed, mut hashed, mut searcher) =
            (Search::adjacency(&lists), Search::hashed(next), Searcher::new(Table(&lists)));
        let (listed, hashed, sweep) =
            (listed.sweep([0]).unwrap(), hashed.sweep([0]).unwrap(), searcher.sweep([0]));
        assert!(listed.levels().flatten().copied().eq(bfs_reach(0, next)));
        assert!(listed.levels().eq(hashed.levels()) && listed.levels().eq(sweep.levels()));
        assert!(
            Searcher::new(Table(&lists)).sweep_within([0], 3).levels().eq(listed.levels().take(4))
        );
        for goal in 0..lists.len() as u32 {
            let (path, route) = (bfs(&0, next, |&state| state == goal), listed.route(&goal));
            assert_eq!(route.as_ref().map(|route| route.states().to_vec()), path);
            assert_eq!([hashed.route(&goal), sweep.route(goal)], [route.clone(), route]);
            assert_eq!(
                [listed.distance(&goal), hashed.distance(&goal)],
                [path.as_ref().map(|path| path.len() as u32 - 1); 2]
            );
            if path.is_none_or(|path| path.len() < 10) {
                let all = astar_bag_collect(
                    &0,
                    |state| next(state).into_iter().map(|to| (to, 1)),
                    |_| 0,
                    |&state| state == goal,
                );
                let count = RouteCount::Exactly(all.map_or(0, |(paths, _)| paths.len() as u64));
                assert_eq!([listed.route_count(&goal), hashed.route_count(&goal)], [count; 2]);
            }
        }
    }
}

#[test]
fn free_moves_give_the_distances_of_dijkstra() {
    for (lists, mut rng) in graphs(2000) {
        let (modulus, limit) = (rng.usize(1..5), rng.choice([0, 3, u32::MAX]).unwrap());
        let cost = |from: u32, mv: usize| u32::from(!(from as usize + mv).is_multiple_of(modulus));
        let weighted = |&from: &u32| {
            lists[from as usize].iter().enumerate().map(move |(mv, &to)| (to, cost(from, mv)))
        };
        let cheapest = dijkstra_all(&0, weighted);
        let mut listed =
            Search::adjacency(&lists).free_moves(|&from, mv, _| cost(from, mv) == 0).limit(limit);
        let mut hashed = Search::hashed(|&from: &u32| lists[from as usize].clone())
            .free_moves(|&from, mv, _| cost(from, mv) == 0)
            .limit(limit);
        let tree = listed.sweep([0]).unwrap();
        for goal in 0..lists.len() as u32 {
            let wanted = if goal == 0 {
                Some(0)
            } else {
                cheapest.get(&goal).map(|&(_, cost)| cost).filter(|&cost| cost <= limit)
            };
            assert_eq!(
                [tree.distance(&goal), hashed.distance([0], |&state| state == goal).unwrap()],
                [wanted; 2]
            );
            assert_eq!(hashed.route([0], |&state| state == goal).unwrap(), tree.route(&goal));
            let replay = |route: bfs_core::Route<usize>| {
                route
                    .moves()
                    .iter()
                    .fold((0, 0), |(at, total), &mv| (lists[at as usize][mv], total + cost(at, mv)))
            };
            assert_eq!(tree.route(&goal).map(replay), wanted.map(|cost| (goal, cost)));
        }
    }
}

#[test]
fn a_watcher_hears_every_move_in_order() {
    for (lists, _) in graphs(3000) {
        let (mut heard, mut wanted, mut seen) = (Vec::new(), Vec::new(), vec![0]);
        let mut search = Search::adjacency(&lists).watch(|event| {
            heard.push(match event {
                Event::Dequeued { state, .. } => (*state, None),
                Event::Found { from, mv, to, .. } => (*from, Some((mv, *to, true))),
                Event::AlreadySeen { from, mv, to, .. } => (*from, Some((mv, *to, false))),
                _ => unreachable!(),
            });
        });
        search.sweep([0]).unwrap();
        for from in bfs_reach(0, |&state| lists[state as usize].clone()) {
            wanted.push((from, None));
            for (mv, &to) in lists[from as usize].iter().enumerate() {
                wanted.push((from, Some((mv, to, !seen.contains(&to)))));
                seen.push(to);
            }
        }
        assert_eq!(heard, wanted);
    }
}

#[test]
fn an_endless_space_ends_in_an_error() {
    let mut line = Search::hashed(|&n: &u64| [n + 1]).max_states(100);
    assert_eq!(line.distance([0], |&n| n == 99), Ok(Some(99)));
    assert_eq!(line.distance([0], |&n| n == 100).unwrap_err().max_states, 100);
    assert!(line.distance(0.., |_| false).is_err());
    let mut fan = Search::hashed(|&n: &u64| n + 1..).max_states(100);
    assert_eq!(fan.distance([0], |&n| n == 50), Ok(Some(1)));
    assert!(fan.sweep([0]).is_err());
    assert!(Search::numbered(9, |n| [(n + 1) % 9]).max_states(8).sweep([0]).is_err());
}

#[test]
#[should_panic(expected = "state 9 is outside the space 0..9")]
fn a_successor_outside_the_space_is_named() {
    let _ = Search::numbered(9, |n| [n + 1]).sweep([0]);
}
