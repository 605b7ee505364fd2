// Troupe's text is UTF-8, and so is what a std::filesystem::path gives. But libstdc++ 12 reads the text that a path is
// made from in the C locale, which MinGW cannot set to UTF-8. The linker puts this in place of that one conversion.
#include <windows.h>

#include <locale>

extern "C" std::codecvt_base::result TROUPE_WIDEN(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                                  const char* end, const char*& read, wchar_t* to, wchar_t* limit,
                                                  wchar_t*& written) {
  written = to + MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(end - from), to, static_cast<int>(limit - to));
  read = written == to ? from : end;
  return read == end ? std::codecvt_base::ok : std::codecvt_base::partial;
}
