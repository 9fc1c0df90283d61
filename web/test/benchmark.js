// The time to the first frame, and the frame rate in each game's busiest scene.

import { desktop, launch, serve, Visitor } from "./harness.js";

const site = await serve();
const browser = await launch();

// Also counts the gaps in the sound, each of which would be a crackle.
function watchFrames() {
  Object.assign(window, { frameTimes: [], workTimes: [], gaps: 0 });
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (work) =>
    request((time) => {
      const start = performance.now();
      work(time);
      window.frameTimes.push(time);
      window.workTimes.push(performance.now() - start);
    });
  let end;
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (time) {
    if (Math.abs(time - end) > 1e-6) ++window.gaps;
    end = time + this.buffer.duration;
    start.call(this, time);
  };
}

// Under rules 1 the first shot goes up the channel and makes over 200 hits, which fills the cannon.
async function fillCannon(visitor) {
  for (let degrees = 90; degrees > 37; --degrees) {
    await visitor.keys("ArrowRight");
    await visitor.wait(60);
  }
  await visitor.keys("Space");
  await visitor.sees(/^([2-9]\d\d|\d{4})$/);
  await visitor.wait(8000);
  await visitor.keys("Space");
}

const scenes = [
  ["The launcher", "", (visitor) => visitor.keys("ArrowRight")],
  ["Supaplex, an avalanche", "?game=supaplex&level=4", ({ page }) => page.keyboard.down("KeyD")],
  [
    "Quantum Race, the thickest sector",
    "?game=quantum&seed=1&level=5",
    async (visitor) => {
      await visitor.wait(3000); // The countdown.
      await visitor.page.keyboard.down("KeyX");
    },
  ],
  [
    "Invaders, two on level 8",
    "?game=invaders&seed=1&level=8&players=2",
    async ({ page }) => {
      for (const key of ["Space", "Enter"]) await page.keyboard.down(key);
    },
  ],
  ["Bricks, 200 balls", "?game=bricks&seed=7&level=10&rules=1", fillCannon],
];

// Five first visits, each with nothing cached, from the quickest to the slowest.
async function timesToFirstFrame(query) {
  const times = [];
  while (times.length < 5) {
    const visitor = await Visitor.arrive(browser, site, desktop, query);
    await visitor.sees(/./);
    times.push(
      await visitor.page.evaluate('performance.getEntriesByName("first frame")[0].startTime'),
    );
    await visitor.leave();
  }
  return times.map(Math.round).sort((a, b) => a - b);
}

for (const [name, query, begin] of scenes) {
  const first = await timesToFirstFrame(query);
  const visitor = await Visitor.arrive(browser, site, desktop, query, watchFrames);
  await visitor.sees(/./);

  await begin(visitor);
  await visitor.wait(500);
  await visitor.page.evaluate("frameTimes = []; workTimes = []; gaps = 0");
  await visitor.wait(5000);
  const [frames, work, gaps] = await visitor.page.evaluate("[frameTimes, workTimes, gaps]");
  const rate = (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]);
  const slow = work.sort((a, b) => a - b)[Math.floor(work.length * 0.99)];
  console.log(
    `${name}: first frame at ${first[2]} ms (at worst ${first[4]}), ${rate.toFixed(1)} fps,`,
    `99% of frames within ${slow.toFixed(1)} ms, ${gaps} gaps in the sound`,
  );
  await visitor.leave();
}
await browser.close();
site.close();
