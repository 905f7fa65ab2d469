// The real program, and a real Chromium at a phone's size.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const PROGRAM = resolve(process.env.BINGOSWEEPER_PROGRAM ?? `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/bingosweeper`);
const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

export const PHONE = { width: 360, height: 640 };
/** What the browser's bar and a keyboard leave of it. */
export const KEYBOARD_UP = { width: 360, height: 310 };

export const PROJECTOR = { viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false };

export const NINE_WORDS = [
  ["apple", "사과", "She ate an apple at noon."],
  ["river", "강", "The river is wide here."],
  ["house", "집", "Our house has a red door."],
  ["garden", "정원", "Roses grow in the garden."],
  ["bread", "빵", "We bake bread on Sundays."],
  ["cloud", "구름", "One cloud hid the sun."],
  ["tiger", "호랑이", "A tiger has stripes."],
  ["window", "창문", "Please open the window."],
  ["summer", "여름", "It is hot in summer."],
];

/** It fails if there is no Chromium. */
export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/** A learner's computer, with a word list and an empty record. */
export class Computer {
  day = "2027-03-05";
  port = 0;
  folder = mkdtempSync(join(tmpdir(), "bingosweeper-"));

  constructor(words = NINE_WORDS, flags = []) {
    this.words = words;
    this.flags = ["--seed", "1", ...flags];
    const rows = [["word", "meaning", "example", "unit"].slice(0, words[0]?.length), ...words];
    if (words.length > 0) writeFileSync(join(this.folder, "words.txt"), rows.map((row) => row.join("\t")).join("\n"));
  }

  get #options() {
    const env = { LC_ALL: "C", BINGOSWEEPER_DATA_DIR: "data", BINGOSWEEPER_TEST_NOW: `${this.day}T12:00:00+09:00` };
    return { cwd: this.folder, env, encoding: "utf8" };
  }

  /** On the same port as before, if it has served before. */
  serve(...flags) {
    return this.#start(["serve"], flags);
  }

  host(...flags) {
    return this.#start(["class", "host"], flags);
  }

  async #start(command, flags) {
    this.child = spawn(PROGRAM, [...command, "--json", "--port", this.port, ...this.flags, ...flags], this.#options);
    this.child.stderr.pipe(process.stderr);
    const [line] = await once(createInterface(this.child.stdout), "line");
    ({ url: this.url, key: this.key, code: this.code, teacher_key: this.teacherKey, port: this.port } = JSON.parse(line));
    return this;
  }

  async kill() {
    if (this.child.kill("SIGKILL")) await once(this.child, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  run(args, input = "") {
    return execFileSync(PROGRAM, args, { ...this.#options, input, stdio: "pipe" });
  }

  /** All that have ever been stored, those that were taken back too. */
  storedAnswers() {
    return Number(/answers \((\d+)\)/.exec(this.run(["data"]))[1]);
  }

  async view() {
    const headers = { authorization: `Bearer ${this.key}`, connection: "close" };
    return (await fetch(`http://127.0.0.1:${this.port}/api/view`, { headers })).json();
  }
}

/** Headless Chromium has no voice. This one notes what it is given in `window.spoken`. */
function installVoice() {
  const spoken = (window.spoken = []);
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const voices = [
    { lang: "en-US", localService: false, default: true },
    { lang: "en_GB", localService: true, default: false },
  ];
  const speak = (utterance) => {
    if (utterance.text) spoken.push([utterance.text, utterance.lang]);
    utterance.onstart?.();
  };
  Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, cancel() {}, speak } });
}

export class Phone {
  /** Uncaught errors, and what the content security policy has blocked. */
  faults = [];
  responses = [];

  static async open(browser, computer, { hasVoice = false, path = `/#${computer.key}`, ...options } = {}) {
    const phone = new Phone();
    phone.computer = computer;
    phone.context = await browser.newContext({ viewport: PHONE, isMobile: true, hasTouch: true, ...options });
    if (hasVoice) await phone.context.addInitScript(installVoice);
    const page = (phone.page = await phone.context.newPage());
    page.on("pageerror", (error) => phone.faults.push(error.message));
    page.on("console", (message) => /Security Policy/.test(message.text()) && phone.faults.push(message.text()));
    page.on("response", (response) => phone.responses.push(response));
    phone.devtools = await phone.context.newCDPSession(page);
    await page.goto(computer.url + path);
    await page.waitForSelector("#app[data-stage], #locked:not([hidden])");
    return phone;
  }

  /** The name goes into the field that has the focus. */
  async join(name) {
    await this.type(name);
    await this.page.waitForSelector("#app[data-stage]");
  }

  reach(stage) {
    return this.page.waitForSelector(`#app[data-stage=${stage}]`);
  }

  stage() {
    return this.page.getAttribute("#app", "data-stage");
  }

  turn() {
    return this.page.getAttribute("#app", "data-turn");
  }

  /** Does something, and waits for the turn after it. */
  async move(action) {
    const turn = await this.turn();
    await action();
    await this.page.waitForSelector(`#app[data-turn]:not([data-turn="${turn}"])`);
  }

  tap(selector) {
    return this.move(() => this.page.locator(selector).first().click());
  }

  /** Into whatever has the focus, as a keyboard does. */
  async type(text) {
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press("Enter");
  }

  compose(text) {
    return this.devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }

  /** An Enter that the input method takes, and that ends the composition with `text`. */
  async confirm(text) {
    await this.devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Process", code: "Enter", windowsVirtualKeyCode: 229 });
    await this.page.keyboard.insertText(text);
  }

  answer(text) {
    return this.move(() => this.type(text));
  }

  /** From what the page shows, or has said. */
  async rightAnswer() {
    if (await this.page.isVisible(".listen")) return this.page.evaluate(() => window.spoken.at(-1)[0]);
    const clue = await this.page.locator(".question :is(.clue, .gloss)").last().textContent();
    const word = this.computer.words.find((word) => word.slice(0, 2).includes(clue));
    assert.ok(word, `no word has the clue ${clue}`);
    return word[0] === clue ? word[1] : word[0];
  }

  /** One step of a learner who knows every word. */
  async step() {
    if (!["ask", "copy"].includes(await this.stage())) return this.tap("[data-do=next]");
    const answer = await this.rightAnswer();
    if (!(await this.page.isVisible(".choices"))) return this.answer(answer);
    return this.move(() => this.page.locator(".choice").filter({ has: this.page.getByText(answer, { exact: true }) }).click());
  }

  /** Until `selector` is shown. `look` is called at each view. */
  async studyUntil(selector, look = async () => {}) {
    for (await look(); !(await this.page.isVisible(selector)); await look()) await this.step();
  }

  /** Begins a first day, and says "I know it" up to the first question to type. */
  async beginTyping() {
    await this.tap("[data-do=study]");
    while ((await this.stage()) === "meet") await this.tap("[data-do=know_it]");
  }

  /** Whether all of it can be seen without scrolling. */
  isInSight(selector) {
    return this.page.locator(selector).last().evaluate((element) => new Promise((resolve) => {
      new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio > 0.99)).observe(element);
    }));
  }

  async resize(size) {
    await this.page.setViewportSize(size);
    await this.page.waitForFunction((height) => document.body.offsetHeight === height, size.height);
  }

  /** What axe finds against WCAG 2.2 AA and its own best practice. */
  async barriers() {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(AXE);
    const { violations } = await this.page.evaluate(() => window.axe.run({ preload: false, rules: { "target-size": { enabled: true } } }));
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }
}
