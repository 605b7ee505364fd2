#include <troupe/cli/tool.hpp>

int main(int argc, char** argv) { return troupe::runTool(troupe::makeGame(), argc, argv); }
