#pragma once

// All that a test written in C++ needs. docs/cpp.md shows its use.

#include "matchers/matchers.h"            // IWYU pragma: export
#include "vc_test/gtest/scenario_test.h"  // IWYU pragma: export
