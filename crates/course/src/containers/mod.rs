//! Keeping things so that the next one wanted is at hand.

topic! {
    "Stacks, queues and heaps", "스택, 큐, 힙":
    Silver 10773 p10773,
    Silver 9012 p9012,
    Silver 4949 p4949,
    Silver 1874 p1874,
    Silver 10845 p10845,
    Silver 2164 p2164,
    Silver 1406 p1406,
    Gold 5430 p5430,
    Gold 17298 p17298,
    Silver 11279 p11279,
    Silver 11286 p11286,
}
