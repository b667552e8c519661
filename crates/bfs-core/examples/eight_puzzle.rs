//! The 8-puzzle, with the board itself as the state. 0 is the gap.

use bfs_core::{Search, TooManyStates};

type Board = [u8; 9];

fn slides(&board: &Board) -> impl Iterator<Item = Board> + use<> {
    let gap = board.iter().position(|&tile| tile == 0).expect("a board has a gap");
    let is_beside =
        move |&tile: &usize| (tile / 3).abs_diff(gap / 3) + (tile % 3).abs_diff(gap % 3) == 1;
    (0..9).filter(is_beside).map(move |tile| {
        let mut next = board;
        next.swap(gap, tile);
        next
    })
}

fn main() -> Result<(), TooManyStates> {
    let (hardest, solved) = ([8, 6, 7, 2, 5, 4, 3, 0, 1], [1, 2, 3, 4, 5, 6, 7, 8, 0]);
    // Every slide can be undone, so the same function gives the boards that lead to one.
    match Search::hashed(slides).route_from_both_ends(hardest, solved, slides)? {
        Some(route) => println!("{} slides", route.moves().len()),
        None => println!("this board cannot be solved"),
    }
    Ok(())
}
