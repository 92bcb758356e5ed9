"use strict";
const [find, found, list] = ["find", "found", "orders"].map((id) => document.getElementById(id));
const EXAMPLES = { dose: "500 mg", route: "oral", repeat: "every 6 h", start: "now", site: "left knee" };
const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
let searching = Promise.resolve();

function collect() {
  const orders = [...list.children].map((row) => {
    const fields = [...row.querySelectorAll("input")].map((input) => [input.dataset.field, input.value]);
    return { ...row.dataset, ...Object.fromEntries(fields) };
  });
  form.elements.orders.value = orders.length ? JSON.stringify(orders) : "";
  changed();
}

function add({ verb, name, ...fields }) {
  const row = made("li", { className: "order" });
  Object.assign(row.dataset, { verb, name });
  const remove = made("button", { type: "button", className: "link", textContent: "Remove", ariaLabel: `Remove ${name}` });
  remove.addEventListener("click", () => {
    row.remove();
    collect();
    find.focus();
  });
  row.append(made("b", { textContent: name }), remove);
  for (const [field, value] of Object.entries(fields)) {
    const input = made("input", { type: "text", value, autocomplete: "off", placeholder: `e.g. ${EXAMPLES[field]}` });
    input.dataset.field = field;
    if (field === "route") input.setAttribute("list", "routes");
    row.appendChild(made("label", { textContent: field[0].toUpperCase() + field.slice(1) })).append(input);
  }
  row.append(made("p", { className: "quiet", role: "status" }));
  return list.appendChild(row);
}

function pick({ verb, name, fields }) {
  const row = add({ verb, name, ...Object.fromEntries(fields.map((field) => [field, ""])) });
  find.value = "";
  found.replaceChildren();
  collect();
  (verb === "give" ? row.querySelector("input") : find).focus();
}

async function search(text) {
  const reply = await fetch(`/play/catalogue?${new URLSearchParams({ text })}`).catch(() => null);
  const entries = reply?.ok ? await reply.json() : [];
  if (text !== find.value) return;
  const buttons = entries.map((entry) => made("button", { type: "button", textContent: entry.name, onclick: () => pick(entry) }));
  found.replaceChildren(...buttons);
  if (text.trim() && !buttons.length) found.append("Nothing in the catalogue matches. Write it in your own words below.");
}

find.addEventListener("input", () => (searching = search(find.value)));
find.addEventListener("keydown", async ({ key, ctrlKey, metaKey }) => {
  if (key !== "Enter" || ctrlKey || metaKey) return;
  await searching;
  found.querySelector("button")?.click();
});
list.addEventListener("input", collect);
form.addEventListener("previewed", ({ detail }) => {
  for (const [place, { text, is_accepted }] of detail.orders.entries()) {
    const line = list.children[place].querySelector("p");
    line.textContent = is_accepted ? `Will be placed: ${text}.` : `Would be sent back. ${text}`;
    line.classList.toggle("refused", !is_accepted);
  }
});
JSON.parse(form.elements.orders.value || "[]").forEach(add);
document.getElementById("order-entry").hidden = false;
