//! Problems in which the best next step is also the best in the end.

topic! {
    "Greedy choices", "그리디":
    Silver 11047 p11047,
    Silver 1541 p1541,
    Silver 1931 p1931,
    Gold 1744 p1744,
    Gold 1715 p1715,
}
