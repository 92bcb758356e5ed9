"use strict";
const questions = [...document.querySelectorAll(".question")];
const lines = [...document.querySelectorAll("[data-line]")];
const [statusLine, next] = ["status", "next"].map((id) => document.getElementById(id));
const [unsaved, refused] = [new Map(), new Set()];
let current, sending, retrying, typing;

const cited = (question) => question.dataset.evidence.split(" ").filter(Boolean);
const choiceIn = (question) => question.querySelector("[aria-pressed=true]")?.value ?? "";

function show() {
  for (const line of lines) line.classList.toggle("cited", cited(current).includes(line.dataset.line));
  for (const question of questions) {
    const count = cited(question).length;
    question.querySelector(".cites").textContent = count ? `${count} line${count > 1 ? "s" : ""} cited` : "";
    question.classList.toggle("current", question === current);
    question.classList.toggle("unsaved", refused.has(question) || Boolean(retrying && unsaved.has(question)));
  }
  const answered = `${questions.filter(choiceIn).length} of ${questions.length} answered`;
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
  if (!question || question === current) return;
  current = question;
  show();
  if (!question.contains(document.activeElement)) question.focus({ preventScroll: true });
  question.scrollIntoView({ block: "nearest" });
  lines.find((line) => line.classList.contains("cited"))?.scrollIntoView({ block: "nearest" });
}

function choose(button) {
  for (const each of button.parentElement.children) each.setAttribute("aria-pressed", each === button);
  save(button.closest(".question"), "choice");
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
  line.addEventListener("click", (event) => {
    if (String(getSelection()) || event.target.closest(".readings")) return;
    const others = cited(current).filter((number) => number !== line.dataset.line);
    current.dataset.evidence = [...others, ...(line.classList.contains("cited") ? [] : [line.dataset.line])].join(" ");
    current.focus({ preventScroll: true });
    save(current, "evidence");
  });
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  const step = (by) => select(questions[questions.indexOf(current) + by]);
  const button = /^[1-9]$/.test(key) && current.querySelectorAll(".choices button")[Number(key) - 1];
  if (event.target.matches("input")) {
    if (key !== "enter" && key !== "escape") return;
    current.focus();
  } else if (button) {
    if (event.repeat) return;
    choose(button);
    step(1);
  } else if (key.startsWith("arrow") && event.target.matches(".pane")) return;
  else if (key === "arrowdown" || key === "j") step(1);
  else if (key === "arrowup" || key === "k") step(-1);
  else if (key === "n") current.querySelector("input").focus();
  else if (key === "enter" && !event.target.matches("a, button, summary")) next.click();
  else return;
  event.preventDefault();
});

next.addEventListener("click", async (event) => {
  event.preventDefault();
  await sending;
  location.assign(next.href);
});
addEventListener("beforeunload", (event) => (sending || unsaved.size) && event.preventDefault());
select(questions.find((question) => !choiceIn(question)) ?? questions[0]);
