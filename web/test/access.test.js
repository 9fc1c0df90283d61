// The page with a screen reader, another keyboard layout, or reduced motion.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { desktop, firstLevel, launch, serve, upright, Visitor } from "./harness.js";

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.close()]));
const arrive = (device = desktop, ...details) => Visitor.arrive(browser, site, device, ...details);

/** Waits for a node of Chromium's accessibility tree that has that role and name. */
async function hears(visitor, role, name, { focused = false } = {}) {
  const hasFocus = (node) => node.properties.some((each) => each.name === "focused");
  let nodes = [];
  for (const end = Date.now() + 15_000; Date.now() < end; await visitor.wait(80)) {
    ({ nodes } = await visitor.devtools.send("Accessibility.getFullAXTree"));
    nodes = nodes.filter((node) => node.role?.value === role);
    const found = nodes.find((node) => name.test(node.name.value) && (!focused || hasFocus(node)));
    if (found) return found;
  }
  assert.fail(`no ${role} ${name} among: ${nodes.map((node) => node.name.value).join(" | ")}`);
}

/** As a screen reader does it: with the focus, pointer events and a click. */
async function activates(visitor, name) {
  await visitor.keepStill();
  const { backendDOMNodeId: backendNodeId } = await hears(visitor, "button", name);
  const { object } = await visitor.devtools.send("DOM.resolveNode", { backendNodeId });
  function press() {
    const { x, y, width, height } = this.getBoundingClientRect();
    const at = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 };
    this.focus();
    this.dispatchEvent(new PointerEvent("pointerdown", { ...at, buttons: 1 }));
    this.dispatchEvent(new PointerEvent("pointerup", at));
    this.click();
  }
  await visitor.devtools.send("Runtime.callFunctionOn", {
    objectId: object.objectId,
    functionDeclaration: String(press),
  });
}

function isTold(visitor, words) {
  return visitor.page
    .locator("[aria-live=polite]", { hasText: words })
    .waitFor({ state: "attached" });
}

test("a screen reader goes from the launcher to a result, and back", async () => {
  const visitor = await arrive();
  await hears(visitor, "heading", /^Quartet$/);
  await activates(visitor, /^Supaplex/);
  await hears(visitor, "heading", /^Supaplex/, { focused: true });
  await activates(visitor, /^New game/);
  await activates(visitor, /^Play$/);
  await hears(visitor, "application", /Quartet/, { focused: true });
  for (const [way, steps] of firstLevel) {
    await visitor.keys(...Array(steps).fill(`Arrow${way[0].toUpperCase()}${way.slice(1)}`));
  }
  await hears(visitor, "heading", /^Level complete!/, { focused: true });
  await isTold(visitor, /Your first win here/);
  await activates(visitor, /^Next level/);
  await hears(visitor, "application", /Quartet/, { focused: true });
  await visitor.leave();
});

test("a screen reader adjusts a setting both ways, and keeps its place", async () => {
  for (const device of [desktop, upright]) {
    const visitor = await arrive(device);
    await activates(visitor, /^Settings$/);
    await activates(visitor, /^Music, 7$/);
    await hears(visitor, "button", /^Music, 8$/, { focused: true });
    await activates(visitor, /^Music, 8, Previous value$/);
    await hears(visitor, "button", /^Music, 7, Previous value$/, { focused: true });
    await visitor.keys("Enter");
    await hears(visitor, "button", /^Music, 6, Previous value$/, { focused: true });
    await visitor.keys("ArrowDown");
    await hears(visitor, "button", /^Effects, 8$/, { focused: true });
    await visitor.leave();
  }
});

test("the selection and notices are announced, and the focus is left alone", async () => {
  const visitor = await arrive();
  await hears(visitor, "button", /^Settings$/);
  await visitor.keys("ArrowRight");
  await isTold(visitor, /^Quantum Race/);
  await visitor.keys("m");
  await isTold(visitor, /^Sound off$/);
  await visitor.click("Settings");
  await hears(visitor, "heading", /^Settings$/);
  assert.equal(await visitor.page.evaluate("document.activeElement.tagName"), "BODY");
  await visitor.leave();
});

test("M mutes on AZERTY at the first press, where the browser hides the layout", async () => {
  const visitor = await arrive(desktop, "", () => delete Navigator.prototype.keyboard);
  await visitor.sees("Settings");
  const press = async (code, key) => {
    for (const type of ["keyDown", "keyUp"]) {
      await visitor.devtools.send("Input.dispatchKeyEvent", { type, code, key });
    }
  };
  await press("KeyM", ",");
  assert.ok(!(await visitor.texts()).includes("Sound off"));
  await press("Semicolon", "m");
  await visitor.sees("Sound off");
  await visitor.leave();
});

test("the table of controls names keys by the layout that the browser gives", async () => {
  const visitor = await arrive(desktop, "", () => {
    const turkishF = { KeyW: "g", KeyA: "u", KeyS: "i", KeyD: "e", KeyR: "ı" };
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries(turkishF));
  });
  for (const text of ["Settings", "Controls", "Menus"]) await visitor.click(text);
  for (const name of "GUİE") await visitor.sees(name);
  await visitor.leave();
});

test("reduced motion turns shake and flashing off", async () => {
  const visitor = await arrive({ ...desktop, reducedMotion: "reduce" });
  for (const text of ["Settings", "Accessibility"]) await visitor.click(text);
  await hears(visitor, "button", /^Screen shake, Off$/);
  await hears(visitor, "button", /^Flashing, Off$/);
  await visitor.leave();
});
