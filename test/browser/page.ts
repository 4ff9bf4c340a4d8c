// Makes pages with the built CLI, and drives them as a user would.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { BIN, LAB } from '../trace/lab.js';
import { launchChromium } from './chromium.js';

export const folder = mkdtempSync(join(tmpdir(), 'flinklet-'));
let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

export const flinklet = (args: string[], cwd = LAB) =>
  execFileSync(process.execPath, [BIN, ...args], { cwd, encoding: 'utf8' });

export function makePage(name: string, ...args: string[]) {
  flinklet(['playground', '--out', name, ...args], folder);
  return pathToFileURL(join(folder, name)).href;
}

/** In a new profile. The test fails if the page asks for anything but itself, or throws, or breaks its own policy. */
export async function open(url: string) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  const faults: string[] = [];
  context.on('request', (request) => /^(blob:|data:|file:.*\.html$)/.test(request.url()) || faults.push(request.url()));
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return visit(await context.newPage(), url);
}

export async function visit(page: Page, url: string) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const idle = () => button('Run').waitFor();
  const editor = page.locator('.cm-content').first();
  const type = async (sql: string) => {
    await editor.press('ControlOrMeta+a');
    await page.keyboard.insertText(sql);
  };
  await page.goto(url);
  await idle();
  return {
    page,
    button,
    idle,
    editor,
    type,
    text: (selector: string) =>
      page
        .locator(selector)
        .first()
        .innerText()
        .then((text) => text.replace(/\s+/g, ' ').trim()),
    async go(name: string) {
      await page
        .getByRole('navigation')
        .getByRole('button', { name: new RegExp(`(^|: ?)${name}$`) })
        .click();
      await idle();
    },
    async tab(name: string) {
      await page.getByRole('tab', { name, exact: true }).click();
      await idle();
    },
    async start(sql: string) {
      await type(sql);
      await page.keyboard.press('Control+Enter');
    },
    async saved(name: string) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
    },
  };
}
