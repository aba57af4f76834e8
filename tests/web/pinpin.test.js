// PinPin, as `hoiho build web` makes it, beside the same game on this computer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { WORK, decodePng, until, visit } from "./support.js";

const SITE = path.join(WORK, "pinpin");
const SHIPPED = fs.readdirSync(SITE).filter((name) => !name.startsWith("test-"));
const SOUND = /sound-\d+\.bin/;
const inSite = (name) => path.join(SITE, name);
const wasm = fs.readFileSync(inSite("game.wasm"));

// Runs PinPin headless on this computer, in the site's folder.
function natively(...flags) {
  const arguments_ = ["--headless", "--stats", "--screenshot", "test-native.png", ...flags];
  const printed = execFileSync(path.resolve(process.env.PINPIN), arguments_, { cwd: SITE, encoding: "utf8" });
  return { ...JSON.parse(printed.trim().split("\n").at(-1)), picture: fs.readFileSync(inSite("test-native.png")) };
}

// The share of the channels that differ by more than `allowed`.
function difference(a, b, allowed = 0) {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  return a.data.filter((_, at) => Math.abs(a.data[at] - b.data[at]) > allowed).length / a.data.length;
}

const colors = ({ data }) => new Set(new Uint32Array(Uint8Array.from(data).buffer)).size;

function filesUnder(folder) {
  const entries = fs.readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  return entries.flatMap((it) => (it.isDirectory() ? filesUnder(`${folder}/${it.name}`) : [`${folder}/${it.name}`]));
}

test("the code is at most 1.6 MB gzipped, and the whole download 4 MB", (t) => {
  // The code is all that is shipped, less the bytes of the asset files, which lie whole in the wasm or beside it.
  const read = (names) => names.map((name) => fs.readFileSync(inSite(name)));
  const sounds = read(SHIPPED.filter((name) => SOUND.test(name)));
  let code = wasm;
  for (const file of filesUnder("games/pinpin/assets")) {
    const asset = fs.readFileSync(file);
    if (sounds.some((sound) => sound.equals(asset))) continue;
    const at = code.indexOf(asset);
    assert.ok(at >= 0, `${file} is not in the wasm`);
    code = Buffer.concat([code.subarray(0, at), code.subarray(at + asset.length)]);
  }
  const page = read(SHIPPED.filter((name) => name !== "game.wasm" && !SOUND.test(name)));
  const total = (files) => files.reduce((sum, file) => sum + file.length, 0);
  const zipped = (files) => total(files.map((file) => gzipSync(file)));
  const all = [wasm, ...page, ...sounds];
  const sizes = { code: zipped([code, ...page]), whole: zipped(all), unzipped: total(all) };
  t.diagnostic(JSON.stringify(sizes));
  assert.ok(sizes.code <= 1_600_000 && sizes.whole <= 4_000_000, JSON.stringify(sizes));
});

test("a replay gives the same hash and the same pixels as on this computer", async (t) => {
  const native = natively("--input", path.resolve("games/pinpin/src/demo.txt"), "--record", "test-demo.replay");
  const query = `replay=test-demo.replay&ticks=${native.ticks}&renderer=cpu&stats&screenshot=end.png`;
  const tab = await visit(t, "pinpin", query);
  const { ticks, hash, renderer } = await tab.stats();
  assert.deepEqual([ticks, hash, renderer], [native.ticks, native.hash, "cpu"]);
  const picture = decodePng(await tab.download("end.png"));
  assert.ok(ticks > 200 && colors(picture) > 30);
  assert.equal(difference(picture, decodePng(native.picture)), 0);
});

test("the recording of live play plays the same on this computer", async (t) => {
  const tab = await visit(t, "pinpin", "level=1&ticks=300&stats&record=live.replay");
  await tab.page.mouse.click(5, 5);
  await tab.page.keyboard.down("ArrowRight");
  const stats = await tab.stats();
  assert.equal(stats.ticks, 300);
  fs.writeFileSync(inSite("test-live.replay"), await tab.download("live.replay"));
  assert.equal(natively("--replay", "test-live.replay").hash, stats.hash);
});

// The same program, but that each level's text has the nest a few steps to the right of the start.
function withNestNearby() {
  const text = wasm.toString("latin1");
  const startToNest = /(type="start" x="(\d+)" y="(\d+)"[^]*?)(type="nest" x="\d+" y="\d+")/g;
  const moved = text.replace(startToNest, (_, before, x, y, far) =>
    before + `type="nest" x="${Number(x) + 40}" y="${y}"`.padEnd(far.length));
  assert.ok(moved !== text && moved.length === text.length);
  return [/game\.wasm/, (route) => route.fulfill({ body: Buffer.from(moved, "latin1") })];
}

const PLAYERS = {
  async keys(tab) {
    await tab.page.mouse.click(5, 5);
    await tab.page.keyboard.press("Enter");
    await tab.page.keyboard.down("ArrowRight");
    return () => tab.frames(10);
  },
  async touch(tab) {
    await tab.page.touchscreen.tap(370, 45);
    // A thumb that landed before the level began would not have the stick, so it lands again and again.
    return async () => {
      await tab.touch("touchStart", [1, 60, 210]);
      await tab.touch("touchMove", [1, 100, 210]);
      await tab.frames(10);
      await tab.picture("touch");
      await tab.touch("touchEnd");
    };
  },
};

