// Three friends play the daily quartet, each in a profile of their own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { arriveToShare, copied, hurry } from "./friends.js";
import { desktop, launch, root, serve, upright } from "./harness.js";

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.close()]));

/** The expert's steps through that day's level, as the desktop makes it. */
function stepsThrough(date) {
  const gridsOf = (...options) =>
    execFileSync(join(root, "build", "quartet"), ["sim", "supaplex", "--daily", date, ...options])
      .toString()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).grid.join(""));
  const grids = [...gridsOf(), ...gridsOf("--bot", "expert", "--trace")];
  const cells = [...grids.map((grid) => grid.indexOf("@")), grids[0].indexOf("E")];
  const ways = { 1: "right", 12: "down", "-1": "left", "-12": "up" };
  return cells.map((cell, index) => ways[cell - cells[index - 1]]).filter(Boolean);
}

class Friend {
  static async arrive(name, device) {
    const visitor = await arriveToShare(browser, site, device, "");
    await visitor.sees("Daily");
    return Object.assign(new Friend(), { name, visitor, touches: device.hasTouch });
  }

  press(label) {
    return this.touches ? this.visitor.tap(label) : this.visitor.click(label);
  }

  /** Comes back to the site at noon of that day, through a link if there is one. */
  async visit(date, fragment = "") {
    const { page, context } = this.visitor;
    await context.addInitScript(
      (noon) => {
        Date.now = () => noon + performance.now();
        navigator.canShare = () => false;
      },
      Date.parse(`${date}T12:00Z`),
    );
    await page.bringToFront();
    await page.goto("about:blank");
    await page.goto(site.address + fragment);
    await this.visitor.sees(/^Daily/);
    if ((await this.visitor.texts()).includes("Daily")) await this.press("Daily");
    await this.visitor.sees(new RegExp(`^${date} · Streak`));
  }

  async begin(index) {
    const { visitor } = this;
    await visitor.sees("Calendar");
    await visitor.keepStill();
    const { x, y, width, height } = (await visitor.page.evaluate("quartet.targets()"))[index];
    const middle = [x + width / 2, y + height / 2];
    await (this.touches
      ? visitor.page.touchscreen.tap(...middle)
      : visitor.page.mouse.click(...middle));
    await visitor.sees(/^Your first try counts/);
    await this.press("Play");
  }

  async end(picture) {
    await this.visitor.sees("This was the try that counts");
    await this.visitor.photograph(`daily-${this.name}-${picture}`);
    await this.press("Done");
  }

  async solveLevel(date) {
    const { visitor } = this;
    await this.begin(0);
    await visitor.sees(/^(Press any key|Touch to play)$/);
    for (const way of stepsThrough(date)) {
      const key = `Arrow${way[0].toUpperCase()}${way.slice(1)}`;
      await (this.touches ? visitor.tap(`[${way}]`) : visitor.keys(key));
      await visitor.waitTicks(10);
    }
    await visitor.sees("Well done!");
    await this.end("level");
  }

  /** Holds a key or drags a finger, over and over, until the event ends one way or the other. */
  async flail(index, key) {
    const { visitor } = this;
    await this.begin(index);
    await hurry(visitor, "This was the try that counts", async () => {
      if (!this.touches) return visitor.page.keyboard.press(key, { delay: 15 });
      for (const x of [200, 120, 260]) await visitor.fingerAt(0, { x, y: 780 });
      await visitor.liftFingers();
    });
    await this.end(index);
  }

  async share({ isFirst }) {
    await this.press("Share");
    if (isFirst && this.touches) {
      await this.visitor.page.locator("dialog input:focus").fill(this.name);
      await this.visitor.page.locator("dialog [value=done]").tap();
    } else if (isFirst) {
      await this.visitor.sees("Done");
      await this.visitor.page.keyboard.type(this.name);
      await this.visitor.keys("Enter");
    }
    const { text, fragment } = await copied(this.visitor);
    assert.ok(text.length <= 2000 && !text.includes("unchecked"), text);
    return fragment;
  }

  /** Such as "1. Ann 4/12", with the friend's own name in place of "You". */
  async standings() {
    const texts = await this.visitor.texts();
    return texts.flatMap((text, index) =>
      /^\d\. /.test(text) ? [`${text.replace("You", this.name)} ${texts[index + 1]}`] : [],
    );
  }
}

test("three friends swap links for two days, and all see the same standings", async () => {
  const ann = await Friend.arrive("Ann", desktop);
  const bob = await Friend.arrive("Bob", desktop);
  const cem = await Friend.arrive("Cem", upright);
  const friends = [ann, bob, cem];

  const playDay = async (date, { isFirst, solver }) => {
    const links = new Map();
    for (const friend of friends) {
      await friend.visit(date, links.get(ann));
      if (friend === solver) await friend.solveLevel(date);
      await friend.flail(1, "KeyX");
      if (friend === solver) await friend.flail(2, "KeyJ");
      if (friend === solver) await friend.flail(3, "Space");
      links.set(friend, await friend.share({ isFirst }));
    }
    const seen = [];
    for (const friend of friends) {
      for (const [sender, link] of links) if (sender !== friend) await friend.visit(date, link);
      seen.push(await friend.standings());
      await friend.visitor.photograph(`daily-${friend.name}-${date}`);
    }
    assert.deepEqual(seen, [seen[0], seen[0], seen[0]]);
    assert.equal(seen[0].length, 3);
    assert.match(seen[0][0], new RegExp(`^1\\. ${solver.name} [1-9]\\d?/12$`));
  };
  // On these days the expert's way wins at any pace.
  await playDay("2027-01-07", { isFirst: true, solver: ann });
  await playDay("2027-01-13", { isFirst: false, solver: cem });

  await ann.visit("2027-01-14");
  await ann.press("Friends");
  await ann.visitor.sees("Days won: 1 · you 1");
  for (const friend of friends) await friend.visitor.leave();
});
