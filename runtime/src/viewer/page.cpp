#include "viewer/page.hpp"

namespace troupe::detail {

std::string pageShowing(const Value& film) {
  std::string page(viewerPage());
  page += R"(<script type="application/json" id="film">)";
  // Only a "<" can end the element, and JSON has one only within a string.
  for (const char c : toJson(film)) page += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  page += "</script>\n";
  return page;
}

Value pageSetting(const Game& game, std::string_view title, Value assets) {
  Value::Map ancestries;
  for (const Game::Class& each : game.classes()) {
    Value::List names;
    for (const ClassInfo* info = each.info; info != nullptr; info = info->parent())
      names.emplace_back(info->name().text());
    ancestries.push_back({each.name, std::move(names)});
  }
  Value setting = Value::map({{"game", game.name()}, {"title", title}, {"stepRate", game.stepRate()}});
  setting["ancestries"] = std::move(ancestries);
  setting["assets"] = std::move(assets);
  return setting;
}

std::string toBase64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  text.reserve((bytes.size() + 2) / 3 * 4);
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view group = bytes.substr(start, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8U | (i < group.size() ? static_cast<std::uint8_t>(group[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i) text += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63U] : '=';
  }
  return text;
}

}  // namespace troupe::detail
