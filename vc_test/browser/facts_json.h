#pragma once

#include "vc_test/cdp/connection.h"
#include "vc_test/locator/facts.h"

// Queries and facts as page/facts.js reads and writes them.
namespace vc::browser {

cdp::Json ToJson(const locator::Query& query);
locator::Facts FactsFromJson(const cdp::Json& json);

// The folded texts of an array.
std::vector<std::string> TextsFromJson(const cdp::Json& json);

}  // namespace vc::browser
