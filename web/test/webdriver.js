// Firefox and WebKit, behind as much of Playwright's interface as the tests of every engine use.
// Playwright itself drives only its own builds of those two.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, Key } from "selenium-webdriver";

/** The keys whose code is not just "Key" or "Digit" and their character. */
const namedKeys = {
  ArrowUp: Key.ARROW_UP,
  ArrowDown: Key.ARROW_DOWN,
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  Enter: Key.RETURN,
  Escape: Key.ESCAPE,
  Space: Key.SPACE,
  ControlRight: "\uE051",
};

function miniBrowser() {
  const folders = readdirSync("/usr/lib").filter((name) => name.endsWith("-linux-gnu"));
  return process.env.MINI_BROWSER ?? `/usr/lib/${folders[0]}/webkit2gtk-4.1/MiniBrowser`;
}

const engines = {
  Firefox: {
    server: (port) => ["geckodriver", "--port", port, "--websocket-port", 0],
    capabilities: () => ({ browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } }),
  },
  WebKit: {
    // It has no headless mode.
    server: (port) => ["xvfb-run", "-a", "dbus-run-session", "WebKitWebDriver", `--port=${port}`],
    capabilities: () => ({
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] },
    }),
  },
};

// With no GPU, WebKit draws four frames a second unless these are set.
const environment = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_DISABLE_DMABUF_RENDERER: "1" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function untilItAnswers(address) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(100)) {
    if (await fetch(`${address}/status`).catch(() => false)) return;
  }
  throw new Error(`no WebDriver server answers at ${address}`);
}

/** Starts "Firefox" or "WebKit", and returns its one page. */
export async function openPage(engine) {
  const port = await freePort();
  const [program, ...words] = engines[engine].server(port);
  const env = { ...process.env, ...environment };
  const server = spawn(program, words, { env, stdio: "ignore", detached: true });
  await once(server, "spawn");
  const stopServer = () => process.kill(-server.pid);
  process.on("exit", stopServer);
  server.unref();
  const address = `http://127.0.0.1:${port}`;
  await untilItAnswers(address);
  const capabilities = engines[engine].capabilities();
  const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
  await driver.manage().window().setRect({ width: 1000, height: 700 });
  return pageOf(driver);
}

function pageOf(driver) {
  const key = (code) => namedKeys[code] ?? code.at(-1).toLowerCase();
  const act = () => driver.actions({ async: true });
  return {
    goto: async (address) => {
      await driver.actions().clear();
      await driver.get(address);
    },
    reload: () => driver.navigate().refresh(),
    evaluate: (code, value) =>
      driver.executeScript(
        typeof code === "string" ? `return ${code}` : `return (${code})(arguments[0])`,
        value ?? null,
      ),
    keyboard: {
      down: (code) => act().keyDown(key(code)).perform(),
      up: (code) => act().keyUp(key(code)).perform(),
      press: (code) => act().keyDown(key(code)).keyUp(key(code)).perform(),
    },
    mouse: {
      click: (x, y) =>
        act()
          .move({ x: Math.floor(x), y: Math.floor(y), duration: 0 })
          .click()
          .perform(),
    },
    bringToFront: async () => {},
    waitForTimeout: sleep,
    screenshot: async ({ path }) => writeFileSync(path, await driver.takeScreenshot(), "base64"),
    close: () => driver.quit(),
  };
}
