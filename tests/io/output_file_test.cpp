#include "io/files/output_file.hpp"

#include <sys/syscall.h>
#include <unistd.h>

#include <fstream>

#include "games/stage/stage.hpp"
#include "io/document.hpp"

namespace {

std::vector<std::filesystem::path> syncedPaths;

}  // namespace

// In place of the C library's, since nothing else shows whether it was called.
extern "C" int fsync(int fd) {
  syncedPaths.push_back(std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(fd)));
  return static_cast<int>(syscall(SYS_fsync, fd));
}

namespace troupe::test {
namespace {

using detail::OutputFile;

class OutputFiles : public Stage {
 public:
  std::string contentOf(const char* name) const { return detail::readFile(folder / name, 100); }
};

TEST_F(OutputFiles, TheFileIsSyncedBeforeItIsRenamedAndItsFolderAfterwards) {
  OutputFile file(folder / "a");
  syncedPaths.clear();
  file.commit();
  const std::filesystem::path real = std::filesystem::canonical(folder);
  EXPECT_THAT(syncedPaths, testing::ElementsAre(real / "a.partial", real));
}

TEST_F(OutputFiles, TheRemainsOfACrashGetANumberButNotThoseOfARunThatIsGoing) {
  std::ofstream(folder / "a.partial") << "crashed";
  OutputFile first(folder / "a", OutputFile::Remains::useful);
  first.write("first");
  first.flush();
  OutputFile second(folder / "a", OutputFile::Remains::useful);
  second.write("second");
  first.commit();
  EXPECT_EQ(contentOf("a"), "first");
  second.commit();
  EXPECT_EQ(contentOf("a"), "second");
  EXPECT_EQ(contentOf("a.1.partial"), "crashed");
}

}  // namespace
}  // namespace troupe::test
