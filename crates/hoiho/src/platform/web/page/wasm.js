// The game's memory, and what waits to go into it.

// An answer that is no length.
export const NOTHING = -1;

let memory;
let offered;
const events = [];

export function useMemory(exported) {
  memory = exported;
}

// A view lasts only until the game next runs, since growing the memory moves it.
export const bytes = (address, length) => new Uint8Array(memory.buffer, address >>> 0, length >>> 0);
export const floats = (address, length) => new Float32Array(memory.buffer, address >>> 0, length >>> 0);
export const text = (address, length) => new TextDecoder().decode(bytes(address, length));

// Answers a call with bytes or text: the game gets their length, makes room, and collects them.
export function offer(answer) {
  offered = typeof answer === "string" ? new TextEncoder().encode(answer) : answer;
  return offered.length;
}

// Events wait for the next frame, so the game is never entered while it runs. `events.rs` lists their kinds.
export function send(kind, value) {
  events.push({ [kind]: value });
}

export const wasmCalls = {
  collect: (address) => bytes(address, offered.length).set(offered),
  take_events: () => (events.length ? offer(JSON.stringify(events.splice(0))) : NOTHING),
};
