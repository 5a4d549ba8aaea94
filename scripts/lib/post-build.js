// Trunk's post_build hook: finishes the site in Trunk's staging folder. It needs only Node.
import path from "node:path";
import { Files } from "./files.js";
import { makeRelease } from "./release.js";
import { Failure, WWW, main } from "./shell.js";
import { addLaterStyles } from "./styles.js";

const USAGE = "Trunk runs this after each build. See Trunk.toml.";
const LATER_STYLES = path.join(WWW, "style", "later");

/** The entries of a `key=text` list. @param {string} list */
function parseWords(list) {
  const entries = [...list.matchAll(/^([^#=\n]+)=(.*)/gm)];
  return Object.fromEntries(entries.map(([, key, text]) => [key, text.trimEnd()]));
}

/**
 * Puts English, and the loader's words in every language, into the page. Trunk could inline a
 * list too, but its minifier would join the lines.
 * @param {Files} files
 */
function addWords(files) {
  const english = `<template id="english">${files.take("words/en.txt")}`;
  files.replace("index.html", /<template id="?english"?>/, english);

  /** @type {Record<string, Record<string, string>>} */
  const lists = {};
  for (const name of [...files.keys()]) {
    const language = /^words\/boot\.(.+)\.txt$/.exec(name)?.[1];
    if (language) lists[language] = parseWords(`${files.take(name)}`);
  }
  const json = JSON.stringify(lists).replaceAll("<", "\\u003c");
  files.addToHead(`<script id="boot-words" type="application/json">${json}</script>`);
}

await main(USAGE, () => {
  const { TRUNK_STAGING_DIR: staging, TRUNK_PROFILE: profile } = process.env;
  if (!staging) throw new Failure(USAGE);
  const files = Files.read(staging);
  addWords(files);
  addLaterStyles(files, LATER_STYLES);
  // A policy and a service worker would both stop `trunk serve --release` from reloading the page.
  const reloadsItself = files.text("index.html").includes("__TRUNK_ADDRESS__");
  if (profile === "release" && !reloadsItself) makeRelease(files);
  files.write(staging);
});
