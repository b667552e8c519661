//! The snake is a queue of cells, with its head at the back. O(time × length).

use std::collections::VecDeque;

use crate::kit::*;

pub(super) const RULES: Rules<Game, usize> = Rules::new((1.0, 128), read, solve, cases, MISTAKES);

#[derive(Clone)]
pub(super) struct Game {
    apples: Board<bool>,
    /// After which second, and by how many right angles clockwise.
    turns: Vec<(usize, usize)>,
}

const RIGHT: usize = 1;
const LEFT: usize = 3;

fn read(input: &mut Reader) -> Read<Game> {
    let n = input.size("N", 2..=100)?;
    let mut game = Game { apples: Board::new(n, n, |_| false), turns: Vec::new() };
    for _ in 0..input.size("K", 0..=100)? {
        let [row, column] = input.sizes([("row", 1..=n), ("column", 1..=n)])?;
        let cell = (row - 1, column - 1);
        input.require(
            cell != (0, 0) && !game.apples[cell],
            "an apple should have a cell of its own, other than the start",
            "사과는 시작 칸이 아닌 서로 다른 칸에 있어야 합니다",
        )?;
        game.apples[cell] = true;
    }
    for _ in 0..input.size("L", 1..=100)? {
        let [time, way @ ("L" | "D")] =
            input.line("turn")?.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return Err(input.error(
                "a turn should be a time, and then L or D",
                "회전은 시각과 L 또는 D여야 합니다",
            ));
        };
        let time = input.within(time, "X", 1..=10_000)? as usize;
        input.require(
            game.turns.last().is_none_or(|it| it.0 < time),
            "the times should rise",
            "시각은 점점 커져야 합니다",
        )?;
        game.turns.push((time, if way == "D" { RIGHT } else { LEFT }));
    }
    Ok(game)
}

fn solve(game: &Game) -> usize {
    play(game, false, false)
}

/// The two flags are mistakes.
fn play(game: &Game, tail_moves_first: bool, apples_stay: bool) -> usize {
    let (mut apples, mut snake) = (game.apples.clone(), VecDeque::from([(0, 0)]));
    let (mut turns, mut way, mut time) = (game.turns.iter().peekable(), RIGHT, 1);
    while let Some(head) = apples.step(snake[snake.len() - 1], SIDES[way]) {
        if snake.iter().skip(tail_moves_first.into()).any(|&it| it == head) {
            break;
        }
        snake.push_back(head);
        if apples[head] {
            apples[head] = apples_stay;
        } else {
            snake.pop_front();
        }
        way = (way + turns.next_if(|it| it.0 == time).map_or(0, |it| it.1)) % 4;
        time += 1;
    }
    time
}

/// The turns keep the snake on the board, or it would seldom live to meet itself.
fn cases(maker: &mut Maker) -> String {
    let (n, count) = (maker.size(2..=100), maker.count(1..=100));
    let (board, longest) = (Board::new(n, n, |_| ()), if maker.shape % 2 == 0 { 2 } else { n });
    let (mut path, mut way, mut turns) = (vec![(0, 0)], RIGHT, Vec::new());
    let habit = maker.pick(&[LEFT, RIGHT, RIGHT]);
    for _ in 0..count {
        for _ in 0..maker.index(1..=longest) {
            path.extend(board.step(path[path.len() - 1], SIDES[way]));
        }
        let turn = if maker.one_in(5) { 4 - habit } else { habit };
        let turn = if board.step(path[path.len() - 1], SIDES[(way + turn) % 4]).is_some() {
            turn
        } else {
            4 - turn
        };
        way = (way + turn) % 4;
        turns.push((path.len() - 1, if turn == RIGHT { 'D' } else { 'L' }));
    }
    if maker.one_in(8) {
        turns[count - 1].0 = 10_000;
    }
    let eaten = maker.pick(&[0, 1, 2, 3, 3, 4, 6, 50]);
    let mut apples = maker.shuffled(path.into_iter().take(8 * eaten));
    apples.truncate(eaten);
    let others = if maker.is_random { maker.below(3) } else { maker.pick(&[0, 50]) };
    apples.extend(maker.spots(&board, others));
    let apples: std::collections::BTreeSet<_> =
        apples.into_iter().filter(|&it| it != (0, 0)).map(|it| (it.0 + 1, it.1 + 1)).collect();
    format!(
        "{n}\n{}\n{}\n{count}\n{}",
        apples.len(),
        pair_lines(&maker.shuffled(apples)),
        pair_lines(&turns)
    )
}

const MISTAKES: &[Mistake<Game, usize>] = &[
    Mistake {
        english: "it moves the tail before the head. The head moves first, and so can hit the tail",
        korean: "머리보다 꼬리를 먼저 옮깁니다. 머리가 먼저 움직이므로 꼬리에 부딪힐 수 있습니다",
        solve: |it| play(it, true, false),
    },
    Mistake {
        english: "an apple stays after it is eaten, so the snake grows there again",
        korean: "먹은 사과를 지우지 않아 뱀이 그 칸에서 또 자랍니다",
        solve: |it| play(it, false, true),
    },
    Mistake {
        english: "it has an apple's row and column the wrong way round",
        korean: "사과의 행과 열이 뒤바뀌었습니다",
        solve: |it| {
            solve(&Game {
                apples: Board::new(it.apples.rows, it.apples.rows, |(row, column)| {
                    it.apples[(column, row)]
                }),
                ..it.clone()
            })
        },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|game| {
        // The body is the end of the head's path: one cell, and one more for each apple on it.
        let mut path = vec![(0, 0)];
        loop {
            let way = RIGHT
                + game.turns.iter().filter(|it| it.0 < path.len()).map(|it| it.1).sum::<usize>();
            let length = 1 + game.apples.all(true).iter().filter(|it| path.contains(it)).count();
            match game.apples.step(*path.last()?, SIDES[way % 4]) {
                Some(head) if !path[path.len() - length..].contains(&head) => path.push(head),
                _ => return Some(path.len()),
            }
        }
    });
}
