#include <troupe/cli/tool.hpp>

#include "platform/system.hpp"

int main(int argc, char** argv) {
  const std::vector<std::string> arguments = troupe::detail::argumentsOf(argc, argv);
  std::vector<const char*> words;
  words.reserve(arguments.size());
  for (const std::string& argument : arguments) words.push_back(argument.c_str());
  return troupe::runTool(troupe::makeGame(), static_cast<int>(words.size()), words.data());
}
