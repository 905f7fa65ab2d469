// Makes docs/images/class.png from a debug build: `npm ci && node scripts/class-picture.js`.

import { Computer, PHONE, PROJECTOR, Phone, launch } from "../tests/browser/harness.js";
import { WORDS, paste, shoot } from "./pictures.js";

/** @type {Record<string, number[]>} Each pupil, with the calls that they miss. */
const MISSES = { Mina: [], 지호: [1], Yuna: [0, 6], 하준: [2, 6], Alex: [3, 4], 서연: [1, 6] };
const LAST_CALL = 6;

const browser = await launch();
const computer = await new Computer(WORDS).host();
const teacher = await Phone.open(browser, computer, { ...PROJECTOR, reducedMotion: "reduce" });
/** @type {Map<string, Phone>} */
const pupils = new Map();
for (const name of Object.keys(MISSES)) {
  const phone = await Phone.open(browser, computer, { path: `/?c=${computer.code}`, reducedMotion: "reduce", deviceScaleFactor: 2 });
  await phone.join(name);
  pupils.set(name, phone);
}
/** @type {string[]} */
const shots = [];
for (let call = 0; call <= LAST_CALL; call++) {
  await teacher.tap("[data-do=next]");
  for (const [name, phone] of pupils) {
    await phone.reach("ask");
    if (call === LAST_CALL && name === "지호") shots.push(await shoot(phone, "light"));
    const term = await phone.rightAnswer();
    await phone.answer(MISSES[name].includes(call) ? term.slice(0, name === "Yuna" ? -2 : -1) : term);
  }
  await teacher.tap("[data-do=next]");
}
await pupils.get("Mina").reach("reveal");
shots.push(await shoot(pupils.get("Mina"), "dark"));
const width = Math.round((PHONE.height * PROJECTOR.viewport.width) / PROJECTOR.viewport.height);
await paste(browser, [await shoot(teacher, "light", width), ...shots], "docs/images/class.png");
await Promise.all([browser.close(), computer.close()]);
