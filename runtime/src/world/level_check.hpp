#pragma once

#include "world/cast_list.hpp"

namespace troupe::detail {

/// Reports whatever would keep the level from loading: classes, props, references, attachments, connections and
/// assets. `cast` was made from the level's actors.
void checkLevel(const Level& level, CastList& cast, Diagnostics& diagnostics);

/// The positions of the level's attached actors, parents before their children. A cycle is reported.
std::vector<std::size_t> attachmentOrder(std::span<const LevelActor> actors, const CastList& cast,
                                         Diagnostics& diagnostics);

/// The earliest ancestor that is unique, or null if the class is not.
const ClassInfo* uniqueBaseOf(const ClassInfo& actorClass);

/// Reports an interactable whose `action` is no button among the inputs.
void checkButtons(const LevelActor& actor, const ClassDefinition& definition, std::span<const Field> inputs,
                  Diagnostics& diagnostics);

/// A setting that is a word or a name, as it is for one placed actor. What the class gives is blamed on the class.
Mention settingOf(const LevelActor& actor, const ClassDefinition& definition, const ComponentDefinition& component,
                  std::string_view key);

}  // namespace troupe::detail
