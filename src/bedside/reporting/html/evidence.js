"use strict";
function highlight(encounter, numbers) {
  const lines = [...encounter.querySelectorAll("[data-line]")];
  for (const line of lines) line.classList.toggle("cited", numbers.includes(line.dataset.line));
  lines.find((line) => line.classList.contains("cited"))?.scrollIntoView({ block: "center" });
}

addEventListener("click", ({ target }) => {
  const button = target.closest(".verdict")?.querySelector("[data-evidence]");
  if (!button) return;
  const encounter = button.closest(".split");
  for (const each of encounter.querySelectorAll(".verdict")) each.classList.toggle("current", each.contains(button));
  highlight(encounter, button.dataset.evidence.split(" "));
});
