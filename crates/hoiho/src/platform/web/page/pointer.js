// The mouse and fingers. A pen counts as a finger.

import { takeFocus } from "./keyboard.js";
import { toPixels } from "./screen.js";
import { send } from "./wasm.js";

const stage = document.getElementById("stage");
// In the order of the bits of an event's `buttons`.
const BUTTONS = ["Left", "Right", "Middle"];
// One notch of a wheel, by an event's `deltaMode`: in pixels, lines and pages.
const NOTCH = [100, 3, 1];
const PHASES = { pointerdown: "Began", pointermove: "Moved", pointerup: "Ended", pointercancel: "Cancelled" };

const fingers = new Set();
let heldButtons = 0;

function mouse(event, place) {
  if (event.type !== "pointercancel") send("Pointer", place);
  // A second button makes no event of its own, so each event is compared with the last.
  const changed = event.buttons ^ heldButtons;
  heldButtons = event.buttons;
  for (const [bit, name] of BUTTONS.entries()) {
    if (changed & (1 << bit)) send("MouseButton", [name, Boolean(heldButtons & (1 << bit))]);
  }
}

function finger({ type, pointerId }, place) {
  if (type === "pointerdown") fingers.add(pointerId);
  if (fingers.has(pointerId)) send("Touch", [pointerId, PHASES[type], place]);
  if (type === "pointerup" || type === "pointercancel") fingers.delete(pointerId);
}

export function listenToPointers(listen) {
  listen(stage, "pointerdown", (event) => {
    takeFocus();
    // A drag that leaves the frame must still end here.
    if (event.isTrusted) stage.setPointerCapture(event.pointerId);
  });
  // A phone shows its keyboard only for focus that is taken at the end of a touch.
  listen(stage, "pointerup", takeFocus);
  for (const type of Object.keys(PHASES)) {
    listen(stage, type, (event) => {
      (event.pointerType === "mouse" ? mouse : finger)(event, toPixels(event.clientX, event.clientY));
    });
  }
  listen(stage, "pointerleave", (event) => event.pointerType === "mouse" && send("PointerLeft", null));
  listen(stage, "wheel", (event) => {
    // With Ctrl it zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    if (event.deltaY) send("Wheel", -event.deltaY / NOTCH[event.deltaMode]);
  });
  // These would move the focus, open a menu, or zoom on a double tap.
  for (const type of ["mousedown", "contextmenu", "touchend"]) {
    listen(stage, type, (event) => event.cancelable && event.preventDefault());
  }
}
