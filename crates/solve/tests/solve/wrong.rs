//! Wrong programs, each an edit of a correct one in `tests/programs`.

use crate::scratch::Source;

const ESCAPE: &str = "escape/queue.cpp";
const DSLR: &str = "dslr/parents.cpp";
const STRINGS: &str = "dslr/strings.py";
const HIDE: &str = "hide-seek/queue.cpp";
const HALVING: &str = "hide-seek/halving.py";
const WRONG: &str = "wrong-answer";
const ANY: &str = "";

fn assert_rejected(source: &Source, verdict: &str, mistakes: &[&str]) {
    let Some(report) = source.judge(&["--memory-limit=48"]) else { return };
    assert!(
        report["input"].is_string() && report["verdict"].as_str().unwrap().contains(verdict),
        "{report}"
    );
    let named = report["mistake"].as_str();
    assert_eq!(
        named.map(|text| mistakes.iter().any(|words| text.contains(words))),
        mistakes.first().map(|_| true),
        "{report}"
    );
}

/// A test for each `name: program, replacements => verdict, mistakes`.
macro_rules! rejected {
    ($($name:ident: $base:expr, $replacements:expr => $verdict:expr, $mistakes:expr;)*) => {$(
        #[test]
        fn $name() {
            assert_rejected(&Source::edited($base, &$replacements), $verdict, &$mistakes);
        }
    )*};
}

