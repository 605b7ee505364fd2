#pragma once

#include <troupe/core/ids.hpp>
#include <troupe/core/transform.hpp>
#include <troupe/state/table.hpp>

// What the dispatch tables of hooks need to know of the types that hooks take.
namespace troupe {

class Actor;
class BotContext;
class ClientContext;
class Context;
class LocalContext;
class Message;
class Queries;
struct DamageInfo;
struct HitInfo;

namespace detail {

class ActorRows;

/// A hook of one actor.
template <class Result, class... Args>
using Hook = Result (*)(ActorRows&, Row, Context&, Args...);

}  // namespace detail
}  // namespace troupe
