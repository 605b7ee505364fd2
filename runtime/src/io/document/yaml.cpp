#include "io/document/yaml.hpp"

#include <algorithm>
#include <set>

#include "io/document/faults.hpp"
#include "io/document/yaml_nodes.hpp"

namespace troupe::detail {
namespace {

/// Turns nodes into a value, once it has made sure that the value will be of a reasonable size.
class Expander {
 public:
  Expander(std::vector<YamlNode> nodes, Diagnostics& diagnostics)
      : nodes_(std::move(nodes)), extents_(nodes_.size()), diagnostics_(diagnostics) {}

  Value run() {
    for (const YamlNode& node : nodes_) budget_ += 10 * ownSize(node);
    measure(0, 0);
    diagnostics_.throwIfAny();
    return build(0);
  }

 private:
  /// Of a node with its aliases expanded.
  struct Extent {
    std::uint64_t size = 0;
    std::size_t depth = 0;
  };

  /// Long text counts as several nodes.
  static std::uint64_t ownSize(const YamlNode& node) {
    const std::string* text = node.value.asText();
    return 1 + (text != nullptr ? text->size() / sizeof(Value) : 0);
  }

  std::uint32_t resolved(std::uint32_t index) const {
    return nodes_[index].kind == YamlNode::Kind::alias ? nodes_[index].target : index;
  }
  Origin originOf(std::uint32_t index) const { return nodes_[index].value.origin; }

  template <class F>
  void forEachChild(std::uint32_t parent, F visit) const {
    for (std::uint32_t child = parent + 1; child < nodes_[parent].end; child = nodes_[child].end) visit(child);
  }

  template <class F>
  void forEachMember(std::uint32_t map, F visit) const {
    for (std::uint32_t key = map + 1; key < nodes_[map].end; key = nodes_[nodes_[key].end].end)
      visit(key, nodes_[key].end);
  }

  /// Calls `visit` with what a merge key names: one node, or each of a list.
  template <class F>
  void forEachMerged(std::uint32_t value, F visit) const {
    if (nodes_[resolved(value)].kind == YamlNode::Kind::list) {
      forEachChild(resolved(value), visit);
    } else {
      visit(value);
    }
  }

  /// Visits each node once, as it was written.
  Extent measure(std::uint32_t index, std::size_t above) {
    const YamlNode& node = nodes_[index];
    Extent extent{.size = ownSize(node)};
    if (node.kind == YamlNode::Kind::alias) {
      extent = extents_[node.target];
      if (above + extent.depth > maxNesting) refuseNesting(diagnostics_, originOf(index).offset);
      if (extent.size > budget_) {
        refuse(diagnostics_, originOf(index).offset,
               "the aliases expand to over the limit of 10 times the file plus a million nodes");
      }
      budget_ -= extent.size;
    } else if (node.kind == YamlNode::Kind::list || node.kind == YamlNode::Kind::map) {
      extent.depth = 1;
      forEachChild(index, [&](std::uint32_t child) {
        const Extent inner = measure(child, above + 1);
        extent = {extent.size + inner.size, std::max(extent.depth, inner.depth + 1)};
      });
      if (node.kind == YamlNode::Kind::map) checkMap(index);
    }
    return extents_[index] = extent;
  }

  void checkMap(std::uint32_t map) {
    Value::Map keys;
    forEachMember(map, [&](std::uint32_t key, std::uint32_t value) {
      if (const std::string* text = nodes_[resolved(key)].value.asText()) {
        keys.push_back({.key = *text, .keyOrigin = originOf(key)});
      } else {
        diagnostics_.error(originOf(key), "a key must be a word, or text in quotes");
      }
      if (nodes_[key].kind != YamlNode::Kind::mergeKey) return;
      forEachMerged(value, [&](std::uint32_t merged) {
        if (nodes_[resolved(merged)].kind == YamlNode::Kind::map) return;
        diagnostics_.error(originOf(merged), R"("<<" merges a mapping or a list of mappings, as in <<: *base)");
      });
    });
    checkKeys(keys, diagnostics_);
  }

  Value build(std::uint32_t index) const {
    index = resolved(index);
    Value value = nodes_[index].value;
    if (nodes_[index].kind == YamlNode::Kind::list) value = buildList(index);
    if (nodes_[index].kind == YamlNode::Kind::map) value = buildMap(index);
    value.origin = originOf(index);
    return value;
  }

  Value::List buildList(std::uint32_t list) const {
    Value::List items;
    items.reserve(nodes_[list].children);
    forEachChild(list, [&](std::uint32_t child) { items.push_back(build(child)); });
    return items;
  }

  Value::Map buildMap(std::uint32_t map) const {
    Value::Map members;
    members.reserve(nodes_[map].children / 2);
    std::set<std::string_view> taken;
    addMembers(map, taken, members);
    return members;
  }

  /// A mapping's own keys win over merged ones, and earlier merged mappings over later ones.
  void addMembers(std::uint32_t map, std::set<std::string_view>& taken, Value::Map& members) const {
    forEachMember(map, [&](std::uint32_t key, std::uint32_t value) {
      const std::string& name = *nodes_[resolved(key)].value.asText();
      if (nodes_[key].kind == YamlNode::Kind::mergeKey || !taken.insert(name).second) return;
      members.push_back({name, build(value), originOf(key)});
    });
    forEachMember(map, [&](std::uint32_t key, std::uint32_t value) {
      if (nodes_[key].kind != YamlNode::Kind::mergeKey) return;
      forEachMerged(value, [&](std::uint32_t merged) { addMembers(resolved(merged), taken, members); });
    });
  }

  std::vector<YamlNode> nodes_;
  std::vector<Extent> extents_;
  Diagnostics& diagnostics_;
  std::uint64_t budget_ = 1'000'000;  ///< The nodes that aliases may still add.
};

}  // namespace

Value parseYaml(const Source& source) {
  Diagnostics diagnostics(&source);
  return Expander(readYamlNodes(source.text, diagnostics), diagnostics).run();
}

}  // namespace troupe::detail
