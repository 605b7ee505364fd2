#include "intake/level_references.hpp"

#include "actors/actors.hpp"
#include "core/text.hpp"

namespace troupe::detail {
namespace {

bool descendsFrom(const ClassInfo* info, std::string_view base) {
  for (; info != nullptr; info = info->parent()) {
    if (info->name() == base) return true;
  }
  return base.empty();
}

}  // namespace

LevelReferences::Outside livingActorsOf(Actors& actors) {
  return [&actors](std::string_view label) {
    const Location actor = actors.labelled(label);
    return actor ? LevelReferences::Member{actor.id(), &actor.table->info()} : LevelReferences::Member{};
  };
}

std::string unknownClass(const Game& game, std::string_view name) {
  const auto known = namesOf(game.classes());
  const std::string hint = didYouMean(name, known);
  return fmt::format("there is no class {}{} The classes are {}", inQuotes(name), hint.empty() ? "." : hint,
                     fmt::join(known, ", "));
}

LevelReferences::LevelReferences(const Game& game, std::span<const LevelActor> actors, ActorId firstId, Outside outside,
                                 Diagnostics& diagnostics)
    : game_(&game), firstId_(firstId), outside_(std::move(outside)), diagnostics_(&diagnostics) {
  classes_.reserve(actors.size());
  for (const LevelActor& actor : actors) {
    readAheadOf(actor, actors);
    if (!actor.name.text.empty() && !byName_.emplace(actor.name.text, classes_.size()).second) {
      diagnostics.error(actor.name.origin, "two actors are called {}; names must be unique", inQuotes(actor.name.text));
    }
    hasAttachments_ = hasAttachments_ || !actor.attach.text.empty();
    classes_.push_back(classNamed(actor.actorClass.text, actor.actorClass.origin));
  }
}

std::optional<std::size_t> LevelReferences::indexOf(std::string_view name) const {
  const auto found = name.empty() ? byName_.end() : byName_.find(name);
  return found != byName_.end() ? std::optional(found->second) : std::nullopt;
}

LevelReferences::Member LevelReferences::member(const Mention& mention) { return member(mention.text, mention.origin); }

LevelReferences::Member LevelReferences::member(std::string_view label, Origin origin) {
  if (label.empty()) return {};
  if (const auto index = indexOf(label)) {
    return {idOf(*index), classOf(*index) != nullptr ? classOf(*index)->info : nullptr};
  }
  const Member found = outside_ ? outside_(label) : Member{};
  if (!found.id && !diagnostics_->full()) {
    std::vector<std::string_view> names;
    names.reserve(byName_.size());
    for (const auto& entry : byName_) names.push_back(entry.first);
    std::ranges::sort(names);
    diagnostics_->error(origin, "there is no actor {}{}", inQuotes(label), didYouMean(label, names));
  }
  return found;
}

const Game::Class* LevelReferences::classNamed(std::string_view name, Origin origin) {
  const Game::Class* found = game_->findClass(name);
  if (found == nullptr && !diagnostics_->full()) diagnostics_->error(origin, "{}", unknownClass(*game_, name));
  return found;
}

ActorId LevelReferences::actor(std::string_view label, Origin origin, std::string_view base) {
  const Member found = member(label, origin);
  if (found.info != nullptr && !descendsFrom(found.info, base)) {
    diagnostics_->error(origin, "{} must be of class {}, but is of class {}", inQuotes(label), base,
                        found.info->name());
  }
  return found.id;
}

std::string_view LevelReferences::actorClass(std::string_view name, Origin origin, std::string_view base) {
  const Game::Class* found = classNamed(name, origin);
  if (found == nullptr) return {};
  if (!descendsFrom(found->info, base)) diagnostics_->error(origin, "{} does not extend {}", found->name, base);
  return found->name;
}

}  // namespace troupe::detail
