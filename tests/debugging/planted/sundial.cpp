#include <chrono>

#include "sundial.gen.hpp"

void Sundial::tick(Context& ctx) {
  if (ctx.now().value == 40) setTime(std::chrono::steady_clock::now().time_since_epoch().count());
}
