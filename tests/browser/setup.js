// Gives each test a computer and a phone, and fails it on any error in the page.

import assert from "node:assert/strict";
import { after } from "node:test";
import { Computer, PROJECTOR, Phone, launch } from "./harness.js";

const browser = await launch();
after(() => browser.close());

export async function setUp(test, { words, flags, ...options } = {}) {
  const computer = await new Computer(words, flags).serve();
  test.after(() => computer.close());
  return { computer, phone: await addPhone(test, computer, options) };
}

/** The teacher has the owner's key, on a projector. */
export async function setUpClass(test, flags) {
  const computer = await new Computer(undefined, flags).host();
  test.after(() => computer.close());
  return { computer, teacher: await addPhone(test, computer, PROJECTOR) };
}

export async function addPhone(test, computer, options) {
  const phone = await Phone.open(browser, computer, options);
  test.after(async () => {
    await phone.context.close();
    assert.deepEqual(phone.faults, []);
  });
  return phone;
}
