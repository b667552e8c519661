//! Wrong programs, each an edit of a correct one in `tests/programs`.

/// Its name, the correct program, and replacements to make in that.
pub(crate) type Edit = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

const ESCAPE: &str = "escape/queue.cpp";
const DSLR: &str = "dslr/parents.cpp";
const STRINGS: &str = "dslr/strings.py";
const HIDE: &str = "hide-seek/queue.cpp";
const HALVING: &str = "hide-seek/halving.py";
const WRONG: &str = "wrong-answer";

/// The known mistakes, with the verdict and words of the diagnosis that each must get.
#[rustfmt::skip]
pub(crate) const KNOWN: &[(Edit, &str, &str)] = &[
    (("drops-zero", ESCAPE, &[("x > 0 &&", "lower(2 * x) > 0 &&")]), WRONG, "gives 0"),
    (("misses-equal", ESCAPE, &[("x == g", "x == g && x != n")]), WRONG, "N = G"),
    (("one-press-fewer", ESCAPE, &[("dist[x] > t", "dist[x] >= t")]), WRONG, "exactly T"),
    (("one-press-more", ESCAPE, &[("dist[x] > t", "dist[x] > t + 1")]), WRONG, "T + 1"),
    (("excludes-top", ESCAPE, &[("to > 99999", "to >= 99999")]), WRONG, "99999 itself"),
    (("gives-up-above", ESCAPE, &[("while (!queue.empty())", "while (n <= g && !queue.empty())")]), WRONG, "N > G"),
    (("overflow-ends-search", ESCAPE, &[("visit(x, x + 1);", "if (2 * x > 99999) break; visit(x, x + 1);")]), WRONG, "ends the search"),
    (("overflow-skips-a", ESCAPE, &[("visit(x, x + 1);", "if (2 * x > 99999) continue; visit(x, x + 1);")]), WRONG, "ends the search"),
    (("overflow-judged-late", ESCAPE, &[(" && 2 * x <= 99999", "")]), WRONG, "after the digit"),

    (("wraps-at-one", DSLR, &[("x == 0 ?", "x <= 1 ?")]), WRONG, "S wraps"),
    (("rotates-unpadded", STRINGS, &[(".zfill(4)", "")]), WRONG, "leading zeros"),
    (("no-visited-set", STRINGS, &[("y not in seen", "True")]), "memory-limit", "visited"),
    (("keeps-visited", DSLR, &[("std::fill(seen, seen + 10000, false);", "")]), WRONG, "between queries"),
    (("keeps-queue", DSLR, &[("std::queue<int> queue;", "static std::queue<int> queue;")]), WRONG, "between queries"),
    (("no-newline", DSLR, &[(" << '\\n'", "")]), WRONG, "newline"),
    (("packs-route", DSLR, &[("std::cout << route", "unsigned packed = 0;
        for (char c : route) packed = packed * 8 + 1 + std::string(\"DSLR\").find(c);
        for (route = \"\"; packed; packed /= 8) route = \"?DSLR???\"[packed % 8] + route;
        std::cout << route")]), WRONG, "overflows"),

    (("array-one-short", HIDE, &[("100001", "100000")]), "runtime-error", "one short"),
    (("excludes-top", HIDE, &[("y > 100000", "y >= 100000")]), WRONG, "100000 itself"),
    (("top-only-as-goal", HIDE, &[("y > 100000", "y > 100000 || (y == 100000 && y != k)")]), WRONG, "100000 itself"),
    (("excludes-zero", HIDE, &[("y < 0", "y <= 0")]), WRONG, "0 itself"),
    (("zero-is-unvisited", HIDE, &[("100001, -1", "100001, 0"), ("!= -1", "!= 0")]), WRONG, "distance 0"),
    (("no-visited-set", HIDE, &[("while (!queue.empty()) {", "for (int time = 0;; time++) for (auto left = queue.size(); left--;) {"),
        ("if (x == k) break;", "if (x == k) return !(std::cout << time);"),
        ("if (y < 0 || y > 100000 || dist.at(y) != -1) continue;", ""), ("dist.at(y) = dist.at(x) + 1;", "")]), "memory-limit", "visited"),
    (("swaps-fields", HIDE, &[(">> n >> k", ">> k >> n")]), WRONG, "swapped"),
    (("never-back", HIDE, &[("x - 1, ", "")]), WRONG, "x − 1"),
    (("never-above", HIDE, &[("y > 100000", "y > std::max(n, k)")]), WRONG, "above K"),
    (("never-forward-twice", HIDE, &[("if (y < 0", "if (y == x + 1 && y != 2 * x && x > 0 && x == n + 1 && x != 2 * n) continue; if (y < 0")]), WRONG, "twice"),
    (("never-walks", HALVING, &[("min(k - n, 1 + fewest(n, k // 2))", "1 + fewest(n, k // 2)")]), WRONG, "twice"),
];

/// Mistakes that the judge has no model of. Each must be caught, and none named.
#[rustfmt::skip]
pub(crate) const UNLISTED: &[Edit] = &[
    ("power-of-ten-digit", ESCAPE, &[("unit * 10 <= x", "unit * 10 < x")]),
    ("digit-of-undoubled", ESCAPE, &[("lower(2 * x))", "x + lower(x))")]),
    ("four-digit-table", ESCAPE, &[("unit * 10 <= x", "unit * 10 <= x && unit < 1000")]),
    ("digit-ladder-typo", ESCAPE, &[("return x - unit;", "return x - (x == 1000 ? 100 : unit);")]),
    ("b-stops-early", ESCAPE, &[("2 * x <= 99999", "x < 99999 / 2")]),
    ("b-allows-100000", ESCAPE, &[("2 * x <= 99999", "2 * x <= 100000")]),
    ("b-clamps", ESCAPE, &[("x > 0 && 2 * x <= 99999", "x > 0"), ("lower(2 * x))", "lower(std::min(2 * x, 99999)))")]),
    ("a-wraps", ESCAPE, &[("visit(x, x + 1)", "visit(x, (x + 1) % 100000)")]),
    ("short-distances", ESCAPE, &[("std::vector<int>", "std::vector<short>")]),
    ("no-b-on-one-digit", ESCAPE, &[("x > 0 &&", "x > 4 &&")]),
    ("limit-ignored", ESCAPE, &[("if (dist[x] > t) break;", "")]),
    ("zero-is-stuck", ESCAPE, &[("visit(x, x + 1);", "if (x == 0) continue; visit(x, x + 1);")]),
    ("lowercase-word", ESCAPE, &[("\"ANG\"", "\"ang\"")]),

    ("d-over-10000", DSLR, &[("x * 2 % 10000", "x * 2 > 10000 ? x * 2 % 10000 : std::min(x * 2, 9999)")]),
    ("d-modulo-9999", DSLR, &[("x * 2 % 10000", "x * 2 % 9999")]),
    ("s-stops-at-zero", DSLR, &[("? 9999 :", "? 0 :")]),
    ("letters-swapped", DSLR, &[("\"DSLR\"", "\"DSRL\"")]),
    ("route-backward", DSLR, &[("std::reverse(route.begin(), route.end());", "")]),
    ("reset-one-short", DSLR, &[("seen + 10000", "seen + 9999")]),
    ("thirteen-letters", DSLR, &[("route.size() < 99", "route.size() < 13")]),
    ("no-rotation-twice", DSLR, &[("if (seen[next[i]])", "if (seen[next[i]] || (i > 1 && x != a && letter[x] > 'D' && letter[x] < 'S'))")]),
    ("parent-zero-ends-route", DSLR, &[("x != a &&", "x != a && (x != 0 || x == b) &&")]),
    ("one-digit-count", DSLR, &[("std::cin >> count;", "std::string line; std::cin >> line; count = line[0] - '0';")]),

    ("depth-first", HIDE, &[("queue.push_back", "queue.push_front")]),
    ("doubling-is-free", HIDE, &[("dist.at(x) + 1", "dist.at(x) + (y != 2 * x)")]),
    ("half-excluded", HIDE, &[("y > 100000", "y > 100000 || (y == 2 * x && x >= 50000)")]),
    ("bound-missing-a-zero", HIDE, &[("y > 100000", "y > 10000")]),
    ("sixteen-bit-distances", HIDE, &[("std::vector<int>", "std::vector<unsigned short>"), ("!= -1", "!= 65535")]),
    ("infinity-too-small", HIDE, &[("<< dist.at(k)", "<< std::min(dist.at(k), 99999)")]),
    ("small-ring-buffer", HIDE, &[("queue.push_back(y);", "if (queue.size() < 10000) queue.push_back(y);")]),
    ("back-only-above-goal", HIDE, &[("y < 0 ||", "y < 0 || (y < x && x < k) ||")]),
    ("no-base-case", HALVING, &[("k == 1", "False")]),
    ("greedy-rounding", HALVING, &[("min(fewest(n, k - 1), fewest(n, k + 1))", "fewest(n, k + 1 if k % 4 == 3 and k > 3 else k - 1)")]),
];
