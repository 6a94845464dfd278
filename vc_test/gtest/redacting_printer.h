#pragma once

namespace vc {

// Keeps the secrets that a ScenarioTest has used out of the failures that GoogleTest prints, such
// as the actual value of an EXPECT_EQ. Call it once, after InitGoogleTest().
void RedactConsoleOutput();

}  // namespace vc
