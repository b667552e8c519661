//! `solve setup`, and what a missing tool gets.

use std::fs;
use std::process::Command;

use crate::course::Learner;
use crate::{have, run};

#[test]
fn each_missing_tool_has_the_command_that_installs_it() {
    let Some(learner) = Learner::new() else { return };
    let out = learner.run("setup").out;
    let row = |name: &str| out.lines().find(|it| it.starts_with(name)).unwrap();
    assert!(
        row("Python").ends_with("works") && row("collection").ends_with("solve setup --fetch"),
        "{out}"
    );
    let (_, command) = row("C++").split_once("run: ").unwrap();

    learner.write("2178.cpp", "int main() {}");
    let ran = learner.run("judge 2178.cpp");
    let lines: Vec<_> = ran.err.lines().collect();
    assert!(ran.code == Some(3) && lines.len() == 2 && lines[1].ends_with(command), "{ran:?}");
}

#[test]
fn the_collection_is_fetched_whole_or_not_at_all_and_then_updated() {
    let Some(learner) = Learner::new().filter(|_| have("git")) else { return };
    let (origin, home) = (learner.folder.path().join("origin"), learner.folder.path().join("home"));
    let publish = |number: u32| {
        learner.write(&format!("origin/testcase/boj/{number}/metadata.yaml"), "title: a");
        for args in ["init -q", "add .", "-c user.name=a -c user.email=a@example.com commit -qm a"]
        {
            assert!(
                Command::new("git")
                    .args(args.split(' '))
                    .current_dir(&origin)
                    .status()
                    .unwrap()
                    .success()
            );
        }
    };
    let fetch = || {
        let mut command = learner.command("setup --fetch --from");
        command
            .arg(format!("file://{}", origin.display()))
            .env("SOLVE_PROBLEMS", home.join("problems"));
        run(command.env("PATH", std::env::var("PATH").unwrap()), "")
    };
    assert_eq!(fetch().code, Some(3));
    assert_eq!(fs::read_dir(&home).map_or(0, Iterator::count), 0);
    for count in 1..=2 {
        publish(count);
        let ran = fetch();
        assert!(ran.code == Some(0) && ran.out.contains(&format!(" {count} problem")), "{ran:?}");
    }

    fs::remove_dir_all(home.join("problems/.git")).unwrap();
    assert!(fetch().err.contains("left as it is") && home.join("problems/testcase/boj/2").is_dir());
}
