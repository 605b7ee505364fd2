"""From nodes to the model. A check reports its fault and carries on with a stand-in, so one run finds them all."""
