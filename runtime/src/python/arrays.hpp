#pragma once

#include <troupe/world/world.hpp>

namespace troupe::detail {

/// What NumPy needs to see numbers in bytes.
struct Array {
  std::string dtype;
  std::vector<std::size_t> shape;
  std::string bytes;
};

/// An array without rows for values of a type: an enum is its index, and an actor its id. Nothing for text, a list, a
/// struct and an optional value.
std::optional<Array> arrayFor(const Type& type);

using Worlds = std::span<const World* const>;

/// These have a row for each world, which is a world of the same game. The second axis, if there is one, has zeros
/// where an actor or a seat is missing. They throw for a class or a field that the game does not have, or that is no
/// number.
///
/// Of the living actors of a class and its subclasses, in spawn order: the first `rows`, or as many as any world has.
Array columnOf(Worlds worlds, const std::string& className, const std::string& field, std::optional<std::size_t> rows);
Array countOf(Worlds worlds, const std::string& className);
/// Of the first seats.
Array pawnFieldOf(Worlds worlds, const std::string& field, std::size_t seats);
Array seatFieldOf(Worlds worlds, const std::string& field, std::size_t seats);
Array itemCountOf(Worlds worlds, const std::string& item, std::size_t seats);
Array globalOf(Worlds worlds, const std::string& name);

/// Why the name of an item is likely to be misspelt; empty if it is not.
std::string doubtOfItem(const Game& game, const std::string& item);

/// A column that is not numbers, as a JSON list. Nothing for any other.
std::optional<std::string> columnAsJson(const World& world, const std::string& className, const std::string& field);

}  // namespace troupe::detail
