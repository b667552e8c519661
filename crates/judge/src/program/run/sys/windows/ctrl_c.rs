//! Ctrl-C waits for the clean-up, and then ends the judge.

use std::sync::Once;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

/// `STATUS_CONTROL_C_EXIT`, as if there had been no handler.
const EXIT_CODE: i32 = i32::from_ne_bytes(0xC000_013A_u32.to_ne_bytes());

static IS_HELD: AtomicBool = AtomicBool::new(false);
static IS_PRESSED: AtomicBool = AtomicBool::new(false);

/// Holds Ctrl-C back, until it is dropped.
pub(super) struct Hold;

impl Hold {
    pub(super) fn new() -> Self {
        static HANDLER: Once = Once::new();
        IS_HELD.store(true, SeqCst);
        // This fails if the calling program has a handler of its own, which then decides.
        HANDLER.call_once(|| {
            let _ = ctrlc::set_handler(|| {
                IS_PRESSED.store(true, SeqCst);
                exit_if_due();
            });
        });
        Self
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        IS_HELD.store(false, SeqCst);
        exit_if_due();
    }
}

pub(super) fn is_pressed() -> bool {
    IS_PRESSED.load(SeqCst)
}

fn exit_if_due() {
    if is_pressed() && !IS_HELD.load(SeqCst) {
        std::process::exit(EXIT_CODE);
    }
}
