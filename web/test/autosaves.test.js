// Links, reloads, two tabs and closed tabs lose nothing that the player has made.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { desktop, firstLevel, launch, serve, Visitor } from "./harness.js";

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.close()]));
const arrive = (...details) => Visitor.arrive(browser, site, desktop, ...details);

const parsed = async (visitor, start) =>
  Object.values(await visitor.files(start)).map((text) => JSON.parse(text));
const keptRuns = async (visitor) => (await parsed(visitor, "bricks/kept/")).map(({ run }) => run);
const bricksScore = async (tab) => Number((await tab.sees(/^\d+$/)).text);

/** Shoots in Bricks until the score has risen, recalls the balls, and returns the score. */
async function scoreMore(tab) {
  const before = await bricksScore(tab);
  for (let shot = 0; shot < 8; ++shot) {
    await tab.keys(...Array(6).fill("ArrowLeft"), "Space");
    await tab.waitTicks(90);
    await tab.keys("ArrowDown");
    await tab.waitTicks(10);
    const score = await bricksScore(tab);
    if (score > before) return score;
  }
  assert.fail("no shot hit a block");
}

test("opening a link to a game leaves the player's own saved run as it was", async () => {
  const visitor = await arrive("?game=bricks");
  await scoreMore(visitor);
  await visitor.closeTab();
  const [[name, text]] = Object.entries(await visitor.files("bricks/kept/"));
  const linked = await visitor.openTab("?game=bricks&seed=7");
  await linked.sees("0");
  await linked.waitTicks(30);
  await linked.closeTab();
  assert.equal((await visitor.files("bricks/kept/"))[name], text);
  await visitor.leave();
});

test("reloading a linked run's tab continues that run, in one file", async () => {
  const visitor = await arrive("?game=bricks&seed=7");
  const score = await scoreMore(visitor);
  await visitor.keys("Escape");
  await visitor.sees("Paused");
  const [before] = await keptRuns(visitor);
  assert.equal(before.score, score);

  await visitor.page.reload();
  assert.equal(await bricksScore(visitor), score);
  const laterScore = await scoreMore(visitor);
  await visitor.closeTab();
  const runs = await keptRuns(visitor);
  assert.equal(runs.length, 1);
  assert.equal(runs[0].score, laterScore);
  assert.ok(runs[0].ticks > before.ticks);
  await visitor.leave();
});

// A resumed run of Invaders stands still until a key is pressed, so its tab is truly idle.
test("closing an idle tab keeps what was played of the same run in another", async () => {
  const visitor = await arrive("?game=invaders");
  await visitor.click("1 player");
  await visitor.sees("Player 1  000000");
  await visitor.waitTicks(30);
  await visitor.closeTab();
  const resume = async () => {
    const tab = await visitor.openTab();
    await tab.click("Continue");
    await tab.sees("Main menu");
    await tab.click("Continue");
    await tab.sees("Press any key");
    return tab;
  };
  const idle = await resume();
  const played = await resume();
  await played.keepStill();
  await played.page.keyboard.down("Space");
  await played.sees(/^Player 1 {2}0*[1-9]/);
  await played.closeTab();
  const furthest = async () =>
    Math.max(...(await parsed(visitor, "invaders/kept/")).map(({ run }) => run.score));
  const score = await furthest();
  assert.ok(score > 0);

  await idle.closeTab();
  assert.equal(await furthest(), score);
  await visitor.leave();
});

test("a key rebound in one tab survives a change of volume in another", async () => {
  const first = await arrive();
  const second = await first.openTab();
  await second.click("Settings");
  for (const text of ["Settings", "Controls", "Menus"]) await first.click(text);
  await first.keys("Enter", "KeyQ");
  await first.sees("Q");
  await second.keepStill();
  await second.keys("ArrowDown", "ArrowLeft");
  await second.closeTab();

  const [settings] = await parsed(first, "settings");
  assert.equal(settings.music_volume, 6);
  assert.deepEqual(settings.controls.action, ["menus.up"]);
  await first.leave();
});

test("a win counts though its tab is closed before the results", async () => {
  const visitor = await arrive();
  await visitor.sees("Won: 0 of 28");
  await visitor.keys("Enter", "Enter", "Enter");
  await visitor.sees("Press any key");
  const keys = { right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
  // Each step is waited out, as keys that were pressed ahead would leave the last one's time unknown.
  for (const key of firstLevel.flatMap(([way, steps]) => Array(steps).fill(keys[way]))) {
    await visitor.keys(key);
    await visitor.waitTicks(16);
  }
  assert.ok(!(await visitor.texts()).includes("Level complete!"));
  await visitor.closeTab();

  const [progress] = await parsed(visitor, "supaplex/progress");
  assert.deepEqual(progress?.wins.level, ["first-spark"]);
  await visitor.leave();
});
