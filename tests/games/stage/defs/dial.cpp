#include "dial.gen.hpp"

void Dial::tickLocal(Local self, const LocalContext& /*ctx*/) {
  self.notch = static_cast<Notch>(self.number);
  self.picks = {{self.word}};
}
