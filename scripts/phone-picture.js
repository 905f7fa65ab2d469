// Makes docs/images/phone.png from a debug build: `npm ci && node scripts/phone-picture.js`.

import { Computer, KEYBOARD_UP, Phone, launch } from "../tests/browser/harness.js";
import { WORDS, paste, shoot } from "./pictures.js";

const browser = await launch();
const computer = await new Computer(WORDS).serve();
const phone = await Phone.open(browser, computer, { reducedMotion: "reduce", deviceScaleFactor: 2 });
/** @type {string[]} */
const shots = [];

shots.push(await shoot(phone, "light"));
await phone.tap("[data-do=study]");
await phone.studyUntil(".bingo");
shots.push(await shoot(phone, "light"));
await phone.studyUntil(".result");
shots.push(await shoot(phone, "dark"));
await phone.studyUntil("#field");
await phone.resize(KEYBOARD_UP);
await phone.studyUntil(".bingo");
shots.push(await shoot(phone, "light"));
await phone.answer("hobby");
shots.push(await shoot(phone, "dark"));

const [home, game, win, ...typing] = shots;
await paste(browser, [home, game, `<div>${typing.join("")}</div>`, win], "docs/images/phone.png");
await Promise.all([browser.close(), computer.close()]);
