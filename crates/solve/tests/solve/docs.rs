//! Keeps the manual true: every `console` block is run from the workspace root.
//! A command must exit with 0, unless its comment says `# exits with N`. A last line
//! of `…` stands for the rest of the output. A page named `*.ko.md` has a Korean locale.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{SOLVE, have, run, solve};

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let pages = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let readmes = ["README.md", "README.ko.md"].map(|name| root().join(name));
    pages.chain(readmes).filter(|page| page.extension().is_some_and(|it| it == "md"))
}

#[test]
#[ignore = "slow"]
fn console_blocks_show_real_output() {
    let path = format!(
        "{}:{}",
        Path::new(SOLVE).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    // How many cases a proof gets through depends on the machine.
    let tried = regex::Regex::new(r"\d+( cases tried|개를 모두)").unwrap();
    let mut count = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let locale = if page.to_string_lossy().ends_with(".ko.md") { "ko_KR.UTF-8" } else { "C" };
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, shown) = example.split_once('\n').unwrap();
            if !line.contains("judge") || have("python3") {
                let mut shell = Command::new("sh");
                shell
                    .args(["-c", &format!("exec 2>&1; {line}")])
                    .env("PATH", &path)
                    .envs(crate::own_places())
                    .env("LANG", locale)
                    .env_remove("LC_ALL")
                    .env_remove("LC_MESSAGES")
                    .env_remove("LANGUAGE")
                    .env_remove("CLICOLOR_FORCE");
                let ran = run(shell.current_dir(root()), "");
                let code =
                    line.split_once("# exits with ").map_or(0, |(_, code)| code.parse().unwrap());
                let (shown, printed) = match shown.trim_end().strip_suffix("\n…") {
                    Some(start) => (start, ran.out.get(..start.len()).unwrap_or(&ran.out)),
                    None => (shown.trim_end(), ran.out.trim_end()),
                };
                let has_usage = shown.contains(" MiB");
                let steady = |it: &str| {
                    let text = tried.replace_all(it, "N$1");
                    if has_usage { crate::without_usage(&text) } else { text.into() }
                };
                let [printed, shown] = [printed, shown].map(steady);
                assert_eq!((printed, ran.code), (shown, Some(code)), "{}: {line}", page.display());
                count += 1;
            }
        }
    }
    assert!(count >= 18, "only {count} examples were found");
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_the_heading = |line: &str| {
                line.trim_start_matches("## ").to_lowercase().replace('.', "").replace(' ', "-")
                    == anchor
            };
            let has_it = || fs::read_to_string(&target).unwrap().lines().any(is_the_heading);
            assert!(
                target.exists() && (anchor.is_empty() || has_it()),
                "{}: {link}",
                page.display()
            );
        }
    }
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
