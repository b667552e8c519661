//! `bfs-core` against `pathfinding` and `petgraph`. Both sides get the same
//! successors, start from nothing, and must agree.

use std::ffi::OsStr;
use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};
use bfs_core::{Grid, Search};
use fastrand::Rng;
use pathfinding::prelude::{bfs, bfs_bidirectional, dijkstra};
use petgraph::csr::Csr;
use petgraph::visit::{Bfs, Walker};

use super::measure::{measure, rounds};
use super::table::Target::{Faster, Within};
use super::table::{median, row, size, time};

pub(super) fn run() -> Result<()> {
    race(
        "8-puzzle, 31 moves, hashed states",
        "`pathfinding`",
        2.0,
        || eight_puzzle(false),
        || eight_puzzle(true),
    )?;
    let both_ends = || {
        let (start, solved) = black_box(BOARDS);
        let route = Search::hashed(slides).route_from_both_ends(start, solved, slides);
        route.ok()?.map(|route| route.moves().len())
    };
    let work = "8-puzzle, 31 moves, from both ends";
    race(work, "`bfs`", 20.0, both_ends, || eight_puzzle(true))?;
    race(work, "`bfs_bidirectional`", 1.5, both_ends, || {
        let (start, solved) = black_box(BOARDS);
        bfs_bidirectional(&start, &solved, slides, slides).map(|path| path.len() - 1)
    })?;
    let peak = |flags: &[&str]| {
        let arguments: Vec<_> =
            ["probe", "eight-puzzle"].iter().chain(flags).map(OsStr::new).collect();
        anyhow::Ok(measure(1, &std::env::current_exe()?, &arguments)?.bytes)
    };
    row(
        "8-puzzle, memory of the process",
        "`pathfinding`",
        (peak(&[])?, peak(&["--pathfinding"])?),
        Within(1.0),
        size,
    );
    maze()?;
    adjacency()?;
    zero_one()
}

fn race(
    work: &str,
    rival: &str,
    target: f64,
    ours: impl Fn() -> Option<usize>,
    theirs: impl Fn() -> Option<usize>,
) -> Result<()> {
    let timed = |contender: &dyn Fn() -> Option<usize>| {
        let began = Instant::now();
        (black_box(contender()), began.elapsed().as_secs_f64())
    };
    let times = rounds(|| {
        let ((our_result, our_time), (their_result, their_time)) = (timed(&ours), timed(&theirs));
        ensure!(
            our_result.is_some() && our_result == their_result,
            "{work}: {our_result:?} against {their_result:?}"
        );
        Ok((our_time, their_time))
    })?;
    row(work, rival, median(times), Faster(target), time);
    Ok(())
}

/// The hardest board and the solved one: four bits for each square, with the gap's square above.
const BOARDS: (u64, u64) = (0x0071_0345_2768, 0x0080_8765_4321);

#[allow(clippy::trivially_copy_pass_by_ref, reason = "the searches lend their states")]
fn slides(&board: &u64) -> impl Iterator<Item = u64> + use<> {
    const BESIDE: [&[u64]; 9] = [
        &[1, 3],
        &[0, 2, 4],
        &[1, 5],
        &[0, 4, 6],
        &[1, 3, 5, 7],
        &[2, 4, 8],
        &[3, 7],
        &[4, 6, 8],
        &[5, 7],
    ];
    let gap = board >> 36;
    BESIDE[gap as usize].iter().map(move |&square| {
        let tile = board >> (4 * square) & 15;
        board ^ tile << (4 * square) ^ tile << (4 * gap) ^ (gap ^ square) << 36
    })
}

pub(super) fn eight_puzzle(by_pathfinding: bool) -> Option<usize> {
    let (start, solved) = black_box(BOARDS);
    if by_pathfinding {
        bfs(&start, slides, |&board| board == solved).map(|path| path.len() - 1)
    } else {
        Search::hashed(slides)
            .route([start], |&board| board == solved)
            .ok()?
            .map(|route| route.moves().len())
    }
}

