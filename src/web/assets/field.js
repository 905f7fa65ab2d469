// The answer field. Sending is left to the form's own `submit`, which a browser holds back while an input method
// is composing. So the Enter that confirms a Japanese conversion sends nothing.

/** @import { Field } from "./connection.js" */

const ENDS_IN_HANGUL = /\p{Script=Hangul}$/u;
/** Most Korean input methods pass their Enter on within this time. */
const ENTER_FOLLOWS_MS = 60;
/** A near answer stays in the field, and an Enter this soon after is a slip. */
const SECOND_ENTER_MS = 700;

export class AnswerField {
  /** @type {HTMLFormElement} */
  #form;
  /** @type {HTMLInputElement} */
  #input;
  /** @type {HTMLInputElement} */
  #spare;
  /** @type {(text: string) => void} */
  #send;
  #isComposing = false;
  /** Enter has been pressed in the middle of a syllable. */
  #awaitsSyllable = false;
  #timer = 0;
  #last = { text: "", time: 0 };

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLInputElement} input
   * @param {HTMLInputElement} spare An unseen field that can hold the keyboard open for a moment.
   * @param {(text: string) => void} send
   */
  constructor(form, input, spare, send) {
    this.#form = form;
    this.#input = input;
    this.#spare = spare;
    this.#send = send;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    input.addEventListener("keydown", (event) => this.#noteKey(event));
    input.addEventListener("compositionstart", () => (this.#isComposing = true));
    input.addEventListener("compositionend", () => this.#endComposition());
  }

  /** @returns {boolean} */
  get isEmpty() {
    return this.#input.value === "";
  }

  /** @returns {boolean} */
  get hasFocus() {
    return document.activeElement === this.#input;
  }

  /**
   * @param {Field | null} field
   * @param {boolean} isNewTurn
   */
  show(field, isNewTurn) {
    if (isNewTurn && !field?.keeps_text) {
      this.#input.value = "";
      this.#last.text = "";
    }
    this.#form.hidden = field === null;
    if (!field) return this.closeKeyboard();
    this.#form.dataset.mode = field.mode;
    this.#input.lang = field.language ?? "";
    this.#input.placeholder = field.label;
    this.#input.setAttribute("aria-label", field.label);
    if (isNewTurn && field.mode === "typing") this.#input.focus({ preventScroll: true });
  }

  closeKeyboard() {
    this.#input.blur();
  }

  /** @param {KeyboardEvent} event */
  #noteKey(event) {
    const isEnter = event.key === "Enter" || event.code.endsWith("Enter");
    this.#awaitsSyllable = isEnter && event.isComposing && ENDS_IN_HANGUL.test(this.#input.value);
  }

  /** Hangul has no conversion to confirm, so its Enter means "send", even where the input method swallows it. */
  #endComposition() {
    this.#isComposing = false;
    if (this.#awaitsSyllable) this.#timer = setTimeout(() => this.#submit(), ENTER_FOLLOWS_MS);
  }

  #submit() {
    clearTimeout(this.#timer);
    this.#awaitsSyllable = false;
    this.#finishSyllable();
    const text = this.#input.value.trim();
    const isSlip = text === this.#last.text && performance.now() - this.#last.time < SECOND_ENTER_MS;
    if (text === "" || isSlip || this.#form.dataset.mode === "judging") return;
    this.#last = { text, time: performance.now() };
    this.#send(text);
  }

  /** A keyboard lets go of its last syllable only with the focus, and would begin the next answer with it. */
  #finishSyllable() {
    if (!this.hasFocus || !(this.#isComposing || ENDS_IN_HANGUL.test(this.#input.value))) return;
    this.#spare.focus({ preventScroll: true });
    this.#input.focus({ preventScroll: true });
  }
}
