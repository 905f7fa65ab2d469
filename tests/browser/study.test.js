// Days of study on the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { KEYBOARD_UP, NINE_WORDS } from "./harness.js";
import { setUp } from "./setup.js";

async function studyOn(day, { computer, phone }, look) {
  await computer.kill();
  computer.day = day;
  await computer.serve();
  await phone.page.reload();
  await phone.tap("[data-do=study]");
  await phone.studyUntil(".medal", look);
}

test("a first day goes from new words through choices and typing to a win", async (t) => {
  const { computer, phone } = await setUp(t);
  const seen = new Set();
  await phone.tap("[data-do=study]");
  await phone.studyUntil(".medal", async () => {
    for (const part of [".word", ".choices", "#field", ".bingo", ".result.won", ".confetti"]) {
      if (await phone.page.locator(part).first().isVisible()) seen.add(part);
    }
  });
  assert.equal(seen.size, 6, [...seen].join());
  assert.match(await phone.page.innerText(".hero"), /18 of 18 answers right/);
  assert.equal(computer.storedAnswers(), 18);
});

test("later days review with gaps and with the phone's own voice", async (t) => {
  const scene = await setUp(t, { hasVoice: true });
  const { page } = scene.phone;
  const forms = new Set();
  const look = async () => {
    if (await page.isVisible(".sentence")) forms.add("gap");
    if (!(await page.isVisible(".listen"))) return;
    forms.add("dictation");
    await page.evaluate(() => (window.spoken.length = 0));
    await page.click(".listen [data-say]");
    await page.waitForFunction(() => window.spoken.length > 0);
    const [term, language] = await page.evaluate(() => window.spoken.at(-1));
    assert.equal(language, "en-GB");
    assert.ok(!(await page.innerHTML(".lesson")).includes(term));
  };
  for (const day of ["2027-03-05", "2027-03-08", "2027-03-25", "2027-06-01"]) await studyOn(day, scene, look);
  assert.deepEqual([...forms].sort(), ["dictation", "gap"]);
  assert.match(await page.innerText(".hero"), /answers right \(100%\)/);
});

test("with the keyboard up, all is in sight and the field never loses the focus", async (t) => {
  const { phone } = await setUp(t, { reducedMotion: "reduce" });
  await phone.beginTyping();
  await phone.resize(KEYBOARD_UP);
  await phone.page.evaluate(() => document.getElementById("field").addEventListener("blur", () => (window.blurred = true)));
  await phone.tap("[data-do=hint]");
  for (let count = 0; count < 6; count++) {
    await phone.step();
    for (const part of [".feedback", ".question", ".board", "#field"]) assert.ok(await phone.isInSight(part), part);
    assert.equal(await phone.page.locator(".confetti").count(), 0);
  }
  await phone.tap(".actions [data-do=answer]");
  assert.ok(await phone.isInSight(".correction"));
  assert.equal(await phone.page.evaluate(() => window.blurred), undefined);
  const attributes = ["autocorrect", "autocomplete", "autocapitalize", "spellcheck", "lang"];
  const values = await Promise.all(attributes.map((name) => phone.page.getAttribute("#field", name)));
  assert.deepEqual(values, ["off", "off", "none", "false", "en"]);
});

test("a cell is chosen, a slip is mended, and a miss is overruled and taken back", async (t) => {
  const { phone } = await setUp(t);
  await phone.beginTyping();
  await phone.tap(".cell:has-text('창문')");
  await phone.answer("windoe");
  assert.equal(await phone.page.inputValue("#field"), "windoe");
  await phone.page.fill("#field", "");
  await phone.answer("pane");
  assert.equal(await phone.stage(), "copy");
  await phone.tap("[data-do=overrule]");
  assert.equal(await phone.page.locator(".cell.marked:has-text('창문')").count(), 1);
  await phone.tap("[data-do=undo]");
  await phone.tap("[data-do=undo]");
  assert.equal(await phone.rightAnswer(), "window");
  assert.equal(await phone.page.locator(".cell.open:has(.text)").count(), 9);
});

