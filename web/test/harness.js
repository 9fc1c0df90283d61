// Serves a build under a path of its own, and uses it in a browser as a person would.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const built = join(root, "build", "web");

export const desktop = { viewport: { width: 1280, height: 720 } };
const phone = { hasTouch: true, isMobile: true, deviceScaleFactor: 3 };
export const upright = { ...phone, viewport: { width: 390, height: 844 } };
export const sideways = { ...phone, viewport: { width: 844, height: 390 } };

/** The way through Supaplex's first level. */
export const firstLevel = [
  ["right", 9],
  ["down", 3],
  ["right", 4],
  ["down", 3],
  ["left", 8],
];

const confirmKeys = ["Enter", "NumpadEnter", "Space", "Escape"];

const folder = "/some/folder/";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/**
 * `site.alter(name, bytes)` may change a file as it is served, or withhold it with null. The status
 * is then `site.refusal`.
 */
export async function serve() {
  const site = { alter: (_name, bytes) => bytes, refusal: 404 };
  const server = createServer((request, response) => {
    const name = new URL(request.url, site.address).pathname.slice(folder.length) || "index.html";
    const found = request.url.startsWith(folder) && existsSync(join(built, name));
    const bytes = found ? site.alter(name, readFileSync(join(built, name))) : null;
    const headers = { "Content-Type": types[extname(name)] ?? "application/octet-stream" };
    response.writeHead(bytes ? 200 : site.refusal, headers).end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.address = `http://127.0.0.1:${server.address().port}${folder}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((each) => join(each, "chromium"));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export class Visitor {
  fingers = new Map();

  constructor(context, site, complaints) {
    Object.assign(this, { context, site, complaints });
  }

  /** `prepare` runs in the page before anything else. */
  static async arrive(browser, site, device, query = "", prepare = () => {}) {
    const context = await browser.newContext({ locale: "en-US", ...device });
    await context.addInitScript(prepare);
    const visitor = new Visitor(context, site, []);
    context.on("request", (request) => {
      if (!request.url().startsWith(site.address)) visitor.complaints.push(request.url());
    });
    return visitor.#open(query);
  }

  /** The same person in another tab, with the same storage. */
  openTab(query = "") {
    return new Visitor(this.context, this.site, this.complaints).#open(query);
  }

  async #open(query) {
    const page = await this.context.newPage();
    Object.assign(this, { page, devtools: await this.context.newCDPSession(page) });
    page.on("pageerror", (error) => this.complaints.push(error.message));
    page.on("console", (line) => line.type() === "error" && this.complaints.push(line.text()));
    await page.goto(this.site.address + query);
    return this;
  }

  /** What the page stores as it closes takes a moment to reach the other tabs. */
  async closeTab() {
    await this.page.close();
    await sleep(500);
  }

  /** The text of each stored JSON file whose name starts that way, by name. It needs no open tab. */
  async files(start) {
    const { origins } = await this.context.storageState();
    const entries = origins
      .flatMap(({ localStorage }) => localStorage)
      .filter(({ name }) => name.startsWith(`quartet/${start}`) && name.endsWith(".json"));
    return Object.fromEntries(entries.map(({ name, value }) => [name, value]));
  }

  /** Fails if the console had an error, or the page asked for anything that is not its own. */
  async leave() {
    await this.context.close();
    assert.deepEqual(this.complaints, []);
  }

  inspect() {
    return this.page.evaluate(() => window.quartet?.inspect() ?? []);
  }

  async texts() {
    return (await this.inspect()).map(({ text }) => text);
  }

  /** Waits for that text, or for one that matches, and returns its place. */
  async sees(wanted, timeout = 15_000) {
    const matches = ({ text }) => (wanted.test ? wanted.test(text) : text === wanted);
    let items = [];
    for (const end = Date.now() + timeout; Date.now() < end; await this.wait(80)) {
      items = await this.inspect();
      if (items.some(matches)) return items.find(matches);
    }
    assert.fail(`${wanted} is not among: ${items.map(({ text }) => text).join(" | ")}`);
  }

  wait(milliseconds) {
    return this.page.waitForTimeout(milliseconds);
  }

  /** Waits by the program's clock, which on a busy machine runs slower than the wall's. */
  async waitTicks(count) {
    await this.page.bringToFront(); // A tab behind another gets about one frame a second.
    await this.page.evaluate(async (ticks) => {
      const nextFrame = () => new Promise(requestAnimationFrame);
      for (let left = ticks, last = await nextFrame(); left > 0; ) {
        const now = await nextFrame();
        left -= Math.min(1, ((now - last) * 60) / 1000);
        last = now;
      }
    }, count);
  }

  /** Outlasts the time in which the program takes input for a double tap, or as left from play. */
  keepStill() {
    return this.waitTicks(40);
  }

  async keys(...keys) {
    for (const key of keys) {
      if (confirmKeys.includes(key)) await this.keepStill();
      await this.page.keyboard.press(key);
    }
  }

  async click(wanted) {
    const { x, y } = await this.sees(wanted);
    await this.keepStill();
    await this.page.mouse.click(x, y);
  }

  drop(fileName, contents) {
    const drop = ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    };
    return this.page.evaluate(drop, [fileName, contents]);
  }

  async fingerAt(id, { x, y }) {
    const type = this.fingers.has(id) ? "touchMove" : "touchStart";
    this.fingers.set(id, { id, x, y });
    const touchPoints = [...this.fingers.values()];
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async liftFingers() {
    this.fingers.clear();
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async tap(wanted, times = 1) {
    const place = await this.sees(wanted);
    const isPlayButton = place.text.startsWith("[");
    if (!isPlayButton) await this.keepStill();
    for (let time = 0; time < times; ++time) {
      await this.fingerAt(0, place);
      await this.liftFingers();
    }
  }

  /** With QUARTET_PICTURES set to a folder, keeps a screenshot there. */
  async photograph(name) {
    const pictures = process.env.QUARTET_PICTURES;
    if (!pictures) return;
    await this.wait(300);
    await this.page.screenshot({ path: join(pictures, `${name}.png`) });
  }
}
