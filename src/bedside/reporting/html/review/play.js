"use strict";
[...document.querySelectorAll(".timeline .clinician")].at(-1)?.scrollIntoView();
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) document.getElementById("turn")?.requestSubmit();
});
