#pragma once

// What Troupe uses of RapidJSON. Version 1.1.0 adds to a null pointer to find that its stack is still empty, and never
// uses the sum. Only that check of the sanitizer is turned off, and only for the stack.
#include <rapidjson/allocators.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/internal/stack.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>
