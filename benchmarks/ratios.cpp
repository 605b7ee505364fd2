#include "ratios.hpp"

#include <fmt/format.h>
#include <fmt/os.h>

#include <array>
#include <cmath>
#include <fstream>
#include <sstream>
#include <troupe/io/json.hpp>

namespace bench {
namespace {

struct Ratio {
  std::string_view key;
  const char* troupe;
  const char* peer;
  double target;
};

constexpr std::array ratios{
    Ratio{"local_vs_arrays", "troupe_tick_local", "arrays", 1.1},
    Ratio{"step_vs_arrays", "troupe_step", "arrays", 1.6},
    Ratio{"step_vs_entt", "troupe_step", "entt_groups", 0.5},
    Ratio{"small_growth", "troupe_100_small_steps", "troupe_step", 1.5},
    Ratio{"large_growth", "troupe_large_step", "large_arrays", 1.6},
    Ratio{"hashed_vs_entt", "troupe_step", "entt_groups_hashed", 0.1},
    Ratio{"ordered_vs_entt", "troupe_tick", "entt_sorted", 0.9},
    Ratio{"ordered_vs_virtual", "troupe_tick", "virtual_objects", 0.6},
    Ratio{"churn_vs_entt", "troupe_churn", "entt_churn", 0.3},
    Ratio{"idle_growth", "balls_among_100000", "balls_among_1000", 1.2},
    Ratio{"snapshot_vs_memcpy", "troupe_snapshot", "memcpy_twice", 0.5},
    Ratio{"rollback_vs_entt", "troupe_rollback", "entt_rollback", 0.07},
    Ratio{"physics_vs_bullet", "troupe_pile", "bullet_pile", 0.25},
    Ratio{"sleeping_growth", "balls_among_10000_sleepers", "balls_among_100_sleepers", 1.5},
    Ratio{"hull_growth", "hulls_of_1000", "hulls_of_100", 3},
    Ratio{"vehicle_growth", "vehicles_1000", "vehicles_100", 12},
    Ratio{"agent_growth", "agents_1000", "agents_100", 12},
    Ratio{"overlap_vs_brute", "troupe_overlaps", "all_pairs", 0.1},
    Ratio{"load_vs_parse", "troupe_load", "json_parse", 0.6},
    Ratio{"save_vs_load", "troupe_write_save", "troupe_load_save", 1.0},
    Ratio{"horde_growth", "horde", "horde_tenth", 12},
    Ratio{"two_threads", "two_threads", "one_thread", 1.2},
    Ratio{"workers_vs_one", "avalanche_on_two", "avalanche_on_one", 0.7},
    Ratio{"idle_premade", "third_person_crowded", "third_person", 1.5},
    Ratio{"recording_cost", "showcase_recorded", "showcase", 1.15},
    Ratio{"ray_growth", "ray_among_100000", "ray_among_1000", 3},
    Ratio{"second_world", "second_world", "first_world", 0.05},
};

}  // namespace

void RatioReporter::ReportRuns(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    if (run.repetitions > 1 && run.aggregate_name != "median") continue;
    times_[run.run_name.function_name] = run.GetAdjustedRealTime();
    ConsoleReporter::ReportRuns({run});
  }
}

void RatioReporter::publish(const std::map<std::string, double>& figures, const std::filesystem::path& json) const {
  std::ostringstream earlier;
  earlier << std::ifstream(json).rdbuf();
  troupe::Value all = troupe::fromJson(earlier.str().empty() ? "{}" : earlier.str());
  fmt::print("\n{:<20}{:>14}{:>14}{:>8}{:>9}\n", "ratio", "time (us)", "over (us)", "ratio", "target");
  for (const auto& [key, troupe, peer, target] : ratios) {
    if (!times_.contains(troupe) || !times_.contains(peer)) continue;
    const double ratio = times_.at(troupe) / times_.at(peer);
    fmt::print("{:<20}{:>14.2f}{:>14.2f}{:>8.2f}{:>9.2f}{}\n", key, times_.at(troupe), times_.at(peer), ratio, target,
               ratio <= target ? "" : "  missed");
    all[key] = std::round(ratio * 1000) / 1000;
  }
  for (const auto& [key, figure] : figures) {
    fmt::print("{:<20}{:>14.1f}\n", key, figure);
    all[key] = std::round(figure * 10) / 10;
  }
  fmt::output_file(json.string()).print("{}\n", toJson(all));
}

}  // namespace bench
