// A pattern of testlib, parsed.
#pragma once

#include <cstring>

#include "choices.h"

namespace backwards {

const Number UNBOUNDED = 1 << 30;

// From `least` to `most` letters of `alphabet`, or so many of the `branches`. With neither, the
// letters are those of the examples.
struct Piece {
    std::string alphabet;
    std::vector<std::vector<Piece>> branches;
    Number least = 1, most = 1;

    // The length of the shortest text that it matches, or of the longest.
    Number length(bool is_longest) const {
        Number best = branches.empty() ? 1 : is_longest ? 0 : UNBOUNDED;
        for (const auto& branch : branches) {
            Number sum = 0;
            for (const Piece& piece : branch) sum += piece.length(is_longest);
            best = is_longest ? std::max(best, sum) : std::min(best, sum);
        }
        return std::min(UNBOUNDED, best * (is_longest ? most : least));
    }
};

// Reads up to a closing bracket or the end.
inline Piece parse(const char*& at) {
    const auto next = [&] { return *at == '\\' && at[1] ? (at += 2)[-1] : *at++; };
    Piece group;
    group.branches.emplace_back();
    while (*at && *at != ')') {
        if (*at == '|') group.branches.emplace_back();
        if ((*at == '|' || *at == ' ') && at++) continue;
        Piece piece;
        if (*at == '(') {
            piece = parse(++at);
            at += *at == ')';
        } else if (*at == '[') {
            const bool is_negated = *++at == '^';
            while (*at && *at != ']') {
                const char first = next(), last = *at == '-' && at[1] && at[1] != ']' ? (at++, next()) : first;
                for (int letter = first; letter <= last; letter++) {
                    if (!is_negated && letter > ' ') piece.alphabet += char(letter);
                }
            }
            at += *at == ']';
        } else {
            piece.alphabet = next();
        }
        if (*at == '{') {
            char* end;
            piece.least = piece.most = strtoll(at + 1, &end, 10);
            if (*end == ',') piece.most = end[1] == '}' ? (end++, UNBOUNDED) : strtoll(end + 1, &end, 10);
            at = end + (*end == '}');
        } else if (*at && strchr("?*+", *at)) {
            piece.least = *at == '+', piece.most = *at++ == '?' ? 1 : UNBOUNDED;
        }
        group.branches.back().push_back(piece);
    }
    return group;
}

}  // namespace backwards
