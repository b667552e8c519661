//! Keeps the manual true: every `console` block is run from the workspace root.
//! A command must exit with 0, unless its comment says `# exits with N`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{SOLVE, have, run, solve};

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

#[test]
fn console_blocks_show_real_output() {
    let pages = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let path = format!(
        "{}:{}",
        Path::new(SOLVE).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut count = 0;
    for page in
        pages.chain([root().join("README.md")]).filter(|page| page.extension().unwrap() == "md")
    {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, shown) = example.split_once('\n').unwrap();
            if !line.contains(".py") || have("python3") {
                let mut shell = Command::new("sh");
                shell
                    .args(["-c", &format!("exec 2>&1; {line}")])
                    .env("PATH", &path)
                    .env("LC_ALL", "C")
                    .env_remove("CLICOLOR_FORCE");
                let ran = run(shell.current_dir(root()), "");
                let code =
                    line.split_once("# exits with ").map_or(0, |(_, code)| code.parse().unwrap());
                let wanted = (shown.trim_end(), Some(code));
                assert_eq!((ran.out.trim_end(), ran.code), wanted, "{}: {line}", page.display());
                count += 1;
            }
        }
    }
    assert!(count >= 6, "only {count} examples were found");
}

/// Graphviz writes each arrow's ends as the title of its drawing.
#[test]
fn the_picture_shows_the_real_graph() {
    let dot = run(&mut solve(&["dslr", "--dot"]), "1\n1 2026").out;
    let picture = fs::read_to_string(root().join("docs/routes.svg")).unwrap();
    let arrows: Vec<_> =
        dot.lines().filter_map(|line| line.split(" [").next()?.trim().split_once(" -> ")).collect();
    assert_eq!(picture.matches("class=\"edge\"").count(), arrows.len());
    for (from, to) in arrows {
        assert!(picture.contains(&format!("<title>{from}&#45;&gt;{to}</title>")), "{from} -> {to}");
    }
}
