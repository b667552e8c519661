//! Searches in which a vertex is a whole situation. The puzzles are among them.

topic! {
    "Searching states", "상태 탐색":
    Silver 1697,
    Silver 5014 p5014,
    Gold 16928 p16928,
    Gold 16397,
    Gold 9019,
    Gold 12851,
    Gold 13913,
    Gold 12886 p12886,
    Gold 3055 p3055,
    Gold 2206 p2206,
    Gold 1600 p1600,
    Gold 1525 p1525,
}
