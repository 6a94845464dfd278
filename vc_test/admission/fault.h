#pragma once

#include <string>

#include "vc_test/admission/suite.h"
#include "vc_test/base/diagnostic.h"
#include "vc_test/language/faults.h"

namespace vc::admission {

using language::Faults;

inline Diagnostic Fault(const char* guarantee, const char* code, Span span, std::string message,
                        std::string fix = "") {
  return {.code = code,
          .message = std::move(message),
          .guarantee = guarantee,
          .place = {.span = span},
          .fix = std::move(fix)};
}

// "file:line:column" of `span` in the file of `entry`.
inline std::string Where(const Entry& entry, Span span) {
  return Describe({.file = entry.file->module.file, .span = span});
}

}  // namespace vc::admission
