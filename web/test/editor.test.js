import assert from "node:assert/strict";
import { after, test } from "node:test";
import { desktop, launch, serve, Visitor } from "./harness.js";

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.close()]));

const levelKey = (number) => `quartet/supaplex/levels/level-00${number}.txt`;
const stored = ({ page }, number) =>
  page.evaluate((key) => localStorage.getItem(key), levelKey(number));

/** The editor's cursor starts on the fourth cell, and Space draws a wall there. */
async function editing(map) {
  const visitor = await Visitor.arrive(browser, site, desktop, "?game=supaplex");
  await visitor.click("Level editor");
  await visitor.sees("New level");
  await visitor.drop("own.txt", map);
  await visitor.click("Edit");
  await visitor.sees("Pencil");
  return visitor;
}

/** Presses a key as a layout would report it. Returns whether the page kept it from the browser. */
function chord({ page }, details) {
  return page.evaluate(
    (init) => !dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...init })),
    details,
  );
}

test("the editor's Ctrl and Cmd keys go by letter, and the browser keeps the others", async () => {
  const visitor = await editing("@E::");
  await visitor.keys("Space", "Control+s");
  assert.equal(await stored(visitor, 1), "@E:#\n");
  const savedAfter = async (details) => {
    assert.ok(await chord(visitor, details));
    await visitor.keys("Control+s");
    return stored(visitor, 1);
  };
  assert.equal(await savedAfter({ code: "KeyY", key: "z", ctrlKey: true }), "@E::\n");
  assert.equal(await savedAfter({ code: "KeyZ", key: "y", ctrlKey: true }), "@E:#\n");
  assert.equal(await savedAfter({ code: "KeyZ", key: "я", ctrlKey: true }), "@E::\n");
  const redo = { code: "KeyW", key: "Z", metaKey: true, shiftKey: true };
  assert.equal(await savedAfter(redo), "@E:#\n");
  assert.ok(!(await chord(visitor, { code: "KeyR", key: "r", ctrlKey: true })));
  await visitor.leave();
});

test("the right button erases in the editor", async () => {
  const visitor = await editing("@:::E");
  // The middle of the field, which has the side panel on its right.
  await visitor.page.mouse.click(526, 360, { button: "right" });
  await visitor.keys("F2");
  assert.equal(await stored(visitor, 1), "@:.:E\n");
  await visitor.leave();
});

test("saving spares a level that another tab has put under the same name", async () => {
  const visitor = await editing("@E::");
  const other = await visitor.context.newPage();
  await other.goto(site.address);
  await other.evaluate((key) => localStorage.setItem(key, "@E**\n"), levelKey(1));
  await visitor.page.bringToFront();
  await visitor.page.waitForFunction((key) => localStorage.getItem(key) === "@E**\n", levelKey(1));
  await visitor.keys("Space", "F2");
  await visitor.click("Keep both");
  assert.deepEqual([await stored(visitor, 1), await stored(visitor, 2)], ["@E**\n", "@E:#\n"]);
  await visitor.leave();
});
