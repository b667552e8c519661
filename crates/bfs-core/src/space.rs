//! The description of a graph, and the checks that keep a search inside it.

/// States numbered `0..size`, and the labelled moves between them.
///
/// Both methods must give the same result whenever they are asked again.
pub trait Space {
    /// The label of a move.
    type Move: Copy + 'static;

    /// Every move. Between equally short routes, the earlier move wins.
    const MOVES: &'static [Self::Move];

    /// The number of states.
    fn size(&self) -> u32;

    /// Where `mv` leads from `state`, or `None` if it is illegal there.
    ///
    /// `state` is below [`size`](Self::size), and the result must be too.
    fn apply(&self, state: u32, mv: Self::Move) -> Option<u32>;
}

impl<S: Space> Space for &S {
    type Move = S::Move;
    const MOVES: &'static [S::Move] = S::MOVES;

    fn size(&self) -> u32 {
        S::size(self)
    }

    #[inline]
    fn apply(&self, state: u32, mv: S::Move) -> Option<u32> {
        S::apply(self, state, mv)
    }
}

/// Applies `MOVES[index]`, and panics if it leaves the space.
#[inline]
pub(crate) fn step<S: Space>(space: &S, state: u32, index: usize) -> Option<u32> {
    let next = space.apply(state, S::MOVES[index])?;
    if next >= space.size() {
        left_the_space(state, index, next, space.size());
    }
    Some(next)
}

/// Runs `$body` for each legal move from `$state`, with `$next` as its result.
///
/// The first eight moves are written out. Left as a loop, which the compiler does
/// not reliably unroll, `apply` has to pick its move again on every call.
macro_rules! for_each_step {
    ($S:ty, $space:expr, $state:expr, |$next:ident| $body:block) => {
        for_each_step!($S, $space, $state, |$next| $body, 0 1 2 3 4 5 6 7);
        for index in (0..<$S>::MOVES.len()).skip(8) {
            for_each_step!($S, $space, $state, |$next| $body, index);
        }
    };
    ($S:ty, $space:expr, $state:expr, |$next:ident| $body:block, $($index:tt)*) => {$(
        if $index < <$S>::MOVES.len() {
            if let Some($next) = $crate::space::step($space, $state, $index) $body
        }
    )*};
}
pub(crate) use for_each_step;

#[cold]
fn left_the_space(state: u32, index: usize, next: u32, size: u32) -> ! {
    panic!("MOVES[{index}] leads from state {state} to {next}, outside the space 0..{size}")
}

/// The first move that leads from `state` to a `wanted` state, and that state.
#[inline]
pub(crate) fn first_move<S: Space>(
    space: &S,
    state: u32,
    wanted: impl Fn(u32) -> bool,
) -> Option<(S::Move, u32)> {
    S::MOVES.iter().find_map(|&mv| {
        let next = space.apply(state, mv)?;
        wanted(next).then_some((mv, next))
    })
}

#[inline]
#[track_caller]
pub(crate) fn assert_inside(space: &impl Space, role: &str, state: u32) {
    let size = space.size();
    assert!(state < size, "{role} {state} is outside the space 0..{size}");
}
