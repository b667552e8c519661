//! Small files that are saved beside the source. Most make a system look like the original
//! judge's.

#[derive(Clone, Copy)]
pub(super) struct Helper {
    pub(super) path: &'static str,
    pub(super) text: &'static str,
}

pub(super) const CHECK_SYNTAX: Helper =
    Helper { path: "check_syntax.py", text: include_str!("check_syntax.py") };
pub(super) const C_GUARD: Helper = Helper { path: "guard.c", text: include_str!("guard.c") };
pub(super) const PYTHON_GUARD: Helper = Helper { path: "guard.py", text: include_str!("guard.py") };
pub(crate) const INCLUDE_FOLDER: &str = "include";
pub(super) const ALL_HEADERS: Helper =
    Helper { path: "include/bits/stdc++.h", text: include_str!("stdc++.h") };
pub(super) const CRASH_QUIETLY: Helper =
    Helper { path: "crash_quietly.c", text: include_str!("crash_quietly.c") };
pub(super) const JAVASCRIPT_AS_ON_LINUX: Helper =
    Helper { path: "as_on_linux.cjs", text: include_str!("as_on_linux.cjs") };
pub(super) const PYTHON_AS_ON_LINUX: Helper =
    Helper { path: "as_on_linux.py", text: include_str!("as_on_linux.py") };
pub(super) const AS_IN_GCC: Helper =
    Helper { path: "as_in_gcc.h", text: include_str!("as_in_gcc.h") };
pub(super) const PB_DS: [Helper; 2] = [
    Helper { path: "include/ext/pb_ds/assoc_container.hpp", text: include_str!("pb_ds.h") },
    Helper { path: "include/ext/pb_ds/tree_policy.hpp", text: "" },
];
