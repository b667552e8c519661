//! A process's standard error. Windows cannot wait on a pipe for a set time, so a thread reads it.

use std::io::{self, Read};
use std::process::ChildStderr;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

const READ_BYTES: usize = 16 << 10;
/// A flood waits for the judge, and does not fill its memory.
const CHUNKS_IN_FLIGHT: usize = 4;
const NAP: Duration = Duration::from_millis(1);

pub(super) struct Pipe(Receiver<Vec<u8>>);

impl Pipe {
    pub(super) fn open(mut stderr: ChildStderr) -> io::Result<Self> {
        let (sender, receiver) = sync_channel(CHUNKS_IN_FLIGHT);
        std::thread::Builder::new().spawn(move || {
            let mut buffer = [0; READ_BYTES];
            while let Ok(count @ 1..) = stderr.read(&mut buffer) {
                if sender.send(buffer[..count].to_vec()).is_err() {
                    return;
                }
            }
        })?;
        Ok(Self(receiver))
    }

    /// Waits up to `timeout` for output, and says if there was any.
    pub(super) fn read(&self, bytes: &mut Vec<u8>, timeout: Duration) -> bool {
        match self.0.recv_timeout(timeout) {
            Ok(chunk) => bytes.extend(chunk),
            Err(RecvTimeoutError::Timeout) => return false,
            Err(RecvTimeoutError::Disconnected) => {
                // The pipe closes a moment before the process ends.
                std::thread::sleep(NAP.min(timeout));
                return false;
            }
        }
        true
    }
}
