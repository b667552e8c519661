//! Wrong programs, each an edit of a correct one in `tests/programs`, with the
//! identifiers of the mistakes that it must be told of, and of no others.

use crate::scratch::{Source, ids};

const ESCAPE: &str = "escape/learner.c";
const DSLR: &str = "dslr/learner.c";
const STRINGS: &str = "dslr/strings.py";
const HIDE: &str = "hide-seek/learner.c";
const HALVING: &str = "hide-seek/halving.c";
const WAYS: &str = "hide-seek-2/ways.cpp";
const DEQUE: &str = "hide-seek-3/deque.cpp";
const PARENTS: &str = "hide-seek-4/parents.cpp";

fn assert_rejected(source: &Source, mistakes: &[&str]) {
    let Some(report) = source.judge(&["--memory-limit=64", "--time-limit=1"]) else { return };
    assert!(report["input"].is_string(), "{report}");
    let (mut named, mut wanted) = (ids(&report["mistakes"]), mistakes.to_vec());
    named.sort_unstable();
    wanted.sort_unstable();
    assert_eq!(named, wanted, "{report}");
    assert_eq!(report["mistake"], report["mistakes"][0]["text"]);
    assert!(!named.is_empty() || report["observations"][0].is_string(), "{report}");
}

/// A test for each `name: program, replacements => mistakes`.
macro_rules! rejected {
    (#[$attribute:meta] $($name:ident: $base:expr, $replacements:expr => $mistakes:expr;)*) => {$(
        #[test]
        #[$attribute]
        fn $name() {
            assert_rejected(&Source::edited($base, &$replacements), &$mistakes);
        }
    )*};
}

