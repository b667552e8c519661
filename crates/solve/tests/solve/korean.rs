//! Korean: when it is chosen, that nothing is left in English, and what must not change.

use std::fs;

use insta::assert_snapshot;

use crate::{run, solve};

fn has_korean(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

/// The English words in `text`. Options, commands, file names and proper names are none.
fn english_words(text: &str) -> Vec<&str> {
    const NAMES: &str = "solve judge check gen problems course setup PyPy GitHub completions help escape dslr bash elvish fish \
        powershell zsh testlib Python Java Rust JavaScript Graphviz Markdown MiB hide-seek folder name git clone https";
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"-./_".contains(c));
    let words = words.map(|word| word.trim_end_matches('.'));
    words
        .filter(|word| word.len() > 2 && word.chars().all(|c| c.is_ascii_alphabetic()))
        .filter(|word| word.contains(char::is_lowercase) && !NAMES.split(' ').any(|it| it == *word))
        .collect()
}

#[test]
fn the_locale_chooses_and_the_flag_overrides() {
    for (variables, flag, is_korean) in [
        (&[("LANG", "ko_KR.UTF-8")][..], &[][..], true),
        (&[("LANG", "ko_KR.UTF-8"), ("LC_ALL", "C"), ("LANGUAGE", "ko")], &[], false),
        (&[("LANG", "en_US.UTF-8"), ("LC_MESSAGES", "ko_KR"), ("LC_ALL", "")], &[], true),
        (&[("LANG", "en_US.UTF-8"), ("LANGUAGE", "ko:en")], &[], true),
        (&[("LANG", "kok_IN")], &[], false),
        (&[("LANG", "ko_KR.UTF-8")], &["--lang", "en"], false),
        (&[("LC_ALL", "C")], &["--lang=ko"], true),
    ] {
        for args in [[flag, &["1697", "absent"]].concat(), [&["1697", "absent"], flag].concat()] {
            let ran = run(solve(&args).env_clear().envs(variables.iter().copied()), "");
            assert_eq!(
                (ran.code, has_korean(&ran.err)),
                (Some(3), is_korean),
                "{variables:?} {ran:?}"
            );
        }
    }
}

#[test]
fn nothing_is_left_in_english() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.in"), "5 17").unwrap();
    fs::copy(crate::SOLVE, folder.path().join("b").with_extension(std::env::consts::EXE_EXTENSION))
        .unwrap();
    let overview = run(&mut solve(&["--help"]), "").out;
    let listed = overview.split("Commands:\n").nth(1).unwrap().lines();
    let names = listed.map_while(|line| line.split_whitespace().next());
    let helps = names.map(|name| if name == "help" { "" } else { name });
    let mut runs: Vec<_> = helps.map(|name| (format!("{name} --help"), "")).collect();
    for query in [
        "escape 0 9 30",
        "escape 99998 9 0",
        "escape 123 1 147",
        "dslr 0 9998",
        "dslr 7 7",
        "dslr 1234 4123",
        "1697 100000 99990",
        "12851 0 2",
        "13549 1 3",
        "13913 1 9999",
    ] {
        runs.extend(["--explain", "--trace"].map(|form| (format!("{query} {form}"), "")));
    }
    let bad_inputs = [
        "",
        "5",
        "5 17 3",
        "5 1.5",
        "-1 2",
        "100,000",
        "5 17\0",
        "K N\n1 2",
        "제목\n5 17",
        "5 17\n출력\n4",
    ];
    runs.extend(bad_inputs.map(|input| ("1697".into(), input)));
    runs.extend(["", "3\n1 2", "1 2"].map(|input| ("dslr".into(), input)));
    runs.extend(["4", "5", "", "4 4"].map(|output| ("check 1697 a.in -".into(), output)));
    runs.extend(
        [
            "",
            "dslr2",
            "1697 5",
            "1697 1 2 3",
            "1697 .",
            "1697 b.in",
            "1697 --json --dot",
            "1697 --jsn",
            "1697 --json=1",
            "1697 --json --json",
            "check",
            "check 1",
            "gen 1697 --out",
            "gen 1697 --out a.in",
            "gen 1697 --out t/",
            "gen 1697 --out t/ --seed 1",
            "judge 1697",
            "judge 1 a.c",
            "judge a.c",
            "judge a.in",
            "judge .",
            "judge 1697 .",
            "judge 1697 a.c",
            "judge 1697 a.in",
            "judge a.c --jobs 0",
            "judge 1697 -- ./a",
            "judge 1697 a.in 5 17",
            "judge 1697 . --watch",
            "judge . --members 1",
            "judge 1697 --input 5,17 -- ./b 1697",
            // These reach a diagnosis, in which the judge quotes only numbers.
            "judge 1697 -- ./b 13549",
            "judge 13549 -- ./b 1697",
            "judge 12851 -- ./b 1697",
            "judge 1697 -- ./b 12851",
            "judge 12851 -- ./b 13913",
            "judge 1697 -- ./b 1697",
        ]
        .map(|args| (args.into(), "")),
    );
    for (args, input) in runs {
        let ran =
            run(solve(&["--lang=ko"]).args(args.split_whitespace()).current_dir(&folder), input);
        let text = ran.out + &ran.err;
        assert!(
            !args.contains("./b")
                || ["원인", "관찰", "사용량", "내 출력"].iter().any(|row| text.contains(row)),
            "{text}"
        );
        assert!(
            has_korean(&text) && english_words(&text).is_empty(),
            "{args}: {:?} in {text}",
            english_words(&text)
        );
    }
}

