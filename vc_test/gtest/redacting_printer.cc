#include "vc_test/gtest/redacting_printer.h"

#include <gtest/gtest.h>

#include <memory>

#include "vc_test/gtest/host.h"

namespace vc {
namespace {

using testing::TestInfo;
using testing::TestSuite;
using testing::UnitTest;

// Passes on the events that GoogleTest's own printers listen to.
class RedactingPrinter : public testing::EmptyTestEventListener {
 public:
  explicit RedactingPrinter(testing::TestEventListener* printer) : printer_(printer) {}

  void OnTestPartResult(const testing::TestPartResult& part) override {
    const std::string message = Host::Get().Redact(part.message());
    printer_->OnTestPartResult(
        {part.type(), part.file_name(), part.line_number(), message.c_str()});
  }

  void OnTestIterationStart(const UnitTest& all, int iteration) override {
    printer_->OnTestIterationStart(all, iteration);
  }
  void OnEnvironmentsSetUpStart(const UnitTest& all) override {
    printer_->OnEnvironmentsSetUpStart(all);
  }
  void OnTestSuiteStart(const TestSuite& suite) override { printer_->OnTestSuiteStart(suite); }
  void OnTestStart(const TestInfo& test) override { printer_->OnTestStart(test); }
  void OnTestDisabled(const TestInfo& test) override { printer_->OnTestDisabled(test); }
  void OnTestEnd(const TestInfo& test) override { printer_->OnTestEnd(test); }
  void OnTestSuiteEnd(const TestSuite& suite) override { printer_->OnTestSuiteEnd(suite); }
  void OnEnvironmentsTearDownStart(const UnitTest& all) override {
    printer_->OnEnvironmentsTearDownStart(all);
  }
  void OnTestIterationEnd(const UnitTest& all, int iteration) override {
    printer_->OnTestIterationEnd(all, iteration);
  }
#ifndef GTEST_REMOVE_LEGACY_TEST_CASEAPI_
  void OnTestCaseStart(const TestSuite& suite) override {
    printer_->OnTestCaseStart(suite);
  }
  void OnTestCaseEnd(const TestSuite& suite) override {
    printer_->OnTestCaseEnd(suite);
  }
#endif

 private:
  std::unique_ptr<testing::TestEventListener> printer_;
};

}  // namespace

void RedactConsoleOutput() {
  testing::TestEventListeners& listeners = UnitTest::GetInstance()->listeners();
  if (testing::TestEventListener* printer = listeners.default_result_printer()) {
    listeners.Append(new RedactingPrinter(listeners.Release(printer)));  // GoogleTest owns it.
  }
}

}  // namespace vc
