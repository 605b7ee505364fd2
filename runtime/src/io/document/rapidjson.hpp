#pragma once

#include "platform/extensions.hpp"

// What Troupe uses of RapidJSON. Version 1.1.0 adds to a null pointer to find that its stack is still empty, and never
// uses the sum. Only that check of the sanitizer is turned off, and only for the stack.
#include <rapidjson/allocators.h>

TROUPE_BEGIN_NULL_OFFSETS
#include <rapidjson/internal/stack.h>
TROUPE_END_NULL_OFFSETS

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>
