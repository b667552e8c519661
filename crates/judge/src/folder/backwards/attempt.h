// One run of the validator. Given an example, each read takes from that and is recorded.
// Otherwise it chooses a value by the plan, and writes it down.
#pragma once

#include <cstring>
#include <deque>
#include <map>

#include "choices.h"

namespace backwards {

struct Refused {};
struct TooLarge {};

struct Plan {
    // For each place that departs from the shape.
    std::map<size_t, Policy> policies;
    // Every size is held to this part of its bound, and to `cap`.
    double scale = 1;
    Number cap = 0;
};

// What the shape wants of a place.
inline Policy wanted(const Place&);

struct Attempt {
    static const size_t MOST_BYTES = 16 << 20;
    // The last attempt of a search may be finished, unless it takes so many reads.
    static const Number MOST_DEBT = 20000000;
    // A string with no stated bound is not made longer than the examples show, or than this.
    static const Number MODEST = 10;
    // With fewer in the examples, it says nothing that they have no loop or double edge.
    static const size_t ENOUGH_EDGES = 40;

    std::deque<Place> places;
    std::map<Number, Place*> by_call;
    // The first place counts tests, or begins each of them up to a `closing` text or the end.
    bool has_tests = false;
    std::string closing;

    Plan plan;
    std::vector<Policy> policies;
    Dice dice;
    std::string text;
    // What is left of the example, and where the first place was last read in it.
    const char *example = nullptr, *last_test = nullptr;
    Number last = 0, steps = 0, lines = 0;
    int furthest_line = 0;

    Place& place(int line, const std::string& name, int part = 0) {
        furthest_line = std::max(furthest_line, line);
        // Two calls on one line mostly differ in how their names begin.
        Place*& known = by_call[(Number(line) * 256 + (unsigned char)name[0]) * 256 + part];
        if (!known) {
            known = &places.emplace_back();
            known->index = places.size() - 1;
            known->name = name;
        }
        if (known->index == 0 && known->reads > 0 && !example && !closing.empty()) {
            text += closing;
            example = closing.c_str();
        }
        if (known->index == 0 && example) last_test = example;
        return *known;
    }

    const Policy& policy(const Place& place) {
        while (policies.size() <= place.index) {
            const auto own = plan.policies.find(policies.size());
            policies.push_back(own == plan.policies.end() ? wanted(places[policies.size()]) : own->second);
        }
        return policies[place.index];
    }

    Number pick(Place& place, Number low, Number high) {
        if (low > high) throw Refused();
        if (--reads_left < -MOST_DEBT) throw Refused();
        if (place.line != lines) place.row++, place.width = place.column, place.column = 0, place.line = lines;
        place.low = low, place.high = high;
        place.lowest = std::min(place.lowest, low), place.highest = std::max(place.highest, high);
        if (!place.is_repeated && place.is_a_size && !policy(place).like) {
            const Number scaled = plan.scale < 1 ? Number(high * plan.scale) : high;
            high = std::clamp(plan.cap ? std::min(plan.cap, scaled) : scaled, low, high);
        }
        // Problems seldom say how many tests a file may hold, so validators make that bound up.
        if (has_tests && closing.empty() && counts_tests(place)) {
            low = high = std::clamp<Number>(1, low, high);
        }
        place.most = high;
        place.value = choose(place, policy(place), low, high, last, dice);
        place.reads++, place.column++, place.last_step = ++steps;
        return place.value;
    }

    static bool counts_tests(const Place& place) {
        // No validator makes up more, so a larger bound is the problem's own, and a size like any other.
        const Number MADE_UP = 100000;
        if (place.index > 0 || place.high > MADE_UP) return false;
        std::string name;
        for (char letter : place.name) name += char(tolower(letter));
        return name == "t" || name == "tc" || name.find("test") != name.npos || name.find("cases") != name.npos;
    }

    void write(const std::string& more) {
        text += more;
        if (text.size() > MOST_BYTES) throw TooLarge();
    }

    // The example up to the first of `stops`.
    std::string take(const char* stops) {
        const char* start = example;
        example += strcspn(example, stops);
        return std::string(start, example);
    }

    char letter(char due) {
        if (!example) write(std::string(1, due));
        else if (*example++ != due) throw Refused();
        lines += due == '\n';
        return due;
    }

    Number number(Place& place, Number low, Number high) {
        if (example) {
            const Number number = strtoll(take(" \n").c_str(), nullptr, 10);
            if (text.empty()) {
                place.numbers.push_back(place.value = number);
                place.shows_loops |= number == last;
                place.shows_repeats |= repeats_an_edge(place, last, number);
            }
            return last = number;
        }
        const Number before = last;
        last = pick(place, low, high);
        // Validators often take loops and double edges that the problem never had. Many right
        // programs would fail on those, so they are made only where the examples have them too.
        if (place.ends_an_edge && place.numbers.size() >= ENOUGH_EDGES) {
            if (!place.shows_loops && last == before) throw Refused();
            if (!place.shows_repeats && repeats_an_edge(place, before, last)) throw Refused();
        }
        write(std::to_string(last));
        return last;
    }

