// One run of the validator. It reads a plan, and prints a trace: `plan.rs` has both forms.
// Given an example, each read takes from that. Otherwise it chooses a value by the plan.
#pragma once

#include <csignal>
#include <cstdio>
#include <map>

#include "pattern.h"

namespace backwards {

struct Attempt {
    static const Number MOST_COST = 30000000, MOST_LOGGED = 3000;

    std::map<Number, Place> places;
    std::map<std::string, Piece> patterns;
    // In the order of their first reads.
    std::vector<Number> keys;
    Dice dice;
    size_t most_bytes = 0;
    // The input so far or, given an example, a line for each read.
    std::string text, closing, whole_example;
    // What is left of the example, or of the closing text.
    const char* example = nullptr;
    Number last = 0, steps = 0, lines = 0;
    int furthest_line = 0, is_given = 0;
    bool asks_for_the_end = false;

    static std::string read_text() {
        size_t length = 0;
        if (scanf("%zu:", &length) != 1) return "";
        std::string read(length, ' ');
        read.resize(fread(&read[0], 1, length, stdin));
        return read;
    }

    Attempt();
    ~Attempt() { finish("valid"); }

    void finish(const char* ending) {
        printf("%s %d %lld %lld %d %lld\n", ending, furthest_line, steps, lines, asks_for_the_end, cost);
        for (const Number key : keys) {
            const Place& it = places[key];
            printf("%lld %c %lld %lld %lld %lld %lld %lld %lld %lld %lld %s\n", key, it.kind, it.reads, it.last_step,
                   it.line, it.value, it.low, it.high, it.most, it.lowest, it.highest, it.name.c_str());
        }
        putchar('\n');
        if (is_given || *ending == 'v') fwrite(text.data(), 1, text.size(), stdout);
        fflush(stdout);
    }

    [[noreturn]] void give_up(const char* ending) { finish(ending), std::_Exit(0); }

    void require(bool holds, int line = 0) {
        furthest_line = std::max(furthest_line, line);
        if (!holds) give_up("refused");
    }

    Place& place(int line, const std::string& name, char kind, int part = 0) {
        require(true, line);
        // Two calls on one line mostly differ in how their names begin.
        const Number key = (Number(line) * 256 + (unsigned char)name[0]) * 256 + part;
        Place& known = places[key];
        if (known.line == -1) keys.push_back(key), known.line = -2, known.name = name.substr(0, name.find('\n')), known.kind = kind;
        if (key == keys[0] && known.reads > 0 && !example && !closing.empty()) write(closing), example = closing.c_str();
        return known;
    }

    Number count(Place& place, Number value, Number low, Number high) {
        require(low <= high && ++cost < MOST_COST);
        place.low = low, place.high = high, place.value = value;
        place.lowest = std::min(place.lowest, low), place.highest = std::max(place.highest, high);
        place.reads++, place.column++, place.last_step = ++steps, place.line = lines;
        return value;
    }

    Number pick(Place& place, Number low, Number high) {
        require(low <= high);
        const Policy& policy = place.policy;
        if (place.line != lines) place.row++, place.width = place.column, place.column = 0;
        if (policy.like >= 0) return count(place, std::clamp(places[policy.like].value, low, high), low, high);
        const Number scaled = policy.scale < 1 ? Number(high * policy.scale) : high;
        place.most = std::clamp(policy.cap ? std::min(policy.cap, scaled) : scaled, low, high);
        return count(place, choose(place, policy, low, place.most, last, dice), low, high);
    }

    void write(const std::string& more) {
        if ((text += more).size() > most_bytes) give_up("large");
    }

    // The example up to the first of `stops`, which is logged for `place`.
    std::string take(const Place& place, const char* stops, size_t most = std::string::npos) {
        const std::string word(example, std::min(most, strcspn(example, stops)));
        if (is_given && steps < MOST_LOGGED) {
            const auto is_it = [&](Number key) { return &places[key] == &place; };
            text += std::to_string(*std::find_if(keys.begin(), keys.end(), is_it)) + " " + std::to_string(lines) + " " +
                    std::to_string(example - whole_example.c_str()) + " " + word + "\n";
        }
        example += word.size();
        return word;
    }

    char letter(char due) {
        if (example) require(*example++ == due);
        else write(std::string(1, due));
        lines += due == '\n';
        return due;
    }

