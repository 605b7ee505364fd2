#include <charconv>
#include <troupe/udp/invite.hpp>

#include "actors/refusal.hpp"
#include "core/text.hpp"

namespace troupe::net {
namespace {

constexpr std::string_view inviteScheme = "troupe://";

template <class Number>
bool readWholeNumber(std::string_view text, Number& number, int base) {
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  return error == std::errc{} && stop == text.data() + text.size();
}

}  // namespace

Address Address::parse(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  std::string_view host = text.substr(0, colon);
  const bool isBracketed = host.starts_with('[') && host.ends_with(']');
  if (isBracketed) host = host.substr(1, host.size() - 2);
  Address address{std::string(host)};
  const bool isRight = colon != std::string_view::npos && !host.empty() && detail::isValidName(host) &&
                       host.find_first_of(isBracketed ? " /" : " /:") == std::string_view::npos &&
                       readWholeNumber(text.substr(colon + 1), address.port, 10) && address.port != 0;
  if (!isRight)
    detail::refuse("the address must be HOST:PORT, with a port from 1 to 65535 and any IPv6 host in brackets");
  return address;
}

std::string Address::text() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port) : fmt::format("[{}]:{}", host, port);
}

// No message quotes the text, since it may hold a key.
Invite Invite::parse(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
  text = text.substr(0, text.find_last_not_of(space) + 1);
  const std::size_t slash = text.find('/', inviteScheme.size());
  if (!text.starts_with(inviteScheme) || slash == std::string_view::npos || text.find('\n') != std::string_view::npos)
    detail::refuse("an invite is one line, {}HOST:PORT/KEY", inviteScheme);

  Invite invite{Address::parse(text.substr(inviteScheme.size(), slash - inviteScheme.size()))};
  const std::string_view digits = text.substr(slash + 1);
  bool isRight = digits.size() == 2 * invite.key.size();
  for (std::size_t i = 0; isRight && i < invite.key.size(); ++i)
    isRight = readWholeNumber(digits.substr(2 * i, 2), invite.key[i], 16);
  if (!isRight)
    detail::refuse("the invite's key must be {} hexadecimal digits; copy the whole line", 2 * invite.key.size());
  return invite;
}

std::string Invite::text() const {
  return fmt::format("{}{}/{:02x}", inviteScheme, address.text(), fmt::join(key, ""));
}

}  // namespace troupe::net
