#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>

// The kinds of option that several commands have.
namespace troupe::detail {

/// In decimal, and never wrapped round: the library's own conversion reads 010 as eight and -1 as a huge number.
template <class Integer>
CLI::Option* addCount(CLI::App& command, const std::string& name, std::optional<Integer>& into, Integer most,
                      const std::string& help) {
  const auto read = [&into, name, most](const std::string& text) {
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, into.emplace());
    if (error != std::errc{} || stop != end || text.starts_with('-') || *into > most) {
      throw CLI::ValidationError(fmt::format("{} must be a whole number from 0 to {}, not \"{}\"", name, most, text));
    }
  };
  return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

inline CLI::Option* addPath(CLI::App& command, const std::string& name, std::string& into, const std::string& help) {
  const auto notEmpty = [](const std::string& path) { return path.empty() ? "the path is empty" : ""; };
  return command.add_option(name, into, help)->type_name("FILE")->check(notEmpty);
}

inline void addTuning(CLI::App& command, std::vector<std::string>& set) {
  command.add_option("--set", set, "Change a field of a data table, as in weapons.rifle.damage=25")
      ->type_name("PATH=VALUE")
      ->allow_extra_args(false);
}

inline CLI::Option* addSeed(CLI::App& command, std::optional<std::uint64_t>& seed) {
  return addCount(command, "--seed", seed, UINT64_MAX, "The seed of the random numbers (default: 0)");
}

inline CLI::Option* addJobs(CLI::App& command, std::optional<int>& jobs, const std::string& what) {
  return addCount(command, "--jobs", jobs, 1024, what + " to play at once (default: one for each core)");
}

inline void addPartial(CLI::App& command, bool& partial) {
  command.add_flag("--partial", partial, "Take what is whole of a replay that was cut short");
}

inline void addLevel(CLI::App& command, std::string& level) {
  addPath(command, "level", level, "A level in JSON or YAML (default: the game file's level)");
}

}  // namespace troupe::detail
