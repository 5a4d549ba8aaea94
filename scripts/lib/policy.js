// The content security policy, which allows a page's inline scripts and style by their digests.
import { integrity } from "./files.js";
import { editHtml, pagesIn } from "./html.js";

/** @param {import("./html.js").Html} $ */
function policyOf($) {
  /** @param {string} selector */
  const digests = (selector) =>
    [...$(selector)].map((inline) => `'${integrity($(inline).text())}'`).join(" ");
  return [
    "default-src 'none'",
    `script-src ${digests("script:not([type])")} 'wasm-unsafe-eval'`,
    `style-src 'self' ${digests("style")}`,
    "img-src 'self' data:",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join(";");
}

/** @param {import("./files.js").Files} files */
export function addPolicies(files) {
  for (const page of pagesIn(files)) {
    editHtml(files, page, ($) => {
      const policy = $('<meta http-equiv="Content-Security-Policy">').attr("content", policyOf($));
      $("meta[charset]").after(policy);
    });
  }
}
