#include "io/files/output_file.hpp"

#include <fmt/format.h>

#include <cerrno>

#include "io/files/input_files.hpp"

namespace troupe::detail {

namespace fs = std::filesystem;

OutputFile::OutputFile(fs::path path, Remains remains, Readers readers)
    : path_(std::move(path)), destination_(path_), remains_(remains) {
  if (destination_.descriptor) {
    std::fflush(nullptr);  // What was printed so far comes first.
    file_ = openCopyOf(*destination_.descriptor);
  } else if (destination_.file.empty()) {
    file_ = openFile(path_, Opening::write);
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
    file_ = openFile(name, readers == Readers::owner ? Opening::createForOwner : Opening::create);
    if (file_ == nullptr && errno != EEXIST) fail(errno);
    if (file_ != nullptr) temporary_ = name;
  }
  tryToLock(file_.get());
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
  const File file = openFile(remains, Opening::read);
  if (file == nullptr || !tryToLock(file.get())) return;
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

std::string OutputFile::readBack() {
  flush();
  std::string bytes(size_, '\0');
  const File file = openFile(temporary_, Opening::read);
  if (file == nullptr || std::fread(bytes.data(), 1, size_, file.get()) != size_)
    throw Error("cannot read back " + path_.string());
  return bytes;
}

void OutputFile::commit() {
  flush();
  if (std::ferror(file_.get()) != 0) fail(EIO);  // An earlier write failed, so the file has a hole.
  if (temporary_.empty()) return;
  refuseInput();  // A hook may have asked for it meanwhile.
  if (!syncFile(file_.get())) fail(errno);
  std::error_code fault;
  fs::rename(temporary_, destination_.file, fault);
  if (fault) fail(fault.message());
  temporary_.clear();
  if (!syncFolder(destination_.file.parent_path())) fail(errno);
}

}  // namespace troupe::detail
