// The loop on displays of several rates. Time is made up here, so a busy machine changes nothing.

import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./support.js";

// Each callback runs up to 3 ms after its refresh, and times are rounded to `grain` ms, as browsers round them.
function fakeDisplay({ hz, grain }) {
  const { port1, port2 } = new MessageChannel();
  const rounded = (time) => Math.floor(time / grain) * grain;
  let refreshes = 0, now = 0, waiting;
  performance.now = () => rounded(now);
  window.requestAnimationFrame = (callback) => port1.postMessage(Boolean((waiting = callback)));
  port2.onmessage = () => {
    const refresh = 1000 + (refreshes++ * 1000) / hz;
    now = refresh + ((refreshes * 7) % 4);
    waiting(rounded(refresh));
  };
}

const CASES = [
  { hz: 60, grain: 0.1, fps: 60 },
  { hz: 144, grain: 1, fps: 144 },
  { hz: 30, grain: 1, fps: 30 },
  { hz: 60, grain: 0.1, cap: 30, fps: 30 },
  { hz: 144, grain: 0.1, cap: 60, fps: 60 },
];
const SECONDS = 8;

for (const { hz, grain, cap, fps } of CASES) {
  test(`${hz} Hz${cap ? ` under a cap of ${cap}` : ""} gives ${fps} frames and 50 ticks a second`, async (t) => {
    const query = `stats&renderer=cpu&threaded&seconds=${SECONDS}${cap ? `&fps=${cap}` : ""}`;
    const before = `(${fakeDisplay})(${JSON.stringify({ hz, grain })})`;
    const stats = await (await visit(t, "web-probe", query, { before })).stats();
    assert.ok(Math.abs(stats.ticks - 50 * SECONDS) <= 2, JSON.stringify(stats));
    assert.ok(Math.abs(stats.frames / (fps * SECONDS) - 1) < 0.02, JSON.stringify(stats));
    assert.deepEqual([stats.lost_seconds, stats.threaded], [0, false]);
  });
}
