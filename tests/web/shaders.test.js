// Twenty shaders and the ready effects, compiled into a release, beside the picture that this computer's tests hold.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { WORK, decodePng, visit } from "./support.js";

const [CELL_WIDTH, CELL_HEIGHT] = [64, 48];
const native = decodePng(fs.readFileSync("tests/shaders/probe/tests/sheet.png"));

// The most pixels in any one cell that differ by more than `allowed`.
async function worstCell(t, renderer, allowed) {
  const tab = await visit(t, "shader-probe", `renderer=${renderer}&ticks=30&stats&screenshot=sheet.png`);
  assert.equal((await tab.stats()).renderer, renderer);
  const { width, data } = decodePng(await tab.download("sheet.png"));
  assert.equal(data.length, native.data.length);
  const counts = {};
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    const cell = [Math.floor((pixel % width) / CELL_WIDTH), Math.floor(pixel / width / CELL_HEIGHT)];
    if ([0, 1, 2].some((at) => Math.abs(data[4 * pixel + at] - native.data[4 * pixel + at]) > allowed)) {
      counts[cell] = (counts[cell] ?? 0) + 1;
    }
  }
  t.diagnostic(JSON.stringify(counts));
  return Math.max(0, ...Object.values(counts));
}

test("wasm SIMD gives the same bits", async (t) => assert.equal(await worstCell(t, "cpu", 0), 0));

test("WebGL2 is within its tolerance", async (t) => {
  assert.ok((await worstCell(t, "gl", 3)) <= (CELL_WIDTH * CELL_HEIGHT) / 200);
});

test("the game does not carry the compiler", () => {
  const wasm = fs.readFileSync(`${WORK}/shader-probe/game.wasm`);
  assert.ok(wasm.includes("SineOfTurns 0") && !wasm.includes("a loop must end within"));
});
