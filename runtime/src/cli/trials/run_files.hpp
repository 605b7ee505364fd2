#pragma once

#include "cli/commands.hpp"
#include "cli/trials/failing_run.hpp"

namespace troupe::detail {

/// Writes a run into a folder as files to read and edit: its level or save, its script, and the levels that the hooks
/// of the replay asked for. Returns the options with which `run` plays them.
RunOptions writeRunFiles(const FailingRun& run, const Replay& replay, const std::filesystem::path& folder,
                         Report& report);

}  // namespace troupe::detail
