// Gives each test a computer and a phone, and fails it on any error in the page.

import assert from "node:assert/strict";
import { after } from "node:test";
import { Computer, Phone, launch } from "./harness.js";

const browser = await launch();
after(() => browser.close());

export async function setUp(test, { words, flags, ...options } = {}) {
  const computer = await new Computer(words, flags).serve();
  test.after(() => computer.close());
  return { computer, phone: await addPhone(test, computer, options) };
}

export async function addPhone(test, computer, options) {
  const phone = await Phone.open(browser, computer, options);
  test.after(async () => {
    await phone.context.close();
    assert.deepEqual(phone.faults, []);
  });
  return phone;
}
