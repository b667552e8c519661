//! Problems that are solved by doing just what the rules say, often with a search at each step.

topic! {
    "Simulation", "시뮬레이션":
    Silver 13335 p13335,
    Gold 3190 p3190,
    Gold 14500 p14500,
    Gold 16234 p16234,
    Gold 14502 p14502,
    Gold 2573 p2573,
    Gold 16236 p16236,
    Gold 2146 p2146,
}
