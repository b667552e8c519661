//! The work around a verdict, on a problem that is a folder.

use std::fs;

use serde_json::json;

use crate::desk::{Desk, GENERATOR, SAMPLE, c, right, with_c, wrong};
use crate::run;

#[test]
fn a_problem_is_found_by_words_of_its_title() {
    let desk = Desk::with(&[("metadata.yaml", "title: 수의 합 Sum"), ("generator.c", "")]);
    desk.write("all/boj/1697/metadata.yaml", "title: 숨바꼭질");
    let find =
        |words: &str| run(&mut desk.tool("problems", &format!("{words} --problems all")), "");
    assert_eq!(
        find("수의합 sUM").out,
        "4242  수의 합 Sum  needs --against: it has no right solution\n"
    );
    assert_eq!(find("숨바꼭질").out.matches("can be judged").count(), 4);
    assert_eq!(find("수의합 sum --json").json()["status"], "needs-against");
    assert_eq!((find("product").code, find("9999").code), (Some(1), Some(2)));
    assert_eq!(
        find("1697 --json").json()["ranges"][1],
        json!({"name": "K", "is_length": false, "min": 0, "max": 100_000})
    );
}

with_c! {
    fn the_samples_need_nothing_else_of_the_folder() {
        let broken = [("correct.c", "no C"), ("validator.c", "no C"), ("generator.c", "no C")];
        let desk = Desk::with(&[&SAMPLE[..], &broken, &[("sample_2.in", "2\n30 30\n"), ("sample_2.out", "60\n")]].concat());
        desk.write("main.c", wrong());
        let ran = desk.run("--tests all/boj/4242 main.c --samples --json");
        let got: Vec<_> = ran.json()["samples"].as_array().unwrap().iter().map(|it| it["got"].clone()).collect();
        assert_eq!((ran.code, json!(got)), (Some(1), json!(["7", "50"])));
    }

    fn a_long_failing_input_is_kept_with_the_command_that_runs_it() {
        let input = format!("40\n{}", "2\n".repeat(40));
        let desk = Desk::with(&[("a.in", &input), ("a.out", "80\n")]);
        let file = desk.judge(&wrong()).1["input_file"].clone();
        assert_eq!(fs::read_to_string(file.as_str().unwrap()).unwrap(), input);
        let out = desk.run("--tests all/boj/4242 main.c").out;
        let again = out.split_once("solve judge ").unwrap().1.lines().next().unwrap();
        assert!(desk.run(again).out.contains("got        50"), "{out}");
    }

    fn an_accepted_program_is_told_its_time_and_memory() {
        let hungry = r#"volatile char *p = malloc(64 << 20);
            for (int i = 0; i < 64 << 20; i += 64) p[i] = 1;
            printf("%d\n", sum);"#;
        let report = Desk::with(&SAMPLE).judge(&c(hungry)).1;
        assert!((56.0..72.0).contains(&report["memory_mib"].as_f64().unwrap()), "{report}");
        assert!(report["seconds"].as_f64() > Some(0.0));
    }

    fn debugging_output_is_named_and_casts_no_doubt_on_the_problem() {
        let desk = Desk::with(&SAMPLE);
        desk.write("4242.c", c(r#"printf("[%d]\n%d\n", n, sum);"#));
        let report = desk.run("4242.c --problems all --json").json();
        assert_eq!((&report["mistakes"][0]["id"], &report["observations"]), (&json!("extra-lines"), &json!([])));
    }

    #[ignore = "slow"]
    fn gen_and_check_take_a_folder() {
        let desk = Desk::with(&[("correct.c", &right()), ("generator.c", GENERATOR)]);
        assert_eq!(run(&mut desk.tool("gen", "4242 --problems all --out t"), "").code, Some(0));
        let input = fs::read_dir(desk.0.path().join("t")).unwrap().map(|it| it.unwrap().path()).min().unwrap();
        let numbers = fs::read_to_string(&input).unwrap();
        let sum: u32 = numbers.split_whitespace().skip(1).map(|it| it.parse::<u32>().unwrap()).sum();
        assert_eq!(fs::read_to_string(input.with_extension("out")).unwrap(), format!("{sum}\n"));
        for (output, code) in [(sum, 0), (sum + 1, 1)] {
            let ran = run(desk.tool("check", "all/boj/4242").arg(&input).arg("-"), output.to_string());
            assert_eq!(ran.code, Some(code), "{ran:?}");
        }
    }

    #[ignore = "slow"]
    fn a_problem_that_cannot_be_judged_is_nobody_s_failure() {
        let desk = Desk::with(&SAMPLE);
        desk.write("all/boj/1001/generator.c", GENERATOR);
        desk.write("all/boj/1002/a.in", "1\n1\n");
        desk.write("all/boj/1002/correct.c", "no C");
        desk.write("all/boj/1003/metadata.yaml", "outputOnly: true");
        for path in ["all/boj/1003/correct.c", "r/ann/1003.c"] {
            desk.write(path, "int main(void) { puts(\"hi\"); }");
        }
        for path in ["ann/4242.c", "ann/1001.c", "bo/1002.c", "bo/5555.c"] {
            desk.write(&format!("r/{path}"), right());
        }
        let ran = desk.run("r --problems all --members folder:1");
        let (table, below) = ran.out.split_once("2 programs: 2 accepted, 0 rejected\n").unwrap_or_else(|| panic!("{ran:?}"));
        assert!(ran.code == Some(0) && table.contains("2/2") && table.contains("0/2"), "{ran:?}");
        for reason in ["no problem 5555", "1001: needs --against", "correct.c: it does not build"] {
            assert!(below.contains(reason), "{below}");
        }
        assert!(desk.run("r --problems all --list").out.contains("not run: 1001 needs --against"));
    }

    fn another_site_s_files_are_told_of_once() {
        let desk = Desk::with(&SAMPLE);
        for name in ["C4242_ann.c", "C4242_bo.c"] {
            desk.write(&format!("r/{name}"), c(r#"puts("0");"#));
        }
        desk.write("r/4242.c", right());
        let out = desk.run("r --problems all").out;
        assert!(out.matches("every sample").count() == 1 && out.contains("--exclude \"C[0-9]*\""), "{out}");
        assert_eq!(desk.run("r --problems all --exclude C[0-9]*").code, Some(0));
    }
}
