// Finds what is off the screen, too small to hit, or on top of something else.

/** Runs in the page. `root` must fit the screen's width and, unless it `scrolls`, its height. */
async function findFaults({ root, scrolls, insets }) {
  const SLACK = 1;
  // The board is fitted to its room in the frame after a resize.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  // What is scrolled slides under a sheet's title, as it is meant to.
  document.querySelector(root).scrollTop = 0;
  document.getAnimations().forEach((animation) => animation.finish());

  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".unseen, svg, option");
  const all = (selector) =>
    [...document.querySelectorAll(`${root} :is(${selector})`)].filter(shown);
  const nameOf = (it) => it.id || it.dataset.do || it.className || it.textContent || it.tagName;
  const things = all("a, button, input, select, summary, canvas").map((element) => ({
    element,
    name: nameOf(element),
    box: element.getBoundingClientRect(),
  }));
  const faults = things
    .filter(
      ({ element, box }) => !element.matches("canvas") && Math.min(box.width, box.height) < 43.9,
    )
    .map(({ name, box }) => `${name} is only ${Math.round(box.width)}×${Math.round(box.height)}`);

  const within = (box, outer) =>
    box.left >= outer.left - SLACK &&
    box.right <= outer.right + SLACK &&
    box.top >= outer.top - SLACK &&
    box.bottom <= outer.bottom + SLACK;

  for (const element of all("*")) {
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      const range = new Range();
      range.selectNode(node);
      const name = `“${node.data.slice(0, 24)}”`;
      if (parseFloat(getComputedStyle(element).fontSize) < 11) faults.push(`${name} is under 11 px`);
      const holder = element.closest("a, button, .plate, .ghost, .news, .waiting, .panel, dialog");
      const isCutShort = getComputedStyle(element).textOverflow === "ellipsis";
      const edge = isCutShort ? element.getBoundingClientRect().right : Infinity;
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // A font's box is taller than its letters.
        const box = { left, right: Math.min(right, edge), top: top + height / 4, bottom: bottom - height / 4 };
        things.push({ element, name, box });
        const outer = holder?.getBoundingClientRect();
        const upright = holder?.matches("dialog") ? { top: -Infinity, bottom: Infinity } : {};
        if (outer && !within(box, { ...outer.toJSON(), ...upright }))
          faults.push(`${name} spills out of its box`);
      }
    }
  }

  const screen = {
    left: insets.left ?? 0,
    right: innerWidth - (insets.right ?? 0),
    top: scrolls ? -Infinity : (insets.top ?? 0),
    bottom: scrolls ? Infinity : innerHeight - (insets.bottom ?? 0),
  };
  // The mode's name can lie on its button, and the start button, the count and a challenge over the board.
  const layered = (upper, lower) =>
    upper.contains(lower) ||
    (upper.matches(".title button") && lower.closest(".title")) ||
    (upper.closest(".waiting, #count, #invitation") && lower.id === "canvas");
  things.forEach(({ element, name, box }, index) => {
    if (!within(box, screen)) faults.push(`${name} is off the screen`);
    const covered = things.slice(0, index).find((other) => {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      const meant = layered(element, other.element) || layered(other.element, element);
      return across > SLACK && down > SLACK && !meant;
    });
    if (covered) faults.push(`${name} overlaps ${covered.name}`);
  });

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || (!scrolls && scrollHeight > innerHeight))
    faults.push("the page scrolls");
  const hasLabel = (control) => things.some((it) => it.name.startsWith("“") && control.contains(it.element));
  faults.push(...all("a, button").filter((it) => !hasLabel(it)).map((it) => `${nameOf(it)} has no label`));
  const canvas = things.find(({ name }) => name === "canvas")?.box;
  if (root === "#play" && !(canvas && Math.max(canvas.width, canvas.height) >= 150))
    faults.push(`the board is only ${Math.round(canvas?.width)}×${Math.round(canvas?.height)}`);
  return [...new Set(faults)];
}

/** The faults of `root` at each size, a line for each size that has any. */
export async function layoutFaults(page, sizes, { root = "#play", insets = {} } = {}) {
  // Drawing it again at every size would take longer than the checks do.
  await page.locator("#scenery").evaluate((it) => (it.style.visibility = "hidden"));
  const lines = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    const faults = await page.evaluate(findFaults, { root, scrolls: root !== "#play", insets });
    if (faults.length) lines.push(`${width}×${height}: ${faults.join("; ")}`);
  }
  return lines;
}
