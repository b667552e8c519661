//! Terminals, closed pipes, full disks and endless input.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use rustix::fs::{Mode, OFlags};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::{run, solve};

/// The keyboard-and-screen end of a new terminal, and the program's end.
fn terminal() -> (File, File) {
    let outer = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    grantpt(&outer).and_then(|()| unlockpt(&outer)).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let inner = rustix::fs::open(ptsname(&outer, []).unwrap(), flags, Mode::empty()).unwrap();
    (outer.into(), inner.into())
}

#[test]
fn a_terminal_gets_a_prompt_and_each_answer_at_once() {
    let (mut keyboard, stdin) = terminal();
    let mut child = solve(&["dslr"])
        .stdin(stdin)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (typed, answer) in [("2\n1234 3412\n", "LL"), ("1\n16\n", "DDDD")] {
        keyboard.write_all(typed.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    let end = child.wait_with_output().unwrap();
    assert!(end.status.success() && end.stderr.starts_with(b"Type a count"));
}

#[test]
fn colour_needs_a_terminal_and_no_no_color() {
    for (no_color, coloured) in [("", true), ("1", false)] {
        let (screen, stdout) = terminal();
        let mut command = solve(&["hide-seek", "--explain"]);
        command.env("TERM", "xterm").env("NO_COLOR", no_color).env_remove("CLICOLOR");
        run(command.stdout(stdout), "5 17");
        let title = BufReader::new(screen).lines().next().unwrap().unwrap();
        assert_eq!(title.contains('\x1b'), coloured, "{title:?}");
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_exit_code() {
    for (args, code) in [
        (&["hide-seek"][..], 0),
        (&["hide-seek", "--explain"], 0),
        (&["completions", "bash"], 0),
        (&["check", "hide-seek", "-", "/dev/null"], 1),
        (&["judge", "hide-seek", "--", "true"], 1),
    ] {
        let (_, closed) = rustix::pipe::pipe_with(rustix::pipe::PipeFlags::CLOEXEC).unwrap();
        let ran = run(solve(args).stdout(closed), "5 17");
        assert_eq!((ran.code, &*ran.err), (Some(code), ""), "{args:?}");
    }
}

#[test]
fn a_full_disk_is_an_error() {
    for args in
        [&["hide-seek"][..], &["hide-seek", "--explain"], &["hide-seek", "--dot"], &["--help"]]
    {
        let ran = run(solve(args).stdout(File::create("/dev/full").unwrap()), "5 17");
        assert!(ran.code == Some(3) && ran.err.contains("No space left"), "{args:?}: {ran:?}");
    }
}

#[test]
fn endless_files_are_refused() {
    assert!(run(&mut solve(&["dslr", "/dev/zero"]), "").err.contains("binary data"));
    assert_eq!(run(&mut solve(&["check", "hide-seek", "-", "/dev/zero"]), "5 17").code, Some(1));
}
