#include "io/document/yaml_nodes.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>

#include "core/text.hpp"
#include "io/document/faults.hpp"
#include "io/document/scalars.hpp"
#include "io/document/yaml_faults.hpp"
#include "io/document/yaml_scan.hpp"

namespace troupe::detail {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view coreTags = "tag:yaml.org,2002:";

/// yaml-cpp tags an unquoted scalar with "?", and any other with "!".
bool isText(std::string_view tag) {
  return tag == "!" || (tag.starts_with(coreTags) && tag.substr(coreTags.size()) == "str");
}

/// Whether the tag says no more than the node does itself.
bool suits(std::string_view tag, const YamlNode& node) {
  if (tag == "?" || tag == "!") return true;
  const std::string_view type = tag.starts_with(coreTags) ? tag.substr(coreTags.size()) : "";
  const Value& value = node.value;
  if (node.kind == YamlNode::Kind::list) return type == "seq";
  if (node.kind == YamlNode::Kind::map) return type == "map";
  if (value.asInteger() != nullptr) return type == "int" || type == "float";
  if (value.asReal() != nullptr) return type == "float";
  if (value.asBool() != nullptr) return type == "bool";
  return type == (value.isNull() ? "null" : "str");
}

/// Records yaml-cpp's events as nodes.
class NodeCollector final : public YAML::EventHandler {
 public:
  NodeCollector(std::string_view text, Diagnostics& diagnostics) : text_(text), diagnostics_(diagnostics) {}

