#pragma once

#include <functional>
#include <map>
#include <string>
#include <variant>

#include "vc_test/ir/dictionary.h"
#include "vc_test/locator/snapshot.h"
#include "vc_test/runtime/page.h"
#include "vc_test/runtime/value.h"

namespace vc::runtime {

class Session;

// The system under test at one instant. It offers no way to act.
struct View {
  const locator::Snapshot& page;
  const Incidents& incidents;
  const std::string& source_folder;  // See Options.
};

// The implementation of a word that builds a value.
using Builder = std::function<Value(const Arguments&)>;

// The implementation of a word that observes.
struct Observer {
  // How an expectation that uses the word is judged.
  enum class Timing {
    kPositive,    // It holds when what it asks for has come.
    kSettled,     // It could hold too early, so it is judged only on a settled run.
    kIrrevocable  // The same, and once it is false, waiting cannot mend it.
  };

  std::function<void(const Arguments&, locator::Query&)> ask;  // May be empty.
  std::function<Value(const Arguments&, const View&)> read;
  Timing timing = Timing::kPositive;
  // What a failure adds about the value that was read. May be empty.
  std::function<std::vector<std::string>(const View&)> details;
};

// The implementation of a word that acts. The run has settled when it is called.
using Action = std::function<void(const Arguments&, Session&)>;

using Implementation = std::variant<Builder, Observer, Action>;

// The one table of words. The checker and the reference read its signatures, and the runtime calls
// its implementations.
class Vocabulary {
 public:
  // The signature's effect follows from the kind of implementation.
  void Add(ir::Signature signature, Implementation implementation);

  const ir::Dictionary& dictionary() const { return dictionary_; }

  // `name` is in the dictionary.
  const Implementation& operator[](const std::string& name) const {
    return implementations_.at(name);
  }

 private:
  ir::Dictionary dictionary_;
  std::map<std::string, Implementation> implementations_;
};

const Vocabulary& BuiltinVocabulary();

}  // namespace vc::runtime
