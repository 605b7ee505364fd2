import { byId, fill, make, setText } from "./dom";

const mostNotices = 5;

/** The lines above the picture. Each can be closed. */
export class Messages {
  private notices: string[] = [];
  /** So that what was closed does not come back until it has changed. */
  private readonly closed = new Map<string, string>();

  constructor() {
    addEventListener("error", ({ message }) => this.set("error", message));
    addEventListener("unhandledrejection", ({ reason }) => this.set("error", String(reason)));
    for (const id of ["error", "status"]) {
      byId(id).after(
        closer(() => {
          this.closed.set(id, byId(id).textContent);
          setText(id, "");
        }),
      );
    }
  }

  /** A fault, or what the page is waiting for. The empty text takes it away. */
  set(id: "error" | "status", text: string): void {
    if (this.closed.get(id) === text) return;
    this.closed.delete(id);
    setText(id, text);
  }

  setNotices(notices: string[]): void {
    const more = notices.length - mostNotices;
    this.notices =
      more > 0
        ? [...notices.slice(0, mostNotices - 1), `and ${more + 1} more, which the command has printed`]
        : notices;
    fill("notices", this.notices, (text) =>
      make(
        "div",
        "",
        make("p", "", text),
        closer(() => this.setNotices(this.notices.filter((each) => each !== text))),
      ),
    );
  }

  /** It takes the place of an earlier one that differs only in its numbers, or else of the oldest. */
  warn(warning: string): void {
    const kindOf = (text: string) => text.replace(/\d+/g, "");
    this.setNotices([...this.notices.filter((each) => kindOf(each) !== kindOf(warning)), warning].slice(-mostNotices));
  }
}

function closer(close: () => void): HTMLElement {
  const button = make("button", "close", "×");
  button.ariaLabel = "Close";
  button.addEventListener("click", () => {
    close();
    byId("picture").focus();
  });
  return button;
}
