#include "trigger_box.gen.hpp"

void TriggerBox::tickLocal(Local self, const LocalContext& /*ctx*/) {
  self.enabled = self.Switchable_enabled ? Enabled::sometimes : Enabled::never;
}
