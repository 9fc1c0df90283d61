// What must work in every browser. Each test runs in Chromium, Firefox and WebKit.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { desktop, firstLevel, launch, root, serve, Visitor } from "./harness.js";
import { openPage } from "./webdriver.js";

const fixture = (...path) => readFileSync(join(root, "tests", "fixtures", ...path), "utf8");

const pinnedReplays = [
  "rules-1/supaplex-jumble-large.json",
  "rules-1/supaplex-level-28.json",
  "rules-1/quantum-expert-win.json",
  "rules-1/invaders-win.json",
  "rules-1/bricks-level-35.json",
  "rules-2/quantum-win.json",
  "rules-2/invaders-two-players-win.json",
  "rules-2/bricks-level-38.json",
  "rules-3/quantum-win.json",
  "rules-3/invaders-two-players-win.json",
  "rules-3/bricks-level-12.json",
  "daily/supaplex-2027-01-01.json",
  "daily/supaplex-2027-01-04.json",
  "classic/jumble.json",
  "classic/jumble-rules-2.json",
];

async function start(engine) {
  if (engine !== "Chromium") return openPage(engine);
  const browser = await launch();
  const page = await browser.newPage({ locale: "en-US", ...desktop });
  return Object.assign(page, { close: () => browser.close() });
}

/** Runs in the page, before anything else. */
function watchPage() {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  HTMLAnchorElement.prototype.click = function () {
    window.downloaded = fetch(this.href).then((response) => response.text());
  };
}

