"use strict";
const questions = [...document.querySelectorAll(".question")];
const lines = [...document.querySelectorAll("[data-line]")];
const [statusLine, next] = ["status", "next"].map((id) => document.getElementById(id));
const [unsaved, refused] = [new Map(), new Set()];
// Citations and notes go to the `current` question. It stays so once it is answered, and the next number key moves on.
let current, isJustAnswered, sending, retrying, typing;

const cited = (question) => question.dataset.evidence.split(" ").filter(Boolean);
const choiceIn = (question) => question?.querySelector("[aria-pressed=true]")?.value ?? "";
const named = (key) => questions.find((question) => question.dataset.question === key);
const isMoot = (question) =>
  Object.entries(JSON.parse(question.dataset.mootWhen)).some(([key, choice]) => choiceIn(named(key)) === choice);
const isAnswered = (question) => Boolean(choiceIn(question) || isMoot(question) || question.querySelector(".settled"));

function neighbour(by) {
  const open = questions.filter((question) => question === current || !isMoot(question));
  return open[open.indexOf(current) + by];
}

const keyed = () => (isJustAnswered && neighbour(1)) || current;

function show() {
  for (const line of lines) line.classList.toggle("cited", cited(current).includes(line.dataset.line));
  const takesKeys = keyed();
  for (const question of questions) {
    const count = cited(question).length;
    question.querySelector(".cites").textContent = count ? `${count} line${count > 1 ? "s" : ""} cited` : "";
    question.classList.toggle("current", question === current);
    question.classList.toggle("keyed", question === takesKeys);
    question.classList.toggle("unsaved", refused.has(question) || Boolean(retrying && unsaved.has(question)));
    question.querySelector(".moot").hidden = !isMoot(question);
    for (const part of question.querySelectorAll(".choices, .meanings")) part.hidden = isMoot(question);
  }
  const answered = `${questions.filter(isAnswered).length} of ${questions.length} answered`;
  const problem = retrying ? "Not saved. Trying again…" : refused.size && "The answers outlined in red were not saved. Load the page again.";
  statusLine.textContent = problem || `${answered} · ${sending || unsaved.size ? "Saving…" : "Saved"}`;
  statusLine.className = problem ? "failed" : "";
}

// Only what was changed here is sent, so that a stale tab undoes nothing.
async function send(question, parts) {
  const body = new URLSearchParams(new FormData(document.getElementById("key")));
  const now = { choice: choiceIn(question), note: question.querySelector("input").value, evidence: cited(question).join(" ") };
  body.set("question", question.dataset.question);
  for (const part of parts) body.set(part, now[part]);
  const reply = await fetch(location.pathname, { method: "POST", body, keepalive: true }).catch(() => null);
  return reply?.status ?? 503;
}

// One at a time, so that a later choice cannot be overtaken by an earlier one.
async function drain() {
  for (const [question, parts] of unsaved) {
    unsaved.delete(question);
    const status = await send(question, parts);
    retrying = status >= 500;
    if (status >= 400 && !retrying) refused.add(question);
    if (retrying) {
      change(question, ...parts);
      show();
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

function change(question, ...parts) {
  unsaved.set(question, new Set([...(unsaved.get(question) ?? []), ...parts]));
}

function save(question, part) {
  change(question, part);
  sending ??= drain().finally(() => {
    sending = undefined;
    show();
  });
  show();
}

function select(question) {
  if (!question) return;
  const isAnother = question !== current;
  [current, isJustAnswered] = [question, isJustAnswered && !isAnother];
  show();
  if (!isAnother) return;
  if (!question.contains(document.activeElement)) question.focus({ preventScroll: true });
  question.scrollIntoView({ block: "nearest" });
  lines.find((line) => line.classList.contains("cited"))?.scrollIntoView({ block: "nearest" });
}

function choose(button) {
  for (const each of button.parentElement.children) each.setAttribute("aria-pressed", each === button);
  isJustAnswered = true;
  save(button.closest(".question"), "choice");
}

function answerByKey(number) {
  const question = keyed();
  const button = !isMoot(question) && question.querySelectorAll(".choices button")[number - 1];
  if (!button) return;
  select(question);
  choose(button);
  keyed().scrollIntoView({ block: "nearest" });
}

// The first step up after an answer only takes the keys back to it, so that a slip can be put right.
function step(by) {
  const target = isJustAnswered && by < 0 ? current : (neighbour(by) ?? current);
  isJustAnswered = false;
  select(target);
}

function cite(line) {
  const others = cited(current).filter((number) => number !== line.dataset.line);
  current.dataset.evidence = [...others, ...(line.classList.contains("cited") ? [] : [line.dataset.line])].join(" ");
  save(current, "evidence");
}

// One line at a time is in the order of Tab, so that a long transcript is a single stop.
function rest(line) {
  for (const each of lines) each.tabIndex = each === line ? 0 : -1;
}

for (const question of questions) {
  const note = question.querySelector("input");
  question.addEventListener("click", ({ target }) => {
    select(question);
    if (target.closest("button")) choose(target.closest("button"));
  });
  // On a click this would move the buttons from under the pointer before it is released.
  question.addEventListener("keyup", ({ key }) => key === "Tab" && select(question));
  note.addEventListener("change", () => save(question, "note"));
  note.addEventListener("input", () => {
    change(question, "note");
    show();
    clearTimeout(typing);
    typing = setTimeout(save, 800, question, "note");
  });
}

for (const line of lines) {
  line.addEventListener("focus", () => rest(line));
  line.addEventListener("click", (event) => {
    if (String(getSelection()) || event.target.closest(".readings")) return;
    current.focus({ preventScroll: true });
    cite(line);
  });
}

function keyInTranscript(key, line) {
  const place = lines.indexOf(line);
  const to = { arrowdown: place + 1, j: place + 1, arrowup: place - 1, k: place - 1, home: 0, end: lines.length - 1 }[key];
  if (to !== undefined) lines[to]?.focus();
  else if (key === " " || key === "enter") cite(line);
  else if (key === "t" || key === "escape") current.focus();
  else return false;
  return true;
}

function goOn() {
  const open = questions.find((question) => !isAnswered(question));
  if (open) select(open);
  else next.click();
}

function keyInQuestions(key, target) {
  if (key === "arrowdown" || key === "j") step(1);
  else if (key === "arrowup" || key === "k") step(-1);
  else if (key === "t") lines.find((line) => line.tabIndex === 0).focus();
  else if (key === "enter" && !target.matches("a, button, summary")) goOn();
  else return false;
  return true;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [key, target] = [event.key.toLowerCase(), event.target];
  if (target.matches("input")) {
    if (key !== "enter" && key !== "escape") return;
    current.focus();
  } else if (/^[1-9]$/.test(key)) {
    if (!event.repeat) answerByKey(Number(key));
  } else if (key === "n") current.querySelector("input").focus();
  else if (!(lines.includes(target) ? keyInTranscript(key, target) : keyInQuestions(key, target))) return;
  event.preventDefault();
});

next.addEventListener("click", async (event) => {
  event.preventDefault();
  await sending;
  location.assign(next.href);
});
addEventListener("beforeunload", (event) => (sending || unsaved.size) && event.preventDefault());
rest(lines[0]);
select(questions.find((question) => !isAnswered(question)) ?? questions[0]);
