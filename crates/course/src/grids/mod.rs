//! Routes, distances and groups on a grid.

topic! {
    "Searching a grid", "격자 탐색":
    Silver 2178 p2178,
    Silver 2667 p2667,
    Silver 1012 p1012,
    Silver 1926 p1926,
    Gold 10026 p10026,
    Silver 2468 p2468,
    Silver 7562 p7562,
    Gold 2589 p2589,
    Gold 7576 p7576,
    Gold 7569 p7569,
}
