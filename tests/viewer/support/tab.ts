import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { Vector3 } from "three";
import { until } from "./waiting";

/** With a mouse on a desktop, with a finger on a phone 390 px wide, or by keyboard alone. */
export type Way = "mouse" | "finger" | "keyboard";

export type Pixel = { x: number; y: number; red: number; green: number; blue: number };

export const field = (name: string) => `#fields [data-field="${name}"] dd`;

const touchCaptions = { KeyE: "interact", Space: "jump" };

/** A page, as someone who uses it in one way meets it. */
export class Tab {
  constructor(
    readonly page: Page,
    readonly way: Way,
  ) {}

  /** Waits until an element has exactly this text, or text that matches. */
  async shows(selector: string, wanted: string | RegExp): Promise<void> {
    let texts: string[] = [];
    const read = () =>
      this.page
        .locator(selector)
        .allTextContents()
        .catch(() => []); // It may be reloading.
    const fits = (text: string) => (typeof wanted === "string" ? text === wanted : wanted.test(text));
    await until(async () => (texts = await read()).some(fits)).catch((cause) => {
      throw new Error(`${selector} should show ${wanted}, but shows ${JSON.stringify(texts)}`, { cause });
    });
  }

  /** Until then the page does not know the game's keys, and unlike a keyboard, a test does not repeat a held one. */
  async showsAStep(): Promise<void> {
    await this.shows("#step", /^[1-9]/);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.showsAStep();
  }

  async has(count: number, selector: string): Promise<void> {
    await until(async () => (await this.page.locator(selector).count()) === count);
  }

  /** Presses a button, or toggles a switch. */
  async use(selector: string): Promise<void> {
    const control = this.page.locator(selector).first();
    if (this.way !== "keyboard") return this.way === "mouse" ? control.click() : control.tap();
    await this.reach(selector);
    await this.page.keyboard.press("Space");
  }

  async turnOn(id: string): Promise<void> {
    while (!(await this.page.isChecked(id))) await this.use(id); // A tap just after a flick only stops that.
  }

  async toggleOutline(id: string): Promise<void> {
    for (const selector of ["summary:text('Outlines')", id, "summary:text('Outlines')"]) await this.use(selector);
  }

  async inspect(name: string): Promise<void> {
    await this.turnOn("#show-actors");
    await this.use(`#actors button:has(span:text-is("${name}"))`);
  }

  /** From a menu. */
  async choose(selector: string, label: string): Promise<void> {
    if (this.way !== "keyboard") return void (await this.page.selectOption(selector, { label }));
    const options = this.page.locator(`${selector} option`);
    const index = await until(
      async () => (await options.allTextContents()).findIndex((text) => text.trim() === label) + 1,
    );
    await this.reach(selector);
    for (const key of ["Home", ...Array(index - 1).fill("ArrowDown")]) await this.page.keyboard.press(key);
  }

  async type(selector: string, text: string): Promise<void> {
    await (this.way === "keyboard" ? this.reach(selector) : this.use(selector));
    await this.page.keyboard.press("Control+A");
    await this.page.keyboard.type(text);
  }

  async scrubTo(step: number): Promise<void> {
    await this.page.fill("#scrubber", `${step}`);
    await this.shows("#step", `${step}`);
  }

  /** Presses one of the game's buttons. */
  async press(key: keyof typeof touchCaptions): Promise<void> {
    if (this.way !== "finger") return this.page.keyboard.press(key);
    await this.use(`#touch button:text-is("${touchCaptions[key]}")`);
  }

  /** Walks ahead, until that is so. */
  async walkUntil(selector: string, wanted: string | RegExp): Promise<void> {
    const letGo = this.way === "finger" ? await this.drag("#stick", 0, -60) : await this.hold("KeyW");
    await this.shows(selector, wanted);
    await letGo();
  }

  /** Returns the way to let go. */
  async hold(key: string): Promise<() => Promise<unknown>> {
    await this.page.keyboard.down(key);
    return () => this.page.keyboard.up(key);
  }

  /** From the middle of an element. Returns the way to let go. */
  async drag(selector: string, right: number, down: number): Promise<() => Promise<unknown>> {
    const box = (await this.page.locator(selector).boundingBox())!;
    const [from, to] = [0, 1].map((share) => ({
      x: box.x + box.width / 2 + share * right,
      y: box.y + box.height / 2 + share * down,
    }));
    if (this.way === "mouse") {
      const { mouse } = this.page;
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y);
      return () => mouse.up();
    }
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    return () => session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Turns the camera to the left, until it looks along +X more than not. */
  async lookLeft(): Promise<void> {
    await until(async () => {
      const letGo = this.way === "keyboard" ? await this.hold("KeyJ") : await this.drag("#picture", -60, 0);
      await this.nextFrame();
      await letGo();
      return (await this.camera()).ahead.x > 0.6;
    });
  }

  /** As of the next picture. */
  async camera(): Promise<{ eye: Vector3; focus: Vector3; ahead: Vector3; inside?: number }> {
    await this.nextFrame();
    const told = JSON.parse(await until(() => this.page.getAttribute("#picture", "data-camera")));
    const [eye, focus] = [new Vector3(...told.eye), new Vector3(...told.focus)];
    return { eye, focus, ahead: focus.clone().sub(eye).setY(0).normalize(), inside: told.inside };
  }

  /** Those of the next picture. */
  async pixels(): Promise<Pixel[]> {
    await this.camera();
    const png = (await this.page.locator("#picture").screenshot()).toString("base64");
    const { width, bytes } = await this.page.evaluate(async (png) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
      pen.drawImage(image, 0, 0);
      return { width: image.width, bytes: pen.getImageData(0, 0, image.width, image.height).data.join() };
    }, png);
    const parts = bytes.split(",").map(Number);
    return Array.from({ length: parts.length / 4 }, (_, index) => {
      const [red, green, blue] = parts.slice(4 * index, 4 * index + 3);
      return { x: index % width, y: Math.floor(index / width), red, green, blue };
    });
  }

  private async nextFrame(): Promise<void> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** With the Tab key. */
  private async reach(selector: string): Promise<void> {
    const control = this.page.locator(selector).first();
    for (let presses = 0; !(await control.evaluate((each) => each === document.activeElement)); ++presses) {
      assert.ok(presses < 100, `Tab never reaches ${selector}`);
      await this.page.keyboard.press("Tab");
    }
  }
}
