// Debian's Chromium, with no network, on a page that is a file.

import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 900 };

/** The caller closes it. */
export function startBrowser() {
  return chromium.launch({
    executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND'],
  });
}

/** `trouble` collects each request for anything else, each dialog, and what the console reports. */
export async function openPage(browser, file, viewport = DESKTOP, colorScheme = 'light') {
  const page = await browser.newPage({ viewport, colorScheme, offline: true });
  const url = pathToFileURL(file).href;
  const trouble = [];

  page.on('request', (request) => {
    if (request.url() !== url && !request.url().startsWith('data:')) trouble.push(request.url());
  });
  page.on('console', (message) => trouble.push(message.text()));
  page.on('dialog', (dialog) => trouble.push(dialog.message()) && dialog.dismiss());

  await page.goto(url);
  return { page, trouble };
}

export function unfold(page) {
  return page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
}

/** By axe's rules for WCAG 2.2 AA and its best practices. */
export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);

  // Its own request for the page's styles would count as the page's.
  const options = { preload: false, rules: { 'target-size': { enabled: true } } };
  const { violations } = await page.evaluate((given) => globalThis.axe.run(given), options);

  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** In pixels, how much wider than the screen the page is. */
export function overflowOf(page) {
  return page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth);
}
