// What an operating system gives a program: a clock, a console, a command line, files and storage.

import { downloadSound, files, takeSound } from "./load.js";
import { NOTHING, bytes, offer, text } from "./wasm.js";

// What the game said last, for the notice if it stops.
export const lastWords = {};

// In place of a length. `page.rs` has the same number.
const REFUSED = -2;
let refusal = "";

// Storage throws when it is full, and at the mere mention of it when it is blocked.
const withStorage = (use) => (...values) => {
  try {
    return use(localStorage, ...values) ?? NOTHING;
  } catch (error) {
    refusal = error.name === "QuotaExceededError" ? "the browser's storage is full" : "the browser blocks storage";
    return REFUSED;
  }
};

export const hostCalls = {
  now: () => performance.now(),
  random: () => Math.random(),
  print: (line, length) => console.log(text(line, length)),
  warn: (line, length) => console.warn((lastWords.warning = text(line, length))),
  panicked: (message, length) => console.error((lastWords.panic = text(message, length))),
  query: () => offer(JSON.stringify([...new URLSearchParams(location.search)])),
  languages: () => offer(navigator.languages.join()),
  game_id: () => offer(document.body.dataset.id),

  read_file(name, length) {
    const file = files.get(text(name, length));
    return file ? offer(file) : NOTHING;
  },
  download: downloadSound,
  take_download(number) {
    const file = takeSound(number);
    return file ? offer(file) : NOTHING;
  },
  write_file(name, nameLength, content, length) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes(content, length)]));
    link.download = link.textContent = text(name, nameLength);
    document.getElementById("files").append(link);
  },

  refusal: () => offer(refusal),
  stored_keys: withStorage((storage) => offer(JSON.stringify(Object.keys(storage)))),
  load: withStorage((storage, key, length) => {
    const value = storage.getItem(text(key, length));
    return value === null ? NOTHING : offer(value);
  }),
  store: withStorage((storage, key, keyLength, value, length) =>
    storage.setItem(text(key, keyLength), text(value, length))),
  forget: withStorage((storage, key, length) => storage.removeItem(text(key, length))),
};
