// Stands in for testlib, so that a validator runs backwards: where it would read a value, one
// is chosen and printed. It has the part of testlib that validators use. One that needs more
// does not build, and its folder does without these inputs.
#pragma once

// Validators count on what the real one includes.
#include <climits>
#include <cmath>
#include <cstdarg>
#include <deque>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <set>
#include <sstream>

#include "attempt.h"

#define registerValidation(...) void()
#define ensuref(holds, ...) backwards::attempt.require(bool(holds), __LINE__)
#define ensure(holds) ensuref(holds, "")
#define quitf(...) ensuref(false, "")
#define setTestCase(...) void()
#define unsetTestCase() void()

// As in testlib it is a template, so that a call prefers it to `std::format`.
template <class... Values>
std::string format(const char* form, Values&&... values) {
    char text[1024];
    snprintf(text, sizeof text, form, values...);
    return text;
}

template <class T>
std::string toString(const T& value) {
    std::ostringstream text;
    text << value;
    return text.str();
}
#define vtos toString

struct pattern {
    std::string text;
    // cppcheck-suppress noExplicitConstructor
    template <class T> pattern(const T& from) : text(from) {}
};

struct InStream {
    using Number = backwards::Number;
    using Name = const std::string&;
    backwards::Attempt& it = backwards::attempt;

    char readSpace() { return it.letter(' '); }
    void readEoln() { it.letter('\n'); }
    void readEof() {}
    bool eof() { return it.is_at_end(); }
    bool seekEof() { return it.is_at_end(); }
    char readChar(char due) { return it.letter(due); }
    char readChar(int line = __builtin_LINE()) { return seen(line, "", 1)[0]; }

    Number readLong(Number low, Number high, Name name = "", int line = __builtin_LINE()) {
        return it.number(it.place(line, name, 'n'), low, high);
    }
    int readInt(int low, int high, Name name = "", int line = __builtin_LINE()) { return readLong(low, high, name, line); }
    Number readLong(int line = __builtin_LINE()) { return std::stoll(seen(line, " \n")); }
    int readInt(int line = __builtin_LINE()) { return readLong(line); }
    // How many digits a real number may have is seldom checked, so only the examples' are used.
    double readDouble(double = 0, double = 0, Name = "", int line = __builtin_LINE()) { return std::stod(seen(line, " \n")); }
    double readStrictDouble(double, double, int, int, Name = "", int line = __builtin_LINE()) { return std::stod(seen(line, " \n")); }

    std::vector<Number> readLongs(int count, Number low, Number high, Name name = "", int = 1, int line = __builtin_LINE()) {
        std::vector<Number> numbers;
        for (int at = 0; at < count; at++) {
            if (at) readSpace();
            // A pair is two things, such as the sides of a grid or the ends of an edge.
            numbers.push_back(it.number(it.place(line, name, 'n', count == 2 ? 3 + at : 0), low, high));
        }
        return numbers;
    }
    std::vector<int> readInts(int count, int low, int high, Name name = "", int = 1, int line = __builtin_LINE()) {
        const std::vector<Number> numbers = readLongs(count, low, high, name, 1, line);
        return {numbers.begin(), numbers.end()};
    }

    std::string readToken(const pattern& form = "[^]+", Name name = "", int line = __builtin_LINE()) {
        return it.word(line, name, form.text, " \n");
    }
    std::string readLine(const pattern& form = "[^]+", Name name = "", int line = __builtin_LINE()) {
        const std::string text = it.word(line, name, form.text, "\n");
        readEoln();
        return text;
    }

  private:
    std::string seen(int line, const char* stops, size_t most = std::string::npos) {
        return it.seen_word(it.place(line, "", 's'), stops, most);
    }
};

inline InStream inf;
#define readInteger readInt
#define readIntegers readInts
#define readReal readDouble
#define readStrictReal readStrictDouble
#define readWord readToken
#define readString readLine
