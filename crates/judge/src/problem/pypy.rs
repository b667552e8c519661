//! The original judge offered `PyPy`, and learners switched to it whenever `CPython` was too slow.
//! So a program that overruns is judged under `PyPy` or, with none installed, given more time.

use crate::program::Tool;
use crate::report::Finding;
use crate::text::text;

/// How many times the limit stands in for `PyPy`.
pub(crate) const GRACE_FACTOR: u32 = 4;

pub(super) fn judged_under_pypy() -> Finding {
    Finding::note(text!(
        "it is too slow for CPython, so it was judged under PyPy";
        "CPython으로는 시간이 초과되어 PyPy로 채점했습니다"
    ))
}

pub(super) fn would_need_pypy() -> Finding {
    let (command, factor) = (Tool::PyPy.install_command(), GRACE_FACTOR);
    let claim = text!(
        "it passes only with up to {factor} times the time limit, so it would have needed PyPy";
        "시간 제한을 {factor}배까지 늘려야 통과하므로 PyPy가 필요한 코드입니다"
    );
    Finding::new("needs-pypy", claim).advising(text!(
        "To have it judged under PyPy, run `{command}`";
        "PyPy로 채점하려면 `{command}` 명령으로 설치하세요"
    ))
}
