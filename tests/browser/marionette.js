// Drives Debian's Firefox, which Playwright cannot, by Firefox's own protocol: WebDriver's commands as
// JSON over a socket, each after its length.

import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

/** @type {(socket: import("node:net").Socket) => AsyncGenerator<unknown>} */
async function* messages(socket) {
  let unread = Buffer.alloc(0);
  for await (const [chunk] of on(socket, "data")) {
    unread = Buffer.concat([unread, chunk]);
    for (let colon; (colon = unread.indexOf(":")) > 0;) {
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < end) break;
      yield JSON.parse(unread.subarray(colon + 1, end));
      unread = unread.subarray(end);
    }
  }
}

/**
 * Starts an offline Firefox with a new profile, which lasts as long as the test.
 * @param {import("node:test").TestContext} t
 * @param {Record<string, string | number | boolean>} preferences As in `about:config`.
 * @returns {Promise<(command: string, parameters?: object) => Promise<unknown>>}
 */
export async function startFirefox(t, preferences = {}) {
  const profile = mkdtempSync(join(tmpdir(), "wordsearch-firefox-"));
  // With port 0, Firefox takes any that is free, and writes it into the profile.
  const lines = Object.entries({ ...preferences, "marionette.port": 0 })
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const args = ["--headless", "--marionette", "--offline", "--no-remote", "--profile", profile];
  const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", args, { stdio: "ignore", env: { ...process.env, HOME: profile } });
  await once(firefox, "spawn");
  const exit = once(firefox, "exit");
  t.after(async () => {
    firefox.kill();
    await exit;
    rmSync(profile, { recursive: true, maxRetries: 10 });
  });

  const portFile = join(profile, "MarionetteActivePort");
  const port = () => existsSync(portFile) && Number(readFileSync(portFile, "utf8"));
  while (!port()) {
    if (firefox.exitCode !== null || firefox.signalCode !== null) throw new Error("Firefox did not start");
    await setTimeout(50);
  }
  const socket = connect(port(), "127.0.0.1");
  socket.on("end", () => socket.destroy(new Error("Firefox has gone"))).on("error", () => {});
  const replies = messages(socket);
  // The first is a greeting.
  await replies.next();

  let sent = 0;
  async function send(command, parameters = {}) {
    const message = JSON.stringify([0, ++sent, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const { value: [, , error, result] } = await replies.next();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result && "value" in result ? result.value : result;
  }
  await send("NewSession");
  return send;
}
