#pragma once

#include <cstdint>
#include <troupe/world/frame.hpp>

// The layout of an encoded frame, written once for both directions. An `archive` is called with each value in turn.
namespace troupe::detail {

inline constexpr std::string_view frameSignature = "TF";
inline constexpr std::uint8_t frameFormat = 2;

/// Which parts of an actor follow its id.
enum ChangeBits : std::uint8_t {
  isNewBit = 1,
  movedBit = 2,
  teleportedBit = 4,
  looksBit = 8,
  fieldsBit = 16,
  allFieldsBit = 32
};

/// Calls `archive` with the members of one of a frame's structs.
template <class Archive, class T>
void visitFrameMembers(Archive& archive, T& v) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Plain, Transform>) {
    archive(v.position, v.rotation, v.scale);
  } else if constexpr (std::is_same_v<Plain, MeshLook>) {
    archive(v.asset, v.color, v.clip);
  } else if constexpr (std::is_same_v<Plain, Clip>) {
    archive(v.name, v.speed, v.loop, v.began);
  } else if constexpr (std::is_same_v<Plain, LightLook>) {
    archive(v.kind, v.color, v.intensity, v.range, v.innerDegrees, v.outerDegrees);
  } else if constexpr (std::is_same_v<Plain, TextLook>) {
    archive(v.text, v.color, v.size);
  } else if constexpr (std::is_same_v<Plain, SoundLook>) {
    archive(v.asset, v.volume, v.range, v.loop);
  } else if constexpr (std::is_same_v<Plain, Look>) {
    archive(v.component, v.local, v.what);
  } else if constexpr (std::is_same_v<Plain, Cue>) {
    archive(v.name, v.position, v.data);
  } else if constexpr (std::is_same_v<Plain, CameraView>) {
    archive(v.actor, v.transform, v.fovDegrees);
  } else if constexpr (std::is_same_v<Plain, SeatMessage>) {
    archive(v.name, v.data);
  } else if constexpr (std::is_same_v<Plain, SeatView>) {
    archive(v.seat, v.pawn, v.camera, v.prompt, v.message, v.text, v.bars, v.messages, v.fields);
  } else {
    withMembers(v, std::ref(archive));
  }
}

}  // namespace troupe::detail
