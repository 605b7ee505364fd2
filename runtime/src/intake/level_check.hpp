#pragma once

#include "intake/level_references.hpp"

namespace troupe::detail {

/// Reports whatever would keep the level from loading: classes, props, references, attachments, connections and
/// assets. `references` was made from the level's actors.
void checkLevel(const Level& level, LevelReferences& references, Diagnostics& diagnostics);

/// The positions of the level's attached actors, parents before their children. A cycle is reported.
std::vector<std::size_t> attachmentOrder(std::span<const LevelActor> actors, const LevelReferences& references,
                                         Diagnostics& diagnostics);

/// Reports the settings that should name a button among the inputs, and do not.
void checkButtons(const LevelActor& actor, const ClassDefinition& definition, std::span<const Field> inputs,
                  Diagnostics& diagnostics);

/// A setting as it is for one placed actor, or null if it has no value.
const Value* valueOf(const LevelActor& actor, const ClassDefinition& definition, const ComponentDefinition& component,
                     std::string_view key);
/// Where that comes from. What the class gives is blamed on the class.
Origin originOf(const Value* setting, const LevelActor& actor);
/// Both, for a setting that is a word or a name.
Mention settingOf(const LevelActor& actor, const ClassDefinition& definition, const ComponentDefinition& component,
                  std::string_view key);

}  // namespace troupe::detail
