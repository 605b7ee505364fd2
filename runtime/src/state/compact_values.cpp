#include "state/compact_values.hpp"

#include "core/text.hpp"
#include "state/leaves.hpp"
#include "state/soundness.hpp"

namespace troupe::detail {
namespace {

class CompactReader {
 public:
  CompactReader(ByteReader& in, Lexicon& lexicon, References& references)
      : in_(&in), lexicon_(&lexicon), references_(&references) {}

  void read(const Type& type, std::string_view name, std::byte* packed) {
    if (type.optional && in_->count(1) == 0) return;
    if (type.optional) *packed++ = std::byte{1};
    switch (type.kind) {
      case Kind::structure:
        for (const Field& member : type.members)
          read(member.type, member.name, std::exchange(packed, packed + member.type.size));
        return;
      case Kind::list: return readList(type, name, packed);
      case Kind::text: return readText(type, packed);
      case Kind::name:
      case Kind::actorClass: return readName(type, packed);
      case Kind::actor: return readActor(type, packed);
      default: return readNumbers(type, name, packed);
    }
  }

 private:
  void readList(const Type& type, std::string_view name, std::byte* packed) {
    const auto length = static_cast<PackedLength>(in_->count(type.maxLength));
    Packing<PackedLength>::write(packed, length, *lexicon_);
    for (std::size_t i = 0; i < length; ++i) read(type.item(), name, packed + sizeof length + i * type.item().size);
  }

  void readText(const Type& type, std::byte* packed) {
    const std::string_view text = in_->text();
    in_->require(text.size() <= type.maxLength, "a text is longer than its maxLength");
    Packing<PackedLength>::write(packed, static_cast<PackedLength>(text.size()), *lexicon_);
    text.copy(reinterpret_cast<char*>(packed + sizeof(PackedLength)), text.size());
  }

  void readName(const Type& type, std::byte* packed) {
    std::string_view name = in_->name();
    if (type.kind == Kind::actorClass) {
      if (!name.empty()) name = references_->actorClass(name, {}, type.base);
    } else if (const auto* known = findByName<Named>(type.choices(), name)) {
      name = known->name;
    } else if (type.table != nullptr) {
      throw InputError({}, unknownRow(type.table(), name));
    }
    in_->require(!lexicon_->knows(nameId(name)) || lexicon_->text(nameId(name)) == name, "a name has another's number");
    Packing<Name>::write(packed, name, *lexicon_);
  }

  void readActor(const Type& type, std::byte* packed) {
    const std::uint64_t id = in_->count(INT64_MAX);
    if (id != 0) Packing<ActorId>::write(packed, references_->actor(fmt::format("#{}", id), {}, type.base), *lexicon_);
  }

  void readNumbers(const Type& type, std::string_view name, std::byte* packed) {
    const std::size_t size = type.size - (type.optional ? 1 : 0);
    in_->take(size).copy(reinterpret_cast<char*>(packed), size);
    if (!isSoundLeaf(type, packed, *lexicon_) || !isWithinLimits(type, packed))
      throw InputError({}, fmt::format("{} was given a value that it cannot have", name));
  }

  ByteReader* in_;
  Lexicon* lexicon_;
  References* references_;
};

}  // namespace

void appendCompact(std::string& bytes, const Type& type, const std::byte* packed, const Lexicon& lexicon) {
  if (type.optional) bytes += static_cast<char>(*packed);
  if (type.optional && *packed++ == std::byte{}) return;
  const auto* characters = reinterpret_cast<const char*>(packed);
  switch (type.kind) {
    case Kind::structure:
      for (const Field& member : type.members)
        appendCompact(bytes, member.type, std::exchange(packed, packed + member.type.size), lexicon);
      return;
    case Kind::list:
      appendCount(bytes, lengthAt(packed));
      for (std::size_t i = 0; i < lengthAt(packed); ++i)
        appendCompact(bytes, type.item(), packed + sizeof(PackedLength) + i * type.item().size, lexicon);
      return;
    case Kind::text: return appendSection(bytes, {characters + sizeof(PackedLength), lengthAt(packed)});
    case Kind::name:
    case Kind::actorClass: return appendSection(bytes, Packing<Name>::read(packed, lexicon).text());
    case Kind::actor: return appendCount(bytes, Packing<ActorId>::read(packed, lexicon).value);
    default: bytes.append(characters, type.size - (type.optional ? 1 : 0));
  }
}

void readCompact(ByteReader& in, const Field& field, std::byte* packed, Lexicon& lexicon, References& references) {
  CompactReader(in, lexicon, references).read(field.type, field.name, packed);
}

}  // namespace troupe::detail
