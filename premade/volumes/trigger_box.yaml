actor: TriggerBox
doc: A box that reports visitors as they enter and leave.
extends: Volume
