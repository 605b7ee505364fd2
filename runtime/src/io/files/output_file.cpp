#include "io/files/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "io/files/input_files.hpp"

namespace troupe::detail {
namespace {

namespace fs = std::filesystem;

/// Without this, a power cut can undo a rename. Returns the error's code, or 0.
int syncFolder(const fs::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return 0;                                            // It may be written to, but not read.
  const int code = fsync(descriptor) != 0 && errno != EINVAL ? errno : 0;  // Some file systems have no such thing.
  close(descriptor);
  return code;
}

}  // namespace

void OutputFile::Close::operator()(std::FILE* file) const { std::fclose(file); }

OutputFile::OutputFile(fs::path path, Remains remains, Readers readers)
    : path_(std::move(path)), destination_(path_), remains_(remains) {
  if (destination_.descriptor) {
    std::fflush(nullptr);  // What was printed so far comes first.
    file_.reset(fdopen(dup(*destination_.descriptor), "wb"));
  } else if (destination_.file.empty()) {
    file_.reset(std::fopen(path_.c_str(), "wb"));
  } else {
    refuseInput();
    openTemporary(readers);
  }
  if (file_ == nullptr) fail(errno);
}

OutputFile::~OutputFile() {
  std::error_code ignored;
  if (!temporary_.empty() && (!failure_ || remains_ == Remains::useless)) fs::remove(temporary_, ignored);
}

fs::path OutputFile::temporaryName(int number) const {
  return destination_.file.string() + (number == 0 ? ".partial" : fmt::format(".{}.partial", number));
}

bool OutputFile::isTemporaryOf(const fs::path& file, const fs::path& other) {
  return !other.empty() && file.extension() == ".partial" && file.string().starts_with(other.string() + ".");
}

void OutputFile::openTemporary(Readers readers) {
  if (remains_ == Remains::useful) setAsideEarlierRemains();
  // Never a name that exists: it may be another run's, or all that is left of one that was killed.
  for (int number = 0; file_ == nullptr; ++number) {
    const fs::path name = temporaryName(number);
    const int descriptor =
        open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, readers == Readers::owner ? 0600 : 0666);
    if (descriptor >= 0) file_.reset(fdopen(descriptor, "wb"));
    if (file_ == nullptr && errno != EEXIST) fail(errno);
    if (file_ != nullptr) temporary_ = name;
  }
  flock(fileno(file_.get()), LOCK_EX | LOCK_NB);
  std::error_code ignored;
  if (const fs::file_status earlier = fs::status(destination_.file, ignored);
      fs::exists(earlier) && readers == Readers::usual)
    fs::permissions(temporary_, earlier.permissions(), ignored);
}

/// A run that is still going has locked its file, and did so before it wrote to it.
void OutputFile::setAsideEarlierRemains() const {
  const fs::path remains = temporaryName(0);
  std::error_code ignored;
  if (!fs::is_regular_file(remains, ignored) || fs::is_empty(remains, ignored) || InputFiles::has(remains)) return;
  const std::unique_ptr<std::FILE, Close> file(std::fopen(remains.c_str(), "rb"));
  if (file == nullptr || flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0) return;
  int number = 1;
  while (fs::exists(fs::symlink_status(temporaryName(number), ignored))) ++number;
  fs::rename(remains, temporaryName(number), ignored);
}

void OutputFile::refuseInput() {
  if (!InputFiles::has(destination_.file)) return;
  remains_ = Remains::useful;
  fail("it is the same file as one that this command reads");
}

void OutputFile::fail(int code) { fail(std::generic_category().message(code)); }

void OutputFile::fail(std::string_view cause) {
  const bool stays = remains_ == Remains::useful && !temporary_.empty();
  const std::string remains = stays ? "; what was written is in " + fs::proximate(temporary_).string() : "";
  throw Error(failure_.emplace(fmt::format("cannot write {}: {}{}", path_.string(), cause, remains)));
}

std::string OutputFile::pathTo(const fs::path& other) const {
  const fs::path whole = fs::weakly_canonical(fs::absolute(other));
  return (destination_.file.empty() ? whole : fs::proximate(whole, destination_.file.parent_path())).generic_string();
}

void OutputFile::write(std::string_view bytes) {
  if (failure_) throw Error(*failure_);  // More would follow a hole.
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail(errno);
  size_ += bytes.size();
}

void OutputFile::flush() {
  if (std::fflush(file_.get()) != 0) fail(errno);
}

void OutputFile::commit() {
  flush();
  if (std::ferror(file_.get()) != 0) fail(EIO);  // An earlier write failed, so the file has a hole.
  if (temporary_.empty()) return;
  refuseInput();  // A hook may have asked for it meanwhile.
  if (fsync(fileno(file_.get())) != 0 || std::rename(temporary_.c_str(), destination_.file.c_str()) != 0) fail(errno);
  temporary_.clear();
  if (const int code = syncFolder(destination_.file.parent_path()); code != 0) fail(code);
}

}  // namespace troupe::detail
