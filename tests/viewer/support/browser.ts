import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { TestContext } from "node:test";
import { type Browser, chromium, type Page } from "playwright-core";
import { patience, until } from "./waiting";

export function launch(): Promise<Browser> {
  const name = process.env.TROUPE_CHROMIUM ?? "chromium";
  const places = process.env.PATH!.split(delimiter).map((folder) => resolve(folder, name));
  return chromium.launch({
    executablePath: places.find(existsSync) ?? assert.fail(`There is no ${name}; install it, or set TROUPE_CHROMIUM.`),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
    timeout: patience,
  });
}

/**
 * Returns once the page shows a step. The test fails if the page reports an error, or asks for anything that is not
 * under its own address.
 */
export async function open(test: TestContext, browser: Browser, url: string): Promise<Page> {
  // Each pixel is drawn in software.
  const page = await browser.newPage({ viewport: { width: 900, height: 500 }, deviceScaleFactor: 0.25 });
  const faults: string[] = [];
  page.setDefaultTimeout(patience);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (![url, "data:", "blob:"].some((start) => request.url().startsWith(start))) faults.push(request.url());
  });
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  await shows(page, "#step", /^[1-9]/);
  return page;
}

/** Waits until an element has exactly this text, or text that matches. */
export async function shows(page: Page, selector: string, wanted: string | RegExp): Promise<void> {
  let texts: string[] = [];
  const fits = (text: string) => (typeof wanted === "string" ? text === wanted : wanted.test(text));
  await until(async () => (texts = await page.locator(selector).allTextContents()).some(fits)).catch((cause) => {
    throw new Error(`${selector} should show ${wanted}, but shows ${JSON.stringify(texts)}`, { cause });
  });
}

export const field = (name: string) => `#fields [data-field=${name}] dd`;
