//! A process's output. Windows cannot wait on two pipes at once, so each has a thread.

use std::io::{self, Read};
use std::process::Child;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::Duration;

use crate::run::sys::usage::Output;

const READ_BYTES: usize = 16 << 10;
/// A flood waits for the judge, and does not fill its memory.
const CHUNKS_IN_FLIGHT: usize = 4;
const NAP: Duration = Duration::from_millis(1);

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

pub(super) struct Pipes(Receiver<Chunk>);

impl Pipes {
    pub(super) fn open(child: &mut Child) -> io::Result<Self> {
        let (sender, receiver) = sync_channel(CHUNKS_IN_FLIGHT);
        if let (Some(stdout), Some(stderr)) = (child.stdout.take(), child.stderr.take()) {
            forward(stdout, Chunk::Stdout, sender.clone())?;
            forward(stderr, Chunk::Stderr, sender)?;
        }
        Ok(Self(receiver))
    }

    /// Waits up to `timeout` for output, and says if there was any.
    pub(super) fn read(&self, output: &mut Output, timeout: Duration) -> bool {
        match self.0.recv_timeout(timeout) {
            Ok(Chunk::Stdout(bytes)) => output.stdout.extend(bytes),
            Ok(Chunk::Stderr(bytes)) => output.stderr.extend(bytes),
            Err(RecvTimeoutError::Timeout) => return false,
            Err(RecvTimeoutError::Disconnected) => {
                // The pipes close a moment before the process ends.
                std::thread::sleep(NAP.min(timeout));
                return false;
            }
        }
        true
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    chunk: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let work = move || {
        let mut buffer = [0; READ_BYTES];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send(chunk(buffer[..count].to_vec())).is_err() {
                return;
            }
        }
    };
    std::thread::Builder::new().spawn(work).map(drop)
}
