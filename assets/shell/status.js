// What index.html tells the shell, and what the shell tells the page.

/**
 * The content of `<meta name="jamaica-NAME">`.
 * @param {"version" | "script" | "wasm"} name
 */
function meta(name) {
  return document.querySelector(`meta[name=jamaica-${name}]`)?.getAttribute("content") ?? "";
}

/**
 * Sets a data attribute on `<html>`, and tells the page, which words the notices.
 * @param {"offline" | "update" | "install" | "framed"} name
 * @param {string | null} value Null takes the attribute away.
 */
function report(name, value) {
  const { dataset } = document.documentElement;
  if (value === (dataset[name] ?? null)) return;
  if (value === null) delete dataset[name];
  else dataset[name] = value;
  dispatchEvent(new Event("jamaica:shell"));
}
