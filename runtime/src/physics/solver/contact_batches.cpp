#include "physics/solver/contact_batches.hpp"

#include "physics/solver/wide_batches.hpp"

namespace troupe::detail {

std::span<const std::size_t> supportedWidths() {
  static constexpr std::array<std::size_t, 3> widths{4, 8, 16};
#ifdef TROUPE_WIDE_X86
  if (TROUPE_PROCESSOR_HAS("avx512f")) return widths;
  if (TROUPE_PROCESSOR_HAS("avx2")) return std::span(widths).first(2);
#endif
  return std::span(widths).first(1);
}

std::unique_ptr<ContactBatches> makeContactBatches([[maybe_unused]] std::size_t width) {
#ifdef TROUPE_WIDE_X86
  if (width == 16) return makeAvx512Batches();
  if (width == 8) return makeAvx2Batches();
#endif
  return std::make_unique<lanes::WideBatches<lanes::Floats4>>();
}

}  // namespace troupe::detail