for (const engine of ["Chromium", "Firefox", "WebKit"]) {
  describe(engine, () => {
    let page;
    before(async () => {
      page = await start(engine);
    });
    after(() => page.close());

    // Each visit has a site of its own, and so starts with nothing stored.
    async function arrive(t, query = "", prepare = () => {}) {
      const site = await serve();
      const scripts = `<head><script>(${watchPage})(); (${prepare})();</script>`;
      site.alter = (name, bytes) =>
        name === "index.html" ? `${bytes}`.replace("<head>", scripts) : bytes;
      t.after(async () => {
        site.close();
        assert.deepEqual(await page.evaluate("window.errors ?? []"), []);
      });
      await page.goto(site.address + query);
      return Object.assign(new Visitor(null, site, []), { page });
    }

    // A replay holds the hashes that the desktop's compilers gave, one for each second.
    test("long replays of every version of the rules verify", async (t) => {
      const visitor = await arrive(t);
      for (const path of pinnedReplays) {
        await visitor.sees("Settings");
        await visitor.drop("replay.json", fixture(path));
        await visitor.sees("Verified", 60_000).catch((error) => assert.fail(`${path}: ${error}`));
        await visitor.keys("Escape");
      }
    });

    test("a classic level's script ends on the desktop's hashes", async (t) => {
      const visitor = await arrive(t);
      await visitor.sees("Settings");
      const simulate = (all) => page.evaluate((each) => window.quartet.simulate(each), all);
      const { ticks, hash, board_hash } = await simulate({
        game: "supaplex",
        rules: 1,
        script: fixture("classic", "script.txt"),
        level_text: fixture("classic", "jumble.txt"),
      });
      assert.deepEqual({ ticks, hash, board_hash }, JSON.parse(fixture("classic", "run.json")));
    });

    test("Supaplex is won with keys, and a reload and a backup keep the progress", async (t) => {
      const visitor = await arrive(t);
      await visitor.sees("Won: 0 of 28");
      await visitor.photograph(`launcher-${engine}`);
      await visitor.keys("Enter", "Enter", "Enter");
      const keys = { right: "KeyD", down: "ArrowDown", left: "ArrowLeft" };
      for (const [way, steps] of firstLevel) await visitor.keys(...Array(steps).fill(keys[way]));
      await visitor.sees("Level complete!");
      await page.reload();
      await visitor.click("Leave");
      await visitor.sees("Won: 1 of 28");

      for (const text of ["Settings", "Back up, restore", "Back up"]) await visitor.click(text);
      await visitor.sees("Backed up");
      const backup = await page.evaluate("window.downloaded");
      const elsewhere = await arrive(t);
      await elsewhere.sees("Won: 0 of 28");
      await elsewhere.drop("backup.json", backup);
      await elsewhere.click("Restore");
      await elsewhere.sees("Won: 1 of 28");
    });

    test("the desktop's backup is restored, and its level pack outlasts a reload", async (t) => {
      const visitor = await arrive(t, "?game=supaplex");
      await visitor.sees("Level packs");
      await visitor.drop("backup.json", fixture("v1", "backup.json"));
      await visitor.click("Restore");
      await visitor.sees("Restored");
      await visitor.wait(500);
      await page.reload();
      await visitor.click("Level packs");
      await visitor.sees("jumble.sp");
    });

    test("Quantum Race is flown with keys", async (t) => {
      const visitor = await arrive(t, "?game=quantum");
      await visitor.sees("Campaign");
      await visitor.keys("Enter");
      await page.keyboard.down("KeyZ");
      await visitor.sees("100");
      await visitor.photograph(`quantum-${engine}`);
      await page.keyboard.up("KeyZ");
    });

    test("Invaders is played by two at one keyboard, one firing with right Ctrl", async (t) => {
      const visitor = await arrive(t, "?game=invaders");
      await visitor.sees("2 players");
      await visitor.keys("Digit2");
      for (const key of ["ControlRight", "Space"]) await page.keyboard.down(key);
      await visitor.sees(/^Player 1 {2}0*[1-9]/);
      await visitor.sees(/^Player 2 {2}0*[1-9]/);
      for (const key of ["ControlRight", "Space"]) await page.keyboard.up(key);
    });

    test("Bricks is played with keys and the mouse, and a reload continues the run", async (t) => {
      const visitor = await arrive(t, "?game=bricks&seed=7&level=9");
      await visitor.sees("0");
      await visitor.keys(...Array(12).fill("ArrowLeft"), "Space");
      const score = await visitor.sees(/^[1-9]\d*$/);
      await page.mouse.click(score.x, score.y);
      await visitor.sees("Paused");
      await page.reload();
      await visitor.sees(/^[1-9]\d*$/);
    });

    test("a gamepad works the menus, and the game pauses when it is unplugged", async (t) => {
      const visitor = await arrive(t, "?game=invaders", () => {
        const buttons = [{ pressed: false }];
        window.pad = { index: 0, connected: true, mapping: "standard", axes: [0, 0], buttons };
        navigator.getGamepads = () => [window.pad];
      });
      await visitor.sees("1 player");
      await page.evaluate("pad.buttons[0].pressed = true");
      await visitor.sees("Player 1  000000");
      await page.evaluate("pad.connected = false");
      await visitor.sees("Paused");
    });

    test("the page's language follows the link and then the settings", async (t) => {
      const visitor = await arrive(t, "?lang=ru");
      await visitor.click("Настройки");
      assert.equal(await page.evaluate("document.documentElement.lang"), "ru");
      await visitor.keys("ArrowRight");
      await visitor.sees("Ayarlar");
      await visitor.waitTicks(3);
      assert.equal(await page.evaluate("document.documentElement.lang"), "tr");
    });

    test("in another site's frame with no gamepads, keys play and scroll nothing", async (t) => {
      const game = await serve();
      const host = await serve();
      t.after(() => [game.close(), host.close()]);
      const report = `<script>
        setInterval(() => {
          const asks = document.body.innerText.includes("Click to play");
          const request = asks ? [{ text: "Click to play", x: 20, y: 20 }] : [];
          parent.postMessage([...(window.quartet?.inspect() ?? []), ...request], "*");
        }, 100);
      </script>`;
      game.alter = (name, bytes) => (name === "index.html" ? `${bytes}${report}` : bytes);
      host.alter = () => `<body style="height: 5000px">
        <iframe src="${game.address}" allow="gamepad 'none'" width="640" height="360"></iframe>
        <script>onmessage = ({ data }) => (window.quartet = { inspect: () => data });</script>`;
      await page.goto(host.address);
      const visitor = Object.assign(new Visitor(null, host, []), { page });
      await visitor.sees("Settings");
      if (engine === "WebKit") await visitor.click("Click to play");
      await visitor.keys("ArrowDown", "Space");
      await visitor.sees("Daily quartet");
      assert.ok(!(await visitor.texts()).includes("Click to play"));
      assert.equal(await page.evaluate("scrollY"), 0);
    });

    test("after one visit it starts offline", async (t) => {
      const visitor = await arrive(t);
      await visitor.sees("Settings");
      await page.evaluate(async () => void (await navigator.serviceWorker.ready));
      visitor.site.close();
      await page.goto(`${visitor.site.address}index.html?game=supaplex`);
      await visitor.sees("New game");
    });
  });
}