// One for each layer of the diagnosis.
rejected! {
    #[cfg(unix)]
    sequel_2_marks_on_first_sight: WAYS, [("queue.push({y", "visited[y] = y != k; queue.push({y")] => ["done-on-first-sight"];
    sequel_3_marks_on_first_sight: DEQUE, [("best[y] <= best[x] + cost[i]", "best[y] < 1000000")] => ["done-on-first-sight"];
    sequel_4_prints_backward: PARENTS, [("route[i]", "route[length - i]")] => ["route-reversed"];
    escape_one_press_fewer: ESCAPE, [("dist[x] > t", "dist[x] >= t")] => ["limit-too-tight"];
    escape_digit_ladder_typo: ESCAPE, [("y - unit", "y - (y == 1000 ? 100 : unit)")] => ["wrong-move"];
    escape_says_ang_and_carries_on: ESCAPE, [
        (r#"printf("ANG\n");"#, ""), ("queue[tail++] = n;", r#"if (n > g) puts("ANG"); queue[tail++] = n;"#),
        ("if (dist[x] > t) break;", r#"if (dist[x] > t) return !puts("ANG");"#),
    ] => ["several-answers"];
    dslr_first_query_only: DSLR, [("query < count", "query < 1")] => ["queries-skipped"];
    dslr_d_modulo_9999: DSLR, [("2 % 10000", "2 % 9999")] => ["wrong-move"];
    dslr_route_backward: DSLR, [("while (length > 0) putchar(route[--length]);", r#"printf("%.*s", length, route);"#)] => ["route-reversed"];
    dslr_three_at_once: DSLR, [
        ("x == 0 ?", "x <= 1 ?"), ("head = tail = 0;", ""), ("queue[10000]", "queue[9999999]"), (r"putchar('\n');", ""),
    ] => ["answers-joined", "state-kept", "s-wraps-at-one"];
    hide_seek_array_one_short: HIDE, [("dist[100001], visited[100001]", "dist[100000], visited[100000]")] => ["index-out-of-range", "array-too-short"];
    hide_seek_never_above: HIDE, [("y > 100000", "y > (n > k ? n : k)")] => ["never-overshoots"];
    hide_seek_counts_states: HIDE, [("dist[k]);", "head - 1);")] => ["miscounts"];
    hide_seek_prompts_and_starts_at_one: HIDE, [("scanf", r#"printf("Enter 2 numbers: "); scanf"#), ("visited[n] =", "dist[n] = visited[n] =")]
        => ["extra-text", "off-by-constant"];
    hide_seek_no_base_case: HALVING, [("k == 1", "0")] => ["deep-recursion"];
}

rejected! {
    #[ignore = "the whole catalogue takes minutes; CI runs it"]
    escape_drops_zero: ESCAPE, [("return y - unit;", "return y == unit ? -1 : y - unit;")] => ["b-to-zero-dropped"];
    escape_misses_equal: ESCAPE, [("x == g", "x == g && x != n")] => ["start-is-goal"];
    escape_one_press_more: ESCAPE, [("dist[x] > t", "dist[x] > t + 1")] => ["limit-too-loose"];
    escape_ignores_the_limit: ESCAPE, [("dist[x] > t", "0")] => ["limit-ignored"];
    escape_reads_in_another_order: ESCAPE, [("&t, &g", "&g, &t")] => ["fields-swapped"];
    escape_excludes_the_top: ESCAPE, [("0 || y > 99999", "0 || y >= 99999")] => ["state-excluded"];
    escape_gives_up_above: ESCAPE, [("head < tail", "n <= g && head < tail")] => ["gives-up"];
    escape_ends_at_an_overflow: ESCAPE, [("int next", "if (2 * x > 99999) break; int next")] => ["stops-at-illegal-move"];
    escape_skips_a_at_an_overflow: ESCAPE, [("int next", "if (2 * x > 99999) continue; int next")] => ["stops-at-illegal-move"];
    escape_judges_overflow_late: ESCAPE, [("if (y > 99999) return -1;", "")] => ["b-overflow-judged-late"];
    escape_power_of_ten: ESCAPE, [("unit * 10 <= y", "unit * 10 < y")] => ["b-power-of-ten"];
    escape_digit_of_the_undoubled: ESCAPE, [("unit * 10 <= y", "unit * 10 <= x")] => ["b-digit-before-doubling"];
    escape_four_digit_table: ESCAPE, [("unit * 10 <= y", "unit * 10 <= y && unit < 1000")] => ["wrong-move"];
    escape_b_stops_early: ESCAPE, [("y > 99999) return", "y >= 99998) return")] => ["missing-move"];
    escape_b_allows_100000: ESCAPE, [("y > 99999) return", "y > 100000) return")] => ["extra-move"];
    escape_b_clamps: ESCAPE, [("y > 99999) return -1", "y > 99999) y = 99999")] => ["extra-move"];
    escape_a_wraps: ESCAPE, [("x + 1,", "(x + 1) % 100000,")] => ["extra-move"];
    escape_no_b_on_one_digit: ESCAPE, [("y == 0) return 0", "y < 10) return -1")] => ["missing-move"];
    escape_zero_is_stuck: ESCAPE, [("int next", "if (x == 0) continue; int next")] => ["state-excluded"];
    escape_never_counts: ESCAPE, [("dist[y] = dist[x] + 1;", "")] => ["same-output"];
    escape_lowercase_word: ESCAPE, [("ANG", "ang")] => ["answer-spelling"];
    escape_minus_one: ESCAPE, [("ANG", "-1")] => ["no-route-answer"];
    dslr_wraps_at_one: DSLR, [("x == 0 ?", "x <= 1 ?")] => ["s-wraps-at-one"];
    dslr_rotates_unpadded: STRINGS, [(".zfill(4)", "")] => ["rotation-unpadded"];
    dslr_no_visited_set: STRINGS, [("y not in seen", "True")] => ["visited-not-working"];
    dslr_visited_list: STRINGS, [("{a}", "[a]"), ("seen.add", "seen.append")] => ["slow-steps"];
    dslr_keeps_visited: DSLR, [("memset(visited, 0, sizeof visited);", "")] => ["index-out-of-range", "state-kept"];
    dslr_keeps_the_queue: DSLR, [("head = tail = 0;", ""), ("queue[10000]", "queue[9999999]")] => ["state-kept"];
    dslr_resets_one_short: DSLR, [("sizeof visited", "9999 * sizeof(int)")] => ["state-kept"];
    dslr_no_newline: DSLR, [(r"putchar('\n');", "")] => ["answers-joined"];
    dslr_skips_the_last_query: DSLR, [("query = 0", "query = 1")] => ["queries-skipped"];
    dslr_one_digit_count: DSLR, [(r#"scanf("%d", &count);"#, r#"scanf("%s", route); count = route[0] - '0';"#)] => ["queries-skipped"];
    dslr_thirteen_letters: DSLR, [("x != a;", "x != a && length < 13;")] => ["long-routes"];
    dslr_packs_the_route: DSLR, [("while (length > 0)", r#"unsigned packed = 0;
        while (length > 0) packed = packed * 8 + strcspn("?DSLR", (char[]){route[--length], 0});
        for (; packed; packed /= 8) route[length++] = "?DSLR???"[packed % 8];
        while (length > 0)"#)] => ["long-routes"];
    dslr_s_stops_at_zero: DSLR, [("? 9999 :", "? 0 :")] => ["missing-move"];
    dslr_l_with_a_typo: DSLR, [("* 10 + x / 1000", "* 10 + x / 100 % 10")] => ["wrong-move"];
    dslr_letters_swapped: DSLR, [("\"DSLR\"", "\"DSRL\"")] => ["moves-swapped"];
    dslr_one_letter_twice: DSLR, [("\"DSLR\"", "\"DSLL\"")] => ["wrong-move"];
    dslr_route_lacks_a_letter: DSLR, [("length > 0", "length > 1")] => ["route-cut-short"];
    dslr_depth_first: DSLR, [("queue[head++]", "queue[--tail]")] => ["depth-first"];
    dslr_never_rotates_twice: DSLR, [("visited[y] == 1", "visited[y] || (i > 1 && x != a && letter[x] > 'D' && letter[x] < 'S')")] => ["not-shortest"];
    hide_seek_list_one_short: "hide-seek/learner.py", [("100001", "100000")] => ["index-out-of-range", "array-too-short"];
    hide_seek_indexes_before_testing: "hide-seek/learner.py", [("0 <= y <= 100000 and not visited[y]", "not visited[y] and 0 <= y <= 100000")]
        => ["index-out-of-range", "range-checked-late"];
    hide_seek_excludes_the_top: HIDE, [("y > 100000", "y >= 100000")] => ["state-excluded"];
    hide_seek_top_only_as_the_goal: HIDE, [("y > 100000", "y > 100000 || (y == 100000 && y != k)")] => ["state-excluded"];
    hide_seek_excludes_both_ends: HIDE, [("y < 0 || y > 100000", "y <= 0 || y >= 100000")] => ["state-excluded", "state-excluded"];
    hide_seek_bound_is_twice_the_goal: HIDE, [("y > 100000", "y > 100000 || y > 2 * k")] => ["state-excluded"];
    hide_seek_subtracts_backward: HALVING, [("fewest(n, k));\n    return 0", "n > k ? k - n : fewest(n, k));\n    return 0")] => ["special-case"];
    dslr_keeps_one_letter: STRINGS, [("route + letter", "letter")] => ["route-cut-short"];
    hide_seek_excludes_zero: HIDE, [("y < 0", "y <= 0")] => ["state-excluded"];
    hide_seek_bound_lacks_a_zero: HIDE, [("y > 100000", "y > 10000")] => ["state-excluded"];
    hide_seek_zero_is_unvisited: HIDE, [("visited[y] == 1", "dist[y] != 0"), ("x == k", "0"), ("queue[100001]", "queue[100009]"), ("{x - 1, x + 1, x * 2}", "{x * 2, x - 1, x + 1}")] => ["start-unmarked"];
    hide_seek_marks_when_taken: HIDE, [("visited[y] = 1;", ""), ("if (x == k)", "if (visited[x] && x != n) continue; visited[x] = 1; if (x == k)"),
        ("queue[100001]", "queue[400000]")] => ["distance-overwritten"];
    hide_seek_no_visited_set: "hide-seek/learner.py", [("visited[y] = True", "visited[y] == True")] => ["visited-not-working"];
    hide_seek_no_bound: "hide-seek/learner.py", [("[False] * 100001", "__import__('collections').defaultdict(bool)"), ("0 <= y <= 100000 and ", "")] => ["search-unbounded"];
    hide_seek_never_takes_a_state: "hide-seek/learner.py", [("queue.popleft()", "queue[0]")] => ["never-ends"];
    hide_seek_swaps_fields: HIDE, [("&n, &k", "&k, &n")] => ["fields-swapped"];
    hide_seek_never_back: HIDE, [("i = 0", "i = 1")] => ["missing-move"];
    hide_seek_squares: HIDE, [("x * 2", "x < 999 ? x * x : -1")] => ["wrong-move"];
    hide_seek_half_excluded: HIDE, [("x * 2}", "x < 50000 ? x * 2 : -1}")] => ["missing-move"];
    hide_seek_back_only_above_the_goal: HIDE, [("y < 0 ||", "y < 0 || (y < x && x < k) ||")] => ["never-overshoots"];
    hide_seek_depth_first: HIDE, [("queue[head++]", "queue[--tail]")] => ["depth-first"];
    hide_seek_breaks_at_a_visited_state: HIDE, [("== 1) continue", "== 1) break")] => ["skips-moves"];
    hide_seek_doubles_for_free: HIDE, [("dist[x] + 1", "dist[x] + (i != 2)")] => ["move-cost"];
    hide_seek_sixteen_bits: HIDE, [("int dist[100001],", "unsigned short dist[100001]; int")] => ["counter-overflow"];
    hide_seek_small_infinity: HIDE, [("dist[k]);", "dist[k] < 9999 ? dist[k] : 9999);")] => ["answer-capped"];
    hide_seek_debugs_and_excludes_zero: HIDE, [("if (x == k)", r#"if (head < 9) printf("x = %d\n", x); if (x == k)"#), ("y < 0", "y <= 0")]
        => ["extra-lines", "state-excluded"];
    hide_seek_never_walks: HALVING, [("least(k - n, 1 + fewest(n, k / 2))", "1 + fewest(n, k / 2)")] => ["always-halves"];
    hide_seek_rounds_greedily: HALVING, [("least(fewest(n, k - 1), fewest(n, k + 1))", "fewest(n, k % 4 == 3 && k > 3 ? k + 1 : k - 1)")] => ["missing-move"];
    hide_seek_prints_the_sample: HALVING, [("fewest(n, k));\n    return 0", "4);\n    return 0")] => ["same-output"];
    sequel_2_stops_at_the_first_arrival: WAYS, [("ways++;", "ways++; break;")] => ["done-on-first-sight"];
    sequel_2_on_one_line: WAYS, [(r"%d\n%d", "%d %d")] => ["answer-lines"];
    sequel_2_lines_swapped: WAYS, [("best, ways)", "ways, best)")] => ["answer-lines"];
    sequel_2_is_the_first_puzzle: WAYS, [(r#"%d\n%d\n", best, ways"#, r#"%d\n", best"#)] => ["answer-lines"];
    sequel_2_counts_longer_routes: WAYS, [("time > best", "time > best + 1"), ("best = time;", "if (best < 0) best = time;"), ("visited[x] = true", "visited[x] = x != k")] => ["route-count"];
    sequel_2_excludes_zero: WAYS, [("y >= 0", "y > 0")] => ["state-excluded"];
    sequel_2_adds_one: "hide-seek-2/ways.py", [("+= ways[x]", "+= 1")] => ["route-count"];
    sequel_2_merges_moves: "hide-seek-2/ways.py", [("(x - 1, x + 1, x * 2)", "{x - 1, x + 1, x * 2}")] => ["route-count"];
    sequel_2_in_java_marks_on_first_sight: "hide-seek-2/Ways.java", [(" || time[y] == time[x] + 1", "")] => ["done-on-first-sight"];
    sequel_3_pays_for_doubling: DEQUE, [("{1, 1, 0}", "{1, 1, 1}")] => ["move-cost"];
    sequel_3_never_above: DEQUE, [("y > 100000", "y > (n > k ? n : k)")] => ["never-overshoots"];
    sequel_3_heap_marks_on_first_sight: "hide-seek-3/heap.py", [("    if done[x]:\n        continue\n", ""), ("            heapq.heappush", "            done[y] = True\n            heapq.heappush")] => ["done-on-first-sight"];
    sequel_3_in_java_tries_plus_first: "hide-seek-3/Jumps.java", [("{x - 1, time + 1}, {x + 1, time + 1}", "{x + 1, time + 1}, {x - 1, time + 1}")] => ["done-on-first-sight"];
    sequel_4_lacks_the_start: PARENTS, [("i = length;", "i = length - 1;")] => ["route-cut-short"];
    sequel_4_one_state_a_line: PARENTS, [(r#""%d ", route"#, r#""%d\n", route"#)] => ["answer-lines"];
    sequel_4_counts_states: PARENTS, [(", length);", ", length + 1);")] => ["off-by-constant"];
    sequel_4_prints_a_list: "hide-seek-4/parents.py", [("*route", "route")] => ["answer-spelling"];
    sequel_4_in_java_lacks_the_goal: "hide-seek-4/Parents.java", [("stack.push(x);", "if (x != k) stack.push(x);")] => ["route-cut-short"];

    // No cause is certain for these, so they get an observation.
    escape_b_is_free_and_not_queued: "escape/learner.py", [("dist[y] = dist[x] + 1", "dist[y] = dist[x]"), ("queue.append(y)", "pass")] => [];
    hide_seek_odd_output: HIDE, [("dist[k]);", "dist[k] + (k >= 777));")] => [];
    dslr_spoils_the_third_last: DSLR, [(r"putchar('\n');", r#"puts(count - query == 3 ? "S" : "");"#)] => [];
}
