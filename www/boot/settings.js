/**
 * The page's settings, for use before the page has started. Storage may be blocked or damaged.
 * @returns {{theme?: unknown, language?: unknown}}
 */
export function savedSettings() {
  try {
    return JSON.parse(localStorage.getItem("fivefold:settings") ?? "") ?? {};
  } catch {
    return {};
  }
}
