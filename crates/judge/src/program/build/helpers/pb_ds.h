// Stands in for the parts of GCC's <ext/pb_ds/…> that contests use: a set that knows the place
// of each key, and the hash tables. It is found only where the compiler has none of its own.
#pragma once

#include <functional>
#include <random>
#include <set>
#include <unordered_map>
#include <vector>

namespace __gnu_pbds {

struct null_type {};
struct rb_tree_tag {};
template <class, class, class, class>
struct tree_order_statistics_node_update {};
template <class Key, class Value, class Hash = std::hash<Key>>
using gp_hash_table = std::unordered_map<Key, Value, Hash>;
template <class Key, class Value, class Hash = std::hash<Key>>
using cc_hash_table = std::unordered_map<Key, Value, Hash>;

// A `std::set`, with a treap of its iterators beside it that counts them. The trick of
// `less_equal` for equal keys rests on GCC's own tree, so it is refused.
template <class Key, class, class Less, class, template <class, class, class, class> class>
class tree : public std::set<Key, Less> {
    using Set = std::set<Key, Less>;
    static_assert(!std::is_same<Less, std::less_equal<Key>>::value, "less_equal needs GCC");
    using At = typename Set::iterator;
    struct Node {
        At at;
        size_t priority, size, left, right;
    };
    // Node 0 is the empty tree.
    std::vector<Node> nodes = std::vector<Node>(1);
    size_t root = 0;
    std::minstd_rand dice;

    size_t counted(size_t top) {
        nodes[top].size = 1 + nodes[nodes[top].left].size + nodes[nodes[top].right].size;
        return top;
    }
    size_t joined(size_t a, size_t b) {
        if (!a || !b) return a + b;
        if (nodes[a].priority > nodes[b].priority) return nodes[a].right = joined(nodes[a].right, b), counted(a);
        return nodes[b].left = joined(a, nodes[b].left), counted(b);
    }
    // Into its first `count` keys, and the rest.
    void split(size_t top, size_t count, size_t& first, size_t& rest) {
        if (!top) return void(first = rest = 0);
        const size_t before = nodes[nodes[top].left].size;
        if (count <= before) split(nodes[top].left, count, first, nodes[top].left), rest = counted(top);
        else split(nodes[top].right, count - before - 1, nodes[top].right, rest), first = counted(top);
    }

  public:
    tree() = default;
    tree(const tree& other) : Set() { *this = other; }
    tree& operator=(const tree& other) {
        const std::vector<Key> keys(other.begin(), other.end());
        clear();
        for (const Key& key : keys) insert(key);
        return *this;
    }
    void clear() { Set::clear(), nodes.resize(1), root = 0; }

    size_t order_of_key(const Key& key) const {
        size_t count = 0;
        for (size_t top = root; top;) {
            if (Less()(*nodes[top].at, key)) count += nodes[nodes[top].left].size + 1, top = nodes[top].right;
            else top = nodes[top].left;
        }
        return count;
    }
    At find_by_order(size_t place) const {
        for (size_t top = root; top;) {
            const size_t before = nodes[nodes[top].left].size;
            if (place == before) return nodes[top].at;
            if (place < before) top = nodes[top].left;
            else place -= before + 1, top = nodes[top].right;
        }
        return Set::end();
    }
    std::pair<At, bool> insert(const Key& key) {
        const std::pair<At, bool> added = Set::insert(key);
        if (!added.second) return added;
        size_t first, rest;
        split(root, order_of_key(key), first, rest);
        nodes.push_back({added.first, dice(), 1, 0, 0});
        root = joined(joined(first, nodes.size() - 1), rest);
        return added;
    }
    At erase(At at) {
        if (at == Set::end()) return at;
        size_t first, rest, gone;
        split(root, order_of_key(*at), first, rest);
        split(rest, 1, gone, rest);
        root = joined(first, rest);
        return Set::erase(at);
    }
    bool erase(const Key& key) { return Set::count(key) && (erase(Set::find(key)), true); }
};

}  // namespace __gnu_pbds
