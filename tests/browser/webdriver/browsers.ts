import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFirefox, findProgram } from "@/scripts/system-programs";
import { scratchFolder } from "../../scratch";
import { freePort } from "../../server/free-port";
import { Marionette } from "./marionette";
import { Programs } from "./programs";

interface Launch {
  home: string;
  /** For its driver. */
  port: number;
  /** The port of a proxy that refuses everything, so that only the site under test can be reached. */
  proxy: number;
  programs: Programs;
}

const whenListening = (attempt: () => Promise<unknown>) =>
  expect(attempt).toPass({ intervals: [100], timeout: 90_000 });

async function firefox({ home, port, proxy, programs }: Launch): Promise<WebDriver> {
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
  programs.run(findFirefox() ?? "firefox", ["--headless", "--marionette", "--no-remote", "--profile", home], {
    MOZ_CRASHREPORTER_DISABLE: "1",
  });
  let marionette: Marionette;
  await whenListening(async () => {
    marionette = await Marionette.connect(port);
  });
  return WebDriver.createSession(marionette, new Capabilities());
}

async function webkit({ home, port, proxy, programs }: Launch): Promise<WebDriver> {
  // This is how WebKit learns that its user prefers less motion.
  mkdirSync(join(home, "gtk-3.0"));
  writeFileSync(join(home, "gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
  // WebKit's browser cannot run without a screen. This one prints its number when it is ready.
  const screen = programs.run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x1080x24"]);
  const [display] = await once(screen.stdout, "data");
  programs.run("WebKitWebDriver", [`--port=${port}`], {
    DISPLAY: `:${String(display).trim()}`,
    GDK_BACKEND: "x11",
    NO_AT_BRIDGE: "1",
    GSETTINGS_BACKEND: "memory",
    // It would draw through an emulated graphics card.
    WEBKIT_DISABLE_DMABUF_RENDERER: "1",
    XDG_CONFIG_HOME: home,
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

/** Starts a browser with an empty profile, and ends it afterwards. */
export async function withBrowser(name: keyof typeof browsers, use: (driver: WebDriver) => Promise<void>) {
  const home = scratchFolder("browser-");
  const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const programs = new Programs({ PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" });
  try {
    const launch = { home, port: await freePort(), proxy: proxy.address().port, programs };
    const driver = await Promise.race([browsers[name].start(launch), programs.firstFailure]);
    await driver.manage().window().setRect({ width: 1280, height: 1000 });
    await use(driver);
  } finally {
    await programs.end();
    proxy.close();
  }
}
