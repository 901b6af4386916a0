// Starts the system's Firefox: the one that FIREFOX names, or else the one on PATH.
// Puppeteer drives it, as Playwright needs a build of its own.
import { execSync } from "node:child_process";
import puppeteer from "puppeteer-core";

/** @returns {Promise<import("puppeteer-core").Browser>} */
export function launchFirefox() {
  const search = 'command -v "${FIREFOX:-firefox}" || command -v "${FIREFOX:-firefox-esr}"';
  const executablePath = execSync(search, { encoding: "utf8" }).trim();
  return puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: { width: 1024, height: 768 } });
}
