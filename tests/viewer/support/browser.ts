import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { type TestContext, test } from "node:test";
import { chromium } from "playwright-core";
import { Tab, type Way } from "./tab";
import { patience } from "./waiting";

const name = process.env.TROUPE_CHROMIUM ?? "chromium";
const places = process.env.PATH!.split(delimiter).map((folder) => resolve(folder, name));

/** A file of tests closes it at its end. */
export const browser = await chromium.launch({
  executablePath: places.find(existsSync) ?? assert.fail(`There is no ${name}; install it, or set TROUPE_CHROMIUM.`),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing", "--disable-quic"],
  timeout: patience,
});

interface Options {
  way?: Way;
  /** Runs in the page before the page's own script. */
  prepare?: () => void;
}

/** The test fails if the page reports an error, or asks for anything that is not beside it. */
export async function visit(t: TestContext, url: string, { way = "mouse", prepare }: Options = {}): Promise<Tab> {
  const page = await browser.newPage({
    viewport: way === "finger" ? { width: 390, height: 740 } : { width: 900, height: 500 },
    hasTouch: way === "finger",
    deviceScaleFactor: 0.25, // Each pixel is drawn in software.
  });
  const faults: string[] = [];
  page.setDefaultTimeout(patience);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (![new URL(".", url).href, "data:", "blob:"].some((start) => request.url().startsWith(start)))
      faults.push(request.url());
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(url);
  return new Tab(page, way);
}

/** Returns once the page shows a step. */
export async function open(t: TestContext, url: string, options?: Options): Promise<Tab> {
  const tab = await visit(t, url, options);
  await tab.showsAStep();
  return tab;
}

export async function testEveryWay(title: string, body: (t: TestContext, way: Way) => Promise<void>): Promise<void> {
  for (const way of ["mouse", "finger", "keyboard"] as const) await test(`${title}, by ${way}`, (t) => body(t, way));
}
