// How one value is chosen, where the validator asks to read one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <string>
#include <unordered_set>
#include <vector>

namespace backwards {

using Number = long long;

// SplitMix64, so that a seed gives the same input on every machine.
inline uint64_t mixed(uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
}

struct Dice {
    uint64_t seed = 0, state = 0;
    uint64_t below(uint64_t count) { return mixed(state += 0x9e3779b97f4a7c15) % count; }
};

// What the values of a place are, on the whole. `Next` is one more than the number read just
// before, `Mirrored` makes a symmetric grid, and `Seen` takes from the examples.
enum Fill { Random, High, Low, Rising, Falling, Counting, Next, Mirrored, Seen };
// What each must also satisfy. All but `Unique` speak of the number read just before.
enum Rule { Free, Unique, Differs, Above, Below, NewPair, NewEdge };
// The cells of a list or a grid that get another value than the rest.
enum Spots { Nowhere, Scattered, Diagonal, Frame, BothEnds };
enum Spot { Lowest, Highest, Various };

// Reads, and values that a rule has barred. The search has a budget for these.
inline Number cost;

// What the plan says of a place. `plan.rs` explains each field.
struct Policy {
    int fill = Random, rule = Free, spots = Nowhere, spot = Highest, scattered = 0;
    double share = 1;
    int off_bottom = 0, off_top = 0, is_turned = 0;
    Number like = -1, expected = 1, cap = 9;
    double scale = 1;
    int bars_loops = 0, bars_repeats = 0;
    Number shortest = 1, longest = 10;
    std::vector<std::string> words;
};

// One call in the validator. A string has two: one for its length and one for its letters.
struct Place {
    Policy policy;
    std::string name;
    char kind = 'n';
    Number reads = 0, last_step = 0, low = 0, high = 0, value = 0;
    // `high`, or less where a size is held down; and its range at the widest.
    Number most = 0, lowest = INT64_MAX, highest = INT64_MIN;
    // A row is a line of the input.
    Number row = -1, column = 0, width = 0, line = -1, edge_line = -2;
    std::unordered_set<uint64_t> pairs, edges;
};

inline bool is_a_spot(const Place& place, const Policy& policy) {
    const Number at = place.reads, all = policy.expected;
    switch (policy.spots) {
        case Scattered: {
            // One in each of so many equal stretches.
            const Number stretch = std::max<Number>(1, all / policy.scattered), which = at / stretch;
            return which < policy.scattered && at % stretch == Number(mixed(which + all) % stretch);
        }
        case Diagonal: return place.row == place.column;
        case Frame:
            return place.row == 0 || place.column == 0 || place.column + 1 == place.width || at + place.width >= all;
        case BothEnds: return at == 0 || at + 1 == all;
        default: return false;
    }
}

// How far above `low` the value is, before any rule. It is below `count`.
inline uint64_t filled(const Place& place, const Policy& policy, Number low, uint64_t count, Number last, Dice& dice) {
    const uint64_t at = policy.is_turned ? (place.reads + policy.expected - 1) % policy.expected : place.reads;
    const uint64_t stretch = std::max<uint64_t>(1, count / policy.expected);
    const uint64_t rising = std::min<long double>(count - 1, (long double)at * count / policy.expected);
    const uint64_t spread = std::min(count - 1, rising + dice.below(stretch));
    if (policy.rule == Unique && policy.fill != Rising && policy.fill != Falling) {
        // A step that shares no factor with `count` comes to every value once.
        uint64_t step = policy.fill == Random ? mixed(count + dice.seed) % std::min<uint64_t>(count, 1ull << 38) : 1;
        while (std::gcd(step, count) != 1) step++;
        const uint64_t first = policy.fill == Random ? mixed(dice.seed) % count : 0;
        return policy.fill == High ? count - 1 - at % count : (first + at * step) % count;
    }
    switch (policy.fill) {
        case High: return count - 1;
        case Low: return 0;
        case Rising: return spread;
        case Falling: return count - 1 - spread;
        case Counting: return at % count;
        case Next: return last < low ? 0 : (uint64_t(last) + 1 - low) % count;
        case Mirrored: return mixed(std::min(place.row, place.column) << 32 | std::max(place.row, place.column)) % count;
        case Seen:
            if (policy.words.empty()) return 0;
            return std::min<uint64_t>(count - 1, uint64_t(std::max(low, atoll(policy.words[dice.below(policy.words.size())].c_str()))) - low);
        default: return dice.below(count);
    }
}

// The same for both directions.
inline uint64_t edge(Number one, Number other) { return mixed(std::min(one, other)) + std::max(one, other); }

// The next value of `place`, from `low` to `high`. `last` is the number read just before.
inline Number choose(Place& place, const Policy& policy, Number low, Number high, Number last, Dice& dice) {
    const auto count = [&] { return std::max<uint64_t>(uint64_t(high) - low + 1, uint64_t(high) - low); };
    if (is_a_spot(place, policy)) {
        if (policy.spot != Various) return policy.spot == Lowest ? low : high;
        return high - Number(dice.below(std::max<uint64_t>(1, count() - 1)));
    }
    if (policy.share < 1) high = low + Number((count() - 1) * policy.share);
    if (count() > uint64_t(policy.off_bottom)) low += policy.off_bottom;
    if (count() > uint64_t(policy.off_top)) high -= policy.off_top;
    if (policy.rule == Above && last < high) low = std::max(low, last + 1);
    if (policy.rule == Below && last > low) high = std::min(high, last - 1);

    const auto is_barred = [&](Number value) {
        if (policy.rule == Differs) return value == last;
        if (policy.rule == NewPair) return !place.pairs.insert(mixed(last) + value).second;
        if (policy.rule == NewEdge) return value == last || !place.pairs.insert(edge(last, value)).second;
        return (policy.rule == Above || policy.rule == Below) && place.edges.count(edge(last, value));
    };
    const uint64_t MOST_TRIES = 2000;
    uint64_t offset = filled(place, policy, low, count(), last, dice);
    for (uint64_t tries = 0; tries < std::min(count(), MOST_TRIES) && is_barred(low + offset); tries++) {
        offset = (offset + 1) % count(), cost++;
    }
    return low + offset;
}

}  // namespace backwards
