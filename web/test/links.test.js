import assert from "node:assert/strict";
import { after, test } from "node:test";
import { desktop, launch, serve, Visitor } from "./harness.js";

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.close()]));
const arrive = (...details) => Visitor.arrive(browser, site, desktop, ...details);

test("what other sites add to a link is passed over in silence", async () => {
  const visitor = await arrive("?utm_source=news&game=invaders&players=2&fbclid=Iw");
  await visitor.sees("Player 2  000000");
  assert.doesNotMatch((await visitor.texts()).join(), /ignored|utm_source|fbclid/);
  await visitor.leave();
});

test("simulate refuses a member that it does not know", async () => {
  const visitor = await arrive();
  await visitor.sees("Settings");
  const run = { game: "bricks", script: "5", sead: 7 };
  assert.ok((await visitor.page.evaluate((all) => window.quartet.simulate(all), run)).error);
  await visitor.leave();
});

test("a link's language may name a region, and outlasts a reload", async () => {
  const visitor = await arrive("?lang=ru-RU");
  await visitor.sees("Настройки");
  await visitor.page.reload();
  await visitor.sees("Настройки");
  await visitor.leave();
});

test("a language chosen in the settings beats the link's after a reload", async () => {
  const visitor = await arrive("?lang=ru");
  await visitor.click("Настройки");
  await visitor.keys("ArrowRight");
  await visitor.sees("Ayarlar");
  await visitor.page.reload();
  await visitor.sees("Ayarlar");
  await (await visitor.openTab("?lang=ru")).sees("Настройки");
  await visitor.leave();
});