test("a meaning in the learner's own words is judged by them, in Korean", async (t) => {
  const { phone } = await setUp(t, { flags: ["--swap", "--lang", "ko"] });
  await phone.beginTyping();
  assert.equal(await phone.page.getAttribute("#field", "lang"), "ko");
  await phone.answer("내가 아는 뜻");
  await phone.tap("text=네, 맞았어요");
  assert.match(await phone.page.innerText("#announcer"), /^정답/);
});

test("a new learner picks a unit, takes a test, sees the progress and changes the language", async (t) => {
  const { phone } = await setUp(t, { words: [] });
  await phone.tap("[data-do=open_list][data-text='1']");
  await phone.tap("[data-do=tick_unit]");
  await phone.move(() => phone.page.goBack());
  await phone.move(() => phone.page.goBack());
  await phone.tap("[data-do=test]");
  while ((await phone.stage()) === "ask") await phone.answer("?");
  assert.match(await phone.page.innerText(".hero"), /Score: 0 of 20/);
  await phone.tap(".actions [data-do=home]");
  await phone.tap("[data-do=progress]");
  assert.match(await phone.page.innerText(".hero"), /everyday/);
  await phone.tap("[data-do=home]");
  await phone.page.click("[data-do=language]");
  await phone.page.waitForSelector("html[lang=ko] >> text=오늘의 학습");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no barrier at any stage, in ${colorScheme} and at 200% text`, async (t) => {
    const { phone } = await setUp(t, { colorScheme, reducedMotion: "reduce" });
    await phone.page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    const checked = new Set();
    const check = async () => {
      const stage = await phone.stage();
      if (checked.has(stage)) return;
      checked.add(stage);
      assert.deepEqual(await phone.barriers(), [], stage);
      assert.ok(await phone.page.$eval(".body", (body) => body.scrollWidth <= body.clientWidth), stage);
    };
    for (const verb of ["progress", "home", "shelf", "open_list", "home", "study"]) {
      await phone.tap(`[data-do=${verb}]`);
      await check();
    }
    await phone.studyUntil(".choices", check);
    await phone.tap(".actions [data-do=answer]");
    await phone.studyUntil(".medal", check);
    assert.equal(checked.size, 9);
  });
}

test("words stay text", async (t) => {
  const words = NINE_WORDS.map(([term, meaning]) => [term, `${meaning} "'><x-y onclick=f()> &lt`]);
  const { phone } = await setUp(t, { words });
  await phone.tap("[data-do=study]");
  const { meaning } = await phone.computer.view();
  assert.match(meaning, /<x-y/);
  assert.equal(await phone.page.textContent(".meaning"), meaning);
  await phone.page.click(".note summary");
  await phone.page.fill(".note input", '"><x-y>');
  await phone.move(() => phone.page.keyboard.press("Enter"));
  assert.equal(await phone.page.inputValue(".note input"), '"><x-y>');
  await phone.tap("[data-do=know_it]");
  while ((await phone.stage()) === "meet") await phone.tap("[data-do=know_it]");
  await phone.answer("<x-y>");
  assert.equal(await phone.page.locator("x-y").count(), 0);
  assert.match(await phone.page.innerText(".given"), /<x-y>/);
});

test("the first load is under 100 KB, asks no other host, and leaves the key nowhere", async (t) => {
  const { computer, phone } = await setUp(t);
  const loaded = phone.responses.filter((response) => response.status() === 200 && !response.url().includes("events"));
  const sizes = await Promise.all(loaded.map(async (response) => (await response.body()).length));
  const bytes = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes in ${sizes.length} responses`);
  assert.ok(bytes < 100_000);
  assert.ok(phone.responses.every((response) => response.url().startsWith(computer.url)));
  const visible = await phone.page.evaluate(() => JSON.stringify([location.href, document.cookie, localStorage]));
  assert.ok(!visible.includes(computer.key));
  computer.run(["serve", "--new-key"]);
  await phone.page.reload();
  await phone.page.waitForSelector("#locked >> text=Scan the QR code");
});
