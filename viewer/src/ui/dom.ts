// Text reaches the page only through these, so that whatever a level says stays text.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** The style sheet hides what is empty. */
export function setText(id: string, text: string): void {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

const builtFrom = new Map<string, string>();

/** Gives an element a child or some for each item, unless those are the same as last time. */
export function fill<T>(id: string, items: T[], build: (item: T) => Node | Node[]): void {
  const key = JSON.stringify(items);
  if (builtFrom.get(id) === key) return;
  builtFrom.set(id, key);
  byId(id).replaceChildren(...items.flatMap(build));
}

/** Whether a key is meant for a field of the page, or for the browser. */
export function isTyping(event: KeyboardEvent): boolean {
  const inField = event.target instanceof Element && event.target.matches("input[type=search], select");
  return inField || event.ctrlKey || event.metaKey || event.altKey;
}

/** For a press and a release without a drag between them. */
export function onTap(element: HTMLElement, react: (event: PointerEvent) => void): void {
  let pressed: PointerEvent | undefined;
  element.addEventListener("pointerdown", (event) => (pressed = event));
  element.addEventListener("pointerup", (event) => {
    const moved = pressed ? Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) : Infinity;
    if (event.button === 0 && moved < 5) react(event);
  });
}
