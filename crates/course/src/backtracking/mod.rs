//! Problems that a function solves by calling itself.

topic! {
    "Recursion and backtracking", "재귀와 백트래킹":
    Silver 15649 p15649,
    Silver 15652 p15652,
    Silver 15654 p15654,
    Silver 1182 p1182,
    Gold 1759 p1759,
    Silver 14888 p14888,
    Silver 2630 p2630,
    Silver 1074 p1074,
    Gold 2448 p2448,
    Gold 9663 p9663,
    Gold 15686 p15686,
    Gold 15683 p15683,
}
