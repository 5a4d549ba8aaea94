// Writing HTML and XML in which text stays text.

/** Markup that is already safe to put in a page. */
class Markup extends String {}

/** @param {string} text */
function escape(text) {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** @param {unknown} value @returns {string} */
function insert(value) {
  if (Array.isArray(value)) return value.map(insert).join("");
  return value instanceof Markup ? `${value}` : escape(`${value}`);
}

/** A template whose values are escaped, unless they are markup too. Its indentation is dropped.
 * @param {TemplateStringsArray} parts @param {unknown[]} values */
export function markup(parts, ...values) {
  const raw = parts.map((part) => part.replace(/\n\s*/g, ""));
  return new Markup(String.raw({ raw }, ...values.map(insert)));
}

/** Data in a `<script>`, which no text in it can close.
 * @param {Markup} attributes @param {unknown} data */
export function dataScript(attributes, data) {
  const json = new Markup(JSON.stringify(data).replaceAll("<", "\\u003c"));
  return markup`<script ${attributes}>${json}</script>`;
}
