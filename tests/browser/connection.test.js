// What becomes of an answer when the network or the server fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addPhone, setUp } from "./setup.js";

/** Sends the right answer, sees the page wait, mends the fault, and expects the page to go on by itself. */
async function answerThrough(phone, mend) {
  await phone.move(async () => {
    await phone.type(await phone.rightAnswer());
    await phone.page.waitForSelector("#status >> text=Your answer is kept");
    await phone.page.keyboard.press("Enter");
    await mend();
  });
  assert.equal(await phone.page.innerText("#status"), "");
}

test("an answer given offline counts once", async (t) => {
  const { computer, phone } = await setUp(t);
  await phone.beginTyping();
  await phone.context.setOffline(true);
  await answerThrough(phone, () => phone.context.setOffline(false));
  assert.match(await phone.page.innerText(".feedback"), /Right/);
  assert.equal(computer.storedAnswers(), 1);
});

test("an answer that is waiting outlives the page", async (t) => {
  const { computer, phone } = await setUp(t);
  await phone.beginTyping();
  await phone.page.route("**/api/command*", (route) => route.abort());
  await answerThrough(phone, async () => {
    await phone.page.goto("about:blank");
    await phone.page.unrouteAll();
    await phone.page.goto(computer.url);
  });
  assert.equal(computer.storedAnswers(), 1);
});

test("an answer given while the server is dead after kill -9 counts once", async (t) => {
  const { computer, phone } = await setUp(t);
  await phone.beginTyping();
  await phone.step();
  await computer.kill();
  await answerThrough(phone, () => computer.serve());
  assert.equal(await phone.page.locator(".cell.marked:has(.text)").count(), 2);
  assert.equal(computer.storedAnswers(), 2);
});

test("an answer whose reply is lost to kill -9 counts once", async (t) => {
  const { computer, phone } = await setUp(t);
  await phone.beginTyping();
  const loseReply = async (route) => {
    await route.fetch({ headers: { ...route.request().headers(), authorization: `Bearer ${computer.key}` } });
    await computer.kill();
    await route.abort();
  };
  await phone.page.route("**/api/command*", loseReply, { times: 1 });
  await answerThrough(phone, async () => {
    await computer.kill();
    assert.equal(computer.storedAnswers(), 1);
    await computer.serve();
  });
  assert.equal(await phone.page.innerText("#notice"), "");
  assert.equal(computer.storedAnswers(), 1);
});

test("half an answer stays in the field over a restart", async (t) => {
  const { computer, phone } = await setUp(t);
  await phone.beginTyping();
  const answer = await phone.rightAnswer();
  await phone.page.keyboard.insertText(answer.slice(0, 2));
  await computer.kill();
  await phone.page.waitForSelector("#status >> text=Waiting");
  await computer.serve();
  await phone.page.waitForSelector("#status:empty", { state: "attached" });
  await phone.answer(answer.slice(2));
  assert.match(await phone.page.innerText(".feedback"), /Right/);
});

test("a second screen follows, and what the terminal has answered is not counted again", async (t) => {
  const { computer, phone } = await setUp(t, { words: [["apple", "사과"]] });
  const tablet = await addPhone(t, computer);
  await phone.beginTyping();
  await tablet.page.waitForSelector("#app[data-stage=ask]");
  computer.run(["study", "--plain"], "apple\n");
  await phone.answer("apple");
  assert.match(await phone.page.innerText("#notice"), /Another screen/);
  assert.equal(computer.storedAnswers(), 1);
});

test("a page of another site in the same browser can neither read nor act", async (t) => {
  const { computer, phone } = await setUp(t);
  const { computer: neighbour } = await setUp(t);
  const page = await phone.context.newPage();
  // The same host, so the cookie goes along. Only the port differs.
  await page.route(`${neighbour.url}/`, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(neighbour.url);
  const { turn } = await computer.view();
  const read = await page.evaluate(async ([url, turn]) => {
    const body = JSON.stringify({ turn, do: "study" });
    await fetch(`${url}/api/command`, { method: "POST", body, mode: "no-cors", credentials: "include" }).catch(() => {});
    return fetch(`${url}/api/view`, { credentials: "include" }).then((response) => response.text(), () => null);
  }, [computer.url, turn]);
  assert.equal(read, null);
  assert.equal((await computer.view()).stage, "home");
});
