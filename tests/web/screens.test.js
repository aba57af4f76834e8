// The browser's language, its input methods, its clipboard and its pointer.

import assert from "node:assert/strict";
import { test } from "node:test";

import { until, visit } from "./support.js";

const viewport = { width: 320, height: 180 };

function shows(tab, what, [x, y], color) {
  return until(what, async () => {
    const { data, width } = await tab.picture();
    return color.every((part, at) => data[4 * (y * width + x) + at] === part);
  });
}

test("the first start takes the browser's language", async (t) => {
  await shows(await visit(t, "screen-probe", "", { viewport, locale: "de-CH" }), "German", [310, 70], [255, 255, 0]);
});

test("a field shows what is being composed, and copies and pastes", async (t) => {
  const tab = await visit(t, "screen-probe", "", { viewport, framed: false });
  const { keyboard, mouse } = tab.page;
  await keyboard.press("Digit1");
  await shows(tab, "the field", [20, 5], [255, 198, 41]);
  await keyboard.press("Enter");
  await until("the typing", () => tab.look(() => document.activeElement.id === "typing"));

  const input = await tab.page.context().newCDPSession(tab.page);
  await input.send("Input.imeSetComposition", { text: "とり", selectionStart: 2, selectionEnd: 2 });
  await shows(tab, "six bytes being composed", [310, 90], [0, 6, 0]);
  await tab.picture("composing");
  await input.send("Input.insertText", { text: "鳥" });
  await shows(tab, "the end of the composing", [310, 90], [0, 0, 0]);

  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const key of ["Control+a", "Control+c"]) await keyboard.press(key);
  await until("the copy", () => tab.look(async () => (await navigator.clipboard.readText()) === "鳥"));
  for (const key of ["End", "Control+v", "Enter"]) await keyboard.press(key);
  await until("the name", () => tab.look(() => Object.keys(localStorage).some((key) => key.includes("name"))));
  const stored = await tab.look(() => localStorage[Object.keys(localStorage).find((key) => key.includes("name"))]);
  assert.match(Buffer.from(stored, "latin1").toString(), /<<鳥鳥>>/);

  await mouse.move(100, 100);
  await shows(tab, "the game's pointer", [100, 100], [0, 255, 0]);
  assert.equal(await tab.look(() => getComputedStyle(document.elementFromPoint(100, 100)).cursor), "none");
});