for (const [device, begin] of Object.entries(PLAYERS)) {
  test(`a level is won by ${device}, and the best score is on the title screen after a reload`, async (t) => {
    const TITLE = "seed=1&ticks=2&screenshot=title.png";
    const tab = await visit(t, "pinpin", TITLE, { route: withNestNearby(), hasTouch: device === "touch" });
    const title = async () => {
      await tab.open("pinpin", TITLE);
      return decodePng(await tab.download("title.png"));
    };
    const before = decodePng(await tab.download("title.png"));
    assert.equal(difference(before, await title()), 0);

    await tab.open("pinpin", "");
    await tab.frames(10);
    const play = await begin(tab);
    const key = await until("a best score", async () => {
      await play();
      return tab.look(() => Object.keys(localStorage).find((key) => key.includes("/best")));
    });
    assert.match(key, /^hoiho\/[\w.]*pinpin\/best/);
    assert.ok(difference(before, await title()) > 0);
    await tab.open("pinpin", "");
    await tab.frames(60);
    await tab.picture(`best-by-${device}`);
  });
}

for (const renderer of ["cpu", "gl"]) {
  test(`an upright phone is filled across, and has the controls under the picture, on ${renderer}`, async (t) => {
    const phone = { viewport: { width: 375, height: 553 }, deviceScaleFactor: 2, hasTouch: true, framed: false };
    const tab = await visit(t, "pinpin", `renderer=${renderer}`, phone);
    const isLit = ({ data, width }, x, y) => data.subarray((y * width + x) * 8, (y * width + x) * 8 + 3).some(Boolean);
    await tab.frames(30);
    const title = await tab.picture(`upright-title-${renderer}`);
    assert.deepEqual([[0, 1], [374, 208], [187, 214]].map((at) => isLit(title, ...at)), [true, true, false]);
    await tab.page.touchscreen.tap(290, 28);
    await until("the Jump button", async () => isLit(await tab.picture(`upright-${renderer}`), 327, 515));
  });
}

test("it goes on while its GL context is lost, and draws right when that is back", async (t) => {
  fs.writeFileSync(inSite("test-keys.txt"), "0 down ArrowRight\n20 up ArrowRight\n");
  const tab = await visit(t, "pinpin", "renderer=gl&level=1&input=test-keys.txt&stats&screenshot=end.png");
  const shows = async (canvas, name) => {
    await until(`the ${canvas} canvas`, () => tab.look((id) => !document.getElementById(id).hidden, canvas));
    await tab.frames(3);
    assert.ok(colors(await tab.picture(name)) > 30);
  };
  await shows("gl", "gl");
  await tab.look(() => {
    window.losing = document.getElementById("gl").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.losing.loseContext();
  });
  await shows("cpu", "gl-lost");
  await tab.look(() => window.losing.restoreContext());
  await shows("gl", "gl-restored");

  await tab.page.mouse.click(5, 5);
  await tab.page.keyboard.press("Escape");
  const { ticks, hash, renderer } = await tab.stats();
  const native = natively("--level", "1", "--input", "test-keys.txt", "--ticks", String(ticks));
  assert.deepEqual([hash, renderer], [native.hash, "gl"]);
  assert.ok(difference(decodePng(await tab.download("end.png")), decodePng(native.picture), 2) < 0.001);
});

test("without WebGL2 it draws on the CPU, and says so once", async (t) => {
  const before = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "2d" ? getContext.call(this, kind, options) : null;
    };
  };
  const tab = await visit(t, "pinpin", "", { before, viewport: { width: 1000, height: 600 } });
  await tab.frames(60);
  assert.ok(colors(await tab.picture("cpu")) > 30);
  assert.deepEqual(tab.logged, ["pinpin: drawing on the CPU, because this browser gives no WebGL2"]);
});

// Puts an analyser in front of the speakers, and notes the span of every buffer.
function listenIn() {
  const { connect } = AudioNode.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  window.spans = [];
  AudioBufferSourceNode.prototype.connect = function (destination) {
    if (!window.analyser) connect.call((window.analyser = new AnalyserNode(this.context)), destination);
    connect.call(this, window.analyser);
  };
  AudioBufferSourceNode.prototype.start = function (when) {
    const first = Math.round(when * this.context.sampleRate);
    window.spans.push([first, first + this.buffer.length]);
    start.call(this, when);
  };
  window.loudness = () => {
    const samples = new Float32Array(2048);
    window.analyser?.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
}

test("sound starts at the first gesture, runs on without a seam, and stops while hidden", async (t) => {
  const tab = await visit(t, "pinpin", "", { before: listenIn });
  await tab.frames(30);
  assert.deepEqual(await tab.look(() => window.spans), []);
  await tab.page.mouse.click(5, 5);
  await until("music", () => tab.look(() => window.loudness() > 0.02));
  const gaps = () => tab.look(() => window.spans.slice(1).map(([first], at) => first - window.spans[at][1]));
  await until("thirty buffers end to end", async () => `,${await gaps()},`.includes(`,${"0,".repeat(30)}`));
  assert.ok((await gaps()).every((gap) => gap >= 0));

  const isIn = (state) => () => tab.look((state) => window.analyser.context.state === state, state);
  await tab.setHidden(true);
  await until("silence", isIn("suspended"));
  await tab.setHidden(false);
  await until("sound again", isIn("running"));
  const played = await tab.look(() => window.spans.length);
  await until("more buffers", () => tab.look((played) => window.spans.length > played + 5, played));
});

test("the game plays while its music is on the way, and the music comes in when it is there", async (t) => {
  const held = [];
  const tab = await visit(t, "pinpin", "level=1", { before: listenIn, route: [SOUND, (route) => held.push(route)] });
  await tab.page.mouse.click(5, 5);
  await until("buffers", () => tab.look(() => window.spans.length > 20));
  assert.ok(colors(await tab.picture()) > 30);
  assert.equal(held.length, 1, "only the music that plays is asked for");
  await until("silence", () => tab.look(() => window.loudness() === 0));
  await held[0].continue();
  await until("music", () => tab.look(() => window.loudness() > 0.02));
});
