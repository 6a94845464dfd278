#pragma once

#include "vc_test/evidence/result.h"

namespace vc::reporters {

// Where a report points: at the failure if that has a place, else at the test's definition.
inline const Place& PlaceOf(const evidence::Result& result) {
  return result.reason && !result.reason->place.file.empty() ? result.reason->place : result.place;
}

}  // namespace vc::reporters
