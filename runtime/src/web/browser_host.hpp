#pragma once

#include <emscripten/val.h>

#include <utility>

#include "viewer/tab_host.hpp"

namespace troupe::detail {

/// It is valid until the next call into C++.
inline emscripten::val viewOf(std::string_view bytes) {
  return emscripten::val(
      emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

/// The one tab that the game runs in. `listener` is a `Listener`, as in viewer/src/web/engine.ts.
class BrowserHost final : public TabHost {
 public:
  explicit BrowserHost(const emscripten::val& listener) : tab_(std::make_shared<OwnTab>(listener)), arrivals_{tab_} {}

  void serve(Files files) override {
    const emscripten::val all = emscripten::val::global("Map").new_();
    for (const auto& [address, bytes] : files)
      all.call<void>("set", address, viewOf(bytes).call<emscripten::val>("slice"));
    tab_->listener.call<void>("onFiles", all);
  }

  std::vector<std::shared_ptr<Tab>> takeArrivals() override { return std::exchange(arrivals_, {}); }

  /// From the page, as it would send it to a server.
  void request(std::string json) { tab_->receive(std::move(json)); }

 private:
  struct OwnTab final : Tab {
    explicit OwnTab(emscripten::val own) : listener(std::move(own)) { wantsFrames = listener["wantsFrames"].isTrue(); }

    using Tab::receive;
    void close() override {}

    void write() override {
      const auto [payload, bytes] = std::move(unwritten.front());
      unwritten.pop_front();
      receive("ack");
      payload == Payload::text ? listener.call<void>("onText", bytes) : listener.call<void>("onBytes", viewOf(bytes));
    }

    emscripten::val listener;
  };

  std::shared_ptr<OwnTab> tab_;
  std::vector<std::shared_ptr<Tab>> arrivals_;
};

}  // namespace troupe::detail