rejected! {
    escape_drops_zero: ESCAPE, [("x > 0 &&", "lower(2 * x) > 0 &&")] => WRONG, ["gives 0"];
    escape_misses_equal: ESCAPE, [("x == g", "x == g && x != n")] => WRONG, ["N = G"];
    escape_one_press_fewer: ESCAPE, [("dist[x] > t", "dist[x] >= t")] => WRONG, ["exactly T"];
    escape_one_press_more: ESCAPE, [("dist[x] > t", "dist[x] > t + 1")] => WRONG, ["T + 1"];
    escape_excludes_top: ESCAPE, [("to > 99999", "to >= 99999")] => WRONG, ["99999 itself"];
    escape_gives_up_above: ESCAPE, [("while (!queue.empty())", "while (n <= g && !queue.empty())")] => WRONG, ["N > G"];
    escape_overflow_ends_search: ESCAPE, [("visit(x, x + 1);", "if (2 * x > 99999) break; visit(x, x + 1);")] => WRONG, ["ends the search"];
    escape_overflow_skips_a: ESCAPE, [("visit(x, x + 1);", "if (2 * x > 99999) continue; visit(x, x + 1);")] => WRONG, ["ends the search"];
    escape_overflow_judged_late: ESCAPE, [(" && 2 * x <= 99999", "")] => WRONG, ["after the digit"];
    dslr_wraps_at_one: DSLR, [("x == 0 ?", "x <= 1 ?")] => WRONG, ["S wraps"];
    dslr_rotates_unpadded: STRINGS, [(".zfill(4)", "")] => WRONG, ["leading zeros"];
    dslr_no_visited_set: STRINGS, [("y not in seen", "True")] => "memory-limit", ["visited"];
    dslr_keeps_visited: DSLR, [("std::fill(seen, seen + 10000, false);", "")] => WRONG, ["between queries"];
    dslr_keeps_queue: DSLR, [("std::queue<int> queue;", "static std::queue<int> queue;")] => WRONG, ["between queries"];
    dslr_no_newline: DSLR, [(" << '\\n'", "")] => WRONG, ["newline"];
    dslr_packs_route: DSLR, [("std::cout << route", "unsigned packed = 0;
        for (char c : route) packed = packed * 8 + 1 + std::string(\"DSLR\").find(c);
        for (route = \"\"; packed; packed /= 8) route = \"?DSLR???\"[packed % 8] + route;
        std::cout << route")] => WRONG, ["overflows"];
    hide_seek_array_one_short: HIDE, [("100001", "100000")] => "runtime-error", ["one short"];
    hide_seek_excludes_top: HIDE, [("y > 100000", "y >= 100000")] => WRONG, ["100000 itself"];
    hide_seek_top_only_as_goal: HIDE, [("y > 100000", "y > 100000 || (y == 100000 && y != k)")] => WRONG, ["100000 itself"];
    hide_seek_excludes_zero: HIDE, [("y < 0", "y <= 0")] => WRONG, ["0 itself"];
    hide_seek_zero_is_unvisited: HIDE, [("100001, -1", "100001, 0"), ("!= -1", "!= 0")] => WRONG, ["distance 0"];
    hide_seek_no_visited_set: HIDE, [("while (!queue.empty()) {", "for (int time = 0;; time++) for (auto left = queue.size(); left--;) {"),
        ("if (x == k) break;", "if (x == k) return !(std::cout << time);"),
        ("if (y < 0 || y > 100000 || dist.at(y) != -1) continue;", ""), ("dist.at(y) = dist.at(x) + 1;", "")] => "memory-limit", ["visited"];
    hide_seek_swaps_fields: HIDE, [(">> n >> k", ">> k >> n")] => WRONG, ["swapped"];
    hide_seek_never_back: HIDE, [("x - 1, ", "")] => WRONG, ["x − 1"];
    hide_seek_never_above: HIDE, [("y > 100000", "y > std::max(n, k)")] => WRONG, ["above K"];
    hide_seek_never_forward_twice: HIDE, [("if (y < 0", "if (y == x + 1 && y != 2 * x && x > 0 && x == n + 1 && x != 2 * n) continue; if (y < 0")] => WRONG, ["twice"];
    hide_seek_never_walks: HALVING, [("min(k - n, 1 + fewest(n, k // 2))", "1 + fewest(n, k // 2)")] => WRONG, ["twice"];
    escape_power_of_ten_digit: ESCAPE, [("unit * 10 <= x", "unit * 10 < x")] => ANY, [];
    escape_digit_of_undoubled: ESCAPE, [("lower(2 * x))", "x + lower(x))")] => ANY, [];
    escape_four_digit_table: ESCAPE, [("unit * 10 <= x", "unit * 10 <= x && unit < 1000")] => ANY, [];
    escape_digit_ladder_typo: ESCAPE, [("return x - unit;", "return x - (x == 1000 ? 100 : unit);")] => ANY, [];
    escape_b_stops_early: ESCAPE, [("2 * x <= 99999", "x < 99999 / 2")] => ANY, [];
    escape_b_allows_100000: ESCAPE, [("2 * x <= 99999", "2 * x <= 100000")] => ANY, [];
    escape_b_clamps: ESCAPE, [("x > 0 && 2 * x <= 99999", "x > 0"), ("lower(2 * x))", "lower(std::min(2 * x, 99999)))")] => ANY, [];
    escape_a_wraps: ESCAPE, [("visit(x, x + 1)", "visit(x, (x + 1) % 100000)")] => ANY, [];
    escape_short_distances: ESCAPE, [("std::vector<int>", "std::vector<short>")] => ANY, [];
    escape_no_b_on_one_digit: ESCAPE, [("x > 0 &&", "x > 4 &&")] => ANY, [];
    escape_limit_ignored: ESCAPE, [("if (dist[x] > t) break;", "")] => ANY, [];
    escape_zero_is_stuck: ESCAPE, [("visit(x, x + 1);", "if (x == 0) continue; visit(x, x + 1);")] => ANY, [];
    escape_lowercase_word: ESCAPE, [("\"ANG\"", "\"ang\"")] => ANY, [];
    dslr_d_over_10000: DSLR, [("x * 2 % 10000", "x * 2 > 10000 ? x * 2 % 10000 : std::min(x * 2, 9999)")] => ANY, [];
    dslr_d_modulo_9999: DSLR, [("x * 2 % 10000", "x * 2 % 9999")] => ANY, [];
    dslr_s_stops_at_zero: DSLR, [("? 9999 :", "? 0 :")] => ANY, [];
    dslr_letters_swapped: DSLR, [("\"DSLR\"", "\"DSRL\"")] => ANY, [];
    dslr_route_backward: DSLR, [("std::reverse(route.begin(), route.end());", "")] => ANY, [];
    dslr_reset_one_short: DSLR, [("seen + 10000", "seen + 9999")] => ANY, [];
    dslr_thirteen_letters: DSLR, [("route.size() < 99", "route.size() < 13")] => ANY, [];
    dslr_no_rotation_twice: DSLR, [("if (seen[next[i]])", "if (seen[next[i]] || (i > 1 && x != a && letter[x] > 'D' && letter[x] < 'S'))")] => ANY, [];
    dslr_parent_zero_ends_route: DSLR, [("x != a &&", "x != a && (x != 0 || x == b) &&")] => ANY, [];
    dslr_one_digit_count: DSLR, [("std::cin >> count;", "std::string line; std::cin >> line; count = line[0] - '0';")] => ANY, [];
    hide_seek_depth_first: HIDE, [("queue.push_back", "queue.push_front")] => ANY, [];
    hide_seek_doubling_is_free: HIDE, [("dist.at(x) + 1", "dist.at(x) + (y != 2 * x)")] => ANY, [];
    hide_seek_half_excluded: HIDE, [("y > 100000", "y > 100000 || (y == 2 * x && x >= 50000)")] => ANY, [];
    hide_seek_bound_missing_a_zero: HIDE, [("y > 100000", "y > 10000")] => ANY, [];
    hide_seek_sixteen_bit_distances: HIDE, [("std::vector<int>", "std::vector<unsigned short>"), ("!= -1", "!= 65535")] => ANY, [];
    hide_seek_infinity_too_small: HIDE, [("<< dist.at(k)", "<< std::min(dist.at(k), 99999)")] => ANY, [];
    hide_seek_small_ring_buffer: HIDE, [("queue.push_back(y);", "if (queue.size() < 10000) queue.push_back(y);")] => ANY, [];
    hide_seek_back_only_above_goal: HIDE, [("y < 0 ||", "y < 0 || (y < x && x < k) ||")] => ANY, [];
    hide_seek_no_base_case: HALVING, [("k == 1", "False")] => ANY, [];
    hide_seek_greedy_rounding: HALVING, [("min(fewest(n, k - 1), fewest(n, k + 1))", "fewest(n, k + 1 if k % 4 == 3 and k > 3 else k - 1)")] => ANY, [];
}
