//! Each of the 19 ways to lay a piece is tried at every cell. O(N M).

use crate::kit::*;

pub(super) const RULES: Rules<Board<i64>, i64> =
    Rules::new((2.0, 512), read, solve, cases, MISTAKES);

/// The steps from one cell of a piece to each of its cells.
type Piece = [(isize, isize); 4];
/// I, O, L, S and T.
const PIECES: [Piece; 5] = [
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(0, 0), (0, 1), (1, 0), (1, 1)],
    [(0, 0), (1, 0), (2, 0), (2, 1)],
    [(0, 0), (1, 0), (1, 1), (2, 1)],
    [(0, 0), (0, 1), (0, 2), (1, 1)],
];

fn read(input: &mut Reader) -> Read<Board<i64>> {
    let [rows, columns] = input.sizes([("N", 4..=500), ("M", 4..=500)])?;
    input.board(rows, columns, 1..=1000)
}

fn solve(board: &Board<i64>) -> i64 {
    best(board, &laid(&PIECES, &[1, -1]))
}

/// Every turn of `pieces`, and of their mirror images if `sides` has -1.
fn laid(pieces: &[Piece], sides: &[isize]) -> Vec<Piece> {
    let mut all = Vec::new();
    for (piece, side) in pieces.iter().flat_map(|it| sides.iter().map(move |side| (it, side))) {
        let mut piece = piece.map(|(row, column)| (row, column * side));
        for _ in 0..4 {
            piece = piece.map(|(row, column)| (column, -row));
            piece.sort_unstable();
            all.push(piece.map(|(row, column)| (row - piece[0].0, column - piece[0].1)));
        }
    }
    all.sort_unstable();
    all.dedup();
    all
}

fn best(board: &Board<i64>, pieces: &[Piece]) -> i64 {
    let sum = |cell, piece: &Piece| {
        piece.iter().map(|&step| Some(board[board.step(cell, step)?])).sum::<Option<i64>>()
    };
    board
        .cells()
        .flat_map(|cell| pieces.iter().filter_map(move |piece| sum(cell, piece)))
        .fold(0, i64::max)
}

/// One piece is planted, so that each way to lay one is the only best in some case.
fn cases(maker: &mut Maker) -> String {
    let (rows, columns) = (maker.dear_size(4..=500, 60), maker.dear_size(4..=500, 60));
    let top = if maker.is_random { maker.pick(&[3, 9, 1000]) } else { 1000 };
    let mut board = maker.heights(rows, columns, 1..=if maker.shape == 3 { top } else { top / 2 });
    let piece = maker.pick(&laid(&PIECES, &[1, -1]));
    let places: Vec<_> =
        board.cells().filter(|&cell| board.steps(cell, &piece).count() == 4).collect();
    let place = if maker.one_in(3) { places[places.len() - 1] } else { maker.pick(&places) };
    for cell in board.steps(place, &piece).collect::<Vec<_>>() {
        board[cell] = top;
    }
    format!("{rows} {columns}\n{board}")
}

const MISTAKES: &[Mistake<Board<i64>, i64>] = &[
    Mistake {
        english: "it misses the T piece, which no walk of four cells can draw. Try that one apart",
        korean: "T 모양을 빠뜨립니다. 네 칸을 이어 걷는 방법으로는 만들 수 없으니 따로 살피세요",
        solve: |it| best(it, &laid(&PIECES[..4], &[1, -1])),
    },
    Mistake {
        english: "it turns the pieces but does not flip them",
        korean: "조각을 돌리기만 하고 뒤집지 않습니다",
        solve: |it| best(it, &laid(&PIECES, &[1])),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|board| {
        let mut groups: Vec<_> =
            (board.values.len() <= 36).then(|| board.cells())?.map(|it| vec![it]).collect();
        for _ in 1..4 {
            let grown = |group: &Vec<Cell>| {
                group
                    .iter()
                    .flat_map(|&it| board.around(it))
                    .filter(|it| !group.contains(it))
                    .map(|it| [&group[..], &[it]].concat())
                    .collect::<Vec<_>>()
            };
            groups = groups.iter().flat_map(grown).collect();
        }
        groups.iter().map(|group| group.iter().map(|&it| board[it]).sum()).max()
    });
}
