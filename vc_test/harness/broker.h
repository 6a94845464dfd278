#pragma once

#include <sys/types.h>

#include <memory>
#include <string>

#include "vc_test/harness/stage.h"

// ctest starts a process for each test, so the stage lives in a process of its own: the broker. It
// passes a test the browser's own socket, and so is not in the way while the test runs.
namespace vc::harness {

// Starts a broker in the background, which listens in `folder` and ends when the process `owner`
// does. It holds none of our output open. Call this before the process has any thread.
void StartBroker(const std::string& folder, const SiteOptions& site, pid_t owner);

// Returns once the broker, if there is one, has stopped all that it started.
void StopBroker(const std::string& folder);

// The broker's stage; null if none listens in `folder`. It is good for one test. The broker's own
// error says more than ours could, so it is waited for until `overtime` after the test's limit.
std::unique_ptr<Stage> ConnectToBroker(const std::string& folder, Duration overtime);

}  // namespace vc::harness