  std::vector<YamlNode> take() { return std::move(nodes_); }
  std::size_t offsetOf(const YAML::Mark& mark) const {
    return std::min<std::size_t>(std::max(mark.pos, 0), text_.size());
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (nodes_.empty()) return;
    refuse(diagnostics_, offsetOf(mark),
           "a second document starts here, and a file holds only one; remove it, or check the indentation");
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const std::size_t start = contentAt(mark);
    const std::string_view rest = text_.substr(start);
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n,]}:"));
    const bool isKey = rest.substr(word.size()).starts_with(':');
    if (!word.empty() && parsePlainScalar(word).isNull() && (atKey() || !isKey)) {
      addScalar(atKey() ? Value(word) : Value(), originAt(start, word.size()), anchor);
    } else {
      addScalar({}, originOfNothing(offsetOf(mark)), anchor);
    }
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    const bool merges = atKey() && tag == "?" && text == "<<";
    const bool verbatim = atKey() || isText(tag);
    const std::size_t start = contentAt(mark);
    if (tag == "?") checkSpaces(text_.substr(start, text.size()), start, diagnostics_);
    if (validUtf8Length(text) < text.size()) {  // yaml-cpp turns these two escapes into Latin-1.
      refuse(diagnostics_, start, R"(this text has the escape \_ or \N; write \u00A0 or \u0085, or a backslash as \\)");
    }
    addScalar(verbatim ? Value(text) : parsePlainScalar(text), originOfScalar(start, text), anchor);
    if (merges) nodes_.back().kind = YamlNode::Kind::mergeKey;
    checkTag(mark, tag);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const std::uint32_t target = anchors_.at(anchor);
    if (std::ranges::find(open_, target) != open_.end()) {
      refuse(diagnostics_, offsetOf(mark), "this alias is inside its own anchor, which makes a cycle; move it out");
    }
    const YamlNode alias{
        .kind = YamlNode::Kind::alias, .target = target, .size = nodes_[target].size, .depth = nodes_[target].depth};
    if (open_.size() + alias.depth > maxNesting) refuseNesting(diagnostics_, offsetOf(mark));
    expanded_ += alias.size;
    if (expanded_ > 10 * written_ + 1'000'000) {
      refuse(diagnostics_, offsetOf(mark),
             "the aliases expand to over the limit of 10 times the file so far plus a million nodes");
    }
    add(alias, originAt(offsetOf(mark)), YAML::NullAnchor);
    complete(nodes_.back());
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value) override {
    open(YamlNode::Kind::list, mark, tag, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value) override {
    open(YamlNode::Kind::map, mark, tag, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  std::uint32_t count() const { return static_cast<std::uint32_t>(nodes_.size()); }
  bool inMap() const { return !open_.empty() && nodes_[open_.back()].kind == YamlNode::Kind::map; }
  bool atKey() const { return inMap() && nodes_[open_.back()].children % 2 == 0; }

  /// A mark is at the node's anchor or tag, if it has one.
  std::size_t contentAt(const YAML::Mark& mark) const {
    std::size_t at = offsetOf(mark);
    while (at < text_.size() && (text_[at] == '&' || text_[at] == '!' || text_[at] == '#')) {
      at = text_.find_first_not_of(blanks, text_.find_first_of(text_[at] == '#' ? "\n" : " \t\r\n,]}", at));
    }
    return std::min(at, text_.size());
  }

  Origin originOfScalar(std::size_t start, std::string_view content) const {
    const std::string_view rest = text_.substr(start);
    if (!rest.starts_with('"') && !rest.starts_with('\''))
      return originAt(start, rest.starts_with(content) ? content.size() : 0);
    const std::size_t length = quotedLength(rest);
    if (length == std::string_view::npos) refuseUnclosed(diagnostics_, start, rest[0]);
    return originAt(start, length);
  }

  /// An empty node is marked with the next token, which may be many lines on.
  Origin originOfNothing(std::size_t next) const {
    if (inMap() && !atKey()) return originAt(nodes_.back().value.origin.offset);
    const std::size_t last = text_.substr(0, next).find_last_not_of(blanks);
    return originAt(last == std::string_view::npos ? 0 : last);
  }

  void checkTag(const YAML::Mark& mark, std::string_view tag) {
    if (suits(tag, nodes_.back())) return;
    const std::string_view rest = text_.substr(std::min(text_.find('!', offsetOf(mark)), text_.size()));
    diagnostics_.error(originAt(offsetOf(mark)),
                       "the tag {} has no meaning for this value; remove it, or put the text in quotes",
                       inQuotes(rest.substr(0, rest.find_first_of(blanks))));
  }

  void add(YamlNode node, Origin origin, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      anchors_.resize(std::max(anchors_.size(), anchor + 1));
      anchors_[anchor] = count();
    }
    if (!open_.empty()) ++nodes_[open_.back()].children;
    written_ += node.kind == YamlNode::Kind::alias ? 1 : node.size;
    node.value.origin = origin;
    node.end = count() + 1;
    nodes_.push_back(std::move(node));
  }

  void addScalar(Value value, Origin origin, YAML::anchor_t anchor) {
    const std::size_t length = value.asText() != nullptr ? value.asText()->size() : 0;
    add({.value = std::move(value), .size = static_cast<std::uint32_t>(1 + length / sizeof(Value))}, origin, anchor);
    complete(nodes_.back());
  }

  /// Counts a whole node toward its parent.
  void complete(const YamlNode& node) {
    if (open_.empty()) return;
    YamlNode& parent = nodes_[open_.back()];
    parent.size += node.size;
    parent.depth = std::max(parent.depth, node.depth + 1);
  }

  void open(YamlNode::Kind kind, const YAML::Mark& mark, std::string_view tag, YAML::anchor_t anchor) {
    if (open_.size() == maxNesting) refuseNesting(diagnostics_, offsetOf(mark));
    add({.kind = kind, .depth = 1}, originAt(offsetOf(mark)), anchor);
    checkTag(mark, tag);
    open_.push_back(count() - 1);
  }

  void close() {
    YamlNode& node = nodes_[open_.back()];
    node.end = count();
    open_.pop_back();
    complete(node);
  }

  std::string_view text_;
  Diagnostics& diagnostics_;
  std::vector<YamlNode> nodes_;
  std::vector<std::uint32_t> open_;
  std::vector<std::uint32_t> anchors_;
  std::uint64_t written_ = 0;   ///< The nodes so far.
  std::uint64_t expanded_ = 0;  ///< Those that aliases have added.
};

}  // namespace

std::vector<YamlNode> readYamlNodes(std::string_view text, Diagnostics& diagnostics) {
  checkControlCharacters(text, diagnostics);
  const std::size_t unclosed = screenYaml(text, diagnostics);
  std::istringstream stream{std::string(text)};
  NodeCollector recorder(text, diagnostics);
  try {
    YAML::Parser parser(stream);
    if (!parser.HandleNextDocument(recorder)) refuseEmpty(diagnostics);
    parser.HandleNextDocument(recorder);
  } catch (const YAML::Exception& error) {
    refuseYaml(diagnostics, text,
               {.complaint = error.msg, .offset = recorder.offsetOf(error.mark), .unclosed = unclosed});
  }
  return recorder.take();
}

}  // namespace troupe::detail
