//! A signal that ends the judge, such as Ctrl-C, waits for the clean-up.

use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::{flag, low_level};

struct Handlers {
    /// With nothing to clean up, a signal ends the process at once.
    idle: Arc<AtomicBool>,
    /// Otherwise its number waits here.
    pending: Arc<AtomicUsize>,
}

static HANDLERS: LazyLock<io::Result<Handlers>> = LazyLock::new(|| {
    let handlers = Handlers { idle: Arc::new(true.into()), pending: Arc::default() };
    for signal in super::os::prepare_signals()? {
        flag::register_usize(signal, handlers.pending.clone(), signal.unsigned_abs() as usize)?;
        flag::register_conditional_default(signal, handlers.idle.clone())?;
    }
    Ok(handlers)
});

/// Holds back the signals that end the judge, until it is dropped.
pub(super) struct Hold(&'static Handlers);

impl Hold {
    pub(super) fn new() -> io::Result<Self> {
        let handlers = HANDLERS.as_ref().map_err(|error| io::Error::other(error.to_string()))?;
        handlers.idle.store(false, SeqCst);
        Ok(Self(handlers))
    }

    pub(super) fn has_signal(&self) -> bool {
        self.0.pending.load(SeqCst) != 0
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.0.idle.store(true, SeqCst);
        if let Ok(signal @ 1..) = self.0.pending.load(SeqCst).try_into() {
            let _ = low_level::emulate_default_handler(signal);
        }
    }
}
