// Serves a build under a path of its own, and uses it in Chromium as a person would.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const built = join(root, "build", "web");

export const desktop = { viewport: { width: 1280, height: 720 } };
const phone = { hasTouch: true, isMobile: true, deviceScaleFactor: 3 };
export const upright = { ...phone, viewport: { width: 390, height: 844 } };
export const sideways = { ...phone, viewport: { width: 844, height: 390 } };

const folder = "/some/folder/";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** `site.alter(name, bytes)` may change a file as it is served, or withhold it with null. */
export async function serve() {
  const site = { alter: (_name, bytes) => bytes };
  const server = createServer((request, response) => {
    const name = new URL(request.url, site.address).pathname.slice(folder.length) || "index.html";
    const found = request.url.startsWith(folder) && existsSync(join(built, name));
    const bytes = found ? site.alter(name, readFileSync(join(built, name))) : null;
    const headers = { "Content-Type": types[extname(name)] ?? "application/octet-stream" };
    response.writeHead(bytes ? 200 : 404, headers).end(bytes);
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
  complaints = [];
  fingers = new Map();

  /** `prepare` runs in the page before anything else. */
  static async arrive(browser, site, device, query = "", prepare = () => {}) {
    const visitor = new Visitor();
    const context = await browser.newContext({ locale: "en-US", ...device });
    await context.addInitScript(prepare);
    const page = await context.newPage();
    Object.assign(visitor, { context, page, devtools: await context.newCDPSession(page) });
    page.on("pageerror", (error) => visitor.complaints.push(error.message));
    page.on("console", (line) => line.type() === "error" && visitor.complaints.push(line.text()));
    context.on("request", (request) => {
      if (!request.url().startsWith(site.address)) visitor.complaints.push(request.url());
    });
    await page.goto(site.address + query);
    return visitor;
  }

  /** Fails if the console had an error, or the page asked for anything that is not its own. */
  async leave() {
    await this.context.close();
    assert.deepEqual(this.complaints, []);
  }

  /** Waits for that text, or for one that matches, and returns its place. */
  async sees(wanted, timeout = 15_000) {
    const matches = ({ text }) => (wanted.test ? wanted.test(text) : text === wanted);
    let items = [];
    for (const end = Date.now() + timeout; Date.now() < end; await this.wait(80)) {
      items = await this.page.evaluate(() => window.quartet?.inspect() ?? []);
      if (items.some(matches)) return items.find(matches);
    }
    assert.fail(`${wanted} is not among: ${items.map(({ text }) => text).join(" | ")}`);
  }

  wait(milliseconds) {
    return this.page.waitForTimeout(milliseconds);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async click(wanted) {
    const { x, y } = await this.sees(wanted);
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
