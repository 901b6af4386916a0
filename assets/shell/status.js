// The shell tells the page its state through data attributes on <html>. The page words the notices.

/**
 * @param {"offline" | "update" | "install" | "framed" | "loading"} name
 * @param {string | null} value Null takes the attribute away.
 */
export function report(name, value) {
  const { dataset } = document.documentElement;
  if (value === (dataset[name] ?? null)) return;
  if (value === null) delete dataset[name];
  else dataset[name] = value;
  dispatchEvent(new Event("jamaica:shell"));
}
