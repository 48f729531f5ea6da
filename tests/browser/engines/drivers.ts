/** The system's Firefox and WebKit. Playwright drives only its own builds of them, so each has its usual client. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram } from "../site.ts";

export interface Control {
  click(): Promise<unknown>;
  type(keys: string): Promise<unknown>;
  chooseFile(path: string): Promise<unknown>;
}

/** One tab of a browser with a new profile, whose clock is in UTC. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<T>(expression: string): Promise<T>;
  /** Fails if there is none. */
  find(xpath: string): Promise<Control>;
  close(): Promise<void>;
}

const WINDOW = { width: 1180, height: 900 };
const ENVIRONMENT = { ...process.env, TZ: "UTC" };
const firefox = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");
const [webKitDriver, xvfb] = [findProgram("WebKitWebDriver"), findProgram("Xvfb")];

async function startFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefox,
    defaultViewport: WINDOW,
    env: ENVIRONMENT,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    async find(xpath) {
      const element = await page.$(`xpath/${xpath}`);
      if (!element) throw new Error(`nothing matches ${xpath}`);
      return {
        click: () => element.click(),
        type: (keys) => element.type(keys),
        chooseFile: (path) => element.uploadFile(path),
      };
    },
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function startDisplay(): Promise<{ server: ChildProcess; name: string }> {
  const screen = `${WINDOW.width}x${WINDOW.height}x24`;
  const server = spawn(xvfb, ["-displayfd", "1", "-screen", "0", screen], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  return { server, name: `:${String(number).trim()}` };
}

async function startWebKit(): Promise<Driver> {
  const [display, port, home] = await Promise.all([
    startDisplay(),
    findFreePort(),
    mkdtemp(join(tmpdir(), "whowhen-webkit-")),
  ]);
  const env = { ...ENVIRONMENT, HOME: home, DISPLAY: display.name, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const service = new DriverService(webKitDriver, { loopback: true, port, args: [`--port=${port}`], env });
  const stop = async (): Promise<void> => {
    await service.kill();
    display.server.kill();
    await rm(home, { recursive: true, maxRetries: 5 });
  };
  try {
    const session = await new Builder()
      .usingServer(await service.start())
      .forBrowser("MiniBrowser")
      .build();
    await session.manage().window().setRect(WINDOW);
    return {
      goto: (url) => session.get(url),
      reload: () => session.navigate().refresh(),
      evaluate: (expression) => session.executeScript(`return ${expression}`),
      async find(xpath) {
        const element = await session.findElement(By.xpath(xpath));
        const type = (keys: string) => element.sendKeys(keys);
        return { click: () => element.click(), type, chooseFile: type };
      },
      close: () => session.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const ENGINES = [
  { name: "Firefox", installed: Boolean(firefox), start: startFirefox },
  { name: "WebKit", installed: Boolean(webKitDriver && xvfb), start: startWebKit },
];
