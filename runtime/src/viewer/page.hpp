#pragma once

#include <troupe/world/game.hpp>

namespace troupe::detail {

/// The page with its script and its style, as the build made it of viewer/. By itself it connects to its server.
std::string_view viewerPage();

/// The page with a run in it. The keys are those of `Film` in viewer/src/data/setting.ts.
std::string pageShowing(const Value& film);

/// What the page must know of any run: the keys of `Setting` in viewer/src/data/setting.ts.
Value pageSetting(const Game& game, std::string_view title, Value assets, Value::List notices);

}  // namespace troupe::detail
