// A plain script, because a browser refuses modules on a page that was opened as a file.
if (location.protocol === "file:") document.getElementById("from-file")?.removeAttribute("hidden");
else import("./main.js");
