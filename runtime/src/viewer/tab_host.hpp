#pragma once

#include <map>
#include <memory>

#include "viewer/asset_files.hpp"
#include "viewer/tab.hpp"

namespace troupe::detail {

/// Where a game's tabs come from, and get its files: a server, or the browser that the game itself runs in.
class TabHost {
 public:
  /// By their addresses.
  using Files = std::map<std::string, std::string, std::less<>>;

  virtual ~TabHost() = default;

  /// In place of the earlier ones.
  virtual void serve(Files files) = 0;

  /// The tabs that have connected since the last call.
  virtual std::vector<std::shared_ptr<Tab>> takeArrivals() = 0;
};

/// Adds each to the files, which must outlive it.
inline Publish publishingTo(TabHost::Files& files) {
  return [&files](std::string bytes) {
    return files.emplace("/assets/" + std::to_string(files.size()), std::move(bytes)).first->first;
  };
}

}  // namespace troupe::detail
