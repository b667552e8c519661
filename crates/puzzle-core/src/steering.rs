//! Help for a puzzle that finds its routes from a quick distance, with no search.

/// The greatest count up to `most` for which a run of one move `is_on_course`.
///
/// That must hold for 0, and for every count below one for which it holds. It is asked
/// about twice the logarithm of the answer times.
#[doc(hidden)]
#[inline]
pub fn longest_run(most: u32, is_on_course: impl Fn(u32) -> bool) -> u32 {
    let (mut good, mut bad) = (0, 1);
    while bad <= most && is_on_course(bad) {
        (good, bad) = (bad, 2 * bad);
    }
    bad = bad.min(most + 1);
    while bad - good > 1 {
        let middle = u32::midpoint(good, bad);
        *(if is_on_course(middle) { &mut good } else { &mut bad }) = middle;
    }
    good
}
