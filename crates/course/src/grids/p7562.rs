//! A breadth-first search over the cells, with the knight's eight moves. O(l²) a board.

use crate::kit::*;

pub(super) const RULES: Rules<Vec<Trip>, String> =
    Rules::new((1.0, 256), read, solve, cases, MISTAKES).drawn_by(draw);

/// The side, the start and the goal.
type Trip = (usize, Cell, Cell);

fn read(input: &mut Reader) -> Read<Vec<Trip>> {
    let count = input.size("T", 1..=100_000)?;
    input.each(count, |input| {
        let side = input.size("l", 4..=300)?;
        let mut cell = || input.sizes([("row", 0..=side - 1), ("column", 0..=side - 1)]);
        Ok((side, cell()?.into(), cell()?.into()))
    })
}

fn solve(trips: &Vec<Trip>) -> String {
    lines(trips.iter().map(|trip| route(trip).len() - 1))
}

fn route(&(side, start, goal): &Trip) -> Vec<Cell> {
    let board = &Board::new(side, side, |_| ());
    let route =
        Search::hashed(|&cell| board.steps(cell, &KNIGHT)).route([start], |&cell| cell == goal);
    route.expect(FITS).expect("a knight reaches every cell").states().into()
}

fn draw(trips: &Vec<Trip>) -> Drawing {
    Drawing::stacked(trips.iter().map(|trip| {
        Drawing::route(&Board::new(trip.0, trip.0, |_| ()), |()| true, &route(trip), 0)
    }))
}

fn cases(maker: &mut Maker) -> String {
    maker.tests(2, |maker| {
        let side = maker.size(4..=300);
        let board = Board::new(side, side, |_| ());
        let cells = maker.spots(&board, 4);
        let ends = match maker.shape {
            1 => [cells[0], cells[1]],
            2 => [cells[1], cells[0]],
            4 => [cells[2], cells[2]],
            5 => [(0, 0), (1, 1)],
            _ => [cells[2], cells[3]],
        };
        format!("{side}\n{}", pair_lines(&ends))
    })
}

const MISTAKES: &[Mistake<Vec<Trip>, String>] = &[
    Mistake {
        english: "where the start is the goal it goes away and comes back, and prints 2. Check the start first",
        korean: "출발 칸이 도착 칸일 때 나갔다 돌아와서 2를 출력합니다. 출발 칸부터 확인하세요",
        solve: |trips| {
            lines(trips.iter().map(|it| if it.1 == it.2 { 2 } else { route(it).len() - 1 }))
        },
    },
    Mistake {
        english: "it counts the cells, and not the moves. The start is 0 moves away",
        korean: "이동 횟수가 아니라 칸을 셉니다. 출발 칸은 0번입니다",
        solve: |trips| lines(trips.iter().map(|it| route(it).len())),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|trips| {
        let moves = |&(side, start, goal): &Trip| {
            Board::new(side, side, |_| ()).costs(&[start], &KNIGHT, |_, _| Some(1))[goal]
        };
        Some(lines(trips.iter().filter_map(moves)))
    });
}
