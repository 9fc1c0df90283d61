// What the module asks of the page: src/hosts/web/page.h has the other side.

import { askForFile, download, dropped } from "./files.js";
import { askForClipboard, share } from "./sharing.js";
import { listFiles, mayDeleteFiles, readFile, removeFile, writeFile } from "./storage.js";
import type { Strings } from "./strings.js";
import { askForText, stopAsking } from "./text-form.js";

const replied = 0;
const noReply = -1;
const failed = -2;

function localTime(unixTime: number): string {
  const moment = new Date(unixTime * 1000);
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}

// A browser allows fullscreen only in answer to a key or a tap, and an iPhone never does.
function setFullscreen(wanted: boolean): void {
  const refused = () => {};
  if (wanted && navigator.userActivation?.isActive) {
    document.documentElement.requestFullscreen?.().catch(refused);
  } else if (!wanted && document.fullscreenElement) {
    document.exitFullscreen().catch(refused);
  }
}

export function pageImports(strings: Strings): WebAssembly.ModuleImports {
  const reply = (text: string | Uint8Array | null, status = replied) => {
    if (text === null) return noReply;
    strings.offer(text);
    return status;
  };
  return {
    read_file: (name: number) => reply(readFile(strings.read(name))),
    write_file: (name: number, bytes: number, size: number) =>
      reply(writeFile(strings.read(name), strings.bytes(bytes, size)), failed),
    remove_file: (name: number) => removeFile(strings.read(name)),
    list_files: (folder: number) => reply(JSON.stringify(listFiles(strings.read(folder)))),
    may_delete_files: mayDeleteFiles,
    download: (name: number, bytes: number, size: number) =>
      download(strings.read(name), strings.bytes(bytes, size)),
    ask_for_file: (wantsFolder: number) => askForFile(wantsFolder !== 0),
    read_dropped: (number: number) => reply(dropped.get(number) ?? null),
    release_dropped: (number: number) => dropped.delete(number),
    site_address: () => reply(location.origin + location.pathname),
    share: (text: number) => share(strings.read(text)),
    ask_for_clipboard: askForClipboard,
    ask_for_text: (request: number) => askForText(JSON.parse(strings.read(request))),
    stop_asking: stopAsking,
    uptime: () => performance.now(),
    local_time: (unixTime: number) => reply(localTime(unixTime)),
    languages: () => reply(navigator.languages.join(" ")),
    take_reply: (address: number, room: number) => strings.take(address, room),
    now: () => Date.now() / 1000,
    prefers_reduced_motion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    is_fullscreen: () => Boolean(document.fullscreenElement),
    set_fullscreen: (wanted: number) => setFullscreen(wanted !== 0),
  };
}

/** The C library links in some system calls. It needs an empty environment, and none of the rest. */
export function systemImports(memory: () => ArrayBuffer): WebAssembly.Imports {
  const notImplemented = 52;
  const calls: WebAssembly.ModuleImports = {
    environ_get: () => 0,
    environ_sizes_get: (count: number, size: number) => {
      for (const address of [count, size]) new DataView(memory()).setUint32(address, 0);
      return 0;
    },
  };
  return {
    env: { emscripten_notify_memory_growth: () => {} },
    wasi_snapshot_preview1: new Proxy(calls, {
      get: (known, name: string) => known[name] ?? (() => notImplemented),
    }),
  };
}
