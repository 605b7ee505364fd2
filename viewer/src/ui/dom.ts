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

export const isOn = (id: string) => byId<HTMLInputElement>(id).checked;

const built = new Map<string, Map<string, Element>>();

/** Gives an element a child for each item. That of an item which it had before stays, and so keeps the focus. */
export function fill<T>(id: string, items: T[], build: (item: T) => Element): void {
  const earlier = built.get(id) ?? new Map<string, Element>();
  const children = new Map<string, Element>();
  for (const item of items) {
    let key = JSON.stringify(item);
    while (children.has(key)) key += " ";
    children.set(key, earlier.get(key) ?? build(item));
  }
  for (const [key, child] of earlier) if (!children.has(key)) child.remove();
  built.set(id, children);

  const parent = byId(id);
  let next = parent.firstElementChild;
  for (const child of children.values()) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** For a press and a release without a drag between them. */
export function onTap(element: HTMLElement, react: (event: PointerEvent) => void): void {
  let pressed: PointerEvent | undefined;
  element.addEventListener("pointerdown", (event) => (pressed = event));
  element.addEventListener("pointerup", (event) => {
    const moved = pressed ? Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) : Infinity;
    if (moved < 5) react(event);
  });
}
