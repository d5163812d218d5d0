#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace mobwise::testing {

/// Checks a RapidCheck property from a fixed seed, so that a run can be repeated, and fails the test if it breaks.
template <typename Property>
void expect_property(int runs, Property&& property) {
    rc::detail::TestParams params;
    params.seed = 20270102;
    params.maxSuccess = runs;
    const auto result = rc::detail::checkTestable(std::forward<Property>(property), rc::detail::TestMetadata{}, params);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

} // namespace mobwise::testing
