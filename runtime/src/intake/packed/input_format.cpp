#include "intake/packed/input_format.hpp"

#include "actors/refusal.hpp"
#include "actors/seats.hpp"
#include "core/text.hpp"
#include "state/decoder.hpp"

namespace troupe::detail {
namespace {

constexpr std::uint64_t verbCount = static_cast<std::uint64_t>(InputItem::Verb::send) + 1;

std::size_t positionAmong(std::span<const Field> fields, std::string_view name, std::string_view what) {
  const Field* found = findByName(fields, name);
  if (found == nullptr) refuse("there is no {} {}{}", what, inQuotes(name), suggestion(name, namesOf(fields)));
  return static_cast<std::size_t>(found - fields.data());
}

}  // namespace

void InputFormat::append(std::string& bytes, const InputItem& item) {
  appendCount(bytes, item.index * verbCount + static_cast<std::uint64_t>(item.verb));
  if (item.verb == InputItem::Verb::send) appendCount(bytes, item.value.size());
  bytes += item.value;
}

InputItem InputFormat::read(ByteReader& in) const {
  const std::uint64_t head = in.count(UINT32_MAX);
  InputItem item{static_cast<InputItem::Verb>(head % verbCount), static_cast<std::size_t>(head / verbCount)};
  if (item.verb == InputItem::Verb::send) {
    in.require(item.index < messages.size(), "the game has no such message");
    item.value = in.section();
    return item;
  }
  const bool isSet = item.verb == InputItem::Verb::set;
  in.require(item.index < inputs.size() && isButton(inputs[item.index]) != isSet, "the game has no such input");
  if (isSet) item.value = in.take(inputs[item.index].type.size);
  return item;
}

std::size_t InputFormat::inputNamed(std::string_view name) const { return positionAmong(inputs, name, "input"); }
std::size_t InputFormat::messageNamed(std::string_view name) const { return positionAmong(messages, name, "message"); }

std::size_t InputFormat::buttonNamed(std::string_view name) const {
  const std::size_t index = inputNamed(name);
  if (!isButton(inputs[index])) refuse("the input {} is not a button", inQuotes(name));
  return index;
}

std::vector<Input<Button>> InputFormat::buttons() const {
  std::vector<Input<Button>> found;
  for (std::uint32_t index = 0; index < inputs.size(); ++index) {
    if (isButton(inputs[index])) found.push_back({ColumnIndex{index}});
  }
  return found;
}

}  // namespace troupe::detail
