// The form with which a pupil joins a class.

import { reloadWith, request } from "./connection.js";

/** With it, a try whose reply was lost does not leave the name taken by nobody. */
const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} refusal
 */
export function offerToJoin(form, refusal) {
  let isSending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    const fields = new FormData(form);
    const sent = join(String(fields.get("code")), String(fields.get("name")));
    refusal.textContent = (await sent.catch(() => form.dataset.unreachable)) || "";
    isSending = false;
  });
}

/**
 * @param {string} code
 * @param {string} name
 * @returns {Promise<string | void>} Why not.
 */
async function join(code, name) {
  const typed = encodeURIComponent(code.replaceAll(/[\s-]/g, "").toUpperCase());
  // This phone may have its seat from another week. The first `c` of an address is the one that counts.
  if (/^\w{6}$/.test(typed) && (await request(`view?c=${typed}`)).ok) return reloadWith("c", typed);
  const response = await request("join", { method: "POST", body: JSON.stringify({ code, name, ticket }) });
  const reply = await response.json();
  if (!response.ok) return reply.message;
  await request(`cookie?c=${reply.code}`, { method: "POST", headers: { authorization: `Bearer ${reply.key}` } });
  reloadWith("c", reply.code);
}
