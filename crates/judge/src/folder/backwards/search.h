// Looks for a plan under which the validator accepts what is chosen.
//
// It starts from the shape that is asked for. While the validator refuses, the policy of a
// place that was read lately is changed. That is done with small sizes first, where an attempt
// costs next to nothing. The budget is in reads, so that the result does not depend on the machine.
//
//     PROGRAM SHAPE SEED CAP PERCENT < examples, each ended by a form feed
//
// It prints a line with `full` or `part`, the first size and its name, and then the input.
// For the shape `ranges` it prints instead a line for each number or length that has a range.
#pragma once

#include <cstdio>
#include <iostream>
#include <iterator>

#include "attempt.h"

int main(int, char**);

namespace backwards {

inline std::string shape;
inline uint64_t seed;
inline Dice dice;

// The place that is read just before this one on its line, if the two may be an edge's ends.
inline const Place* partner(const Place& place) {
    if (place.index == 0 || place.index >= attempt.places.size()) return nullptr;
    const Place& before = attempt.places[place.index - 1];
    const bool is_alike = before.low == place.low && before.high == place.high && before.line == place.line;
    return is_alike && before.is_repeated && place.is_repeated && place.words.empty() ? &before : nullptr;
}
// Each place that is the first end of an edge.
inline std::unordered_set<size_t> edges;

inline Policy wanted(const Place& place) {
    Policy policy;
    if (!place.always_like.empty()) {
        policy.like = place.always_like.back();
    } else if (place.is_a_length && !place.is_bounded) {
        policy.fill = Seen;
    } else if (!place.is_repeated) {
        // `least 2` has the third place low and the others high, and `most 2` the reverse.
        const bool is_named = shape.find(' ') != shape.npos && std::stoul(shape.substr(shape.find(' '))) == place.index;
        const bool is_low = shape.rfind("least", 0) == 0 ? is_named : shape.rfind("most", 0) == 0 ? !is_named : shape == "smallest";
        policy.fill = is_low ? Low : shape == "random" && !place.is_a_size ? Random : High;
    } else if (shape == "chain" || shape == "star") {
        if (edges.count(place.index)) policy.fill = shape == "chain" ? Counting : Low;
        else if (edges.count(place.index - 1)) policy.fill = shape == "chain" ? Next : Counting, policy.off_bottom = shape == "star";
    } else if (shape == "turned") {
        policy.fill = Falling, policy.is_turned = true;
    } else if (shape == "sparse") {
        policy.fill = Low, policy.spots = Scattered, policy.scattered = 2;
    } else {
        policy.fill = shape == "high" ? High : shape == "low" || shape == "smallest" ? Low : shape == "rising" ? Rising : shape == "falling" ? Falling : Random;
    }
    return policy;
}

struct Result {
    bool is_valid = false, is_too_large = false;
    // How far the validator has come: its line, and the reads.
    std::pair<int, Number> progress;
};

inline Result run_once(const Plan& plan, const char* example) {
    for (Place& place : attempt.places) place.reads = place.column = place.last_step = 0, place.row = place.line = -1, place.edge_line = -2, place.pairs.clear();
    attempt.plan = plan, attempt.example = example, attempt.dice.state = mixed(seed);
    attempt.policies.clear(), attempt.text.clear();
    attempt.last = attempt.steps = attempt.lines = attempt.furthest_line = 0;
    Result result;
    try {
        char name[] = "validator", *arguments[] = {name, nullptr};
        result.is_valid = ::main(1, arguments) == 0;
    } catch (TooLarge) {
        result.is_too_large = true;
    } catch (...) {
    }
    const Number COST_OF_STARTING = 60;
    reads_left -= COST_OF_STARTING;
    result.progress = {attempt.furthest_line, attempt.steps};
    return result;
}

// Learns from the attempt which places repeat, and how often. Says if that changes the next.
inline bool learn(const Result& result) {
    bool has_changed = false;
    Number last_repeated = 0;
    for (Place& place : attempt.places) {
        const Policy policy = attempt.policy(place);
        if (place.reads > 1 && !place.is_repeated) place.is_repeated = has_changed = true;
        if (place.is_repeated) last_repeated = std::max(last_repeated, place.last_step);
        if (place.reads && place.reads != place.expected && (result.is_valid || place.reads > place.expected || policy.spots)) {
            has_changed |= policy.spots || policy.fill == Rising || policy.fill == Falling;
            place.expected = place.reads;
        }
        if (partner(place) && !edges.count(place.index - 2) && edges.insert(place.index - 1).second) place.ends_an_edge = has_changed = true;
    }
    if (!attempt.has_tests && !attempt.places.empty() && attempt.lines > 1) {
        has_changed |= attempt.has_tests = Attempt::counts_tests(attempt.places[0]) && attempt.places.size() > 1 && attempt.places[1].line > 0;
    }
    for (Place& place : attempt.places) {
        if (result.is_valid && last_repeated && place.last_step > last_repeated) place.is_a_size = false;
    }
    return has_changed;
}

inline Result run(const Plan& plan) {
    const int MOST_RERUNS = 2;
    Result result = run_once(plan, nullptr);
    for (int reruns = 0; learn(result) && reruns < MOST_RERUNS && !result.is_too_large; reruns++) result = run_once(plan, nullptr);
    return result;
}

// The places of the last attempt, the last one read first.
inline std::vector<const Place*> lately_read() {
    std::vector<const Place*> read;
    for (const Place& place : attempt.places) {
        if (place.reads) read.push_back(&place);
    }
    std::stable_sort(read.begin(), read.end(), [](const Place* a, const Place* b) { return a->last_step > b->last_step; });
    return read;
}

// For the two ends of an edge: no loops, no double edges, a ring with chords, a tree, ends in order, and all different.
const Policy PAIRS[][2] = {
    {{Random}, {Random, Differs}},
    {{Random}, {Random, NewEdge}},
    {{Counting}, {Next, NewEdge}},
    {{Counting, Free, Nowhere, Highest, 0, 1, 1}, {Random, Below}},
    {{Random, Free, Nowhere, Highest, 0, 1, 0, 1}, {Random, Above}},
    {{Counting}, {Random, NewPair}},
};

// `plan` with each of the changes that validators call for most often.
inline std::vector<Plan> likely_changes(const Plan& plan) {
    std::vector<Plan> plans;
    for (const Place* place : lately_read()) {
        if (!place->is_repeated || place->is_a_length) continue;
        if (!edges.count(place->index) && !partner(*place)) {
            Policy& policy = plans.emplace_back(plan).policies[place->index] = attempt.policy(*place);
            policy.rule = Unique;
        }
        for (size_t at = 0; at < std::size(PAIRS) && partner(*place); at++) {
            Plan& other = plans.emplace_back(plan);
            other.policies[place->index - 1] = PAIRS[at][0], other.policies[place->index] = PAIRS[at][1];
        }
    }
    return plans;
}

// Changes the policy of one place, the likelier the later it was read.
inline void change(Plan& plan) {
    const std::vector<const Place*> read = lately_read();
    if (read.empty()) return;
    size_t rank = 0;
    while (dice.below(2)) rank++;
    const Place& place = *read[rank % read.size()];
    Policy& policy = plan.policies.emplace(place.index, wanted(place)).first->second;
    const auto any = [](int count) { return int(dice.below(count)); };
    const Fill fill = wanted(place).fill;

    if (place.is_a_length && any(2)) {
        const Place* other = read[any(read.size())];
        policy = {any(2) ? Seen : any(2) ? High : Random};
        if (!other->is_a_length && other->index < place.index) policy.like = other;
    } else if (!place.is_repeated) {
        policy = {any(4) ? fill : Fill(any(FILLS)), any(4) ? Free : Rule(any(RULES))};
        (fill == Low ? policy.off_bottom : policy.off_top) = any(4);
        if (any(2)) policy.share = (2 + any(8)) / 10.0 - 0.05;
    } else if (place.index > 0 && attempt.places[place.index - 1].is_repeated && any(4) == 0) {
        const auto& chosen = PAIRS[any(std::size(PAIRS))];
        plan.policies[place.index - 1] = chosen[0], policy = chosen[1];
    } else {
        switch (any(5)) {
            case 0: policy.fill = Fill(any(FILLS)); break;
            case 1: policy.rule = Rule(any(RULES)); break;
            case 2: policy.off_bottom = any(2), policy.off_top = any(2), policy.share = any(3) ? 1 : 1.0 / (2 << any(12)); break;
            default:
                if (any(2)) policy = {any(2) ? Low : any(3) ? Fill(any(2)) : Mirrored};
                policy.spots = any(2) ? Scattered : Spots(any(SPOTS)), policy.spot = Spot(any(SPOT_VALUES));
                policy.scattered = 1 + any(2 << any(6)), policy.off_bottom = any(4) == 0;
        }
    }
}

// Whether every size is at least half its bound.
inline bool is_full() {
    const Number FEW_READS = 1000;
    // Of a list with no count, one item is made. That is large only if the item is.
    if (attempt.has_tests && !Attempt::counts_tests(attempt.places[0]) && attempt.steps < FEW_READS) return false;
    for (const Place& place : attempt.places) {
        if (place.is_repeated || !place.reads || !place.is_a_size || attempt.policy(place).like) continue;
        if (attempt.has_tests && Attempt::counts_tests(place)) continue;
        if (!place.is_bounded || place.value < place.high / 2) return false;
    }
    return true;
}

inline std::string found;

inline bool keep_if_valid(const Result& result) {
    if (!result.is_valid) return false;
    const auto is_first_size = [](const Place& it) { return !it.is_repeated && it.reads && !(attempt.has_tests && Attempt::counts_tests(it)); };
    const auto size = std::find_if(attempt.places.begin(), attempt.places.end(), is_first_size);
    found = is_full() ? "full" : "part";
    if (size != attempt.places.end()) found += " " + std::to_string(size->value) + " " + size->name;
    found += "\n" + attempt.text;
    return true;
}

// Takes back what the valid `plan` can do without, and raises its sizes as far as they go.
inline void restore(Plan& plan, bool only_sizes) {
    for (const auto& [index, policy] : std::map<size_t, Policy>(plan.policies)) {
        const Place& place = attempt.places[index];
        std::vector<Policy> better = {wanted(place), policy};
        better[1].fill = better[0].fill;
        for (double share : {1.0, 0.8, 0.55}) {
            for (int off_top = 0; off_top < 2 && share > policy.share && !place.is_repeated; off_top++) {
                better.push_back({better[0].fill, policy.rule, Nowhere, Highest, 0, share, 0, off_top});
            }
        }
        for (const Policy& other : better) {
            if (reads_left < 0 || (only_sizes && place.is_repeated)) break;
            Plan bolder = plan;
            bolder.policies[index] = other;
            if (!keep_if_valid(run(bolder))) continue;
            plan = bolder;
            if (place.is_repeated || other.share == 1 || other.share > policy.share) break;
        }
    }
}

inline bool has_a_low_size() {
    return std::any_of(attempt.places.begin(), attempt.places.end(), [](const Place& it) {
        return it.reads && !it.is_repeated && it.is_a_size && wanted(it).fill == High && it.value < it.most / 2;
    });
}

// Changes `plan` until it is valid, or the reads are spent.
inline bool climb(Plan& plan) {
    const Number despair = reads_left / 3;
    Result best = run(plan);
    std::vector<Plan> likely = likely_changes(plan);
    while (!keep_if_valid(best)) {
        if (reads_left < 0) return false;
        Plan other = plan;
        if (best.is_too_large) other.scale *= 0.55;
        else if (!likely.empty()) other = likely.front(), likely.erase(likely.begin());
        else do change(other); while (dice.below(3) == 0);
        const Result result = run(other);
        // Nearly any validator is content with tiny sizes, so those are the last resort.
        if (reads_left > despair && has_a_low_size()) continue;
        // Now and then it takes a step back, to get out of a dead end.
        if (best.is_too_large || result.is_valid || result.progress >= best.progress || dice.below(12) == 0) plan = other, best = result;
    }
    return true;
}

inline void record_examples() {
    std::vector<std::string> endings;
    for (std::string example; std::getline(std::cin, example, '\f');) {
        attempt.last_test = nullptr;
        run_once({}, example.c_str());
        endings.push_back(attempt.last_test > example.c_str() ? attempt.last_test : "");
    }
    // Tests that go on until a line such as `0 0`.
    if (endings.size() > 1 && std::count(endings.begin(), endings.end(), endings[0]) == Number(endings.size())) {
        attempt.closing = endings[0];
        attempt.has_tests = !attempt.closing.empty();
    }
}

[[noreturn]] inline void print_ranges() {
    for (const Place& it : attempt.places) {
        if (it.is_a_letter || !it.is_bounded) continue;
        if (it.is_a_length && it.longest) printf("length %lld %lld %s\n", it.shortest, it.longest, it.name.c_str());
        if (!it.is_a_length && it.lowest <= it.highest) printf("number %lld %lld %s\n", it.lowest, it.highest, it.name.c_str());
    }
    exit(0);
}

[[noreturn]] inline void search(char** arguments) {
    shape = arguments[1], dice.state = seed = std::stoull(arguments[2]);
    const Number cap = std::stoll(arguments[3]);
    record_examples();
    // The first attempts show which places repeat, and whether the first counts tests.
    for (int tries = 0; tries < 2; tries++) {
        const bool had_tests = attempt.has_tests;
        run({{}, 1, 9});
        for (Place& place : attempt.places) place.is_repeated &= had_tests == attempt.has_tests;
    }

    const std::pair<Number, Number> caps_and_reads[] = {{9, 600000}, {60, 1000000}, {2000, 1500000}, {0, 6000000}};
    Plan plan;
    for (auto [stage, reads] : caps_and_reads) {
        const bool is_last = stage == 0 || (cap && stage >= cap);
        plan.cap = is_last ? cap : stage;
        plan.scale = is_last ? std::stod(arguments[4]) / 100 : 1;
        reads_left = found.empty() ? std::min<Number>(reads, 1000000) : reads;
        // A size that was lowered only to fit the cap before is raised again.
        Plan raised = plan;
        for (const Place& place : attempt.places) {
            if (!place.is_repeated) raised.policies.erase(place.index);
        }
        if (raised.policies.size() < plan.policies.size() && keep_if_valid(run(raised))) plan = raised;
        else if (climb(plan)) restore(plan, stage == 0 || stage > 60);
        else plan.policies.clear();
        if (is_last) break;
    }
    if (shape == "ranges") print_ranges();
    fwrite(found.data(), 1, found.size(), stdout);
    exit(found.empty());
}

}  // namespace backwards
