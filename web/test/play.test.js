import assert from "node:assert/strict";
import { after, test } from "node:test";
import { firstLevel, launch, serve, sideways, upright, Visitor } from "./harness.js";

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.close()]));
const arrive = (...details) => Visitor.arrive(browser, site, ...details);

const someScore = /^Player 1 {2}0*[1-9]/;

test("Supaplex is won by touch, and left again", async () => {
  const visitor = await arrive(sideways);
  await visitor.sees("Settings");
  await visitor.photograph("launcher-sideways");
  for (const text of ["Won: 0 of 28", "New game", "Play"]) await visitor.tap(text);
  await visitor.sees("Touch to play");
  await visitor.photograph("supaplex");
  for (const [way, steps] of firstLevel) await visitor.tap(`[${way}]`, steps);
  await visitor.sees("Level complete!");
  for (const text of ["Leave", "Back", "Leave"]) await visitor.tap(text);
  await visitor.sees("Won: 1 of 28");
  await visitor.leave();
});

test("Quantum Race takes two fingers at once, and a name by touch alone", async () => {
  const visitor = await arrive(sideways, "?game=quantum&seed=3");
  await visitor.fingerAt(0, await visitor.sees("[faster]"));
  await visitor.fingerAt(1, { x: 400, y: 200 });
  await visitor.fingerAt(1, { x: 460, y: 150 });
  await visitor.sees("320");
  await visitor.wait(1500);
  await visitor.photograph("quantum");
  await visitor.sees("Your name", 60_000);
  await visitor.liftFingers();
  // The first record asks by itself.
  await visitor.page.locator("dialog input:focus").fill("BORN");
  await visitor.photograph("name-entry");
  await visitor.page.locator("dialog [value=done]").tap();
  for (const text of ["Leave", "High scores"]) await visitor.tap(text);
  await visitor.sees("BORN");
  await visitor.leave();
});

test("Invaders moves and fires at once by touch, and pauses when the phone is turned", async () => {
  const visitor = await arrive(sideways, "?game=invaders&seed=1");
  await visitor.fingerAt(0, await visitor.sees("[fire]"));
  await visitor.fingerAt(1, await visitor.sees("[left]"));
  await visitor.fingerAt(1, await visitor.sees("[right]"));
  await visitor.sees(someScore);
  await visitor.photograph("invaders");
  await visitor.liftFingers();

  await visitor.page.setViewportSize(upright.viewport);
  await visitor.sees("Paused");
  await visitor.tap("Leave");
  await visitor.sees("2 players");
  await visitor.tap("Back");
  await visitor.sees("Won: 0 of 28");
  await visitor.photograph("launcher-upright");
  await visitor.leave();
});

test("Bricks fills an upright phone's width, and is played by dragging", async () => {
  const visitor = await arrive(upright, "?game=bricks&seed=7&lang=ru");
  await visitor.sees("0");
  assert.ok((await visitor.page.locator("canvas").boundingBox()).width >= 389);
  await visitor.fingerAt(0, { x: 200, y: 500 });
  await visitor.fingerAt(0, { x: 120, y: 300 });
  await visitor.photograph("bricks-upright");
  await visitor.liftFingers();
  await visitor.sees(/^[1-9]\d*$/);
  await visitor.page.setViewportSize(sideways.viewport);
  await visitor.tap("Продолжить");
  await visitor.photograph("bricks-sideways");
  await visitor.wait(400);
  await visitor.tap(/^[1-9]\d*$/);
  await visitor.sees("Продолжить");
  assert.deepEqual(
    await visitor.page.evaluate("[scrollX, scrollY, visualViewport.scale]"),
    [0, 0, 1],
  );
  await visitor.leave();
});
