#pragma once

#include "vc_test/locator/item.h"

namespace vc::locator {

// A text anchor also matches without a trailing ':' or '*'.
enum class Use { kSubject, kAnchor };

// Of the nodes that the page found for `start`, those that fit it.
Items Fitting(const Snapshot& page, const Start& start, Use use);

}  // namespace vc::locator
