"""What the game file's `controls` can name, and what the standard inputs have unless it says otherwise."""

from string import ascii_uppercase, digits

_KEYBOARD = (
    *ascii_uppercase,
    *digits,
    *("Space", "Enter", "Backspace", "Shift", "Comma", "Period", "Slash", "Semicolon"),
    *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"),
)
_MOUSE = ("MouseLeft", "MouseMiddle", "MouseRight")
_PAD = (
    *("PadA", "PadB", "PadX", "PadY", "PadLeftBumper", "PadRightBumper", "PadLeftTrigger", "PadRightTrigger"),
    *("PadBack", "PadStart", "PadLeftStick", "PadRightStick", "PadUp", "PadDown", "PadLeft", "PadRight"),
)
KEYS = (*_KEYBOARD, *_MOUSE, *_PAD, "Touch")

#: The keys of a mapping that gives a number, and of one that gives a vec2.
AXIS_WAYS = ("less", "more")
PLANE_WAYS = ("left", "right", "down", "up")

#: For each input, its keys; for `move`, those of each of its ways.
USUAL_KEYS = {
    "move": [["A", "ArrowLeft"], ["D", "ArrowRight"], ["S", "ArrowDown"], ["W", "ArrowUp"]],
    "sprint": [["Shift", "PadLeftStick", "Touch"]],
    "jump": [["Space", "PadA", "Touch"]],
    "interact": [["E", "PadX", "Touch"]],
    "fire": [["F", "MouseLeft", "PadRightTrigger", "Touch"]],
}
