//! What a caller may do with a `Search`, beyond getting right answers.

use std::cell::RefCell;
use std::collections::HashSet;

use bfs_core::parts::{FreeMoves, Numbered};
use bfs_core::{Graph, Search};
use fastrand::Rng;

#[test]
fn a_closure_may_use_up_what_it_gives() {
    let lists = || vec![vec![1, 2], vec![3], vec![3, 4], vec![5], vec![], vec![]];
    let (mut left, mut calls) = (lists(), 0);
    let taking = |from: u32| {
        calls += 1;
        std::mem::take(&mut left[from as usize])
    };
    let route = Search::numbered(6, taking).sweep([0]).unwrap().route(&5).unwrap();
    assert_eq!((route.states(), route.moves(), calls), (&[0, 1, 3, 5][..], &[0, 0, 0][..], 6));

    let mut left = lists();
    let mut search = Search::hashed(|&from: &u32| std::mem::take(&mut left[from as usize]));
    assert_eq!(search.route([0], |&it| it == 5), Ok(Some(route)));
}

#[test]
fn a_route_is_read_without_asking_the_closure() {
    let asked = RefCell::new(HashSet::new());
    let mut search = Search::numbered(9, |from| {
        assert!(asked.borrow_mut().insert(from));
        [(from + 2) % 9]
    });
    let tree = search.sweep([0]).unwrap();
    let held = asked.borrow();
    assert_eq!(tree.route(&1).unwrap().states(), [0, 2, 4, 6, 8, 1]);
    assert_eq!(tree.len(), held.len());
    assert!(tree.states().eq(&[0, 2, 4, 6, 8, 1, 3, 5, 7]));
}

#[test]
fn links_hold_past_a_byte_of_moves_and_of_places() {
    let lists: Vec<Vec<u32>> = (0..2001)
        .map(|n| if n == 0 { (1..=1000).collect() } else { vec![0, (n + 1000).min(2000)] })
        .collect();
    let mut search = Search::adjacency(&lists);
    let tree = search.sweep([0]).unwrap();
    for n in 1..=1000 {
        let route = tree.route(&(n + 1000)).unwrap();
        assert_eq!(
            (route.states(), route.moves()),
            (&[0, n, n + 1000][..], &[n as usize - 1, 1][..])
        );
    }
}

#[test]
fn a_configured_search_can_be_returned_and_held() {
    type Successors = Box<dyn FnMut(u32) -> Vec<u32>>;
    struct Held(Search<Numbered<Successors>>);

    fn line(
        size: u32,
    ) -> Search<impl Graph<State = u32, Move = usize>, impl FreeMoves<u32, usize>> {
        Search::numbered(size, move |x| [(x + 1) % size, 2 * x % size])
            .free_moves(|_, mv, _| mv == 1)
            .limit(7)
    }

    assert_eq!(line(100).distance([5], |&x| x == 41), Ok(Some(1)));
    assert!(format!("{:?}", line(100)).starts_with("Search { limit: 7,"));
    let size = 10;
    let mut held = Held(Search::numbered(size, Box::new(move |x| vec![(x + 1) % size])));
    assert_eq!(held.0.distance([8], |&x| x == 1), Ok(Some(3)));
}

#[test]
fn components_are_what_merging_the_ends_of_each_edge_leaves() {
    let rng = &mut Rng::with_seed(1);
    for size in 0..100 {
        let (mut lists, mut labels) =
            (vec![Vec::new(); size as usize], (0..size).collect::<Vec<_>>());
        for _ in 0..rng.u32(..=size) {
            let (a, b) = (rng.u32(..size), rng.u32(..size));
            lists[a as usize].push(b);
            lists[b as usize].push(a);
            let ends = [labels[a as usize], labels[b as usize]];
            for label in labels.iter_mut().filter(|label| ends.contains(label)) {
                *label = ends[0].min(ends[1]);
            }
        }
        let group = |label| (0..size).filter(|&it| labels[it as usize] == label).collect();
        let wanted: Vec<Vec<u32>> =
            (0..size).filter(|&it| labels[it as usize] == it).map(group).collect();

        let mut groups = Search::adjacency(&lists).limit(0).components(0..size).unwrap();
        let mut hashed = Search::hashed(|&it: &u32| lists[it as usize].clone());
        assert_eq!(hashed.components(0..size).unwrap(), groups);
        for group in &mut groups {
            group.sort_unstable();
        }
        assert_eq!(groups, wanted);
    }
}

#[test]
fn endless_work_ends_in_an_error() {
    let mut apart = Search::hashed(|_: &u64| None).max_states(100);
    assert!(apart.components(0..).is_err());
    let mut evens = Search::hashed(|&n: &i64| [n + 2]).max_states(100);
    assert!(evens.components([0]).is_err());
    assert_eq!(evens.route_from_both_ends(0, 1, |&n| [n - 2]).unwrap_err().max_states, 100);
    assert!(evens.route_from_both_ends(0, 100, |&n| [n - 2]).is_ok());
    let mut fan = Search::hashed(|&n: &i64| [n + 1, n + 2]).max_states(100);
    assert!(fan.route_from_both_ends(0, -1, |&n| (1..).map(move |by| n - by)).is_err());
}

#[test]
#[should_panic(expected = "each predecessor of a state has it as a successor")]
fn predecessors_that_disagree_with_the_successors_are_named() {
    let _ = Search::hashed(|&n: &u32| [n + 1, n + 2]).route_from_both_ends(0, 50, |_| [1]);
}
