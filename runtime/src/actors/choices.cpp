#include "actors/choices.hpp"

#include "actors/actors.hpp"
#include "core/text.hpp"
#include "state/decoder.hpp"
#include "state/leaves.hpp"

namespace troupe::detail {

std::string settleChoices(const Type& type, std::byte* packed, const Actors& actors) {
  std::string fault;
  forEachLeaf(type, packed, [&](const Type& leaf, std::byte* bytes) {
    if (leaf.kind == Kind::enumeration && static_cast<std::size_t>(*bytes) >= leaf.values.size()) {
      fault = fmt::format("the enum value {}, but its values are {}", static_cast<int>(*bytes),
                          fmt::join(namesOf(leaf.values), ", "));
    }
    if (leaf.table != nullptr) {
      const Name row = Packing<Name>::read(bytes, actors.lexicon());
      if (std::ranges::count(leaf.choices(), row.text(), &Named::name) == 0)
        fault = fmt::format("a wrong name: {}", unknownRow(leaf.table(), row.text()));
    }
    if (leaf.kind != Kind::actorClass) return;
    const Name given = Packing<Name>::read(bytes, actors.lexicon());
    if (const ActorTable* table = actors.tableNamed(given)) {
      Packing<NameId>::write(bytes, table->className().id(), actors.lexicon());
    } else if (!given.empty()) {
      std::vector<std::string_view> classes;
      for (const ActorTable& each : actors.tables()) classes.push_back(each.name());
      fault = fmt::format("{}, which is no class{}", inQuotes(given.text()), didYouMean(given.text(), classes));
    }
  });
  return fault;
}

}  // namespace troupe::detail
