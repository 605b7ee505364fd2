"""Makes gdb print an actor's handle as its fields. Load it with `source troupe_gdb.py`.

The running program writes the text, so this does not work on a core file.
"""

import gdb


class ActorPrinter:
    def __init__(self, handle: gdb.Value) -> None:
        self._address = int(handle.address)

    def to_string(self) -> str:
        call = f"((const char* (*)(const void*)) troupeActorText)((const void*) {self._address})"
        return str(gdb.parse_and_eval(call).string("utf-8"))


def _is_actor(type_: gdb.Type) -> bool:
    type_ = type_.strip_typedefs()
    if type_.code != gdb.TYPE_CODE_STRUCT:
        return False
    return type_.tag == "troupe::Actor" or any(each.is_base_class and _is_actor(each.type) for each in type_.fields())


def _printer_for(value: gdb.Value) -> ActorPrinter | None:
    return ActorPrinter(value) if _is_actor(value.type) and value.address is not None else None


gdb.pretty_printers.append(_printer_for)
