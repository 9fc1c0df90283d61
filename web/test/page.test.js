import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { built, desktop, launch, root, serve, Visitor } from "./harness.js";

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.close()]));
const arrive = (...details) => Visitor.arrive(browser, site, desktop, ...details);
const underWorker = (page) => page.waitForFunction("navigator.serviceWorker.controller");

test("the whole download is at most 1,100 KB gzipped", () => {
  const sizes = readdirSync(built).map((name) => gzipSync(readFileSync(join(built, name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 1_100_000);
});

test("simulate plays the newest rules unless told otherwise", async () => {
  const visitor = await arrive();
  await visitor.sees("Settings");
  const simulate = (all) => visitor.page.evaluate((each) => window.quartet.simulate(each), all);
  const run = { game: "bricks", script: "5" };
  assert.ok((await simulate(run)).rules >= 2);
  assert.equal((await simulate({ ...run, rules: 1 })).rules, 1);
  assert.deepEqual(await simulate({ ...run, rules: "latest" }), await simulate(run));
  assert.ok((await simulate({ ...run, rules: 99 })).error);
  await visitor.leave();
});

test("it can be installed, and then starts offline", async () => {
  const own = await serve();
  const visitor = await Visitor.arrive(browser, own, desktop);
  await underWorker(visitor.page);
  const { installabilityErrors } = await visitor.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  own.close();
  await visitor.page.goto(`${own.address}index.html?game=supaplex`);
  await visitor.sees("New game");
  await visitor.leave();
});

test("an address with a # starts offline", async () => {
  const own = await serve();
  const visitor = await Visitor.arrive(browser, own, desktop);
  await underWorker(visitor.page);
  own.close();
  await visitor.page.goto(`${own.address}index.html#x`);
  await visitor.sees("Settings");
  await visitor.leave();
});

test("it starts from the cache while its server is at fault or busy", async (t) => {
  const own = await serve();
  t.after(own.close);
  const visitor = await Visitor.arrive(browser, own, desktop);
  await underWorker(visitor.page);
  for (const refusal of [503, 429, 403]) {
    Object.assign(own, { alter: () => null, refusal });
    await visitor.page.reload();
    await visitor.sees("Settings");
  }
  await visitor.leave();
});

test("another site at the same address is shown, with none of Quartet's files", async (t) => {
  const own = await serve();
  t.after(own.close);
  const visitor = await Visitor.arrive(browser, own, desktop);
  await underWorker(visitor.page);
  const otherSite = {
    "index.html": '<title>Other</title><script src="main.js"></script>',
    "main.js": 'document.title += " site";',
  };
  own.alter = (name) => otherSite[name];
  await visitor.page.reload();
  assert.equal(await visitor.page.title(), "Other site");
  assert.deepEqual(await visitor.page.evaluate("caches.keys()"), []);
  assert.equal(await visitor.page.evaluate("navigator.serviceWorker.getRegistration()"), undefined);
  await visitor.context.close();
});

test("the server of ./play web leaves nothing in the browser's cache", async (t) => {
  const server = spawn("python3", [join(root, "tools", "serve_web.py"), built, "0"]);
  t.after(() => server.kill());
  const [greeting] = await once(createInterface(server.stderr), "line");
  const response = await fetch(`http://127.0.0.1:${greeting.match(/:(\d+)\//)[1]}/main.js`);
  assert.equal(response.status, 200);
  assert.equal(response.headers.get("Cache-Control"), "no-store");
});

test("a new build replaces the cached one", async (t) => {
  const own = await serve();
  t.after(own.close);
  const visitor = await Visitor.arrive(browser, own, desktop);
  await underWorker(visitor.page);
  own.alter = (name, bytes) => {
    if (name === "service-worker.js") return `${bytes}`.replace(/version = "\w+"/, 'version = "2"');
    return name === "index.html" ? `${bytes}`.replace("<title>", "<title>New ") : bytes;
  };
  await visitor.page.evaluate(async () => {
    const changed = new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = resolve;
    });
    // Chromium holds update() back for a minute. A changed option starts the same check at once.
    await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    await changed;
  });
  await visitor.page.reload();
  assert.equal(await visitor.page.title(), "New Quartet");
  assert.equal((await visitor.page.evaluate("caches.keys()")).length, 1);
  await visitor.leave();
});

test("a bad parameter is ignored with a notice, and the others are used", async () => {
  const visitor = await arrive("?game=invaders&players=2&seed=<b>x</b>");
  await visitor.sees("Player 2  000000");
  await visitor.sees("'seed=<b>x</b>'");
  await visitor.leave();
});

test("with storage refused it runs, and says that it cannot save", async () => {
  const visitor = await arrive("", () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await visitor.sees("Saving is not available.");
  await visitor.keys("Enter");
  await visitor.sees("New game");
  await visitor.leave();
});

test("with storage full it says that it could not save", async () => {
  const visitor = await arrive("?game=supaplex&level=1", () => {
    for (let size = 1 << 22, count = 0; size > 0; ) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await visitor.sees("Press any key");
  await visitor.keys("F2", "Enter");
  await visitor.sees(/the browser's storage is full/);
  await visitor.leave();
});

test("the game pauses when its tab is hidden", async () => {
  const visitor = await arrive("?game=invaders&seed=1");
  await visitor.sees("Player 1  000000");
  await visitor.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await visitor.sees("Paused");
  await visitor.leave();
});

test("sound starts on the first gesture, and not before", async () => {
  const visitor = await arrive("", () => {
    window.loudest = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (time) {
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      start.call(this, time);
    };
  });
  await visitor.sees("Settings");
  assert.equal(await visitor.page.evaluate("loudest"), 0);
  await visitor.keys("ArrowRight");
  await visitor.page.waitForFunction("loudest > 0.02");
  await visitor.leave();
});

test("other scripts' errors leave the game on the screen", async () => {
  const visitor = await arrive("", () => {
    addEventListener("DOMContentLoaded", () => Promise.reject(new Error("while it loads")));
  });
  await visitor.sees("Settings");
  await visitor.page.addScriptTag({ content: 'Promise.reject(new Error("rejected"))' });
  await visitor.page.addScriptTag({ content: 'throw new Error("thrown")' });
  await assert.rejects(visitor.page.addScriptTag({ url: "no-such-tracker.js" }));
  await visitor.waitTicks(5);
  assert.equal(await visitor.page.locator("#picture").isVisible(), true);
  assert.equal(await visitor.page.locator("#failure").isVisible(), false);
  await visitor.context.close();
});

test("an error inside the running program shows a plain message", async () => {
  const visitor = await arrive();
  await visitor.sees("Settings");
  await visitor.page.evaluate(() => {
    Storage.prototype.getItem = () => {
      throw "broken"; // Unlike an Error, it does not say which script it came from.
    };
  });
  await visitor.click("Replays");
  await visitor.keys("Escape");
  await visitor.page.getByText("Quartet could not run.").waitFor();
  await visitor.context.close();
});

test("with a script that the browser cannot read it shows a plain message", async (t) => {
  const own = await serve();
  t.after(own.close);
  own.alter = (name, bytes) => (name === "display.js" ? "new syntax ?!" : bytes);
  const visitor = await Visitor.arrive(browser, own, desktop);
  await visitor.page.getByText("Quartet could not run.").waitFor();
  await visitor.context.close();
});

for (const file of ["quartet.wasm", "display.js"]) {
  test(`without ${file} it shows a plain message`, async (t) => {
    const own = await serve();
    t.after(own.close);
    own.alter = (name, bytes) => (name === file ? null : bytes);
    const visitor = await Visitor.arrive(browser, own, desktop);
    await visitor.page.getByText("Quartet could not run.").waitFor();
    assert.equal(await visitor.page.locator("progress").isVisible(), false);
    await visitor.context.close();
  });
}
