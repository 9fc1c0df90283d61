// What particular devices do, as far as Chromium can be made to imitate them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { built, desktop, launch, serve, sideways, Visitor } from "./harness.js";

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.close()]));
const arrive = (...details) => Visitor.arrive(browser, site, ...details);

const none = { top: 0, right: 0, bottom: 0, left: 0 };
for (const [width, height, insets] of [
  [360, 640, none],
  [640, 360, none],
  [390, 844, { ...none, top: 47, bottom: 34 }],
  [844, 390, { ...none, left: 47, right: 47, bottom: 21 }],
]) {
  test(`at ${width}×${height} every target is 44 CSS pixels, inside the safe area`, async () => {
    const visitor = await arrive({ ...sideways, viewport: { width, height } });
    await visitor.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const check = async (name) => {
      await visitor.waitTicks(3);
      const targets = await visitor.page.evaluate("quartet.targets()");
      assert.notEqual(targets.length, 0);
      for (const target of targets) {
        const where = `${name}: ${JSON.stringify(target)}`;
        const slack = 0.05; // Layout is rounded to 1/64 of a pixel.
        assert.ok(Math.min(target.width, target.height) + slack >= 44, where);
        assert.ok(target.x + slack >= insets.left && target.y + slack >= insets.top, where);
        assert.ok(target.x + target.width - slack <= width - insets.right, where);
        assert.ok(target.y + target.height - slack <= height - insets.bottom, where);
      }
      await visitor.photograph(`${width}-${name}`);
    };
    await visitor.sees("Settings");
    await check("launcher");
    await visitor.tap("Settings");
    await visitor.sees("Music");
    await check("settings");
    const inPlay = ["supaplex&level=9", "quantum&seed=1", "invaders&players=2"];
    for (const game of ["invaders", "bricks", ...inPlay]) {
      await visitor.page.goto(`${site.address}?game=${game}`);
      await visitor.sees(/./);
      await check(game.replace(/\W/g, "-"));
    }
    await visitor.leave();
  });
}

test("a key that is released under Cmd, which a Mac does not report, does not stick", async () => {
  const visitor = await arrive(desktop, "?game=supaplex&level=1");
  await visitor.sees("Press any key");
  await visitor.keys("ArrowRight");
  await visitor.page.keyboard.down("KeyR"); // Held for half a second, it restarts the level.
  await visitor.page.keyboard.press("Meta");
  await visitor.waitTicks(150);
  assert.ok(!(await visitor.texts()).includes("Press any key"));
  await visitor.leave();
});

function imitateIphoneSound() {
  navigator.audioSession = { type: "auto" };
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
}

test("sound ignores the ringer switch, and returns after a call has frozen it", async () => {
  const visitor = await arrive(desktop, "", imitateIphoneSound);
  await visitor.sees("Settings");
  await visitor.keys("ArrowRight");
  await visitor.page.waitForFunction("contexts[0]?.currentTime > 0.1");
  assert.equal(await visitor.page.evaluate("navigator.audioSession.type"), "playback");
  await visitor.wait(700);
  await visitor.keys("ArrowRight");
  assert.equal(await visitor.page.evaluate("contexts.length"), 1);

  await visitor.page.evaluate(() => {
    const [frozen] = contexts;
    Object.defineProperty(frozen, "currentTime", { value: frozen.currentTime });
  });
  await visitor.waitTicks(45);
  await visitor.keys("ArrowRight");
  await visitor.page.waitForFunction("contexts[1]?.currentTime > 0.1");
  assert.equal(await visitor.page.evaluate("contexts[0].state"), "closed");
  await visitor.leave();
});

test("a muted game holds no sound open, so an iPhone's podcast plays on", async () => {
  const visitor = await arrive(desktop, "", imitateIphoneSound);
  const isSilent = () =>
    contexts.every(({ state }) => state === "closed") && navigator.audioSession.type === "auto";
  await visitor.sees("Settings");
  await visitor.keys("ArrowRight", "KeyM");
  await visitor.page.waitForFunction(isSilent, null, { timeout: 5000 });
  await visitor.page.reload();
  await visitor.sees("Settings");
  await visitor.keys("ArrowRight");
  assert.equal(await visitor.page.evaluate("contexts.length"), 0);
  await visitor.keys("KeyM");
  await visitor.page.waitForFunction("contexts[0]?.currentTime > 0.1");
  await visitor.leave();
});

test("Tab does what the footer says", async () => {
  const visitor = await arrive(desktop, "?game=quantum", () => {
    const entries = {
      names: [["Old"]],
      score: [7],
      level: [1],
      won: [false],
      ticks: [9],
      date: [0],
    };
    const table = JSON.stringify({ format: "quartet-scores", version: 1, entries });
    localStorage.setItem("quartet/quantum/scores-endless.json", table);
  });
  await visitor.click("High scores");
  await visitor.sees("Next table");
  await visitor.keys("Tab");
  await visitor.sees("Old");
  await visitor.leave();
});

for (const isGranted of [true, false]) {
  test(`the browser is asked to keep a game's files, and ${isGranted ? "agrees" : "refuses"}`, async () => {
    const prepare = `window.asked = 0; navigator.storage.persist = async () => ++asked && ${isGranted};`;
    const visitor = await arrive(desktop, "?game=bricks&seed=7", prepare);
    await visitor.sees("0");
    await visitor.keys("Space");
    await visitor.sees(/^[1-9]\d*$/);
    await visitor.keys("Escape");
    await visitor.click("Leave");
    await visitor.sees("Settings");
    assert.equal(await visitor.page.evaluate("asked"), 1);
    const warns = (await visitor.texts()).includes("A browser may delete your progress.");
    assert.equal(warns, !isGranted);
    await visitor.leave();
  });
}

test("pads without the standard mapping get their own buttons and D-pad", async () => {
  const source = readFileSync(join(built, "pad-layouts.js"), "base64");
  const { pressedButtons } = await import(`data:text/javascript;base64,${source}`);
  const names = "a b x y back start up right down left lb rb".split(" ");
  const pressed = (buttonCount, held, axes) => {
    const buttons = Array.from({ length: buttonCount }, (_, at) => ({ pressed: at === held }));
    const states = pressedButtons({ mapping: "", buttons, axes });
    return names.filter((_, index) => states[index]).join(" ");
  };
  const onLinux = (x, y) => [0, 0, -1, 0, 0, -1, x, y];
  assert.equal(pressed(11, 7, onLinux(0, -1)), "start up");
  assert.equal(pressed(13, 3, onLinux(1, 0)), "x right");
  assert.equal(pressed(15, 11, onLinux(0, 0)), "start");
  const withHat = (hat) => [...Array(9).fill(0), hat];
  assert.equal(pressed(12, 1, withHat(9 / 7)), "a");
  assert.equal(pressed(12, 2, withHat(-1)), "b up");
  assert.equal(pressed(12, 9, withHat(1)), "start up left");
  assert.equal(pressed(12, -1, withHat(1 / 7)), "down");
  assert.equal(pressed(12, -1, withHat(0)), "");
});
