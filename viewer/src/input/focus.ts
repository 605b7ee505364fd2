// Whom a key is for: a control of the page, the browser, or else the game and the cameras.

const ownKeys: [selector: string, keys: RegExp][] = [
  ["input[type=search]", /./],
  ["select", /^(Arrow|Page|Home|End|Space|Enter)/],
  ["button, summary, input[type=checkbox]", /^(Space|Enter)/],
];

/** A control that was clicked has the focus too, but then its user is not steering it by keys. */
let clicked: Element | null | undefined;

export function watchFocus(picture: HTMLElement): void {
  addEventListener("pointerdown", ({ target }) => {
    const control = (target as Element).closest("label, button, select, summary");
    clicked = control instanceof HTMLLabelElement ? control.control : control;
  });
  addEventListener("keydown", ({ code }) => {
    if (code === "Tab") clicked = undefined;
    if (code !== "Escape") return;
    const menu = document.activeElement?.closest("details[open]");
    for (const each of document.querySelectorAll("details[open]")) each.removeAttribute("open");
    (menu && document.activeElement !== clicked ? menu.querySelector("summary")! : picture).focus();
  });
  addEventListener("click", ({ target }) => {
    for (const menu of document.querySelectorAll("details[open]")) {
      if (!menu.contains(target as Node)) menu.removeAttribute("open");
    }
  });
}

export function isForPage(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return true;
  const { target, code } = event;
  if (!(target instanceof Element) || (target === clicked && !target.matches("input[type=search]"))) return false;
  return ownKeys.some(([selector, keys]) => target.matches(selector) && keys.test(code));
}

/** Calls the action of each of these keys, by its `code`. */
export function onKeys(actions: Record<string, () => void>): void {
  addEventListener("keydown", (event) => {
    if (isForPage(event) || !Object.hasOwn(actions, event.code)) return;
    event.preventDefault();
    actions[event.code]();
  });
}
