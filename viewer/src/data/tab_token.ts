/** A secret of 32 hexadecimal digits. It is the same after a reload, but not in a copy of the tab. */
export function tabToken(): string {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => (byte % 16).toString(16));
  const token = (visit?.type !== "navigate" && sessionStorage.getItem("tab")) || digits.join("");
  sessionStorage.setItem("tab", token);
  return token;
}
