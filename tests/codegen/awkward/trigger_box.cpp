#include "trigger_box.gen.hpp"

void TriggerBox::tickLocal(Local self, const LocalContext& /*ctx*/) {
  self.enabled = self.Volume_enabled ? Enabled::sometimes : Enabled::never;
}
