//! Graphs whose edges have costs, or that give an order or a grouping.

topic! {
    "Weights, order and sets", "가중치, 순서, 집합":
    Gold 13549,
    Gold 1261 p1261,
    Gold 1916 p1916,
    Gold 1753 p1753,
    Gold 11404 p11404,
    Gold 1719 p1719,
    Gold 2252 p2252,
    Gold 1717 p1717,
    Gold 1197 p1197,
}
