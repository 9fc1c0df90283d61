import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { desktop, launch, root, serve, Visitor } from "./harness.js";

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.close()]));

const run = join(root, "tests", "fixtures", "v1", "short-replays", "bricks.json");
const program = join(root, "build", "quartet");
const link = `#${execFileSync(program, ["share", run, "--name", "Ann"]).toString().trim()}`;

test("a reload keeps a link's card, and later returns to the contest", async () => {
  const visitor = await Visitor.arrive(browser, site, desktop, link);
  await visitor.sees("From: Ann");
  await visitor.page.reload();
  await visitor.click("Beat it");
  await visitor.keys("Space");
  await visitor.waitTicks(30);
  await visitor.page.reload();
  await visitor.sees(/^\d+$/);
  await visitor.keys("Escape");
  await visitor.sees("Challenge: Ann · 0");
  await visitor.click("Leave");
  await visitor.keys("Enter");
  await visitor.sees("Challenge: Ann");
  await visitor.leave();
});

test("after a link, a reload stays in the game that is being played", async () => {
  for (const address of [link, "?game=bricks&seed=7&lang=en"]) {
    const visitor = await Visitor.arrive(browser, site, desktop, address);
    if (address !== link) await visitor.sees("0").then(() => visitor.keys("Escape"));
    await visitor.click(address === link ? "Back" : "Leave");
    await visitor.sees("Replays");
    await visitor.keys(...(address === link ? ["ArrowRight", "ArrowRight"] : ["ArrowLeft"]));
    await visitor.keys("Enter");
    await visitor.click("2 players");
    await visitor.waitTicks(30);
    await visitor.page.reload();
    await visitor.sees("Press any key");
    await visitor.sees(/^Player 2/);
    assert.equal(visitor.page.url(), site.address + (address === link ? "" : "?lang=en"));
    await visitor.leave();
  }
});

test("the same link opens a second time, and Back does not open it again", async () => {
  const visitor = await Visitor.arrive(browser, site, desktop, link);
  await visitor.click("Back");
  await visitor.sees("Replays");
  await visitor.page.goto(site.address + link);
  await visitor.click("Watch");
  await visitor.sees("Verified");
  await visitor.page.goBack();
  await visitor.sees("From: Ann");
  await visitor.keepStill();
  await visitor.page.goBack();
  await visitor.sees("Replays");
  await visitor.leave();
});
