"use strict";
const PAGE = 25;
const byId = (id) => document.getElementById(id);
const index = JSON.parse(byId("index").textContent);
const encounters = index.rows.map((row, place) => ({
  place,
  ...Object.fromEntries(index.fields.map((name, column) => [name, row[column]])),
}));
let first = 0;

function chosen() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const [run, only, order] = ["run", "only", "order"].map((id) => byId(id).value);
  const share = (each) => each.met / (each.items - each.ungraded || 1);
  return encounters
    .filter((each) => (!run || each.run === Number(run)) && (!only || each[only]))
    .filter((each) => words.every((word) => `${each.case} ${each.specialty} ${each.ending}`.toLowerCase().includes(word)))
    .sort((one, other) => Number(order) * (share(one) - share(other)));
}

function list() {
  const found = chosen();
  const shown = found.slice(first, first + PAGE);
  byId("rows").replaceChildren();
  for (const each of shown) {
    const link = Object.assign(document.createElement("a"), { href: `#e${each.place}`, textContent: each.case });
    const items = `${each.met}/${each.items}` + (each.ungraded ? `, ${each.ungraded} ungraded` : "");
    const row = byId("rows").insertRow();
    for (const cell of [link, index.runs[each.run], each.seed, items, each.harms ?? "–", each.ending]) {
      row.insertCell().append(cell);
    }
  }
  byId("count").textContent = `${Math.min(first + 1, found.length)}–${first + shown.length} of ${found.length.toLocaleString("en")}`;
  byId("earlier").disabled = first === 0;
  byId("later").disabled = first + PAGE >= found.length;
}

async function unpacked(place) {
  const packed = document.querySelectorAll('script[type="application/gzip"]')[Math.floor(place / index.chunk)];
  const bytes = Uint8Array.from(atob(packed.textContent), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).json())[place % index.chunk];
}

function highlight(numbers) {
  const lines = [...byId("viewed").querySelectorAll("[data-line]")];
  for (const line of lines) line.classList.toggle("cited", numbers.includes(line.dataset.line));
  lines.find((line) => line.classList.contains("cited"))?.scrollIntoView({ block: "center" });
}

async function follow() {
  const [, place, line] = location.hash.match(/^#e(\d+)(?:-(\d+))?$/) ?? [];
  const each = encounters[place];
  if (!each) return byId("viewer").close();
  // Bedside wrote and escaped this markup, and the page's policy would run nothing in it.
  byId("viewed").innerHTML = await unpacked(each.place);
  byId("viewing").textContent = `${each.case}, seed ${each.seed} · ${index.runs[each.run]}`;
  if (!byId("viewer").open) byId("viewer").showModal();
  highlight([line]);
}

for (const id of ["search", "run", "only", "order"]) {
  byId(id).addEventListener("input", () => {
    first = 0;
    list();
  });
}
for (const [id, step] of [["earlier", -PAGE], ["later", PAGE]]) {
  byId(id).addEventListener("click", () => {
    first += step;
    list();
  });
}
byId("viewed").addEventListener("click", ({ target }) => {
  const button = target.closest(".verdict")?.querySelector("[data-evidence]");
  if (!button) return;
  for (const each of document.querySelectorAll(".verdict")) each.classList.toggle("current", each.contains(button));
  highlight(button.dataset.evidence.split(" "));
});
byId("close").addEventListener("click", () => byId("viewer").close());
byId("viewer").addEventListener("close", () => {
  if (/^#e\d/.test(location.hash) && !byId("viewer").open) history.replaceState(null, "", "#");
});
addEventListener("hashchange", follow);
list();
follow();
