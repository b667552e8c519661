//! `solve judge` on problems that are folders.

use std::fs;
use std::process::Stdio;

use crate::desk::{CHECKER, Desk, GENERATOR, SAMPLE, VALIDATOR, c, right, with_c, wrong};
use crate::scratch::{Tools, can_build};
use crate::{Ran, run, solve};

with_c! {
    fn the_smallest_valid_failure_is_shown() {
        let desk = Desk::full();
        let (code, report) = desk.judge(&wrong());
        let input = report["input"].as_str().unwrap();
        let numbers: Vec<u32> = input.split_whitespace().map(|it| it.parse().unwrap()).collect();
        // No one number may be over 40, and no generated list is this short.
        assert!(code == 1 && numbers[0] <= 3 && numbers.iter().all(|&it| it <= 40), "{report}");
        assert_eq!([&report["expected"], &report["got"]], ["51", "50"]);
        assert_eq!(report["reason"], "it should be `51`, not `50`");
        assert_eq!(desk.judge(&right()).1["speed_tested"], false);
    }

    fn one_pair_is_a_problem_of_one_case() {
        let desk = Desk::with(&SAMPLE);
        desk.write("main.c", right());
        let ran = desk.run("--tests all/boj/4242 main.c");
        assert!(ran.out.starts_with("Accepted on 4242, speed not tested (1 case passed)"), "{}", ran.out);
    }

    fn pairs_alone_are_a_problem_however_they_are_saved() {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        let desk = Desk::with(&[("test/a.in", "\u{feff}2\r\n30 30"), ("test/a.ans", "60\r\n\r\n")]);
        desk.put("B.IN", utf16("\u{feff}1\r\n5\r\n"));
        desk.put("B.OUT", utf16("\u{feff}5\r\n"));
        desk.put("metadata.yaml", utf16("\u{feff}timeLimitMs: 700\r\n"));
        let (code, report) = desk.judge(&right());
        assert_eq!((code, &report["passed"], &report["largest_input"]), (0, &2.into(), &8.into()));
        assert!(desk.run("--tests all/boj/4242 main.c").out.contains("0.7 s and 256 MiB"));
        assert_eq!(desk.judge(&wrong()).1["input"], "2\n30 30", "with no validator, nothing is cut");
    }

    fn a_difference_far_down_is_in_view() {
        let lines: Vec<_> = (1..=99).map(|line| format!("{line}\n")).collect();
        let desk = Desk::with(&[("a.in", "1\n1\n"), ("a.out", &lines.concat())]);
        desk.write("main.c", c(r#"for (int i = 1; i < 100; i++) printf("%d\n", i == 70 ? -7 : i);"#));
        let out = desk.run("--tests all/boj/4242 main.c").out;
        assert!(out.contains(" -7\n") && out.contains("line 70: it should be `70`"), "{out}");
    }

    #[ignore = "slow"]
    fn a_checker_decides_and_without_one_another_answer_is_not_wrong() {
        let (desk, larger) = (Desk::full(), c(r#"printf("%d\n", sum + 1);"#));
        desk.put("metadata.yaml", "isSpecialJudge: true");
        let (code, report) = desk.judge(&larger);
        assert!(code == 3 && report["error"].as_str().unwrap().contains("no checker"), "{report}");
        assert_eq!(desk.judge(&c("abort();")).1["verdict"], "runtime-error");
        desk.put("checker.c", CHECKER);
        assert_eq!(desk.judge(&larger).0, 0);
        desk.write("main.c", wrong());
        let out = desk.run("--tests all/boj/4242 main.c").out;
        assert!(out.contains("checker rejects it: `too small\\u{1b}`"), "{out}");
        desk.put("checker.c", "int main(void) { return 1; }");
        let error = desk.judge(&larger).1["error"].to_string();
        assert!(error.contains("checker.c: it rejects the right answer"), "{error}");
    }

    #[ignore = "slow"]
    fn a_broken_part_is_replaced_or_named() {
        let contradicting = c(r#"puts("0");"#);
        for (name, text, spare, words) in [
            ("correct.c", "no C", "correct_2.c", "correct.c: it does not build"),
            ("correct.c", &c("abort();"), "correct_2.c", "correct.c: it failed"),
            ("correct.c", &contradicting, "correct_2.c", "correct.c: it contradicts the answer to"),
            ("generator.c", "int main(void) { return 9; }", "generator_2.c", "exit code 9"),
            ("generator.c", "int main(void) { for (;;) puts(\"10000\"); }", "generator_2.c", "more than 32 MiB"),
        ] {
            let desk = Desk::full();
            desk.put(name, text);
            desk.assert_tells(3, words);
            desk.put(spare, if name == "correct.c" { right() } else { GENERATOR.into() });
            desk.assert_tells(0, words);
        }
        let desk = Desk::full();
        desk.put("generator.c", tidy_generator());
        desk.put("validator.c", "#include \"testlib.h\"");
        assert_eq!(desk.judge(&right()).0, 0, "only a failure goes to the validator");
        let (code, report) = desk.judge(&wrong());
        assert!(code == 3 && report["error"].to_string().contains("validator.c: it needs testlib.h"), "{report}");
        desk.write("all/third_party/testlib/testlib.h", VALIDATOR);
        assert_eq!(desk.judge(&wrong()).1["expected"], "51");
        desk.put("generator.c", r#"int main(void) { puts("1\n99"); }"#);
        let (code, report) = desk.judge(&wrong());
        assert!(code == 3 && report["error"].to_string().contains("validator.c refuses"), "{report}");
        desk.put("metadata.yaml", "timeLimitMs: soon");
        desk.assert_tells(3, "metadata.yaml: timeLimitMs should be");
    }

    #[ignore = "slow"]
    fn a_second_solution_is_asked_before_a_rejection() {
        let desk = Desk::full();
        desk.put("correct.c", wrong());
        desk.put("correct_2.c", right());
        desk.assert_tells(0, "correct_2.c: it disagrees with another right solution");
    }

    fn a_case_on_which_the_solutions_disagree_is_not_passed() {
        let desk = Desk::with(&[SAMPLE[0], ("correct.c", &right())]);
        desk.put("correct_2.c", c(r#"printf("%d.0\n", sum);"#));
        let (code, report) = desk.judge(&c(r#"puts("banana");"#));
        assert!(code == 3 && report["error"].to_string().contains("it disagrees"), "{report}");
        desk.put("zero.in", "1\n0\n");
        desk.put("correct_2.c", c(r#"printf(sum ? "%d.0\n" : "%d\n", sum);"#));
        let (code, report) = desk.judge(&c(r#"puts("0");"#));
        assert_eq!((code, &report["passed"], &report["left_out"]), (0, &1.into(), &0.into()));
    }

    #[ignore = "slow"]
    fn a_helper_that_crashes_is_the_folder_s_fault() {
        for (name, text, code) in [
            ("checker.py", "print(no_such_name)", 3),
            ("checker.py", "import sys\nassert open(sys.argv[2]).read() == '60'", 1),
            ("validator.py", "if input() == '2' and input() == '30 30': print(no_such_name)", 3),
            ("validator.c", "int main(void) { return *(volatile int *) 0; }", 3),
            ("validator.py", "assert input() != '2'", 0),
        ] {
            let desk = Desk::with(&[("a.in", "2\n30 30\n"), ("a.out", "60\n"), (name, text)]);
            desk.put("b.in", "1\n6\n");
            desk.put("b.out", "6\n");
            if can_build(name) {
                assert_eq!(desk.judge(&wrong()).0, code, "{text}");
            }
        }
    }

    #[ignore = "slow"]
    fn a_trusted_program_stands_in_for_a_missing_solution() {
        let desk = Desk::with(&[("generator.c", GENERATOR), ("validator.c", VALIDATOR)]);
        desk.assert_tells(3, "add `--against FILE`");
        desk.write("friend.c", right());
        desk.write("main.c", wrong());
        let report = desk.run("--tests all/boj/4242 main.c --against friend.c --json").json();
        assert_eq!([&report["expected"], &report["got"]], ["51", "50"]);
        assert!(report["notes"].to_string().contains("those of friend.c"), "{report}");
        let ran = desk.run("--tests all/boj/4242 main.c --input 2\\n30\t30 --json");
        assert_eq!(ran.code, Some(3), "the validator takes no tab: {ran:?}");
        let ran = desk.run("--tests all/boj/4242 main.c --input 1\\n30 --json");
        assert_eq!((ran.code, &ran.json()["got"]), (Some(0), &"30".into()));
        assert!(ran.json()["verdict"].is_null());
    }

    fn what_a_folder_lacks_is_not_held_against_the_program() {
        let desk = Desk::with(&[SAMPLE[0], SAMPLE[1], ("correct.kt", "fun main() {}"), ("generator.c", GENERATOR)]);
        desk.assert_tells(0, "correct.kt: its language cannot be built here");
        desk.put("interactor.c", "");
        desk.assert_tells(3, "interactive problems cannot be judged");
    }

    fn a_link_that_git_has_saved_as_text_is_followed() {
        let desk = Desk::with(&[SAMPLE[0], ("correct.c", "../1000/correct.c")]);
        desk.write("all/boj/1000/correct.c", right());
        assert_eq!(desk.judge(&c(r#"puts("8");"#)).1["expected"], "7");
    }

    fn a_problem_with_no_input_has_one_case() {
        let hello = "#include <stdio.h>\nint main(void) { puts(\"안녕\"); }";
        let desk = Desk::with(&[("correct.c", hello)]);
        desk.assert_tells(3, "it has no cases");
        desk.put("metadata.yaml", "outputOnly: true");
        assert_eq!((desk.judge(hello).0, desk.judge(&hello.replace('녕', "")).0), (0, 1));
    }

    #[ignore = "slow"]
    fn two_judges_share_a_cache_that_spares_the_builds_and_is_safe_to_damage() {
        let desk = Desk::full();
        desk.put("generator.c", tidy_generator());
        desk.write("main.c", right());
        let (log, cache) = (desk.0.path().join("log"), desk.0.path().join("cache"));
        let tools = Tools::with("gcc", &format!("echo $* >>{}\nexec cc \"$@\"", log.display()));
        let builds = |judges: usize| {
            fs::write(&log, "").unwrap();
            let mut command = desk.command("--tests all/boj/4242 main.c");
            tools.first_on_path(&mut command).env("SOLVE_CACHE", &cache).stdout(Stdio::null());
            let judges: Vec<_> = (0..judges).map(|_| command.spawn().unwrap()).collect();
            assert!(judges.into_iter().all(|mut judge| judge.wait().unwrap().success()));
            fs::read_to_string(&log).unwrap().matches("-DFOR_LINUX").count()
        };
        // The generator and the solution. A right program has no need of the validator.
        assert!(builds(2) >= 2);
        assert_eq!(builds(1), 0);
        desk.put("generator.c", tidy_generator().replace("1009", "1013"));
        assert_eq!(builds(1), 1);
        for entry in fs::read_dir(cache.join("solve-entries")).unwrap() {
            fs::write(entry.unwrap().path(), "x").unwrap();
        }
        assert_eq!(builds(1), 2);
    }

    #[ignore = "slow"]
    fn a_repository_is_judged_on_other_problems_only_when_asked() {
        let desk = Desk::with(&[SAMPLE[0], SAMPLE[1], ("metadata.yaml", "title: <b>합</b>")]);
        let seek = fs::read_to_string(crate::scratch::program("hide-seek/halving.c")).unwrap();
        for (path, text) in [("1697.c", &seek), ("a/4242.c", &right()), ("b/4242.c", &seek), ("5555.c", &seek)] {
            desk.write(&format!("repo/{path}"), text);
        }
        let plain = run(desk.command("repo").env("SOLVE_PROBLEMS", "all"), "");
        assert!(plain.code == Some(0) && plain.out.contains("only with --problems"), "{plain:?}");
        assert!(desk.run("repo --list").out.contains("--problems\n  repo/5555.c\n  repo/a/4242.c"));
        let out = desk.run("repo --problems all").out;
        assert!(out.contains("4242 <b>합</b>") && out.contains("; speed not tested"), "{out}");
        assert!(out.contains("it fails every sample, so it may be for another problem"), "{out}");
        assert!(!desk.run("repo --problems all --markdown").out.contains("<b>"));
    }
}

/// Its lines end in no space, so the validator is not asked whether they may.
fn tidy_generator() -> String {
    GENERATOR.replace(r#""%d ", 1"#, r#"n ? "%d " : "%d\n", 1"#)
}

#[test]
fn the_problem_is_found_by_its_number_its_name_or_the_path() {
    let desk = Desk::with(&SAMPLE);
    for file in ["main.c", "boj4242.c", "1697.c"] {
        desk.write(file, "");
    }
    for (args, problem) in [
        ("4242 main.c --problems all", "4242"),
        ("4242 --problems all/boj -- cat", "4242"),
        ("boj/4242 main.c --problems all", "boj/4242"),
        ("boj4242.c --problems all", "4242"),
        ("--tests all/boj/4242 main.c", "4242"),
        ("--tests all/boj/4242 -- cat", "4242"),
        ("--tests all/boj/4242 1697.c", "hide-seek"),
    ] {
        assert_eq!(desk.run(&format!("--list --json {args}")).json()["puzzle"], problem, "{args}");
    }
    let by_variable = run(desk.command("boj4242.c --list").env("SOLVE_PROBLEMS", "all"), "");
    assert_eq!(by_variable.out, "4242\n  boj4242.c\n");
}

#[test]
fn an_unknown_number_gets_the_command_that_fetches_the_collection() {
    let desk = Desk::with(&SAMPLE);
    desk.write("2748.py", "");
    for mut command in [desk.command("2748 a.py"), desk.command("2748.py"), solve(&["2748"])] {
        let Ran { code, err, .. } = run(command.env("SOLVE_PROBLEMS", "my problems"), "");
        let clone =
            "\n  git clone --depth 1 https://github.com/testcase-ac/testcase-ac \"my problems\"\n";
        assert!(code == Some(2) && err.contains(clone) && err.contains("your rights"), "{err}");
    }
    assert!(desk.run("2748.py --problems all").err.contains("there is no problem 2748 in all"));
}
