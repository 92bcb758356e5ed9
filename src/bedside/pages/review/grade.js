"use strict";
const questions = [...document.querySelectorAll(".question")];
const lines = [...document.querySelectorAll("[data-line]")];
const [statusLine, next] = ["status", "next"].map((id) => document.getElementById(id));
const unsaved = new Set();
let current, sending, problem, typing;

const cited = (question) => question.dataset.evidence.split(" ").filter(Boolean);
const choiceIn = (question) => question.querySelector("[aria-pressed=true]")?.value ?? "";

function show() {
  for (const line of lines) line.classList.toggle("cited", cited(current).includes(line.dataset.line));
  for (const question of questions) {
    const count = cited(question).length;
    question.querySelector(".cites").textContent = count ? `${count} line${count > 1 ? "s" : ""} cited` : "";
    question.classList.toggle("current", question === current);
    question.classList.toggle("unsaved", Boolean(problem) && unsaved.has(question));
  }
  const answered = `${questions.filter(choiceIn).length} of ${questions.length} answered`;
  statusLine.textContent = problem ?? `${answered} · ${sending || unsaved.size ? "Saving…" : "Saved"}`;
  statusLine.className = problem ? "failed" : "";
}

async function send(question) {
  const body = new URLSearchParams(new FormData(document.getElementById("key")));
  body.set("question", question.dataset.question);
  body.set("choice", choiceIn(question));
  body.set("note", question.querySelector("input").value);
  for (const line of cited(question)) body.append("evidence", line);
  const reply = await fetch(location.pathname, { method: "POST", body, keepalive: true }).catch(() => null);
  if (reply?.ok) return undefined;
  return reply && reply.status < 500 ? "Not saved. Open your link again." : "Not saved. Trying again…";
}

// One at a time, so that a later choice cannot be overtaken by an earlier one.
async function drain() {
  for (const question of unsaved) {
    unsaved.delete(question);
    problem = await send(question);
    if (problem) {
      unsaved.add(question);
      show();
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

function save(question) {
  unsaved.add(question);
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
  save(button.closest(".question"));
}

for (const question of questions) {
  const note = question.querySelector("input");
  question.addEventListener("click", ({ target }) => {
    select(question);
    if (target.closest("button")) choose(target.closest("button"));
  });
  // On a click this would move the buttons from under the pointer before it is released.
  question.addEventListener("keyup", ({ key }) => key === "Tab" && select(question));
  note.addEventListener("change", () => save(question));
  note.addEventListener("input", () => {
    unsaved.add(question);
    show();
    clearTimeout(typing);
    typing = setTimeout(save, 800, question);
  });
}

for (const line of lines) {
  line.addEventListener("click", () => {
    if (String(getSelection())) return;
    const others = cited(current).filter((number) => number !== line.dataset.line);
    current.dataset.evidence = [...others, ...(line.classList.contains("cited") ? [] : [line.dataset.line])].join(" ");
    current.focus({ preventScroll: true });
    save(current);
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
