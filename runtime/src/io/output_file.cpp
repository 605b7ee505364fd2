#include "io/output_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <troupe/core/error.hpp>

namespace troupe::detail {

namespace fs = std::filesystem;

void OutputFile::Close::operator()(std::FILE* file) const {
  if (file != stdout) std::fclose(file);
}

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path_, ignored);
  if (path_ == "-") {
    file_.reset(stdout);
  } else if (path_.empty() || (fs::exists(status) && !fs::is_regular_file(status))) {
    file_.reset(std::fopen(path_.c_str(), "wb"));
  } else {
    destination_ = fs::exists(status) ? fs::canonical(path_) : path_;
    // Never a name that exists: it may be another run's, or all that is left of one that was killed.
    for (int attempt = 0; attempt == 0 || (file_ == nullptr && errno == EEXIST); ++attempt) {
      temporary_ = destination_.string() + (attempt == 0 ? ".partial" : fmt::format(".{}.partial", attempt));
      file_.reset(std::fopen(temporary_.c_str(), "wbx"));
    }
    if (file_ != nullptr && fs::exists(status)) fs::permissions(temporary_, status.permissions(), ignored);
  }
  if (file_ == nullptr) fail(errno);
}

OutputFile::~OutputFile() {
  std::error_code ignored;
  if (!temporary_.empty() && !(failure_ && keepsRemains_)) fs::remove(temporary_, ignored);
}

void OutputFile::fail(int code) {
  const std::string remains =
      keepsRemains_ && !temporary_.empty() ? fmt::format("; what was written is in {}", temporary_.string()) : "";
  throw Error(failure_.emplace(
      fmt::format("cannot write {}: {}{}", path_.string(), std::generic_category().message(code), remains)));
}

void OutputFile::write(std::string_view bytes) {
  if (failure_) throw Error(*failure_);  // More would follow a hole.
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail(errno);
}

void OutputFile::flush() {
  if (std::fflush(file_.get()) != 0) fail(errno);
}

void OutputFile::commit() {
  flush();
  if (std::ferror(file_.get()) != 0) fail(EIO);  // An earlier write failed, so the file has a hole.
  if (temporary_.empty()) return;
  if (fsync(fileno(file_.get())) != 0 || std::rename(temporary_.c_str(), destination_.c_str()) != 0) fail(errno);
  temporary_.clear();
}

}  // namespace troupe::detail
