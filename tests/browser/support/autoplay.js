// Scripts that run in the page: one cuts its pauses short, and the others play for everybody.

/** Pauses of up to four seconds end at once. The worker keeps the time that it is allowed. */
export function hurry() {
  const wait = window.setTimeout.bind(window);
  /** @type {(action: TimerHandler, delay?: number) => number} */
  const setTimeout = (action, delay = 0) => wait(action, delay <= 4000 ? 0 : delay);
  Object.assign(window, { setTimeout });
}

/**
 * In English: the control to press next, "over" at the results, or null while nothing is asked.
 * It prefers cards that sail ahead, which keeps games short.
 * @returns {HTMLElement | "over" | null}
 */
export function nextChoice() {
  if (document.querySelector("[data-testid=results]")) return "over";
  /** @param {string} selector */
  const live = (selector) =>
    /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`.dock ${selector}[data-choice]:enabled`)]);
  /** @type {Record<string, number>} */
  const worth = { ahead: 1, back: -1, food: 0.5, gold: 0.5 };
  /** @param {HTMLElement} option */
  function merit({ ariaLabel }) {
    const amounts = [...`${ariaLabel}`.matchAll(/(\d) (\w+)/g)];
    const trouble = /[Cc]annot pay|curse/.test(`${ariaLabel}`) ? 7 : 0;
    return amounts.reduce((sum, [, amount, word]) => sum + Number(amount) * (worth[word] ?? 0), -trouble);
  }
  /** @type {HTMLElement | null} */
  const skip = document.querySelector("[data-testid=count] [data-testid=skip]:enabled, [data-testid=skip-intro]");
  return live(".confirm")[0] ?? live(".options ").sort((a, b) => merit(b) - merit(a))[0] ?? skip;
}

/**
 * A script that plays from inside the page, which spares a round trip for each tap, and resolves at the results.
 * @param {(control: HTMLElement) => void} [watch] Runs in the page before each tap.
 * @param {number} [pause] Between two looks, in milliseconds.
 */
export function playing(watch = () => {}, pause = 0) {
  return `(async () => {
    for (let control; (control = (${nextChoice})()) !== "over"; ) {
      if (control) {
        (${watch})(control);
        control.click();
      }
      await new Promise((resolve) => setTimeout(resolve, ${pause}));
    }
  })()`;
}
