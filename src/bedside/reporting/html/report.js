"use strict";
const PAGE = 25;
const byId = (id) => document.getElementById(id);
const index = JSON.parse(byId("index").textContent);
const encounters = index.rows.map((row, place) => ({
  place,
  ...Object.fromEntries(index.fields.map((name, column) => [name, row[column]])),
}));
let first = 0;
let searches = 0;
// The places of the encounters whose transcripts, with the rest of their text, hold every word of the search.
let inTranscripts = new Set();
let isSearching = false;

const searchWords = () => byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
const wordsOf = (each) => `${each.case} ${each.words} ${each.ending}`.toLowerCase();

function chosen() {
  const words = searchWords();
  const [run, only, order] = ["run", "only", "order"].map((id) => byId(id).value);
  const share = (each) => each.met / (each.items - each.ungraded || 1);
  return encounters
    .filter((each) => (!run || each.run === Number(run)) && (!only || each[only]))
    .filter((each) => inTranscripts.has(each.place) || words.every((word) => wordsOf(each).includes(word)))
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
  const range = `${Math.min(first + 1, found.length)}–${first + shown.length} of ${found.length.toLocaleString("en")}`;
  byId("count").textContent = isSearching ? `${range} so far. Searching the transcripts…` : range;
  byId("earlier").disabled = first === 0;
  byId("later").disabled = first + PAGE >= found.length;
}

const chunks = document.querySelectorAll('script[type="application/gzip"]');

async function unpacked(chunk) {
  const letters = atob(chunks[chunk].textContent);
  const bytes = new Uint8Array(letters.length).map((_, place) => letters.charCodeAt(place));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

// Parsing thousands of timelines would be slow. In their markup, these five are the only characters that are escaped.
const ESCAPES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#34;": '"', "&#39;": "'" };
const transcriptIn = (markup) =>
  markup.split('aria-label="Verdicts"')[0].replace(/<[^>]*>?/g, " ").replace(/&[#\w]+;/g, (each) => ESCAPES[each]).toLowerCase();

async function searchTranscripts() {
  const [search, words] = [++searches, searchWords()];
  [inTranscripts, isSearching] = [new Set(), words.length > 0];
  for (let chunk = 0; isSearching && chunk < chunks.length; chunk++) {
    const pages = await unpacked(chunk);
    if (search !== searches) return;
    const before = inTranscripts.size;
    for (const [offset, markup] of pages.entries()) {
      const each = encounters[chunk * index.chunk + offset];
      const text = `${wordsOf(each)} ${transcriptIn(markup)}`;
      if (words.every((word) => text.includes(word))) inTranscripts.add(each.place);
    }
    if (inTranscripts.size > before) list();
  }
  isSearching = false;
  list();
}

const labelOf = (each) => `${index.runs[each.run]}, seed ${each.seed}`;

async function opened(each) {
  const section = document.createElement("section");
  // Bedside wrote and escaped this markup, and the page's policy would run nothing in it.
  section.innerHTML = (await unpacked(Math.floor(each.place / index.chunk)))[each.place % index.chunk];
  for (const image of section.querySelectorAll("img[data-image]")) image.src = index.images[image.dataset.image];
  section.prepend(Object.assign(document.createElement("h2"), { textContent: labelOf(each) }));
  return section;
}

async function follow() {
  const [, place, line, other] = location.hash.match(/^#e(\d+)(?:-(\d+)|\+(\d+))?$/) ?? [];
  const each = encounters[place];
  if (!each) return byId("viewer").close();
  byId("viewed").replaceChildren(...(await Promise.all([each, encounters[other]].filter(Boolean).map(opened))));
  byId("viewing").textContent = each.case;
  const alike = encounters.filter((one) => one.case === each.case && one !== each);
  const options = alike.map((one) => new Option(`Beside ${labelOf(one)}`, `#e${place}+${one.place}`));
  byId("beside").replaceChildren(new Option("Read beside…", `#e${place}`), ...options);
  Object.assign(byId("beside"), { hidden: !alike.length, value: other ? location.hash : `#e${place}` });
  if (!byId("viewer").open) byId("viewer").showModal();
  highlight(byId("viewed"), [line]);
}

byId("search").addEventListener("input", searchTranscripts);
byId("beside").addEventListener("change", () => (location.hash = byId("beside").value));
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
byId("close").addEventListener("click", () => byId("viewer").close());
byId("viewer").addEventListener("close", () => {
  if (/^#e\d/.test(location.hash) && !byId("viewer").open) history.replaceState(null, "", "#");
});
addEventListener("hashchange", follow);
list();
follow();
