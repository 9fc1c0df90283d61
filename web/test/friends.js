// Visitors who play runs in a hurry, and pass them on through the clipboard.

import assert from "node:assert/strict";
import { Visitor } from "./harness.js";

/** Runs in the page. While `window.hurries`, one frame follows another without waiting. */
function allowHurrying() {
  const usual = window.requestAnimationFrame;
  let last = 0;
  window.requestAnimationFrame = (callback) => {
    const call = (time) => {
      last = time;
      callback(time);
    };
    if (!window.hurries) return usual(call);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => call(last + 1000 / 60);
    port2.postMessage(null);
  };
}

export function arriveToShare(browser, site, device, query) {
  const permissions = ["clipboard-read", "clipboard-write"];
  return Visitor.arrive(browser, site, { ...device, permissions }, query, allowHurrying);
}

/** What was last shared, and the part of its link that follows the site's address. */
export async function copied(visitor) {
  await visitor.sees("Copied. Paste it to a friend.");
  const text = await visitor.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(text.includes(`\n${visitor.site.address}#QTET2-`), text);
  return { text, fragment: text.slice(text.indexOf("#QTET")) };
}

export async function paste(visitor, text) {
  await visitor.page.bringToFront();
  await visitor.page.evaluate((all) => navigator.clipboard.writeText(all), text);
  await visitor.keys("Control+v");
}

/** Does `act` over and over, with time running as fast as it can, until that text shows. */
export async function hurry(visitor, wanted, act) {
  await visitor.page.evaluate(() => Object.assign(window, { hurries: true }) && null);
  for (let round = 0; round < 3000 && !(await visitor.texts()).includes(wanted); ++round) {
    await act();
  }
  await visitor.page.evaluate(() => Object.assign(window, { hurries: false }) && null);
}
