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

Value pageSetting(const Game& game, std::string_view title, Value assets, Value::List notices) {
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
  setting["colliders"] = Value::map({});
  setting["notices"] = std::move(notices);
  setting["controls"] = game.settings().controls;
  return setting;
}

}  // namespace troupe::detail
