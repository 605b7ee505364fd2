#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace troupe::test {

/// Checks a RapidCheck property on the same `cases` inputs in every run, and reports the least one that fails.
template <class Property>
void forAll(int cases, Property property) {
  rc::detail::TestParams params;
  params.seed = 1;
  params.maxSuccess = cases;
  rc::detail::TestListenerAdapter silent;
  const std::unordered_map<std::string, rc::detail::Reproduce> noReruns;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params, silent, noReruns);
  if (result.template is<rc::detail::SuccessResult>()) return;
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  ADD_FAILURE() << report.str();
}

}  // namespace troupe::test
