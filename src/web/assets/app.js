// Puts each view in place, and sends the command that a button names. The server decides all else.

import { cheer } from "./cheer.js";
import { Connection, post, reloadWith } from "./connection.js";
import { AnswerField } from "./field.js";
import { offerToJoin } from "./join.js";
import { Panel } from "./panel.js";
import { isSoundOn, say, setSound, wakeVoice } from "./voice.js";

/** @import { Command, View } from "./connection.js" */

const NOTICE_MS = 4000;
/** The second tap of a double one would answer the next question. */
const SINGLE_TAP_ONLY = ["answer", "judge"];

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

const app = element("app", HTMLElement);
const stage = element("view", HTMLElement);
const status = element("status", HTMLElement);
const notice = element("notice", HTMLElement);
const panel = new Panel(element("panel", HTMLDialogElement));
const joinForm = document.querySelector("form#join");
const field = new AnswerField(
  element("answer", HTMLFormElement),
  element("field", HTMLInputElement),
  element("spare", HTMLInputElement),
  (text) => send("answer", text),
);
const connection = new Connection({
  show,
  wait: (command, cause) => {
    const message = cause ?? (command?.do === "answer" ? status.dataset.answerWaits : status.dataset.waiting);
    if (status.textContent !== message) status.textContent = message ?? "";
  },
  stopWaiting: () => status.replaceChildren(),
  refuse,
  lockOut,
});

/** @type {View | null} */
let current = null;
let noticeTimer = 0;

/**
 * @param {string} verb
 * @param {string} [text]
 * @param {string} [pupil]
 */
function send(verb, text, pupil) {
  if (current) connection.send({ turn: current.turn, do: verb, text, pupil });
}

/**
 * @param {Command | null} command
 * @param {string} [message]
 */
function refuse(command, message) {
  const isLate = current?.page.is_lesson && command?.do === "answer";
  // A notice would lie behind the panel.
  panel.close();
  notify(message ?? (isLate ? notice.dataset.late : notice.dataset.outdated));
}

/**
 * @param {View} view
 * @param {boolean} isOwnDoing It is the reply to a command of this screen.
 */
function show(view, isOwnDoing) {
  if (view.page.language !== document.documentElement.lang) return location.reload();
  const before = current;
  const isNewTurn = view.turn !== before?.turn;
  current = view;
  field.show(view.page.field, isNewTurn);
  if (isNewTurn || view.page.html !== before?.page.html) draw(view, view.stage === before?.stage, isNewTurn);
  if (view.page.timer) runTimer(...view.page.timer);
  if (isOwnDoing) panel.refresh();
  const isNews = view.page.is_lesson ? before && (isNewTurn || view.page.cheer !== before.page.cheer) : isOwnDoing && isNewTurn;
  if (!isNews) return;
  if (view.page.notice) notify(view.page.notice);
  if (view.page.cheer) cheer(view.page.cheer, app);
  if (view.page.speaks && isSoundOn()) speak();
}

/**
 * @param {View} view
 * @param {boolean} isSameStage
 * @param {boolean} isNewTurn
 */
function draw(view, isSameStage, isNewTurn) {
  const pressed = document.activeElement instanceof HTMLElement ? document.activeElement.dataset : {};
  const scrolled = stage.querySelector(".body")?.scrollTop ?? 0;
  app.dataset.stage = view.stage;
  app.dataset.turn = String(view.turn);
  element("locked", HTMLElement).hidden = true;
  put(view.page.html, view.page.is_lesson && !isNewTurn);
  showSound();
  followInHistory(view.stage === "home" || view.page.is_lesson);
  const body = stage.querySelector(".body");
  if (isSameStage && !body?.matches(".lesson")) body?.scrollTo(0, scrolled);
  // Choices that are out of sight are worse than a keyboard that has to open again.
  if (view.page.field?.mode === "choosing" && body && body.scrollHeight > body.clientHeight) field.closeKeyboard();
  revealQuestion();
  if (!field.hasFocus && !panel.isOpen && !stage.contains(document.activeElement)) placeFocus(isSameStage ? pressed : {});
  announce();
}

/**
 * @param {string} html The server has escaped every text in it.
 * @param {boolean} keepsParts A button that is replaced under the finger, as pupils answer, would lose its click.
 */
function put(html, keepsParts) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const parts = [...template.content.children];
  if (!keepsParts || parts.length !== stage.children.length) return stage.replaceChildren(...parts);
  parts.forEach((part, place) => {
    if (!part.isEqualNode(stage.children[place] ?? null)) stage.children[place]?.replaceWith(part);
  });
}

/**
 * @param {number} left In milliseconds.
 * @param {number} all
 */
function runTimer(left, all) {
  stage.querySelector(".timer")?.animate({ scale: [`${left / all} 1`, "0 1"] }, { duration: left, fill: "forwards" });
}

/** The focus stays in the field, so a screen reader has to be told what is new. */
function announce() {
  const parts = [...stage.querySelectorAll("[data-announce]")].filter((part) => part instanceof HTMLElement);
  const [announcer, news] = [element("announcer", HTMLElement), parts.map((part) => part.innerText).join("\n")];
  if (announcer.textContent !== news) announcer.textContent = news;
}

