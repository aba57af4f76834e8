// Times the CPU renderer's wasm build in Chromium: `node bench/web/time.js`, from the repository's root.
// Needs what scripts/install-web installs, and Rust's target wasm32-unknown-unknown.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";

const SCENES = ["sprites", "blend", "rotate", "tiles", "effect", "variety", "linear", "text", "triangles", "lights"];
const [ROUNDS, FRAMES] = [3, 60];

const cargo = (name, ...rest) =>
  execFileSync("cargo", ["run", "--release", "-p", name, "--", ...rest], { stdio: "inherit" });
for (const scene of ["effect", "lights"]) cargo("hoiho-bench", scene, "1", "--files", "bench/web/assets");
cargo("hoiho-cli", "build", "web", "-p", "web-bench");
process.env.HOIHO_WEB_TESTS = "target/web-bench";
fs.cpSync("dist/web", "target/web-bench/game", { recursive: true });
const { visit } = await import("../../tests/web/support.js");

// Notes how long the game takes over each frame that it draws.
function timeFrames() {
  const [request, put] = [requestAnimationFrame, CanvasRenderingContext2D.prototype.putImageData];
  let started;
  window.times = [];
  window.requestAnimationFrame = (call) => request((time) => {
    started = performance.now();
    call(time);
  });
  CanvasRenderingContext2D.prototype.putImageData = function (...all) {
    window.times.push(performance.now() - started);
    put.apply(this, all);
  };
}

test("ms a frame, less those of an empty one", async (t) => {
  const best = [...SCENES, "empty"].map(() => Infinity);
  for (let run = 0; run < ROUNDS * best.length; run++) {
    const scene = run % best.length;
    const tab = await visit(t, "game", `renderer=cpu&scene=${scene}`, { before: timeFrames, framed: false });
    await tab.page.waitForFunction((count) => window.times.length > count, 2 * FRAMES);
    const times = await tab.page.evaluate((count) => window.times.slice(-count), FRAMES);
    best[scene] = Math.min(best[scene], times.reduce((sum, time) => sum + time) / FRAMES);
    await tab.page.close();
  }
  SCENES.forEach((name, scene) => t.diagnostic(`${name} ${(best[scene] - best.at(-1)).toFixed(2)}`));
  t.diagnostic(`empty ${best.at(-1).toFixed(2)}`);
});
