//! Loops, lists and strings.

topic! {
    "First steps", "첫걸음":
    Bronze 10818 p10818,
    Bronze 2562 p2562,
    Bronze 10809 p10809,
    Bronze 4153 p4153,
    Bronze 1934 p1934,
    Silver 1436 p1436,
    Silver 1244 p1244,
    Bronze 10989 p10989,
}
