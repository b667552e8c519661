//! Answering without looking at every item again.

topic! {
    "Sums and binary search", "누적 합과 이분 탐색":
    Silver 11659 p11659,
    Gold 1806 p1806,
    Silver 1920 p1920,
    Silver 1654 p1654,
    Silver 2805 p2805,
    Gold 2110 p2110,
}
