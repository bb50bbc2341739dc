import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFirefox, findProgram } from "@/scripts/system-programs";
import { freePort } from "../../server/free-port";
import { Marionette } from "./marionette";

/** What a browser is started with: a home folder, a port for its driver, and a way to run programs. */
interface Launch {
  home: string;
  port: number;
  /** The port of a proxy that refuses everything, so that only the site under test can be reached. */
  proxy: number;
  run(program: string, args: string[], env?: Record<string, string>): ChildProcess;
}

const whenListening = (attempt: () => Promise<unknown>) =>
  expect(attempt).toPass({ intervals: [100], timeout: 90_000 });

async function firefox({ home, port, proxy, run }: Launch): Promise<WebDriver> {
  const preferences = {
    "marionette.port": port,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxy,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxy,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "app.update.disabledForTesting": true,
    "datareporting.healthreport.uploadEnabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "datareporting.usage.uploadEnabled": false,
    "ui.prefersReducedMotion": 1,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(home, "user.js"), lines.join("\n"));
  run(findFirefox() ?? "firefox", ["--headless", "--marionette", "--no-remote", "--profile", home], {
    MOZ_CRASHREPORTER_DISABLE: "1",
  });
  let marionette: Marionette;
  await whenListening(async () => {
    marionette = await Marionette.connect(port);
  });
  return WebDriver.createSession(marionette, new Capabilities());
}

async function webkit({ port, proxy, run }: Launch): Promise<WebDriver> {
  // WebKit's browser cannot run without a screen. This one prints its number when it is ready.
  const screen = run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x1080x24"]);
  const [display] = await once(screen.stdout, "data");
  run("WebKitWebDriver", [`--port=${port}`], {
    DISPLAY: `:${String(display).trim()}`,
    GDK_BACKEND: "x11",
    NO_AT_BRIDGE: "1",
    GSETTINGS_BACKEND: "memory",
  });
  const url = `http://127.0.0.1:${port}`;
  await whenListening(() => fetch(`${url}/status`));
  const refusing = `127.0.0.1:${proxy}`;
  return WebDriver.createSession(
    new Executor(new HttpClient(url)),
    new Capabilities({
      proxy: { proxyType: "manual", httpProxy: refusing, sslProxy: refusing, noProxy: ["127.0.0.1"] },
    }),
  );
}

export const browsers = {
  Firefox: { start: firefox, isInstalled: () => Boolean(findFirefox()) },
  WebKit: { start: webkit, isInstalled: () => Boolean(findProgram("WebKitWebDriver") && findProgram("Xvfb")) },
};

/** Starts a browser with an empty profile. Whatever happens, it leaves no process and no file behind. */
export async function withBrowser(name: keyof typeof browsers, use: (driver: WebDriver) => Promise<void>) {
  const home = mkdtempSync(join(tmpdir(), "runtwice-browser-"));
  const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const children: ChildProcess[] = [];
  const run: Launch["run"] = (program, args, env) => {
    const child = spawn(program, args, {
      env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8", ...env },
      stdio: ["ignore", "pipe", "ignore"],
      // In a group of its own, so that the processes it starts can be ended with it.
      detached: true,
    });
    child.stdout.resume();
    children.unshift(child);
    return child;
  };
  function end() {
    for (const { pid, exitCode, signalCode } of children.splice(0)) {
      if (pid && exitCode === null && signalCode === null) process.kill(-pid, "SIGTERM");
    }
  }
  // For a test that is interrupted, or whose browser hangs.
  process.once("exit", end);
  try {
    const driver = await browsers[name].start({ home, port: await freePort(), proxy: proxy.address().port, run });
    await driver.manage().window().setRect({ width: 1280, height: 1000 });
    await use(driver);
  } finally {
    const ended = children
      .filter((child) => child.exitCode === null && !child.signalCode)
      .map((child) => once(child, "exit"));
    end();
    await Promise.all(ended);
    proxy.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
