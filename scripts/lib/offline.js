// The service worker, which knows every file of its release.
import { bundle } from "./bundle.js";
import { integrity, shortDigest } from "./files.js";
import { editHtml, pagesIn } from "./html.js";

/** Only other sites and the host read these. */
const FOR_CRAWLERS = /^(previews\/|icons\/preview\.png$|sitemap\.xml$|robots\.txt$|404\.html$)/;

/** Any change to any file changes sw.js, which is how browsers learn of a release.
 * @param {import("./files.js").Files} files */
export async function addServiceWorker(files) {
  // A host may add to the HTML, so the worker knows it by a stamp instead of by its digest.
  const pages = pagesIn(files);
  const stamp = shortDigest(pages.map((page) => files.text(page)).join(""));
  for (const page of pages) editHtml(files, page, ($) => $("html").attr("data-stamp", stamp));

  const script = await bundle('import "./sw.js"', "js");
  const kept = [...files].filter(([name]) => !FOR_CRAWLERS.test(name) && name !== "sw.js");
  const digests = Object.fromEntries(kept.map(([name, content]) => [name, integrity(content)]));
  const version = shortDigest(script + JSON.stringify(digests));
  const release = JSON.stringify({ version, stamp, digests });
  files.set("sw.js", Buffer.from(`const RELEASE = ${release};\n${script}`));
}