    // Whether the lines just above have had these two ends, in either order.
    bool repeats_an_edge(Place& place, Number a, Number b) {
        if (place.edge_line + 1 != lines) place.edges = {};
        place.edge_line = lines;
        return !place.edges.insert(mixed(std::min(a, b)) + std::max(a, b)).second;
    }

    // One of the words that the examples have there.
    std::string seen_word(Place& place, const char* stops, size_t most = std::string::npos) {
        if (example) {
            const char* start = example;
            place.words.push_back(take(stops).substr(0, most));
            example = start + place.words.back().size();
            return place.words.back();
        }
        const std::string& word = place.words[pick(place, 0, Number(place.words.size()) - 1)];
        write(word);
        return word;
    }

    // Letters of `alphabet`, or else of the examples, from `least` to `most` of them.
    struct Run {
        std::string alphabet;
        Number least = 1, most = 1;
    };
    static const Number UNBOUNDED = 1 << 30;

    std::string word(int line, const std::string& name, const std::vector<Run>& runs, const char* stops) {
        Place &length = place(line, name, 1), &letters = place(line, name, 2);
        length.is_a_length = letters.is_repeated = true, letters.is_a_letter = true;
        length.is_bounded = std::all_of(runs.begin(), runs.end(), [](const Run& run) { return run.most < UNBOUNDED; });
        Number least = 0, most = 0;
        for (const Run& run : runs) least += run.least, most += run.most;
        length.shortest = std::min(length.shortest, least), length.longest = std::max(length.longest, most);
        if (example) return text.empty() ? recorded(length, seen_word(letters, stops)) : take(stops);
        if (runs.empty() || (policy(length).fill == Seen && !policy(length).like && !letters.words.empty())) {
            length.reads++, length.last_step = steps;
            length.is_bounded &= !runs.empty();
            return seen_word(letters, stops);
        }
        std::string word;
        for (Run run : runs) {
            // A blank that no example has there could be one that the problem does not allow.
            for (size_t at = 0; run.alphabet.empty() && at < letters.words.size(); at++) {
                for (char letter : letters.words[at]) {
                    if (letter > ' ' && run.alphabet.find(letter) == std::string::npos) run.alphabet += letter;
                }
            }
            if (run.most == UNBOUNDED && !policy(length).like) {
                run.most = std::max(run.least, Number(MODEST));
                if (!length.numbers.empty()) run.most = *std::max_element(length.numbers.begin(), length.numbers.end());
            }
            const Number count = run.least < run.most ? pick(length, run.least, run.most) : run.least;
            for (Number at = 0; at < count; at++) word += run.alphabet[pick(letters, 0, Number(run.alphabet.size()) - 1)];
        }
        write(word);
        return word;
    }

    // Keeps the places whose number has been the length of this string every time.
    std::string recorded(Place& length, const std::string& word) {
        std::vector<const Place*> like;
        for (const Place& other : places) {
            const bool was_like = length.numbers.empty() || std::count(length.always_like.begin(), length.always_like.end(), &other);
            if (was_like && !other.is_a_length && other.value == Number(word.size())) like.push_back(&other);
        }
        length.always_like = like;
        length.numbers.push_back(word.size());
        return word;
    }

    // A list of tests that runs to the end of the file gets one.
    bool is_at_end() {
        if (example) return !*example;
        has_tests = true;
        return steps > 0;
    }

    void require(bool holds, int line) {
        furthest_line = std::max(furthest_line, line);
        if (!holds) throw Refused();
    }
};

inline Attempt attempt;

// A testlib pattern as runs of letters. It has none if it has groups or alternatives.
inline std::vector<Attempt::Run> runs_of(const std::string& pattern) {
    std::vector<Attempt::Run> runs;
    for (const char* at = pattern.c_str(); *at;) {
        const auto next = [&] { return *at == '\\' && at[1] ? (at += 2)[-1] : *at++; };
        if (*at == ' ' && at++) continue;
        if (*at == '(' || *at == '|') return {};
        Attempt::Run run;
        if (*at == '[') {
            const bool is_negated = *++at == '^';
            while (*at && *at != ']') {
                const char first = next(), last = *at == '-' && at[1] && at[1] != ']' ? (at++, next()) : first;
                for (int letter = first; letter <= last; letter++) {
                    if (!is_negated && letter > ' ') run.alphabet += char(letter);
                }
            }
            at += *at == ']';
        } else {
            run.alphabet = next();
        }
        if (*at == '{') {
            char* end;
            run.least = run.most = strtoll(at + 1, &end, 10);
            if (*end == ',') run.most = strtoll(end + 1, &end, 10);
            at = end + (*end == '}');
        } else if (*at && strchr("?*+", *at)) {
            run.least = *at == '+', run.most = *at++ == '?' ? 1 : Number(Attempt::UNBOUNDED);
        }
        runs.push_back(run);
    }
    return runs;
}

}  // namespace backwards
