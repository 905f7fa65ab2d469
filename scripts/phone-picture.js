// Makes docs/images/phone.png from a debug build: `npm ci && node scripts/phone-picture.js`.

import { Computer, KEYBOARD_UP, PHONE, Phone, launch } from "../tests/browser/harness.js";

/** @type {string[][]} */
const WORDS = [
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

const browser = await launch();
const computer = await new Computer(WORDS).serve();
const phone = await Phone.open(browser, computer, { reducedMotion: "reduce", deviceScaleFactor: 2 });
/** @type {string[]} */
const shots = [];

/** @param {"light" | "dark"} colorScheme */
async function shoot(colorScheme) {
  await phone.page.emulateMedia({ colorScheme });
  await phone.page.evaluate(() => document.querySelector("button:focus")?.blur());
  await phone.page.mouse.move(0, 0);
  shots.push((await phone.page.screenshot()).toString("base64"));
}

await shoot("light");
await phone.tap("[data-do=study]");
await phone.studyUntil(".bingo");
await shoot("light");
await phone.studyUntil(".result");
await shoot("dark");
await phone.studyUntil("#field");
await phone.resize(KEYBOARD_UP);
await phone.studyUntil(".bingo");
await shoot("light");
await phone.answer("hobby");
await shoot("dark");

const [home, game, win, ...typing] = shots.map((shot) => `<img src="data:image/png;base64,${shot}">`);
const sheet = await browser.newPage({ viewport: { width: 4 * (PHONE.width + GAP) + GAP, height: PHONE.height + 2 * GAP } });
await sheet.setContent(`<style>
  body, div { display: flex; gap: ${GAP}px; } body { margin: ${GAP}px; } div { flex-direction: column; }
  img { width: ${PHONE.width}px; border-radius: 20px; outline: 2px solid #8884; }
</style>${home}${game}<div>${typing.join("")}</div>${win}`);
await sheet.screenshot({ path: "docs/images/phone.png", omitBackground: true });
await Promise.all([browser.close(), computer.close()]);
