#pragma once

#include <chrono>
#include <cstddef>

#include "vc_test/base/duration.h"

// What a scenario file may hold. Input past a limit is refused, so the code that walks the IR may
// recurse, and takes time in proportion to its input.
namespace vc::ir {

inline constexpr size_t kMostSourceBytes = size_t{4} << 20;
inline constexpr size_t kMostIrBytes = size_t{64} << 20;

// Levels of one expression, each member of a chain being one; and, apart from those, levels of
// blocks and workflow calls.
inline constexpr int kMostNesting = 64;

// Enough arrays and objects for the deepest expression inside the deepest block.
inline constexpr size_t kMostJsonDepth = size_t{6} * kMostNesting;

// Parts of one value, once the `let` variables in it are written out.
inline constexpr size_t kMostParts = 1'000;

// Steps of one scenario or workflow, once its calls are written out.
inline constexpr size_t kMostSteps = 100'000;

// What the `limit` of a loop may be.
inline constexpr int kMostRecords = 1'000'000;

inline constexpr size_t kMostExamples = 10'000;

// Parameters of a workflow, or columns of a scenario's examples.
inline constexpr size_t kMostInputs = 64;

// Different combinations of types that those may be given.
inline constexpr size_t kMostTypings = 256;

// Code points of a name or a tag.
inline constexpr int kLongestName = 120;

inline constexpr Duration kLongestWait = std::chrono::hours(1);

// Errors that are shown for one file.
inline constexpr size_t kMostErrors = 20;

}  // namespace vc::ir
