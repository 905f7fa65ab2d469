// A teacher in a browser, and pupils on their phones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { KEYBOARD_UP, PROJECTOR } from "./harness.js";
import { addPhone, setUpClass } from "./setup.js";

async function addPupil(t, computer, name) {
  const phone = await addPhone(t, computer, { path: `/?c=${computer.code}` });
  await phone.join(name);
  return phone;
}

async function call(teacher, pupils, stage) {
  await teacher.tap("[data-do=next]");
  await Promise.all(pupils.map((pupil) => pupil.reach(stage)));
}

function totals(computer) {
  const sums = {};
  for (const line of computer.run(["class", "report", "--json"]).trim().split("\n")) {
    const { pupil, answers, misses } = JSON.parse(line);
    sums[pupil] = [(sums[pupil]?.[0] ?? 0) + answers, (sums[pupil]?.[1] ?? 0) + misses];
  }
  return sums;
}

test("a teacher and three phones play a whole game, and a pupil goes on to their own study", async (t) => {
  const { computer, teacher } = await setUpClass(t);
  const pupils = [await addPupil(t, computer, "Mina"), await addPupil(t, computer, "김민수"), await addPupil(t, computer, "<Jun>")];
  const [mina, minsu, jun] = pupils;
  await teacher.page.getByText("Pupils: 3").waitFor();
  const look = async () => assert.deepEqual([...(await teacher.barriers()), ...(await jun.barriers())], []);
  await look();
  for (let number = 1; number <= 9; number++) {
    await call(teacher, pupils, "ask");
    const term = await mina.rightAnswer();
    if (number === 1) await look();
    await Promise.all([mina.answer(term), minsu.answer(`${term}x`), jun.answer("zebra")]);
    await teacher.page.getByText("3 of 3 answered").waitFor();
    assert.ok(!(await teacher.page.content()).includes(`>${term}<`) && !(await minsu.page.isVisible(".verdict")));
    await call(teacher, pupils, "reveal");
    await teacher.page.getByRole("checkbox", { name: `${term}x` }).click();
    await minsu.page.waitForSelector(".correction.right");
    if (number === 9) await look();
  }
  await call(teacher, [jun], "second_chance");
  await look();
  await jun.tap("[data-do=point][data-text='2,2']");
  await jun.page.click("#field");
  for (let chance = 0; chance < 3; chance++) await jun.answer(await jun.rightAnswer());
  assert.equal(await jun.page.locator(".cell.in-line").count(), 3);
  await call(teacher, pupils, "over");
  await look();
  assert.match(await teacher.page.innerText(".leaders"), /Mina[^]*김민수[^]*<Jun>\s*lines: 1/);
  assert.deepEqual(totals(computer), { "<Jun>": [12, 9], Mina: [9, 0], 김민수: [9, 0] });
  await teacher.page.click("[data-panel=report]");
  await teacher.page.getByText("zebra ×1").first().waitFor();
  await look();
  await jun.tap("[data-do=home]");
  await jun.tap("[data-do=study]");
  await jun.studyUntil("#app[data-stage=done]");
});

test("a refresh, a lost network and a killed host lose neither a seat nor an answer", async (t) => {
  const { computer, teacher } = await setUpClass(t);
  const mina = await addPupil(t, computer, "Mina");
  await call(teacher, [mina], "ask");
  await mina.context.setOffline(true);
  await mina.type(await mina.rightAnswer());
  await mina.page.getByText("Your answer is kept").waitFor();
  await computer.kill();
  await computer.host();
  await mina.context.setOffline(false);
  await mina.page.reload();
  await mina.reach("wait");
  await teacher.page.getByText("1 of 1 answered").waitFor();
  await call(teacher, [mina], "reveal");
  assert.deepEqual(totals(computer), { Mina: [1, 0] });
});

test("a reveal that overtakes the reply to an answer is not lost", async (t) => {
  const { computer, teacher } = await setUpClass(t);
  const mina = await addPupil(t, computer, "Mina");
  await call(teacher, [mina], "ask");
  await mina.page.route("**/api/command*", async (route) => {
    const response = await route.fetch();
    await teacher.tap("[data-do=next]");
    await mina.page.waitForTimeout(200);
    await route.fulfill({ response });
  });
  await mina.type("zebra");
  await mina.reach("reveal");
});

test("one Enter sends a Hangul answer once, with the keyboard up", async (t) => {
  const { computer, teacher } = await setUpClass(t, ["--swap"]);
  const mina = await addPupil(t, computer, "Mina");
  await mina.resize(KEYBOARD_UP);
  await call(teacher, [mina], "ask");
  assert.ok((await mina.isInSight(".question .clue")) && (await mina.isInSight("#field")));
  const meaning = await mina.rightAnswer();
  await mina.page.keyboard.insertText(meaning.slice(0, -1));
  await mina.compose(meaning.slice(-1));
  await mina.move(() => mina.confirm(meaning.slice(-1)));
  assert.equal(await mina.page.innerText(".question .clue"), meaning);
  await call(teacher, [mina], "reveal");
  await call(teacher, [mina], "ask");
  assert.deepEqual([await mina.page.inputValue("#field"), totals(computer)], ["", { Mina: [1, 0] }]);
});

test("a typed code leads in, a taken name is told, and the teacher moves the seat", async (t) => {
  const { computer, teacher } = await setUpClass(t);
  const old = await addPupil(t, computer, "Mina");
  const phone = await addPhone(t, computer, { path: "/" });
  assert.deepEqual(await phone.barriers(), []);
  await phone.page.keyboard.insertText(computer.code.toLowerCase());
  await phone.page.fill("[name=name]", "mina");
  await phone.page.keyboard.press("Enter");
  await phone.page.getByText("Somebody has that name").waitFor();
  await teacher.page.click("[data-panel=pupils]");
  await teacher.page.click("[data-do=release][data-pupil=Mina]");
  await teacher.page.getByText("waits for a new phone").waitFor();
  assert.deepEqual(await teacher.barriers(), []);
  await phone.page.keyboard.press("Enter");
  await phone.page.getByRole("heading", { name: "You're in, Mina!" }).waitFor();
  await old.page.waitForSelector("#join");
  await phone.page.click("[data-language=ko]");
  await phone.page.getByRole("heading", { name: "Mina, 들어왔어요!" }).waitFor();
});

test("a teacher plays too in the same browser, and a game can go on by itself", async (t) => {
  const { computer } = await setUpClass(t);
  const teacher = await addPhone(t, computer, { ...PROJECTOR, path: `/?t=${computer.code}#${computer.teacherKey}` });
  await teacher.page.click("[data-panel=options]");
  await teacher.page.click("[data-do=automatic]");
  await teacher.page.waitForSelector("[data-do=automatic][aria-checked=true]");
  assert.deepEqual(await teacher.barriers(), []);
  const [tab] = await Promise.all([teacher.context.waitForEvent("page"), teacher.page.click("#panel a")]);
  await tab.fill("[name=name]", "Ms Kim");
  await tab.keyboard.press("Enter");
  await teacher.page.reload();
  await teacher.page.getByText("Ms Kim").waitFor();
  await teacher.tap("[data-do=next]");
  await tab.click("[data-do=answer]");
  await teacher.page.getByText("0 of 1 right").waitFor();
});
