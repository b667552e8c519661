//! Problems whose answer is built from the answers to smaller ones, kept in a table.

topic! {
    "Dynamic programming", "동적 계획법":
    Silver 9655 p9655,
    Silver 9095 p9095,
    Silver 1463 p1463,
    Silver 11726 p11726,
    Silver 2579 p2579,
    Silver 1149 p1149,
    Silver 11057 p11057,
    Silver 11060 p11060,
    Silver 11053 p11053,
    Gold 12865 p12865,
    Gold 9251 p9251,
}
