#pragma once

#include <memory>

#include "vc_test/harness/stage.h"

namespace vc::harness {

// kAhead gets a browser ready before anyone asks; kOnDemand does nothing that may go unused.
enum class Preparation { kOnDemand, kAhead };

// A stage in this process. It may be used from several threads, and outlives its leases.
std::unique_ptr<Stage> MakeLocalStage(const SiteOptions& site, bool headed,
                                      Preparation preparation);

}  // namespace vc::harness
