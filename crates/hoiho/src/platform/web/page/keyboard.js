// Keys, their labels, and typed text.

import { send, text } from "./wasm.js";

const stage = document.getElementById("stage");
// While the game waits for text this has the focus, which brings up a phone's keyboard and lets accents be composed.
const field = document.getElementById("typing");
// The field always holds this, so that a phone's Backspace has something to delete.
const FILLER = " ";
const MOST_LETTERS_PASTED = 256;

const SCROLLS = /^(Arrow.*|Space|PageUp|PageDown|Home|End)$/;
const labels = new Map();
// F5 reloads the page, except while the engine's overlay, which F4 opens and closes, has a use for it.
let overlayIsOpen = false;

const isOneLetter = (key = "") => /^[^\p{Cc}\p{Cs}]$/u.test(key);
// A phone's keyboard has no places, and tells what the key means. Autofill tells neither.
const codeOf = (event) => event.code || event.key || "";

function label(code, letter) {
  if (isOneLetter(letter) && labels.get(code) !== letter) send("KeyLabel", [code, letter]);
  labels.set(code, letter);
}

function tap(code) {
  for (const down of [true, false]) send("Key", [code, down]);
}

function keyDown(event) {
  const code = codeOf(event);
  const isBrowsers = code === "F11" || code === "F12" || (code === "F5" && !overlayIsOpen);
  if (isBrowsers || event.isComposing || (code === "Tab" && event.shiftKey)) return;
  if (code === "F4" && !event.repeat) overlayIsOpen = !overlayIsOpen;

  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const isText = (isOneLetter(event.key) || event.key === "Dead" || event.keyCode === 229) && !isShortcut;
  const isPlain = !event.shiftKey && !event.altKey && !event.getModifierState("AltGraph");
  if (isPlain && isOneLetter(event.key) && !code.startsWith("Numpad")) label(code, event.key.toLowerCase());
  if (!event.repeat) send("Key", [code, true]);
  if (isText && document.activeElement === field) return;
  if (isText && isOneLetter(event.key)) send("Text", event.key);
  // The game selects and cuts its own text, and not the filler. A paste comes through the field.
  const isEdit = document.activeElement === field && /^([acxz]|Backspace|Delete)$/i.test(event.key);
  if (event.shiftKey && code === "Insert") return;
  if (SCROLLS.test(code) || !isShortcut || isEdit) event.preventDefault();
}

function keyUp(event) {
  send("Key", [codeOf(event), false]);
  // macOS reports no key that comes up while Command is down.
  if (event.key === "Meta") send("FocusLost", null);
}

function readField(event) {
  if (event.isComposing) return;
  if (field.value === "") tap("Backspace");
  for (const letter of [...field.value.replace(FILLER, "")].slice(0, MOST_LETTERS_PASTED)) {
    if (isOneLetter(letter)) send("Text", letter);
  }
  field.value = FILLER;
}

export function takeFocus() {
  (field.hidden ? stage : field).focus({ preventScroll: true });
}

export function listenToKeyboard(listen) {
  listen(window, "keydown", keyDown);
  listen(window, "keyup", keyUp);
  listen(window, "blur", () => send("FocusLost", null));
  listen(document, "visibilitychange", () => document.hidden && send("FocusLost", null));
  listen(field, "input", readField);
  listen(field, "compositionupdate", (event) => send("Composing", event.data.toWellFormed?.() ?? event.data));
  listen(field, "compositionend", () => send("Composing", ""));
  listen(field, "compositionend", readField);
  // Few browsers tell the whole layout, and not to a frame. Otherwise a label is learnt when its key is pressed.
  const learn = (layout) => layout.forEach((letter, code) => label(code, letter));
  if (window === top) navigator.keyboard?.getLayoutMap?.().then(learn, () => {});
  takeFocus();
}

export const keyboardCalls = {
  set_typing(typing) {
    const hadFocus = document.hasFocus();
    [field.hidden, field.value] = [!typing, FILLER];
    if (hadFocus) takeFocus();
  },
  // An input method lists its choices beside the field.
  set_caret(x, y) {
    [field.style.left, field.style.top] = [x, y].map((pixels) => `${pixels / devicePixelRatio}px`);
  },
  // A page in a frame may be refused the clipboard.
  copy: (start, length) => void navigator.clipboard?.writeText(text(start, length)).catch(() => {}),
  hide_pointer: (hidden) => void (stage.style.cursor = hidden ? "none" : ""),
};
