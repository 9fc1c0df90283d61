import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { desktop, launch, serve, sideways, Visitor } from "./harness.js";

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
  await visitor.sees("LEVELS.D39");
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
