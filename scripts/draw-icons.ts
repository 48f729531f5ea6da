/** Draws the icons that the installed app needs from www/public/icon.svg: `npx tsx scripts/draw-icons.ts`. */
import { readFile } from "node:fs/promises";
import { launchChromium } from "../tests/browser/site.ts";

const ICONS = [
  { name: "icon-192", size: 192, style: "" },
  { name: "icon-512", size: 512, style: "" },
  // A phone cuts this one to its own shape, so the background fills it and the drawing keeps to the middle.
  { name: "icon-maskable", size: 512, style: "background: #2b2838; padding: 8%" },
];

const drawing = await readFile("www/public/icon.svg", "utf8");
const browser = await launchChromium();
for (const { name, size, style } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid; ${style}">${drawing}</body>`);
  await page.screenshot({ path: `www/public/${name}.png`, omitBackground: true });
}
await browser.close();
