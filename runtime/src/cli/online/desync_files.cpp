#include "cli/online/desync_files.hpp"

#include "io/files/output_file.hpp"

namespace troupe::detail {

void DesyncFiles::add(const net::Desync& desync, std::optional<Seat> seat) {
  constexpr std::size_t differencesToShow = 5;
  const std::string who = seat ? fmt::format("seat {}", seat->index) : "a spectator";
  if (written_ == mostToWrite) return report_->warn(fmt::format("desync of {} in step {}", who, desync.step.value));
  report_->warn(fmt::format("desync of {}: {}", who, desync.text(differencesToShow)));

  const std::string first =
      fmt::format("desync-{}-{}", desync.step.value, seat ? fmt::format("seat{}", seat->index) : "spectator");
  std::string stem = first;
  for (int number = 2; std::filesystem::exists(stem + ".txt") || std::filesystem::exists(stem + ".replay"); ++number)
    stem = fmt::format("{}.{}", first, number);
  ++written_;
  try {
    OutputFile fields(stem + ".txt");
    fields.write(desync.text() + "\n");
    fields.commit();
    desync.writeReplay(*game_, stem + ".replay");
    report_->warn(
        fmt::format("wrote {0}.txt and {0}.replay; run synctest on that, and verify with the server's build", stem));
  } catch (const Error& failure) {  // The match goes on.
    report_->warn(failure.what());
  }
}

}  // namespace troupe::detail
