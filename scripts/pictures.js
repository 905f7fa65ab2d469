// What the scripts that make pictures of the page share.

import { PHONE } from "../tests/browser/harness.js";

/** @type {string[][]} */
export const WORDS = [
  ["abandon", "버리다", "They had to abandon the car."],
  ["reluctant", "꺼리는", "He was reluctant to speak."],
  ["habit", "습관", "Reading is a good habit."],
  ["curious", "호기심이 많은", "Cats are curious animals."],
  ["ancient", "고대의", "We saw an ancient temple."],
  ["borrow", "빌리다", "May I borrow your pen?"],
  ["fragile", "깨지기 쉬운", "The glass is fragile."],
  ["generous", "너그러운", "She is generous with her time."],
  ["journey", "여행, 여정", "It was a long journey."],
];
const GAP = 20;

/**
 * @param {import("../tests/browser/harness.js").Phone} phone
 * @param {"light" | "dark"} colorScheme
 * @param {number} width On the sheet.
 * @returns {Promise<string>} An element with the picture.
 */
export async function shoot({ page }, colorScheme, width = PHONE.width) {
  await page.emulateMedia({ colorScheme });
  await page.evaluate(() => document.querySelector("button:focus")?.blur());
  await page.mouse.move(0, 0);
  return `<img width="${width}" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

/**
 * Side by side. Those in a `div` stand one above another.
 * @param {import("playwright-core").Browser} browser
 * @param {string[]} elements
 * @param {string} path
 */
export async function paste(browser, elements, path) {
  const sheet = await browser.newPage();
  await sheet.setContent(`<!doctype html><style>
    body, div { display: flex; gap: ${GAP}px; } div { flex-direction: column; }
    body { width: max-content; margin: 0; padding: ${GAP}px; }
    img { border-radius: 20px; outline: 2px solid #8884; }
  </style>${elements.join("")}`);
  await sheet.locator("body").screenshot({ path, omitBackground: true });
}
