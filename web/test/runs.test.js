import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { desktop, launch, root, serve, upright, Visitor } from "./harness.js";

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.close()]));
const arrive = (...details) => Visitor.arrive(browser, site, ...details);

const pinnedReplay = (game) => join(root, "tests", "fixtures", "v1", "replays", `${game}.json`);

test("a run outlives its tab, and its downloaded replay verifies on the desktop", async () => {
  const visitor = await arrive(desktop, "?game=invaders&seed=1");
  await visitor.sees("Player 1  000000");
  await visitor.page.keyboard.down("Space");
  await visitor.sees(/^Player 1 {2}0*[1-9]/);
  await visitor.waitTicks(330); // A shorter run is not listed.
  await visitor.page.keyboard.up("Space");
  await visitor.page.goto(site.address);
  await visitor.sees("Continue");
  await visitor.keys("Enter", "Backspace", "ArrowDown", "Enter");
  await visitor.sees("2 players");
  await visitor.keys("Escape");
  await visitor.click("Replays");
  await visitor.click("Abandoned");
  await visitor.sees("Verified");
  const downloaded = visitor.page.waitForEvent("download");
  await visitor.keys("KeyE");
  const file = await (await downloaded).path();
  const verdict = execFileSync(join(root, "build", "quartet"), ["verify", file]).toString();
  assert.match(verdict, /: ok: invaders, playing, score [1-9]/);
  await visitor.leave();
});

test("each game's replay from the desktop verifies when it is dropped on the page", async () => {
  const visitor = await arrive(desktop);
  for (const game of ["supaplex", "quantum", "invaders", "bricks"]) {
    await visitor.sees("Replays");
    await visitor.drop(`${game}.json`, readFileSync(pinnedReplay(game), "utf8"));
    await visitor.sees("Verified");
    await visitor.keys("Escape");
  }
  await visitor.leave();
});

test("a phone uploads a replay, takes it over, and rewinds from the pause menu", async () => {
  const visitor = await arrive(upright);
  await visitor.tap("Replays");
  const picker = visitor.page.waitForEvent("filechooser");
  await visitor.tap("Open a file");
  await (await picker).setFiles(pinnedReplay("bricks"));
  await visitor.sees("Verified");
  await visitor.wait(1000);
  await visitor.photograph("viewer-upright");
  await visitor.tap("Take over");
  await visitor.tap(/^\d+$/);
  await visitor.tap("Rewind");
  await visitor.photograph("rewind-upright");
  await visitor.tap("Play from here");
  await visitor.sees(/^\d+$/);
  await visitor.leave();
});
