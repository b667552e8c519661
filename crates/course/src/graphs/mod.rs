//! Depth-first and breadth-first search over vertices and edges.

topic! {
    "Searching a graph", "그래프 탐색":
    Silver 2606 p2606,
    Silver 1260 p1260,
    Silver 11724 p11724,
    Silver 2644 p2644,
    Silver 11725 p11725,
    Silver 1389 p1389,
    Gold 1240 p1240,
    Gold 1707 p1707,
}
