import { setTimeout as sleep } from "node:timers/promises";

/** Only a test that fails waits this long. */
export const patience = 120_000;

export async function until<T>(condition: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(10)) {
    const result = await condition();
    if (result) return result;
  }
  throw new Error(`Waited in vain for ${condition}`);
}
