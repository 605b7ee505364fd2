#include "io/document/yaml.hpp"

#include <set>

#include "io/document/faults.hpp"
#include "io/document/yaml_nodes.hpp"

namespace troupe::detail {
namespace {

/// Turns nodes into a value.
class Expander {
 public:
  Expander(std::vector<YamlNode> nodes, Diagnostics& diagnostics)
      : nodes_(std::move(nodes)), diagnostics_(diagnostics) {}

  Value run() {
    for (std::uint32_t index = 0; index < nodes_.size(); ++index) {
      if (nodes_[index].kind == YamlNode::Kind::map) checkMap(index);
    }
    diagnostics_.throwIfAny();
    return build(0);
  }

 private:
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
  Diagnostics& diagnostics_;
};

}  // namespace

Value parseYaml(const Source& source) {
  Diagnostics diagnostics(&source);
  return Expander(readYamlNodes(source.text, diagnostics), diagnostics).run();
}

}  // namespace troupe::detail
