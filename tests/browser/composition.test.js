// Input methods, through Chromium's own composition events.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./setup.js";

/** Begins to type, and gives the answers as they are sent. */
async function typing(t, options) {
  const { phone } = await setUp(t, options);
  await phone.beginTyping();
  const sent = [];
  phone.page.on("request", (request) => request.postDataJSON()?.do === "answer" && sent.push(request.postDataJSON().text));
  return { phone, sent };
}

const ENDINGS = {
  "an Enter that the input method passes on": async (phone) => {
    await phone.confirm("이");
    await phone.page.keyboard.press("Enter");
  },
  "an Enter that the input method swallows": (phone) => phone.confirm("이"),
  "a tap on the button in mid-syllable": (phone) => phone.page.tap("#answer button"),
};

for (const [name, end] of Object.entries(ENDINGS)) {
  test(`${name} sends one whole Korean answer`, async (t) => {
    const { phone, sent } = await typing(t, { flags: ["--swap"] });
    await phone.tap(".cell:has-text('tiger')");
    await phone.page.keyboard.insertText("호랑");
    for (const part of ["ㅇ", "이"]) await phone.compose(part);
    await phone.move(() => end(phone));
    assert.equal(await phone.page.inputValue("#field"), "");
    const next = await phone.rightAnswer();
    await phone.answer(next);
    assert.deepEqual(sent, ["호랑이", next]);
  });
}

test("the Enter that confirms a Japanese conversion sends nothing, and the next sends the whole", async (t) => {
  const words = [["お茶を飲む", "차를 마시다"]];
  const { phone, sent } = await typing(t, { words, flags: ["--learning", "ja"] });
  assert.equal(await phone.page.getAttribute("#field", "lang"), "ja");
  for (const [kana, converted] of [["おちゃを", "お茶を"], ["のむ", "飲む"]]) {
    for (const text of [kana, converted]) await phone.compose(text);
    await phone.confirm(converted);
    await phone.page.waitForTimeout(200);
  }
  await phone.move(() => phone.page.keyboard.press("Enter"));
  assert.deepEqual(sent, ["お茶を飲む"]);
  assert.match(await phone.page.innerText(".feedback"), /Right/);
});