/// A square grid with a wall round it, and a share of its other cells blocked at random.
/// Returns whether each cell is open, and two opposite corners.
fn grid(width: u32, blocked_percent: u8) -> (Vec<bool>, u32, u32) {
    let mut rng = Rng::with_seed(1);
    let is_open = |cell: u32| {
        let (x, y) = (cell % width, cell / width);
        let is_in_a_corner = x.max(y) < 9 || x.min(y) > width - 9;
        x.min(y) > 0 && x.max(y) < width - 1 && (rng.u8(..100) >= blocked_percent || is_in_a_corner)
    };
    ((0..width * width).map(is_open).collect(), width + 1, width * (width - 1) - 2)
}

fn maze() -> Result<()> {
    const WIDTH: u32 = 2000;
    let (open, start, goal) = grid(WIDTH, 25);
    let next = |cell: u32| {
        [cell - WIDTH, cell - 1, cell + 1, cell + WIDTH]
            .into_iter()
            .filter(|&next| open[next as usize])
    };
    let theirs = || bfs(&start, |&cell| next(cell), |&cell| cell == goal).map(|path| path.len());
    let on_a_grid = || {
        let (width, cell) = (WIDTH as usize, |at| ((at / WIDTH) as usize, (at % WIDTH) as usize));
        let mut grid = Grid::new(width, width, |row, column| open[row * width + column]).ok()?;
        grid.route([cell(start)], cell(goal)).map(|route| route.states().len())
    };
    race("2000 × 2000 maze, as a grid", "`pathfinding`", 25.0, on_a_grid, theirs)?;
    race(
        "2000 × 2000 maze, closure over numbered states",
        "`pathfinding`",
        15.0,
        || {
            Search::numbered(WIDTH * WIDTH, next)
                .route([start], |&cell| cell == goal)
                .ok()?
                .map(|route| route.states().len())
        },
        theirs,
    )
}

/// `petgraph` gets its compressed rows, and we a plain `Vec` for each node.
fn adjacency() -> Result<()> {
    const NODES: u32 = 1_000_000;
    let mut rng = Rng::with_seed(1);
    let mut edges: Vec<_> = (0..10 * NODES).map(|_| (rng.u32(..NODES), rng.u32(..NODES))).collect();
    edges.sort_unstable();
    edges.dedup();
    let mut lists = vec![Vec::new(); NODES as usize];
    for &(from, to) in &edges {
        lists[from as usize].push(to);
    }
    let graph: Csr =
        Csr::from_sorted_edges(&edges).map_err(|error| anyhow::anyhow!("{error:?}"))?;
    race(
        "adjacency list, 10^6 nodes and 10^7 edges",
        "`petgraph`",
        2.0,
        || Some(Search::adjacency(&lists).sweep([0]).ok()?.len()),
        || Some(Bfs::new(&graph, 0).iter(&graph).count()),
    )
}

/// A grid on which entering a cell costs 0 or 1 at random, from corner to corner.
fn zero_one() -> Result<()> {
    const WIDTH: u32 = 1000;
    let ((inside, start, goal), (is_free, ..)) = (grid(WIDTH, 0), grid(WIDTH, 50));
    let next = |cell: u32| {
        [cell - WIDTH, cell - 1, cell + 1, cell + WIDTH]
            .into_iter()
            .filter(|&next| inside[next as usize])
    };
    race(
        "0-1 search, 10^6 states",
        "`dijkstra`",
        10.0,
        || {
            let mut search =
                Search::numbered(WIDTH * WIDTH, next).free_moves(|_, _, &to| is_free[to as usize]);
            let route = search.route([start], |&cell| cell == goal).ok()??;
            Some(route.states()[1..].iter().filter(|&&cell| !is_free[cell as usize]).count())
        },
        || {
            let weighted =
                |&cell: &u32| next(cell).map(|to| (to, u32::from(!is_free[to as usize])));
            dijkstra(&start, weighted, |&cell| cell == goal).map(|(_, cost)| cost as usize)
        },
    )
}
