// What the loader shows: progress, a failure, the offer of an update. Styled by boot.css.
import { words } from "./words.js";

/** @typedef {"unloaded" | "unsupported" | "crashed"} Failure */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => void} action */
function button(label, action, style = "") {
  const made = element("button", { class: style }, label);
  made.addEventListener("click", action);
  return made;
}

export function isAwayFromHub() {
  const { page, embed } = document.documentElement.dataset;
  return location.hash ? location.hash !== "#/" : Boolean(page ?? embed);
}

/** @type {HTMLProgressElement | undefined} */
let bar;
let progress = 0;

export function showProgress() {
  const { loading, lang } = words();
  bar = element("progress", { "aria-label": loading });
  document.body.append(element("div", { id: "boot-progress", role: "status", lang }, bar));
  setProgress(progress);
}

/** @param {number} share From 0 to 1. */
export function setProgress(share) {
  progress = share;
  // Each change costs a frame, on a processor that has the wasm to compile.
  if (bar && share - bar.value > 0.05) bar.value = share;
}

export function hideProgress() {
  bar?.parentElement?.remove();
}

/** @param {Failure} failure @param {() => void} restart */
export function showFailure(failure, restart) {
  if (document.getElementById("boot-failure")) return;
  const text = words();
  const dialog = element(
    "dialog",
    { id: "boot-failure", "aria-labelledby": "boot-reason", lang: text.lang },
    element("p", { id: "boot-reason", role: "alert" }, text[failure]),
    element("p", {}, text.kept),
    button(text.reload, restart, "primary"),
  );
  // Reloading alone would be no way on, if it is this link or saved game that fails.
  if (failure === "crashed" && isAwayFromHub() && !document.documentElement.dataset.embed) {
    const goHome = () => {
      history.replaceState(null, "", "#/");
      restart();
    };
    dialog.append(button(text.home, goHome));
  }
  // Keys now belong to these buttons, not to the stopped game.
  for (const type of ["keydown", "keyup"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  }
  document.body.append(dialog);
  dialog.addEventListener("close", () => dialog.showModal());
  dialog.showModal();
}

/**
 * An offer takes a row of its own above the page, so it covers nothing.
 * @param {string} question The key of its words.
 * @param {Record<string, () => unknown>} answers By the keys of theirs, the main one first.
 */
export function showOffer(question, answers) {
  document.getElementById("boot-offer")?.remove();
  const text = words();
  const offer = element("div", { id: "boot-offer", role: "status", lang: text.lang });
  offer.dataset.asks = question;
  document.body.prepend(offer);
  offer.append(element("p", {}, text[question]));
  for (const [place, [key, action]] of Object.entries(answers).entries()) {
    const answer = () => {
      offer.remove();
      action();
    };
    offer.append(button(text[key], answer, place === 0 ? "primary" : ""));
  }
}
