import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { desktop, launch, root, serve, sideways, Visitor } from "./harness.js";

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.close()]));

// Drops files of 60×24 levels. In each level Murphy, an infotron and the exit stand in a row.
function dropLevels({ page }, names, levelCount) {
  const drop = ([fileNames, count]) => {
    const dataTransfer = new DataTransfer();
    for (const name of fileNames) {
      const level = new Uint8Array(1536).fill(6, 0, 1440);
      level.set([3, 4, 7], 61);
      level.set(new TextEncoder().encode(name.padEnd(23)), 1446);
      dataTransfer.items.add(new File(Array(count).fill(level), name));
    }
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  return page.evaluate(drop, [names, levelCount]);
}

async function openPacks(visitor) {
  await visitor.page.goto(`${site.address}?game=supaplex`);
  await visitor.click("Level packs");
}

test("thirty level sets are kept through a reload, beside what local storage holds", async () => {
  const visitor = await Visitor.arrive(browser, site, desktop);
  await visitor.sees("Settings");
  await visitor.page.evaluate(() => localStorage.setItem("quartet/old.txt", "kept"));
  const names = Array.from({ length: 30 }, (_, index) => `LEVELS.D${index + 10}`);
  await dropLevels(visitor, names, 111);
  await visitor.sees("Imported");
  await visitor.sees("30");
  await visitor.wait(500);

  await openPacks(visitor);
  await visitor.sees("LEVELS.D10");
  await visitor.keys(...Array(30).fill("ArrowDown"), "Enter");
  await visitor.sees("Level 1 of 111");
  assert.ok((await visitor.texts()).includes("LEVELS.D39"));
  assert.equal(await visitor.page.evaluate(() => localStorage.getItem("quartet/old.txt")), "kept");
  await visitor.leave();
});

test("a pack that one tab imports is there for another", async () => {
  const visitor = await Visitor.arrive(browser, site, desktop, "?game=supaplex");
  await visitor.sees("Level packs");
  const other = await visitor.openTab();
  await other.sees("Settings");
  await dropLevels(other, ["LEVELS.DAT"], 2);
  await other.sees("Press any key");
  await other.closeTab();
  await visitor.click("Level packs");
  await visitor.sees("LEVELS.DAT");
  await visitor.leave();
});

test("a dropped level is won by touch with a snap, and downloads as an SP demo", async () => {
  const visitor = await Visitor.arrive(browser, site, sideways);
  await visitor.sees("Settings");
  await dropLevels(visitor, ["ONE"], 1);
  await visitor.keepStill();
  await visitor.fingerAt(0, await visitor.sees("[snap]"));
  await visitor.fingerAt(1, await visitor.sees("[right]"));
  await visitor.sees("1/1");
  await visitor.photograph("classic");
  await visitor.liftFingers();
  await visitor.tap("[right]", 2);

  const download = visitor.page.waitForEvent("download");
  await visitor.tap("Export as a demo");
  const file = await download;
  const bytes = readFileSync(await file.path());
  assert.equal(file.suggestedFilename(), "ONE.sp");
  assert.deepEqual([bytes[61], bytes[1536], bytes.at(-1)], [3, 0x81, 0xff]);
  await visitor.leave();
});

// Keeps each connection that the page opens, so that a test can close it as a browser may.
function noteConnections() {
  const { open } = IDBFactory.prototype;
  window.connections = [];
  IDBFactory.prototype.open = function (...options) {
    if (window.isRefused) throw new DOMException("Connection lost", "UnknownError");
    const request = open.apply(this, options);
    request.addEventListener("success", () => connections.push(request.result));
    return request;
  };
}

test("packs are removed and kept after the browser has closed its database", async () => {
  const visitor = await Visitor.arrive(browser, site, desktop, "?game=supaplex", noteConnections);
  const closeConnection = async () => {
    await visitor.wait(300);
    await visitor.page.evaluate("connections.at(-1).close()");
  };
  await visitor.click("Level packs");
  await dropLevels(visitor, ["OLD.DAT"], 2);
  await visitor.click("Done");
  await visitor.sees("OLD.DAT");
  await closeConnection();
  await visitor.keys("Delete", "ArrowDown", "Enter");
  await closeConnection();
  await dropLevels(visitor, ["NEW.DAT"], 2);
  await visitor.wait(500);
  await openPacks(visitor);
  await visitor.sees("NEW.DAT");
  assert.ok(!(await visitor.texts()).includes("OLD.DAT"));

  await visitor.page.evaluate("window.isRefused = true");
  await closeConnection();
  await dropLevels(visitor, ["LOST.DAT"], 2);
  await visitor.sees(/connection to the browser's storage was lost/);
  await visitor.leave();
});

test("an old-style demo that is dropped together with its set plays on it", async () => {
  const visitor = await Visitor.arrive(browser, site, desktop);
  await visitor.sees("Settings");
  await visitor.page.evaluate(() => {
    const level = new Uint8Array(1536).fill(6, 0, 1440);
    level.set([3, 4, 7], 61);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.of(2, 0x84, 0xff)], "DEMO0.BIN"));
    dataTransfer.items.add(new File([level, level], "LEVELS.DAT"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await visitor.click("Done");
  await visitor.keys("Enter", "ArrowRight");
  for (const step of ["Demos", "Watch"]) await visitor.click(step);
  await visitor.sees("Won");
  await visitor.leave();
});

test("a dropped folder that has no level is refused", async () => {
  const visitor = await Visitor.arrive(browser, site, desktop);
  await visitor.sees("Settings");
  const session = await visitor.context.newCDPSession(visitor.page);
  const data = { items: [], files: [join(root, "docs")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  }
  await visitor.sees("no level or demo was found there");
  await visitor.leave();
});