#[test]
fn every_known_mistake_has_its_korean() {
    fn translations<P: puzzle_core::Puzzle>() -> impl Iterator<Item = &'static str> {
        P::MISTAKES.iter().map(|mistake| mistake.korean).chain([P::ORIGINAL_RULE_KO])
    }
    let all = translations::<puzzle_escape::Escape>()
        .chain(translations::<puzzle_dslr::Dslr>())
        .chain(translations::<puzzle_hide_seek::HideSeek>());
    for text in all {
        assert!(has_korean(text) && english_words(text).is_empty(), "{text}");
    }
}

#[test]
fn a_puzzle_goes_by_its_title() {
    for (args, start) in [
        (&["숨바꼭질", "5", "17"][..], "4\n"),
        (&["숨바꼭질3", "5", "17"], "2\n"),
        (
            &["--lang=ko", "숨바꼭질 2", "5", "17", "--explain"],
            "12851 숨바꼭질 2 N=5 K=17: 4, 방법 2가지",
        ),
        (&["탈출", "1", "7", "10"], "7\n"),
    ] {
        let ran = run(&mut solve(args), "");
        assert!(ran.out.starts_with(start), "{ran:?}");
    }
}

/// Each Korean letter takes two columns.
#[test]
fn columns_line_up() {
    let runs = ["judge --help", "dslr 1 0 --trace", "dslr 1 16 --explain"];
    let text = runs.map(|args| run(solve(&["--lang=ko"]).args(args.split(' ')), "").out);
    assert_snapshot!(text.join("\n"));
}

#[test]
fn what_programs_read_is_the_same_in_both_languages() {
    let in_language = |lang: &str| {
        let folder = tempfile::tempdir().unwrap();
        let runs = [
            &["escape", "63429", "99999", "231"][..],
            &["dslr", "7", "7", "--json"],
            &["judge", "dslr", "absent.py", "--json"],
            &["judge", "dslr", "--json", "--", crate::SOLVE, "--version"],
        ];
        let printed = runs.map(|args| {
            let ran = run(solve(&["--lang", lang]).args(args).current_dir(&folder), "");
            (ran.code, ran.out)
        });
        run(solve(&["--lang", lang, "gen", "1697", "--out", "."]).current_dir(&folder), "");
        let mut names: Vec<_> =
            fs::read_dir(&folder).unwrap().map(|it| it.unwrap().file_name()).collect();
        names.sort();
        assert!(names.len() > 100);
        (printed, names)
    };
    assert_eq!(in_language("ko"), in_language("en"));
}
