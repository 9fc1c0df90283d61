// Each game and the editor, from a link to an end screen, by touch on an upright phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { firstLevel, launch, serve, upright, Visitor } from "./harness.js";

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.close()]));
const arrive = (query) => Visitor.arrive(browser, site, upright, query);

/** Repeats `move` until the screen says `wanted`. */
async function playUntil(visitor, wanted, move) {
  for (let turn = 0; !(await visitor.texts()).includes(wanted); ++turn) {
    assert.ok(turn < 600, `${wanted} never came`);
    await move(turn);
  }
}

async function drag(visitor, from, to) {
  await visitor.fingerAt(0, from);
  await visitor.fingerAt(0, to);
  await visitor.liftFingers();
}

test("Supaplex is won with the pad below the field", async () => {
  const visitor = await arrive("?game=supaplex&level=1");
  await visitor.sees("Touch to play");
  await visitor.photograph("upright-supaplex");
  for (const [way, steps] of firstLevel) await visitor.tap(`[${way}]`, steps);
  await visitor.sees("Level complete!");
  await visitor.photograph("upright-supaplex-end");
  await visitor.leave();
});

test("Quantum Race is flown to its end, and shows its table", async () => {
  const visitor = await arrive("?game=quantum&seed=3");
  await visitor.fingerAt(0, await visitor.sees("[faster]"));
  await visitor.fingerAt(1, { x: 200, y: 400 });
  await visitor.fingerAt(1, { x: 150, y: 340 });
  await visitor.sees("320");
  await visitor.wait(1500);
  await visitor.photograph("upright-quantum");
  await visitor.sees("Play again", 60_000);
  await visitor.sees("Campaign");
  await visitor.photograph("upright-quantum-end");
  await visitor.leave();
});

test("Invaders is played by one thumb, a card is tapped, and its Game over has the table", async () => {
  const visitor = await arrive("?game=invaders&seed=1");
  await visitor.fingerAt(0, await visitor.sees("Drag to move and fire"));
  await visitor.fingerAt(0, { x: 150, y: 700 });
  await visitor.sees(/^Player 1 {2}0*[1-9]/);
  await visitor.photograph("upright-invaders");
  await playUntil(visitor, "Pick an upgrade", async (turn) => {
    await visitor.fingerAt(0, { x: turn % 2 === 0 ? 380 : 10, y: 700 });
    await visitor.waitTicks(150);
  });
  await visitor.liftFingers();
  await visitor.photograph("upright-invaders-cards");
  await visitor.tap("Head start");
  await visitor.sees("Level 2");
  await visitor.sees("Play again", 90_000);
  await visitor.sees("1 player");
  await visitor.photograph("upright-invaders-end");
  await visitor.leave();
});

test("Bricks is played by drags and the magnet until its blocks come down", async () => {
  const visitor = await arrive("?game=bricks&seed=7");
  await visitor.sees("0");
  await playUntil(visitor, "Game over", async () => {
    await drag(visitor, { x: 200, y: 400 }, { x: 20, y: 560 });
    await visitor.waitTicks(4);
    await drag(visitor, { x: 195, y: 815 }, { x: 195, y: 815 });
    await visitor.waitTicks(12);
  });
  await visitor.photograph("upright-bricks-end");
  await visitor.leave();
});

test("a level is drawn, saved and tested in the editor", async () => {
  const visitor = await arrive("?game=supaplex");
  await visitor.tap("Level editor");
  await visitor.sees("New level");
  await visitor.drop("own.txt", "@:E\n:::");
  await visitor.tap("Edit");
  await visitor.sees("Test");
  await visitor.keepStill();
  const [map] = await visitor.page.evaluate("quartet.targets()");
  const below = { x: map.x + map.width / 2, y: map.y + map.height / 2 + 10 };
  await drag(visitor, below, below);
  await visitor.tap("Save");
  const stored = () => localStorage.getItem("quartet/supaplex/levels/level-001.txt");
  assert.equal(await visitor.page.evaluate(stored), "@:E\n:#:\n");
  await visitor.photograph("upright-editor");
  await visitor.tap("Test");
  await visitor.tap("[right]", 2);
  await visitor.sees("Save");
  await visitor.photograph("upright-editor-end");
  await visitor.leave();
});
