// The shell tells the page its state through data attributes on <html>. The page words the notices.

/**
 * @param {"offline" | "update" | "install"} name
 * @param {string | null} value
 */
export function report(name, value) {
  const { dataset } = document.documentElement;
  if (value) dataset[name] = value;
  else delete dataset[name];
  dispatchEvent(new Event("jamaica:shell"));
}
