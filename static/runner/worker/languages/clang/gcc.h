// What GCC's library has and this one lacks, as far as solutions use it. It follows the standard
// headers, and C++ keeps both precompiled.
#define __float128 long double

namespace std {
template <class T> T __gcd(T a, T b) { return b ? __gcd(b, a % b) : a; }
template <class T> constexpr int __lg(T n) { return 63 - countl_zero((unsigned long long)n); }
namespace tr1 {}
}

// Many templates name these containers, and few use them. Ours give the same answers, slowly.
namespace __gnu_pbds {
struct null_type {};
struct rb_tree_tag {};
struct splay_tree_tag {};
template <class...> struct tree_order_statistics_node_update {};

template <class Key, class Value, class Less>
using sorted_container = std::conditional_t<
    std::is_same_v<Value, null_type>, std::set<Key, Less>, std::map<Key, Value, Less>>;

template <class Key, class Value, class Less = std::less<Key>, class Tag = rb_tree_tag,
          template <class...> class Update = tree_order_statistics_node_update>
struct tree : sorted_container<Key, Value, Less> {
    size_t order_of_key(const Key &key) const {
        return std::distance(this->begin(), this->lower_bound(key));
    }
    auto find_by_order(size_t order) const {
        return std::next(this->begin(), std::min(order, this->size()));
    }
};

template <class Key, class Value, class Hash = std::hash<Key>, class... Policies>
using gp_hash_table = std::unordered_map<Key, Value, Hash>;
template <class Key, class Value, class Hash = std::hash<Key>, class... Policies>
using cc_hash_table = std::unordered_map<Key, Value, Hash>;
}

namespace __gnu_cxx {}
