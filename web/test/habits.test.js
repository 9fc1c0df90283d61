// What people do in any web page works in this one.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { desktop, launch, serve, upright, Visitor } from "./harness.js";

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.close()]));
const arrive = (...details) => Visitor.arrive(browser, site, desktop, ...details);
const pressBack = (visitor) => visitor.page.goBack({ waitUntil: "commit" });

test("the keypad's arrows move in menus, and its digits still pick in Invaders'", async () => {
  const visitor = await arrive();
  await visitor.sees("Settings");
  await visitor.keys("Numpad6", "Numpad6", "NumpadEnter");
  await visitor.sees("2 players");
  await visitor.keys("Numpad2");
  await visitor.sees("Player 2  000000");
  await visitor.leave();
});

test("mute outlasts a reload", async () => {
  const visitor = await arrive();
  await visitor.sees("Settings");
  await visitor.keys("KeyM");
  await visitor.page.reload();
  await visitor.sees("Settings");
  await visitor.keys("KeyM");
  await visitor.sees("Sound on");
  await visitor.leave();
});

test("Bricks' slingshot can be gripped on the score", async () => {
  const visitor = await Visitor.arrive(browser, site, upright, "?game=bricks&seed=7");
  const { x, y } = await visitor.sees("0");
  await visitor.fingerAt(0, { x, y });
  await visitor.fingerAt(0, { x: x + 15, y: y + 40 });
  await visitor.liftFingers();
  await visitor.sees(/^[1-9]\d*$/);
  await visitor.leave();
});

test("the game pauses when the browser leaves fullscreen", async () => {
  const visitor = await arrive("?game=invaders&seed=1");
  await visitor.sees("Player 1  000000");
  await visitor.keys("Alt+Enter");
  await visitor.page.waitForFunction("document.fullscreenElement");
  await visitor.waitTicks(10);
  assert.ok(!(await visitor.texts()).includes("Paused"));
  await visitor.page.evaluate("document.exitFullscreen()"); // All that the page sees of Esc.
  await visitor.sees("Paused");
  await visitor.leave();
});

test("the left button is heard while the right one is held", async () => {
  const visitor = await arrive("?game=bricks&seed=7");
  await visitor.sees("0");
  const { mouse } = visitor.page;
  await mouse.move(600, 300);
  await mouse.down();
  await mouse.down({ button: "right" });
  await mouse.up(); // Bricks shoots as the button is let go.
  await mouse.up({ button: "right" });
  const score = await visitor.sees(/^[1-9]\d*$/);

  await mouse.move(score.x, score.y);
  await mouse.down({ button: "right" });
  await mouse.down();
  await mouse.up({ button: "right" });
  await mouse.up();
  await visitor.sees("Paused");
  await visitor.leave();
});

test("Back closes one dialog at a time, and leaves the site from the launcher", async () => {
  const visitor = await arrive();
  for (const text of ["Settings", "Controls"]) await visitor.click(text);
  await visitor.sees("Menus");
  await visitor.waitTicks(2);
  await pressBack(visitor);
  await visitor.sees("Language");
  await pressBack(visitor);
  await visitor.sees("Daily");
  await pressBack(visitor);
  await visitor.page.waitForURL("about:blank");
  await visitor.leave();
});

test("dialogs that were closed by hand cost no further press of Back", async () => {
  const visitor = await arrive();
  for (const text of ["Settings", "Controls"]) await visitor.click(text);
  await visitor.keys("Escape", "Escape");
  await visitor.sees("Daily");
  await pressBack(visitor);
  await visitor.page.waitForURL("about:blank");
  await visitor.leave();
});

test("Back pauses a game, and does not trap the player in it", async () => {
  const visitor = await arrive("?game=bricks&seed=7");
  await visitor.sees("0");
  await visitor.keys("ArrowLeft");
  await visitor.waitTicks(2);
  await pressBack(visitor);
  await visitor.sees("Paused");
  await visitor.waitTicks(2);
  await pressBack(visitor);
  await visitor.page.waitForURL("about:blank");
  await visitor.leave();
});
