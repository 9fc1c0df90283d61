import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { desktop, launch, root, serve, upright, Visitor } from "./harness.js";

const site = await serve();
const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "quartet-"));
after(() => Promise.all([browser.close(), site.close(), rmSync(scratch, { recursive: true })]));

// A demo and a level, with a file that is neither.
const folder = join(scratch, "all");
for (const name of ["jumble.sp", "switch.mpx", "run.json"]) {
  cpSync(join(root, "tests", "fixtures", "classic", name), join(folder, "inner", name));
}
const archive = join(scratch, "all.zip");
execFileSync("python3", ["-m", "zipfile", "--create", archive, folder]);

async function dropPath({ devtools }, path) {
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

async function pickFolder(visitor) {
  for (const step of ["Level packs", "Import"]) await visitor.click(step);
  const picker = visitor.page.waitForEvent("filechooser");
  await visitor.click("A folder");
  await (await picker).setFiles(folder);
}

for (const [name, bring] of Object.entries({
  "a dropped ZIP archive": (visitor) => dropPath(visitor, archive),
  "a dropped folder": (visitor) => dropPath(visitor, folder),
  "a picked folder": pickFolder,
})) {
  test(`${name} comes in whole, and is found by typing after a reload`, async () => {
    const visitor = await Visitor.arrive(browser, site, desktop, "?game=supaplex");
    await visitor.sees("Level packs");
    await bring(visitor);
    await visitor.sees("Other files, passed over");
    await visitor.click("Done");

    await visitor.page.reload();
    await visitor.click("Level packs");
    await visitor.sees("switch.mpx");
    await visitor.page.keyboard.type("jumble.sp", { delay: 100 });
    await visitor.keys("Enter");
    await visitor.click("Demos");
    await visitor.sees("Race it");
    await visitor.leave();
  });
}

test("a phone searches with its own keyboard, which then goes away", async () => {
  const visitor = await Visitor.arrive(browser, site, upright, "?game=supaplex");
  for (const step of ["Level packs", "Search"]) await visitor.tap(step);
  const field = visitor.page.locator("#text-form input");
  await field.fill("school");
  await field.press("Enter");
  await visitor.sees("Search: school");
  await field.waitFor({ state: "hidden" });
  await visitor.leave();
});
