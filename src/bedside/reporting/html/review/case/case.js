"use strict";
const dialog = document.getElementById("commenting");
const LONGEST_QUOTATION = 200;

// A link may lead into a part that is folded away.
function unfold() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  for (let each = target; each; each = each.parentElement) if (each.matches("details")) each.open = true;
  target?.scrollIntoView();
}

addEventListener("click", ({ target }) => {
  if (target.hash === location.hash) unfold();
  if (!target.dataset.part) return;
  const { part, text } = dialog.querySelector("form").elements;
  if (part.value !== target.dataset.part) [part.value, text.value] = [target.dataset.part, ""];
  document.getElementById("quoted").textContent = target.previousElementSibling.innerText.slice(0, LONGEST_QUOTATION);
  dialog.showModal();
});
addEventListener("hashchange", unfold);
unfold();
