"use strict";
const form = document.getElementById("turn");
const FIELDS = ["speak", "orders", "actions", "diagnosis"];
const step = form.elements.step.value;
const draftKey = `draft ${form.elements.form_key.value} ${step.split(".")[0]}`;
let previewing, previews = 0;

function keepDraft(sentAt) {
  const fields = Object.fromEntries(FIELDS.map((name) => [name, form.elements[name].value]));
  sessionStorage.setItem(draftKey, JSON.stringify({ fields, sentAt }));
}

// A draft that was sent has been played if the step has moved on. One that the server refused is on the page already.
function restoreDraft() {
  const draft = JSON.parse(sessionStorage.getItem(draftKey));
  if (draft && !document.getElementById("problem") && (draft.sentAt ?? step) === step) {
    for (const name of FIELDS) form.elements[name].value = draft.fields[name];
  }
  keepDraft();
}

async function preview() {
  const number = ++previews;
  const reply = await fetch("/play/preview", { method: "POST", body: new URLSearchParams(new FormData(form)) }).catch(() => null);
  const detail = reply?.ok && (await reply.json());
  if (!detail || number !== previews) return;
  Object.assign(document.getElementById("hint"), { textContent: detail.hint, hidden: !detail.hint });
  form.dispatchEvent(new CustomEvent("previewed", { detail }));
}

function changed() {
  keepDraft();
  previews++;
  clearTimeout(previewing);
  previewing = setTimeout(preview, 250);
}

form.addEventListener("input", changed);
form.addEventListener("submit", () => keepDraft(step));
addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  if (event.ctrlKey || event.metaKey) form.requestSubmit();
  else if (event.target.matches("input")) event.preventDefault(); // or finishing a dose would send the turn
});
restoreDraft();
// So that a reload asks for the page, and does not send a refused turn again.
history.replaceState(null, "", "/play");
[...document.querySelectorAll(".timeline .clinician")].at(-1)?.scrollIntoView();
preview();
