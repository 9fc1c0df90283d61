import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { arriveToShare, copied, hurry, paste } from "./friends.js";
import { desktop, launch, root, serve, upright } from "./harness.js";

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.close()]));

const onDesktop = (words, input) =>
  execFileSync(join(root, "build", "quartet"), words, { input }).toString();

const arrive = (query, device = desktop) => arriveToShare(browser, site, device, query);

const shortReplay = (game) =>
  join(root, "tests", "fixtures", "v1", "short-replays", `${game}.json`);
const corridor = "title: Corridor\nauthor: Ann\nsolution: R.R.RR\n\n@:*:E\n";
const games = {
  supaplex: ["ArrowRight"],
  quantum: ["KeyX"],
  invaders: ["KeyJ"],
  bricks: [],
};

for (const [game, keys] of Object.entries(games)) {
  test(`a run of ${game} goes to another profile, and its answer comes back`, async () => {
    const play = async (visitor, wanted) => {
      if (game !== "bricks")
        return hurry(visitor, wanted, () => visitor.page.keyboard.press(keys[0], { delay: 15 }));
      // Space would also choose in the dialog, so each shot waits for the last to be recalled.
      while (!(await visitor.texts()).includes(wanted)) {
        await visitor.page.keyboard.press("Space");
        await visitor.waitTicks(3);
        await visitor.page.keyboard.press("KeyS");
        await visitor.waitTicks(3);
      }
    };
    const ann = await arrive(game === "supaplex" ? "" : `?game=${game}&seed=3`);
    if (game === "supaplex") {
      await ann.sees("Settings");
      await ann.drop("corridor.txt", corridor);
    }
    await ann.sees(/./);
    await play(ann, "Share");
    await ann.click("Share");
    await ann.sees("Done");
    await ann.page.keyboard.type("Ann");
    await ann.keys("Enter");
    const challenge = await copied(ann);
    assert.match(onDesktop(["verify", challenge.text]), new RegExp(`ok: ${game}, (won|lost)`));

    const bob = await arrive(challenge.fragment);
    await bob.sees("From: Ann");
    await bob.sees("Verified by replaying it");
    await bob.photograph(`challenge-${game}`);
    await bob.click("Beat it");
    await play(bob, "Send the answer");
    await bob.click("Send the answer");
    await bob.sees("Done");
    await bob.page.keyboard.type("Bob");
    await bob.keys("Enter");
    const answer = await copied(bob);
    assert.deepEqual(await bob.files(`${game}/kept`), {});
    await bob.leave();

    await paste(ann, answer.text);
    await ann.sees(/^(Winner: (Ann|Bob)|A tie!)$/);
    for (const name of ["Ann", "Bob"]) await ann.sees(name);
    await ann.photograph(`answer-${game}`);
    await ann.sees("Verified by replaying it");
    await ann.leave();
  });
}

test("a level goes to another profile, is kept there, and comes back", async () => {
  const shareSelectedLevel = async (visitor) => {
    await visitor.sees("Edit");
    await visitor.keys("KeyC");
    return copied(visitor);
  };
  const ann = await arrive("?game=supaplex");
  await ann.click("Level editor");
  await ann.sees("New level");
  await ann.drop("corridor.txt", corridor);
  const sent = await shareSelectedLevel(ann);
  assert.match(onDesktop(["verify", "-"], sent.text), /: ok: /);

  const bob = await arrive(`?game=supaplex${sent.fragment}`);
  await bob.sees("The author's time");
  await bob.click("Keep this level");
  await bob.sees("Added to My levels");
  await bob.click("Back");
  await bob.click("Level editor");
  const returned = await shareSelectedLevel(bob);
  await bob.leave();

  await paste(ann, returned.text);
  await ann.click("Keep this level");
  await ann.sees("Already in My levels");
  await ann.leave();
});

test("codes from the desktop open in the page, and a cut one says so", async () => {
  const visitor = await arrive("");
  await visitor.sees("Settings");
  const follow = (code) => visitor.page.evaluate((all) => location.assign(`#${all}`), code);
  for (const game of Object.keys(games)) {
    await follow(onDesktop(["share", shortReplay(game), "--name", `<b>${game}`]));
    await visitor.sees(`From: <b>${game}`);
    await visitor.sees("Verified by replaying it");
  }
  const layout = onDesktop(["share", "-"], "1 2 3\n");
  await follow(layout);
  await visitor.sees("A level for you");
  await follow(layout.slice(0, 40));
  await visitor.sees(/the code was cut/);
  await visitor.leave();
});

test("where the clipboard is refused, the link is shown in a field, selected", async () => {
  const visitor = await arrive(`#${onDesktop(["share", shortReplay("bricks"), "--name", "Ann"])}`);
  await visitor.click("Watch");
  await visitor.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await visitor.click("Share");
  const field = visitor.page.locator("dialog textarea:focus");
  const selected = await field.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd));
  assert.match(onDesktop(["verify", selected]), /ok: bricks/);
  await visitor.photograph("link-to-copy");
  await visitor.page.locator("dialog[open] button").click();
  assert.ok(await visitor.page.locator("dialog[open]").isHidden());
  await visitor.leave();
});

test("a phone asks for the name with its own keyboard, and shares through its sheet", async () => {
  const visitor = await arrive("", upright);
  await visitor.sees("Settings");
  await visitor.page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text }) => {
      window.shared = { text, hasGesture: navigator.userActivation.isActive };
    };
  });
  await visitor.drop("layout.txt", `${"0\n".repeat(20)}200\n`);
  await visitor.sees("0");
  await visitor.keys("Space");
  await visitor.tap("Share");
  const field = visitor.page.locator("dialog input:focus");
  await field.fill("Çağrı");
  await visitor.photograph("name-upright");
  await visitor.page.locator("dialog [value=done]").tap();
  const shared = await (await visitor.page.waitForFunction(() => window.shared)).jsonValue();
  assert.match(shared.text, /^Çağrı · Bricks/);
  assert.ok(shared.hasGesture);
  assert.ok(await visitor.page.locator("dialog[open]").isHidden());
  await visitor.leave();
});
