// What a teacher opens over the lesson: the pupils, the options or the report.

import { request } from "./connection.js";

export class Panel {
  /** @type {HTMLDialogElement} */
  #dialog;
  #name = "";

  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    this.#dialog = dialog;
  }

  /** @returns {boolean} */
  get isOpen() {
    return this.#dialog.open;
  }

  /**
   * @param {string} name
   * @returns {Promise<string>} Why it cannot be shown, or else nothing.
   */
  async open(name) {
    this.#name = name;
    const response = await request(`panel?name=${name}`);
    const reply = await response.json();
    if (!response.ok) return reply.message;
    const buttons = () => [...this.#dialog.querySelectorAll("button")];
    const pressed = buttons().findIndex((button) => button === document.activeElement);
    // The server has escaped every text in it.
    this.#dialog.innerHTML = reply.html;
    if (!this.isOpen) this.#dialog.showModal();
    buttons()[pressed]?.focus({ preventScroll: true });
    return "";
  }

  /** After a command, which may have changed what it shows. */
  refresh() {
    if (this.isOpen) this.open(this.#name).catch(() => this.close());
  }

  close() {
    this.#dialog.close();
  }
}