    Number number(Place& place, Number low, Number high) {
        if (example) {
            const Number number = atoll(take(place, " \n").c_str());
            return last = is_given ? count(place, number, low, high) : number;
        }
        const Number before = last;
        last = pick(place, low, high);
        require(!place.policy.bars_loops || last != before);
        if (place.policy.bars_repeats) {
            if (place.edge_line + 1 != lines) place.edges = {};
            place.edge_line = lines;
            require(place.edges.insert(edge(before, last)).second);
        }
        write(std::to_string(last));
        return last;
    }

    // One of the words that the examples have there.
    std::string seen_word(Place& place, const char* stops, size_t most = std::string::npos) {
        if (example) return count(place, 0, 0, 0), take(place, stops, most);
        const std::string& word = place.policy.words[pick(place, 0, Number(place.policy.words.size()) - 1)];
        write(word);
        return word;
    }

    void spell(const Piece& piece, Place& length, Place& letters, std::string& word) {
        std::string alphabet = piece.alphabet;
        // A blank that no example has there could be one that the problem does not allow.
        for (size_t at = 0; piece.alphabet.empty() && piece.branches.empty() && at < letters.policy.words.size(); at++) {
            for (char letter : letters.policy.words[at]) {
                if (letter > ' ' && alphabet.find(letter) == std::string::npos) alphabet += letter;
            }
        }
        const Policy& policy = length.policy;
        const Number most = piece.most < UNBOUNDED || policy.like >= 0 ? piece.most : std::max(piece.least, policy.longest);
        const Number least = most > 1 ? std::max(piece.least, policy.shortest) : piece.least;
        for (Number left = least >= most ? most : most == 1 ? dice.below(2) : pick(length, least, most); left > 0; left--) {
            if (piece.branches.empty()) {
                word += alphabet[pick(letters, 0, Number(alphabet.size()) - 1)];
                continue;
            }
            const Number branch = piece.branches.size() > 1 ? pick(letters, 0, piece.branches.size() - 1) : 0;
            for (const Piece& inner : piece.branches[branch]) spell(inner, length, letters, word);
        }
    }

    std::string word(int line, const std::string& name, const std::string& pattern, const char* stops) {
        const char* at = pattern.c_str();
        const Piece& whole = (patterns.count(pattern) ? patterns.find(pattern) : patterns.emplace(pattern, parse(at)).first)->second;
        const Number least = whole.length(false), most = whole.length(true);
        Place &length = place(line, name, most < UNBOUNDED ? 'l' : 'u', 1), &letters = place(line, name, 'c', 2);
        std::string word;
        if (example || (length.policy.fill == Seen && length.policy.like < 0 && !letters.policy.words.empty())) {
            word = seen_word(letters, stops);
            if (is_given || !example) count(length, word.size(), least, most);
            return word;
        }
        const Number lowest = length.lowest, highest = length.highest;
        spell(whole, length, letters, word);
        length.lowest = std::min(lowest, least), length.highest = std::max(highest, most);
        write(word);
        return word;
    }

    // A list of tests that runs to the end of the file gets one.
    bool is_at_end() {
        asks_for_the_end = true;
        return example ? !*example : steps > 0;
    }
};

inline Attempt attempt;

inline Attempt::Attempt() {
    Number seed = 0, key = 0;
    size_t words = 0;
    require(scanf("%lld %zu %d", &seed, &most_bytes, &is_given) == 3);
    dice.state = mixed(dice.seed = seed);
    closing = read_text(), whole_example = read_text();
    if (is_given) example = whole_example.c_str();
    for (Policy it; scanf("%lld %d %d %d %d %d %lf %d %d %d %lld %lld %lld %lf %d %d %lld %lld %zu", &key, &it.fill, &it.rule,
                          &it.spots, &it.spot, &it.scattered, &it.share, &it.off_bottom, &it.off_top, &it.is_turned, &it.like,
                          &it.expected, &it.cap, &it.scale, &it.bars_loops, &it.bars_repeats, &it.shortest, &it.longest, &words) == 19;) {
        places[key].policy = it;
        while (words--) places[key].policy.words.push_back(read_text());
    }
    // A failed assertion, or an error that is not caught.
    std::signal(SIGABRT, [](int) { attempt.give_up("refused"); });
}

}  // namespace backwards