/**
 * On the button that was pressed, if that is a tick; or else on the one that goes on, so that Enter does.
 * @param {DOMStringMap} pressed
 */
function placeFocus(pressed) {
  const ticks = [...stage.querySelectorAll("button")].filter((button) => button.matches("[role=checkbox], .chip"));
  const same = ticks.find(({ dataset }) => dataset.do && dataset.do === pressed.do && dataset.text === pressed.text);
  const target = same ?? stage.querySelector("[data-do=next]") ?? stage.querySelector("h1");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/**
 * Gives the phone's own Back one step to take, so that it leads home before it leaves the page.
 * @param {boolean} isAtHome
 */
function followInHistory(isAtHome) {
  if (!isAtHome && !history.state) history.pushState("away from home", "");
}

function goBack() {
  const back = stage.querySelector(".back");
  if (back instanceof HTMLElement) back.click();
  else history.back();
}

/** Where not all fits, as with large text, the question goes before the board. */
function revealQuestion() {
  for (const part of [".choices", ".question", ".question .clue"]) {
    stage.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} [message] */
function notify(message) {
  notice.textContent = message ?? "";
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

/** @param {string} message */
function lockOut(message) {
  current = null;
  stage.replaceChildren();
  field.show(null, true);
  element("why", HTMLElement).textContent = message;
  element("locked", HTMLElement).hidden = false;
  panel.close();
  if (joinForm instanceof HTMLFormElement) [...joinForm.querySelectorAll("input")].find(({ value }) => !value)?.focus();
}

/** @returns {Promise<boolean>} Whether the voice has failed. */
async function speak() {
  const outcome = await say();
  if (outcome !== "silent") tellOfVoice(outcome === "spoken" && isSoundOn());
  return outcome === "failed";
}

/**
 * Dictation is asked only while a voice works. If this does not arrive, the next word tells it again.
 * @param {boolean} works
 */
function tellOfVoice(works) {
  if (!current || current.page.has_voice === works) return;
  post({ turn: current.turn, do: "voice", text: String(works) }).catch(() => {});
}

function showSound() {
  stage.querySelector("[data-sound]")?.setAttribute("aria-pressed", String(isSoundOn()));
}

/** @param {boolean} isOn */
function turnSound(isOn) {
  setSound(isOn);
  showSound();
  if (isOn) speakOnRequest();
  else tellOfVoice(false);
}

async function speakOnRequest() {
  if (await speak()) notify(notice.dataset.noVoice);
}

/** @param {MouseEvent} event */
function press(event) {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (!button) return;
  const { dataset } = button;
  if ("say" in dataset) speakOnRequest();
  if ("sound" in dataset) turnSound(!isSoundOn());
  if ("mute" in dataset) turnSound(false);
  if (dataset.language) reloadWith("lang", dataset.language);
  if (dataset.panel) panel.open(dataset.panel).then(notify, () => notify(status.dataset.waiting));
  if (dataset.confirm && !confirm(dataset.confirm)) return;
  if ("close" in dataset) panel.close();
  const text = dataset.ask ? prompt(dataset.ask, dataset.pupil) : dataset.text;
  const isSlip = event.detail > 1 && (current?.page.is_lesson || SINGLE_TAP_ONLY.includes(dataset.do ?? ""));
  if (dataset.do && text !== null && !isSlip) send(dataset.do, text, dataset.pupil);
}

/** @param {KeyboardEvent} event */
function pressByKey(event) {
  const isInNote = event.target instanceof Element && event.target.closest(".note");
  if (isInNote || !field.isEmpty || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const button = [...stage.querySelectorAll("button")].find(({ dataset }) => dataset.key === event.key);
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click();
}

/** @param {SubmitEvent} event */
function submitNote(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  send(form.dataset.do ?? "", String(new FormData(form).get("text")));
}

/**
 * A button that took the focus would close the keyboard.
 * @param {MouseEvent} event
 */
function keepKeyboard(event) {
  if (field.hasFocus && event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}

/** iOS lays its keyboard over the page, where Android makes the page shorter. */
function fitViewport() {
  if (!visualViewport || visualViewport.scale > 1.01) return;
  document.body.style.height = `${visualViewport.height}px`;
  document.body.style.top = `${visualViewport.offsetTop}px`;
  revealQuestion();
}

if (joinForm instanceof HTMLFormElement) offerToJoin(joinForm, element("refusal", HTMLElement));
app.addEventListener("click", press);
stage.addEventListener("submit", submitNote);
app.addEventListener("mousedown", keepKeyboard);
app.addEventListener("click", wakeVoice, { once: true, capture: true });
addEventListener("keydown", pressByKey);
addEventListener("popstate", () => location.hash || goBack());
visualViewport?.addEventListener("resize", fitViewport);
visualViewport?.addEventListener("scroll", fitViewport);
connection.catchUp();
